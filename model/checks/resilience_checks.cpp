#include <boost/graph/biconnected_components.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "model/checks/checks.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/editing/apply_settings.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

constexpr FindingKind singlePoint{
    "single-point-of-failure", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "A single point of failure in %1"),
    QT_TRANSLATE_NOOP("Weft",
                      "If %2 fails, some devices are cut off from the rest of its network. Such "
                      "switches: %3 of %4."),
    "%5"};

/// By device: whether its loss parts the network. A server counts as a path, since traffic can
/// change rails inside it; that holds for the compute network alone, and in the others a host on
/// two leaves is safe all the same.
std::vector<bool> cutDevices(const Fabric& fabric, Network network) {
  // Each link goes in both ways: a compressed graph is directed, but takes no allocation per edge.
  std::vector<std::pair<unsigned, unsigned>> edges;
  edges.reserve(2 * fabric.links.size());
  for (const Link& link : fabric.links) {
    if (link.network != network) continue;
    edges.emplace_back(link.lower.device, link.upper.device);
    edges.emplace_back(link.upper.device, link.lower.device);
  }
  std::vector<bool> isCut(fabric.devices.size());
  if (edges.empty()) return isCut;
  const boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                           boost::no_property, unsigned, unsigned>
      graph(boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(),
            static_cast<unsigned>(isCut.size()));
  std::vector<unsigned> cuts;
  boost::articulation_points(graph, std::back_inserter(cuts));
  for (const unsigned device : cuts) isCut[device] = true;
  return isCut;
}

void offerSecondPathInDrawing(Finding& finding, const Scenario& scenario) {
  const Group& group = *scenario.design.group(finding.subject);
  const Settings drawn = requirementsOfDrawing(scenario);
  if (group.network != Network::Compute) {
    finding.arguments.emplace_back(Value::phrase(QT_TRANSLATE_NOOP("Weft", "Use leaf pairs")));
    finding.fix = bySizingAnew(group.network);
  } else if (group.role == Role::Leaf && drawn.find(setting::wiring) == Wiring::TopOfRack &&
             drawn.get(setting::nicsPerServer) > 1) {
    finding.arguments.emplace_back(Value::phrase(QT_TRANSLATE_NOOP("Weft", "Use leaf pairs")));
    finding.fix = bySetting({{setting::wiring.key, nameOf(Wiring::LeafPair)}});
  } else if (group.role == Role::Spine && drawn.find(setting::spines) == 1) {
    finding.arguments.emplace_back(Value::phrase(QT_TRANSLATE_NOOP("Weft", "Use two spines")));
    finding.fix = bySetting({{setting::spines.key, "2"}});
  }
}

void offerSecondPath(Finding& finding, const Scenario& scenario) {
  if (isDrawing(scenario.design)) return offerSecondPathInDrawing(finding, scenario);
  const Group* servers = scenario.design.group(sized::servers);
  if (servers == nullptr) return;
  if (finding.subject == sized::leaves &&
      scenario.settings.get(setting::wiring) == Wiring::TopOfRack &&
      scenario.catalog.at(servers->part).server->nics > 1) {
    finding.arguments.emplace_back(Value::phrase(QT_TRANSLATE_NOOP("Weft", "Use leaf pairs")));
    finding.fix = bySetting({{setting::wiring.key, nameOf(Wiring::LeafPair)}});
  } else if (finding.subject == sized::spines && scenario.design.group(sized::spines)->count == 1) {
    finding.arguments.emplace_back(Value::phrase(QT_TRANSLATE_NOOP("Weft", "Use two spines")));
    finding.fix = [](Scenario& edited) {
      edited.design.group(sized::spines)->pins.erase(Pin::Count);
      applySettings(edited, {{setting::spines.key, "2"}});
    };
  }
}

}  // namespace

void checkResilience(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  const Fabric& fabric = inventory.fabric;
  for (const Network network : {Network::Compute, Network::Storage, Network::Frontend}) {
    const std::vector<bool> isCut = cutDevices(fabric, network);
    for (int i = 0; i < countOf(fabric.design.groups); ++i) {
      const Group& group = fabric.design.groups[i];
      if (group.network != network || !isSwitch(group.role)) continue;
      std::vector<int> alone;
      for (int device = fabric.devicesOfGroup[i].first; device < fabric.devicesOfGroup[i].end();
           ++device) {
        if (isCut[device]) alone.push_back(device);
      }
      if (alone.empty()) continue;
      Finding finding{&singlePoint,
                      group.id,
                      {group.name, fabric.deviceName(alone.front()), Value::count(countOf(alone)),
                       Value::count(group.count)}};
      offerSecondPath(finding, scenario);
      findings.push_back(finding);
    }
  }
}

}  // namespace weft
