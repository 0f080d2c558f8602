#include "model/io/import/nic_places.h"

#include <numeric>

#include <QSet>

#include "model/core/integers.h"
#include "model/physical/fabric/ports.h"

namespace weft {
namespace {

/// The compute cables of one server, by the names of their ports.
using ServerCables = std::vector<const PlanCable*>;

/// Tells the places of a server's cables from those of the best-cabled servers of its group.
class PortPlaces {
 public:
  explicit PortPlaces(const std::vector<const ServerCables*>& servers) {
    for (const ServerCables* cables : servers) count_ = std::max(count_, countOf(*cables));
    for (const ServerCables* cables : servers) {
      if (countOf(*cables) < count_) continue;
      for (int place = 0; place < count_; ++place) {
        const PlanCable& cable = *(*cables)[place];
        if (!cable.lower.port.isEmpty()) ++byName_[cable.lower.port.toCaseFolded()][place];
        ++byLeaf_[cable.upper.device][place];
      }
    }
  }

  [[nodiscard]] int count() const { return count_; }

  /// By the ports' names; failing that by the rails of the leaves; failing that without gaps.
  [[nodiscard]] std::vector<int> of(const ServerCables& cables) const {
    std::vector<int> places(cables.size());
    const auto tell = [&](const auto& votesOf) {
      for (int i = 0; i < countOf(cables); ++i) {
        const Votes votes = votesOf(*cables[i]);
        if (votes.empty()) return false;
        places[i] = commonest(votes).first;
      }
      return countOf(QSet(places.begin(), places.end())) == countOf(places);
    };
    const auto ofName = [&](const PlanCable& cable) {
      return byName_.value(cable.lower.port.toCaseFolded());
    };
    const auto ofLeaf = [&](const PlanCable& cable) { return byLeaf_.value(cable.upper.device); };
    if (countOf(cables) == count_ || !(tell(ofName) || tell(ofLeaf)))
      std::iota(places.begin(), places.end(), 0);
    return places;
  }

 private:
  using Votes = std::map<int, int>;

  int count_ = 0;
  QHash<QString, Votes> byName_;
  QHash<int, Votes> byLeaf_;
};

/// Indices into `cables`, in the order of their bundles.
std::vector<int> orderOfLaying(const ServerCables& cables, const Grouping& grouping) {
  std::vector<int> order(cables.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int i) {
    return std::pair(-cables[i]->rate->value(), grouping.groupOf[cables[i]->upper.device]);
  });
  return order;
}

/// Empty if the cables need not name their NICs, or cannot have them: links of two speeds cannot
/// share a cage.
std::vector<int> nicsOfServer(const ServerCables& cables, const PortPlaces& known, const Part& part,
                              const Grouping& grouping) {
  const std::vector<int> places = known.of(cables);
  const std::vector<int> order = orderOfLaying(cables, grouping);
  const BitRate fastest = *cables[order.front()]->rate;
  bool isInOrder = cables[order.back()]->rate == fastest;
  for (int i = 0; i < countOf(order); ++i) isInOrder = isInOrder && places[order[i]] == i;
  const auto bank = std::ranges::find_if(part.banks, [&](const PortBank& one) {
    return one.use == PortUse::Data && one.supports(fastest);
  });
  if (isInOrder || bank == part.banks.end()) return {};
  const std::vector<Device> devices{{.part = &part}};
  PortAllocator ports(devices);
  std::vector<int> nics(cables.size());
  for (const int i : order) {
    nics[i] = places[i] * part.server->nics / std::max(known.count(), bank->ports(fastest));
    if (!ports.takeOnNic(0, nics[i], *cables[i]->rate)) return {};
  }
  return nics;
}

}  // namespace

std::vector<std::optional<int>> nicsToName(const Grouping& grouping, const CablePlan& plan,
                                           const Catalog& catalog) {
  std::vector<ServerCables> cablesOf(plan.devices.size());
  for (const PlanCable& cable : plan.cables) {
    if (cable.network == Network::Compute && plan.roleAt(cable.lower) == Role::Server &&
        plan.roleAt(cable.upper) != Role::Server)
      cablesOf[cable.lower.device].push_back(&cable);
  }
  std::vector<std::optional<int>> named(plan.cables.size());
  for (int group = 0; group < countOf(grouping.members); ++group) {
    const Part& part = catalog.at(grouping.design.groups[group].part);
    if (!part.server) continue;
    std::vector<const ServerCables*> servers;
    for (const int device : grouping.members[group]) {
      std::ranges::stable_sort(cablesOf[device], naturallyBefore, [](const PlanCable* cable) {
        return QStringView(cable->lower.port);
      });
      if (!cablesOf[device].empty()) servers.push_back(&cablesOf[device]);
    }
    const PortPlaces places(servers);
    for (const ServerCables* cables : servers) {
      const std::vector<int> nics = nicsOfServer(*cables, places, part, grouping);
      for (int i = 0; i < countOf(nics); ++i) named[(*cables)[i] - plan.cables.data()] = nics[i];
    }
  }
  return named;
}

}  // namespace weft
