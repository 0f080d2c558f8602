#include "model/io/import/inference.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/import/tiers.h"
#include "model/io/readers/name_clues.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

/// Twice what an eight-GPU server has on one plane.
constexpr int mostLinksOfServer = 16;

template <class T>
void fillIfEmpty(std::optional<T>& field, const std::optional<T>& value) {
  if (!field) field = value;
}

void readNamesAndLabels(CablePlan& plan, const Catalog& catalog) {
  QHash<QString, const Part*> parts;
  for (PlanDevice& device : plan.devices) {
    if (!parts.contains(device.model))
      parts.insert(device.model, partForModel(catalog, device.model));
    if (const Part* part = parts.value(device.model)) {
      fillIfEmpty(device.isServer, std::optional(part->kind != PartKind::Switch &&
                                                 part->kind != PartKind::ConsoleServer));
    }
    // A Linux container may well be a router, so its name counts first.
    const bool isVague = device.label == u"linux";
    for (const QString& text :
         {isVague ? device.name : device.label, isVague ? device.label : device.name}) {
      const NameClues clues = cluesIn(text);
      fillIfEmpty(device.isServer, clues.isServer);
      if (clues.isServer == device.isServer) fillIfEmpty(device.role, clues.role);
      fillIfEmpty(device.network, clues.network);
    }
  }
}

/// A console server is the end of a serial line that has more of them.
std::vector<bool> findConsoleServers(CablePlan& plan, const Catalog& catalog) {
  std::vector<int> lines(plan.devices.size());
  for (const PlanCable& cable : plan.cables) {
    for (const int device : {cable.lower.device, cable.upper.device})
      lines[device] += cable.isSerial() ? 1 : 0;
  }
  const std::vector<const Part*> parts = catalog.ofKind(PartKind::ConsoleServer);
  std::vector<bool> isConsoleServer(plan.devices.size());
  for (PlanCable& cable : plan.cables) {
    if (!cable.isSerial() || parts.empty()) continue;
    cable.network = Network::OutOfBand;
    const int index = lines[cable.lower.device] > lines[cable.upper.device] ? cable.lower.device
                                                                            : cable.upper.device;
    isConsoleServer[index] = true;
    PlanDevice& device = plan.devices[index];
    if (device.model.isEmpty()) device.model = parts.front()->name();
    device.isServer = false;
    device.role = Role::Leaf;
  }
  return isConsoleServer;
}

void takeAsServer(CablePlan& plan, PlanDevice& device) {
  device.isServer = true;
  plan.remark(RemarkKind::Guessed, "role", device.line,
              Tr::tr("%1 is taken as a server, by its ports.").arg(device.name));
}

void tellKindsByPortNames(CablePlan& plan) {
  std::vector<int> hostVotes(plan.devices.size());
  for (const PlanCable& cable : plan.cables) {
    for (const CableEnd* end : {&cable.lower, &cable.upper}) {
      if (plan.devices[end->device].isServer) continue;
      if (const auto isHost = isHostPort(end->port)) hostVotes[end->device] += *isHost ? 1 : -1;
    }
  }
  for (int i = 0; i < countOf(plan.devices); ++i) {
    if (hostVotes[i] > 0) takeAsServer(plan, plan.devices[i]);
    if (hostVotes[i] < 0) plan.devices[i].isServer = false;
  }
}

/// A list of hosts has them on one side of every row, and their switches on the other. So where no
/// device is on both sides and most of one side are servers, the rest of that side are too.
void extendToSideOfServers(const CablePlan& plan, std::vector<bool>& isLikelyServer) {
  std::vector<int> sideOf(plan.devices.size(), -1);
  for (const PlanCable& cable : plan.cables) {
    if (sideOf[cable.lower.device] == 1 || sideOf[cable.upper.device] == 0) return;
    sideOf[cable.lower.device] = 0;
    sideOf[cable.upper.device] = 1;
  }
  std::array<int, 2> lead{};
  for (int i = 0; i < countOf(sideOf); ++i) {
    if (sideOf[i] >= 0)
      lead.at(sideOf[i]) += plan.devices[i].isServer.value_or(isLikelyServer[i]) ? 1 : -1;
  }
  if ((lead[0] > 0) == (lead[1] > 0)) return;
  for (int i = 0; i < countOf(sideOf); ++i)
    isLikelyServer[i] = sideOf[i] >= 0 && lead.at(sideOf[i]) > 0;
}

void findServers(CablePlan& plan) {
  tellKindsByPortNames(plan);
  std::vector<int> links(plan.devices.size());
  for (const PlanCable& cable : plan.cables) {
    for (const int device : {cable.lower.device, cable.upper.device}) ++links[device];
  }
  // Failing all else, a server has few links, and fewer than any of its peers.
  std::vector<bool> isLikelyServer(plan.devices.size(), true);
  for (const PlanCable& cable : plan.cables) {
    for (const auto& [own, peer] : {std::pair(cable.lower.device, cable.upper.device),
                                    {cable.upper.device, cable.lower.device}}) {
      const PlanDevice& other = plan.devices[peer];
      const bool isAboveLeaf = other.role && tierOf(*other.role) > tierOf(Role::Leaf);
      if (other.isServer == true || isAboveLeaf || links[own] >= links[peer] ||
          links[own] > mostLinksOfServer)
        isLikelyServer[own] = false;
    }
  }
  extendToSideOfServers(plan, isLikelyServer);
  for (int i = 0; i < countOf(plan.devices); ++i) {
    PlanDevice& device = plan.devices[i];
    if (!device.isServer && isLikelyServer[i] && links[i] <= mostLinksOfServer)
      takeAsServer(plan, device);
    fillIfEmpty(device.isServer, std::optional(false));
    if (*device.isServer) device.role = Role::Server;
  }
}

