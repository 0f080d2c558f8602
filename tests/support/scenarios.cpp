#include "tests/support/scenarios.h"

#include "model/catalog/generic_parts.h"
#include "model/editing/apply_settings.h"
#include "model/editing/drawing.h"

namespace weft::test {

std::vector<Assignment> settingsOf(const QString& text) {
  std::vector<Assignment> assignments;
  for (const QString& word : text.split(' ', Qt::SkipEmptyParts))
    assignments.push_back(Assignment::parse(word));
  return assignments;
}

Scenario sizedAs(const QString& settings) {
  return sizedScenario(settingsOf(settings));
}

ItemId drawServers(Scenario& scenario, int count, int gpus, int nics) {
  const Part& part =
      genericServer(scenario.catalog, scenario.catalog.at("h100"), gpus, nics, gbps(400));
  return addGroup(scenario, part, Role::Server, Network::Compute, count);
}

ItemId drawSwitches(Scenario& scenario, Role role, int count, int ports) {
  return addGroup(scenario, genericSwitch(scenario.catalog, Transport::Roce, ports, gbps(400)),
                  role, Network::Compute, count);
}

ItemId drawLinks(Scenario& scenario, const ItemId& lower, const ItemId& upper, Pattern pattern,
                 int links) {
  return addBundle(scenario, {.lower = lower, .upper = upper, .pattern = pattern, .links = links});
}

qint64 quantityOf(const Bom& bom, PartKind kind, Network network) {
  qint64 quantity = 0;
  for (const BomLine& line : bom.lines)
    quantity += line.part->kind == kind && line.network == network ? line.quantity : 0;
  return quantity;
}

QStringList codesOf(const Findings& findings) {
  QStringList codes;
  for (const Finding& finding : findings) codes << finding.code();
  return codes;
}

Finding findingOf(const Findings& findings, const QString& code) {
  return findings.at(codesOf(findings).indexOf(code));
}

}  // namespace weft::test
