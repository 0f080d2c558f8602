#include <numeric>

#include "model/checks/checks.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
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

/// The devices whose loss parts a network (Hopcroft and Tarjan). A server counts as a path, since
/// traffic can change rails inside it; that holds for the compute network alone, and in the others
/// a host on two leaves is safe all the same.
class CutFinder {
 public:
  CutFinder(const Fabric& fabric, Network network)
      : first_(fabric.devices.size() + 1),
        depth_(fabric.devices.size(), -1),
        low_(fabric.devices.size()),
        isCut_(fabric.devices.size()) {
    for (const Link& link : fabric.links) {
      if (link.network != network) continue;
      ++first_[link.lower.device];
      ++first_[link.upper.device];
    }
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    peers_.resize(first_.back());
    for (const Link& link : fabric.links) {
      if (link.network != network) continue;
      peers_[--first_[link.lower.device]] = link.upper.device;
      peers_[--first_[link.upper.device]] = link.lower.device;
    }
    for (int device = 0; device < countOf(depth_); ++device) {
      if (depth_[device] < 0) searchFrom(device);
    }
  }

  [[nodiscard]] bool isCut(int device) const { return isCut_[device]; }

 private:
  void searchFrom(int root) {
    std::vector<std::pair<int, int>> path{{root, first_[root]}};
    depth_[root] = 0;
    int branches = 0;
    while (true) {
      const int device = path.back().first;
      if (path.back().second < first_[device + 1]) {
        const int peer = peers_[path.back().second++];
        if (depth_[peer] >= 0) {
          low_[device] = std::min(low_[device], depth_[peer]);
        } else {
          depth_[peer] = low_[peer] = countOf(path);
          path.emplace_back(peer, first_[peer]);
        }
        continue;
      }
      path.pop_back();
      if (path.empty()) return;
      const int parent = path.back().first;
      low_[parent] = std::min(low_[parent], low_[device]);
      if (parent == root ? ++branches > 1 : low_[device] >= depth_[parent]) isCut_[parent] = true;
    }
  }

  std::vector<int> first_;
  std::vector<int> peers_;
  std::vector<int> depth_;
  std::vector<int> low_;
  std::vector<bool> isCut_;
};

void offerSecondPath(Finding& finding, const Scenario& scenario) {
  const Group* servers = scenario.design.group(sized::servers);
  if (servers == nullptr) return;
  if (finding.subject == sized::leaves &&
      scenario.settings.get(setting::wiring) == Wiring::TopOfRack &&
      scenario.catalog.at(servers->part).server->nics > 1) {
    finding.arguments.emplace_back(Tr::tr("Use leaf pairs"));
    finding.fix = bySetting({{setting::wiring.key, nameOf(Wiring::LeafPair)}});
  } else if (finding.subject == sized::spines && scenario.design.group(sized::spines)->count == 1) {
    finding.arguments.emplace_back(Tr::tr("Use two spines"));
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
    const CutFinder cuts(fabric, network);
    for (int i = 0; i < countOf(fabric.design.groups); ++i) {
      const Group& group = fabric.design.groups[i];
      if (group.network != network || !isSwitch(group.role)) continue;
      std::vector<int> alone;
      for (int device = fabric.devicesOfGroup[i].first; device < fabric.devicesOfGroup[i].end();
           ++device) {
        if (cuts.isCut(device)) alone.push_back(device);
      }
      if (alone.empty()) continue;
      Finding finding{&singlePoint,
                      group.id,
                      {group.name, fabric.deviceName(alone.front()), formatCount(countOf(alone)),
                       formatCount(group.count)}};
      offerSecondPath(finding, scenario);
      findings.push_back(finding);
    }
  }
}

}  // namespace weft