Network networkOfCable(const CablePlan& plan, const PlanCable& cable) {
  if (isManagementPort(cable.lower.port) || isManagementPort(cable.upper.port))
    return Network::OutOfBand;
  Network network = Network::Compute;
  for (const CableEnd* end : {&cable.lower, &cable.upper}) {
    const PlanDevice& device = plan.devices[end->device];
    if (!*device.isServer)
      network =
          std::ranges::max(network, device.network.value_or(Network::Compute), {}, remotenessOf);
  }
  return network;
}

/// A device belongs to the foremost network that it has a link in. A switch stays in the one that
/// the file gives it, if most of its links are there.
void assignNetworks(CablePlan& plan) {
  std::vector<std::optional<Network>> foremost(plan.devices.size());
  std::vector<int> leadOfOwn(plan.devices.size());
  for (PlanCable& cable : plan.cables) {
    if (!cable.network) cable.network = networkOfCable(plan, cable);
    for (const int device : {cable.lower.device, cable.upper.device}) {
      leadOfOwn[device] += cable.network == plan.devices[device].network ? 1 : -1;
      foremost[device] = std::ranges::min(*cable.network, foremost[device].value_or(*cable.network),
                                          {}, remotenessOf);
    }
  }
  for (int i = 0; i < countOf(plan.devices); ++i) {
    PlanDevice& device = plan.devices[i];
    const bool contradictsLinks =
        device.network == Network::OutOfBand && foremost[i] && foremost[i] != device.network;
    if (contradictsLinks && *device.isServer) device.network = Network::Frontend;
    if (!device.network || (!*device.isServer && foremost[i] && leadOfOwn[i] <= 0 &&
                            remotenessOf(*foremost[i]) < remotenessOf(*device.network))) {
      device.network = foremost[i].value_or(Network::Compute);
    }
  }
}

/// A link without a speed runs as others of its kind do, or else as the settings say, or else as
/// the rest of its network does.
void assignSpeeds(CablePlan& plan, const GivenRates& given) {
  using Kind = std::pair<Network, bool>;
  const auto kindOf = [&](const PlanCable& cable) {
    return Kind(*cable.network, !*plan.devices[cable.lower.device].isServer &&
                                    !*plan.devices[cable.upper.device].isServer);
  };
  std::map<Kind, std::map<BitRate, int>> stated;
  std::map<Kind, BitRate> usual;
  for (const PlanCable& cable : plan.cables) {
    if (cable.rate && !cable.isSerial()) ++stated[kindOf(cable)][*cable.rate];
  }
  for (const auto& [kind, rates] : stated) usual[kind] = commonest(rates).first;
  const auto rateFor = [&](Network network, bool isUplink) {
    const std::optional<BitRate> asked = isUplink ? given.uplink : given.server;
    if (network == Network::Compute && asked) return *asked;
    if (stated.contains({network, !isUplink})) return usual.at({network, !isUplink});
    return network == Network::OutOfBand ? gbps(1) : given.server.value_or(gbps(400));
  };
  std::map<std::pair<Network, BitRate>, int> guessed;
  for (PlanCable& cable : plan.cables) {
    if (cable.rate) continue;
    const auto [network, isUplink] = kindOf(cable);
    const bool hasLikes = stated.contains({network, isUplink});
    cable.rate = hasLikes ? usual.at({network, isUplink}) : rateFor(network, isUplink);
    cable.isRateGuessed = true;
    if (!hasLikes) {
      ++guessed[{network, *cable.rate}];
      continue;
    }
    plan.remark(RemarkKind::Guessed, "speed", cable.line,
                Tr::tr("The link has no speed, and is given the usual %1.")
                    .arg(formatPortRate(*cable.rate)));
  }
  for (const auto& [kind, count] : guessed) {
    plan.remark(
        RemarkKind::Guessed, "speed", 0,
        Tr::tr("%1 network: %2 is assumed for links whose speed the file does not give: %3.")
            .arg(networkTitle(kind.first), formatPortRate(kind.second), formatCount(count)));
  }
}

}  // namespace

const Part* partForModel(const Catalog& catalog, const QString& model) {
  constexpr int shortestTellingName = 6;
  const QString wanted = plainName(model);
  if (wanted.isEmpty()) return nullptr;
  const Part* best = nullptr;
  for (const Part* part : catalog.all()) {
    if (part->banks.empty()) continue;
    const QString own = plainName(part->model);
    if (wanted == own || wanted == plainName(part->name())) return part;
    // Order codes wrap the model, as MQM9700-NS2F does.
    if (part->vendor.isEmpty() || own.size() < shortestTellingName || !wanted.contains(own))
      continue;
    if (best == nullptr || part->model.size() > best->model.size()) best = part;
  }
  return best;
}

void completePlan(CablePlan& plan, const Catalog& catalog, const GivenRates& given) {
  const std::vector<bool> isConsoleServer = findConsoleServers(plan, catalog);
  readNamesAndLabels(plan, catalog);
  findServers(plan);
  assignNetworks(plan);
  assignTiers(plan);
  assignSpeeds(plan, given);
  const auto height = [&](const CableEnd& end, const PlanCable& cable) {
    const PlanDevice& device = plan.devices[end.device];
    return std::tuple(isConsoleServer[end.device] == cable.isSerial(),
                      device.network == cable.network && !*device.isServer, tierOf(*device.role));
  };
  for (PlanCable& cable : plan.cables) {
    if (height(cable.upper, cable) < height(cable.lower, cable))
      std::swap(cable.lower, cable.upper);
  }
}

}  // namespace weft
