#include "model/io/import/wiring_faults.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

using Faults = std::vector<Remark>;

/// The value that more than half have, or exactly half if it is the larger.
template <class T>
std::optional<T> normOf(const std::map<T, int>& counts) {
  int total = 0;
  for (const auto& entry : counts) total += entry.second;
  const auto [value, count] = commonest(counts);
  return count * 2 >= total ? std::optional(value) : std::nullopt;
}

void findSharedPorts(const CablePlan& plan, Faults& faults) {
  QHash<CableEnd, std::pair<int, const CableEnd*>> firstUse;
  firstUse.reserve(2 * qsizetype{countOf(plan.cables)});
  for (const PlanCable& cable : plan.cables) {
    for (const auto& [end, peer] :
         {std::pair(&cable.lower, &cable.upper), {&cable.upper, &cable.lower}}) {
      if (end->port.isEmpty()) continue;
      auto& [line, firstPeer] = firstUse[{end->device, end->port.toCaseFolded()}];
      if (firstPeer == nullptr) {
        line = cable.line;
        firstPeer = peer;
        continue;
      }
      faults.push_back(
          {RemarkKind::Fault, "port-used-twice", cable.line,
           Tr::tr(
               "%1 is used twice: for %2 on line %3, and for %4 on line %5. Both links are kept.")
               .arg(plan.nameOfEnd(*end), plan.nameOfEnd(*firstPeer), QString::number(line),
                    plan.nameOfEnd(*peer), QString::number(cable.line))});
    }
  }
}

void findMissingUplinks(const CablePlan& plan, Faults& faults) {
  std::vector<int> uplinks(plan.devices.size());
  std::vector<bool> hasPeerLink(plan.devices.size());
  for (const PlanCable& cable : plan.cables) {
    const PlanDevice& lower = plan.devices[cable.lower.device];
    if (lower.network == cable.network && tierOf(*lower.role) < tierOf(plan.roleAt(cable.upper)))
      ++uplinks[cable.lower.device];
    if (lower.role == plan.roleAt(cable.upper))
      hasPeerLink[cable.lower.device] = hasPeerLink[cable.upper.device] = true;
  }
  const auto kindOf = [](const PlanDevice& device) {
    return std::tuple(*device.network, *device.role, device.model);
  };
  std::map<std::tuple<Network, Role, QString>, std::map<int, int>> counts;
  for (int i = 0; i < countOf(plan.devices); ++i) ++counts[kindOf(plan.devices[i])][uplinks[i]];
  for (int i = 0; i < countOf(plan.devices); ++i) {
    const PlanDevice& device = plan.devices[i];
    const int usual = normOf(counts[kindOf(device)]).value_or(0);
    const bool isServer = device.role == Role::Server;
    // A host with far fewer links is another kind of host, and an access switch hangs off leaves.
    const bool isOtherKind = isServer ? uplinks[i] * 2 < usual : uplinks[i] == 0 && hasPeerLink[i];
    // Beside the compute network, appliances with two links stand among nodes with four.
    const bool mayBeAppliance =
        isServer && device.network != Network::Compute && device.model.isEmpty() && uplinks[i] == 2;
    if (uplinks[i] >= usual || isOtherKind || mayBeAppliance ||
        device.network == Network::OutOfBand)
      continue;
    faults.push_back({RemarkKind::Fault, isServer ? "short-of-links" : "short-of-uplinks",
                      device.line,
                      (isServer ? Tr::tr("%1 has %2 of the %3 links that most servers have.")
                                : Tr::tr("%1 has %2 of the %3 uplinks that most of its tier have."))
                          .arg(device.name, formatCount(uplinks[i]), formatCount(usual))});
  }
}

/// Hosts may name the same NIC "mlx5_0" or "HCA-1", so only names of one style are compared.
QString namingStyle(QString port) {
  port.removeIf([](QChar c) { return c.isDigit(); });
  return port;
}

/// A leaf's rail is the NIC that most of its servers bring to it. A NIC is astray if it is rare on
/// its leaf, and is the rail of a leaf on which this leaf's rail is rare.
void findWrongRails(const CablePlan& plan, Faults& faults) {
  constexpr int rarity = 3;
  const auto isNicLink = [&](const PlanCable& cable) {
    return cable.network == Network::Compute && plan.roleAt(cable.lower) == Role::Server &&
           !cable.lower.port.isEmpty();
  };
  QHash<CableEnd, int> nicsAtLeaf;
  for (const PlanCable& cable : plan.cables) {
    if (isNicLink(cable)) ++nicsAtLeaf[{cable.upper.device, cable.lower.port}];
  }
  QHash<CableEnd, std::pair<int, QString>> railOfLeaf;
  for (const auto& [nic, count] : nicsAtLeaf.asKeyValueRange()) {
    auto& rail = railOfLeaf[{nic.device, namingStyle(nic.port)}];
    rail = std::max(rail, {count, nic.port});
  }
  QHash<QString, int> leafWithRail;
  for (const auto& [nic, count] : nicsAtLeaf.asKeyValueRange()) {
    if (count * rarity <= railOfLeaf[{nic.device, namingStyle(nic.port)}].first || count < 2)
      continue;
    leafWithRail[nic.port] = std::min(nic.device, leafWithRail.value(nic.port, nic.device));
  }
  for (const PlanCable& cable : plan.cables) {
    if (!isNicLink(cable)) continue;
    const auto [usualCount, rail] =
        railOfLeaf.value({cable.upper.device, namingStyle(cable.lower.port)});
    if (nicsAtLeaf.value({cable.upper.device, cable.lower.port}) * rarity > usualCount) continue;
    const int home = leafWithRail.value(cable.lower.port, -1);
    if (home < 0 ||
        nicsAtLeaf.value({home, rail}) * rarity > nicsAtLeaf.value({home, cable.lower.port}))
      continue;
    faults.push_back(
        {RemarkKind::Fault, "wrong-rail", cable.line,
         Tr::tr("%1 is on the wrong rail: it goes to %2, where other servers bring %3.")
             .arg(plan.nameOfEnd(cable.lower), plan.devices[cable.upper.device].name, rail)});
  }
}

void findSlowLinks(const CablePlan& plan, Faults& faults) {
  const auto kindOf = [&](const PlanCable& cable) {
    return std::tuple(*cable.network, *plan.devices[cable.lower.device].network,
                      plan.roleAt(cable.lower), plan.roleAt(cable.upper));
  };
  std::map<std::tuple<Network, Network, Role, Role>, std::map<BitRate, int>> counts;
  for (const PlanCable& cable : plan.cables) ++counts[kindOf(cable)][*cable.rate];
  for (const PlanCable& cable : plan.cables) {
    const BitRate usual = normOf(counts[kindOf(cable)]).value_or(BitRate());
    // Management networks mix speeds on purpose.
    if (*cable.rate >= usual || cable.network == Network::OutOfBand) continue;
    faults.push_back({RemarkKind::Fault, "slow-link", cable.line,
                      Tr::tr("%1 to %2 runs %3, where most such links run %4.")
                          .arg(plan.nameOfEnd(cable.lower), plan.nameOfEnd(cable.upper),
                               formatPortRate(*cable.rate), formatPortRate(usual))});
  }
}

}  // namespace

std::vector<Remark> findWiringFaults(const CablePlan& plan) {
  Faults faults;
  findSharedPorts(plan, faults);
  findMissingUplinks(plan, faults);
  findWrongRails(plan, faults);
  findSlowLinks(plan, faults);
  return faults;
}

}  // namespace weft
