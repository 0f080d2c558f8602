#pragma once

#include "model/physical/bom/inventory.h"

namespace weft::test {

/// From settings written as "gpus=64 wiring=tor".
std::vector<Assignment> settingsOf(const QString& text);
Scenario sizedAs(const QString& settings);

/// Draws H100 servers, or Ethernet switches, with single-port 400G cages.
ItemId drawServers(Scenario& scenario, int count, int gpus, int nics);
ItemId drawSwitches(Scenario& scenario, Role role, int count, int ports);
ItemId drawLinks(Scenario& scenario, const ItemId& lower, const ItemId& upper, Pattern pattern,
                 int links);

qint64 quantityOf(const Bom& bom, PartKind kind, Network network = Network::Compute);
QStringList codesOf(const Findings& findings);
/// Throws std::out_of_range if there is none.
Finding findingOf(const Findings& findings, const QString& code);

}  // namespace weft::test
