#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/sizing/clos.h"
#include "model/sizing/draft.h"
#include "model/sizing/part_choice.h"
#include "model/sizing/rack_limits.h"

namespace weft {
namespace {

/// A server's share of the switches of the other networks, with their optics; a round allowance.
constexpr Watts sideNetworkDrawPerServer(60);

class ComputeSizer {
 public:
  explicit ComputeSizer(Draft& draft)
      : draft_(draft), settings_(draft.requirements), planes_(settings_.get(setting::planes)) {}

  void size() {
    stateNeeds();
    plan_ = planClos(needs_);
    const bool sharesStorage = draft_.wants(Network::Storage) &&
                               settings_.get(setting::storageFabric) == StorageFabric::Shared;
    const bool storageIsOnLeaves = sharesStorage && makeRoomForStorage();
    addBlocks();
    addServersAndLeaves();
    if (plan_.spines > 0) addSpines();
    if (plan_.cores > 0) addCores();
    if (plan_.spines == 0 && plan_.leaves() == 2) addPeerLinks();
    if (sharesStorage)
      addSharedStorage(storageIsOnLeaves ? sized::leaves
                       : plan_.cores > 0 ? sized::cores
                                         : sized::spines);
  }

 private:
  void stateNeeds() {
    const Part& server = *draft_.server;
    const PortBank& nics = server.mainBank();
    const BitRate downRate = nics.portRate / planes_;
    const int links = nics.ports(nics.portRate);
    if (nics.ports(downRate) != links * planes_)
      throw InputError(
          Tr::tr("The NICs of %1 cannot be split into %2 planes.").arg(server.name()).arg(planes_));
    const BitRate upRate = settings_.find(setting::uplinkRate).value_or(downRate);
    switch_ = &chooseSwitch(settings_, draft_.catalog, downRate, upRate);
    const Wiring wiring = settings_.get(setting::wiring);
    const int rails = server.server->rails > 0 && links % server.server->rails == 0
                          ? server.server->rails
                          : links;
    const int railsApart = wiring == Wiring::RailOnly ? rails : 1;
    fabrics_ = planes_ * railsApart;

    needs_ = {.servers = draft_.serversAtLast,
              .serversToday = draft_.serversAtFirst,
              .linksPerServer = links / railsApart,
              .rails = rails / railsApart,
              .wiring = wiring,
              .switchPorts = switch_->mainBank(),
              .downRate = downRate,
              .upRate = upRate,
              .oversubscription = settings_.get(setting::oversubscription),
              .coreOversubscription = settings_.get(setting::coreOversubscription),
              .serversPerLeaf = settings_.find(setting::serversPerLeaf),
              .railsPerLeaf = settings_.find(setting::railsPerLeaf),
              .tiers = settings_.find(setting::tiers),
              .serversPerRack = RackLimits::of(settings_).fitting(
                  server, plannedDraw(*switch_) * 2 * planes_ + managementDraw,
                  switch_->rackUnits * 2 * planes_ + managementUnits),
              .halls = settings_.find(setting::halls)};
    if (const auto spines = settings_.find(setting::spines)) {
      if (*spines % fabrics_ != 0)
        throw InputError(Tr::tr("%1 spines cannot be shared among %2 separate fabrics.")
                             .arg(*spines)
                             .arg(fabrics_));
      needs_.spines = *spines / fabrics_;
    }
    if (const auto room = settings_.find(setting::roomPower)) {
      // A link takes a leaf port, and each uplink a leaf port and two spine ports.
      const double ports = links * planes_ * (1 + 3 / needs_.oversubscription);
      drawPerServer_ = plannedDraw(server) + sideNetworkDrawPerServer +
                       plannedDraw(*switch_) * (ports / needs_.switchPorts.ports(downRate));
      if (draft_.wants(Network::Storage))
        drawPerServer_ += plannedDraw(storageNodePart(draft_)) *
                          (1.0 * storageNodesFor(draft_, needs_.servers) / needs_.servers);
      needs_.serversPerHall =
          static_cast<int>(std::clamp(*room / drawPerServer_, 1.0, 1.0 * limit::gpus));
    }
  }

  /// Returns whether the leaves have the ports; otherwise the top tier is sized to take them.
  bool makeRoomForStorage() {
    const PortBank& node = storageNodePart(draft_).mainBank();
    const PortBank& bank = needs_.switchPorts;
    if (!bank.supports(node.portRate))
      throw InputError(Tr::tr("The switch %1 has no %2 ports.")
                           .arg(switch_->name(), formatPortRate(node.portRate)));
    const int links = ceilDiv(storageNodesFor(draft_, draft_.serversAtLast) * node.cages, fabrics_);
    const int cages = ceilDiv(plan_.downlinksPerLeaf, bank.portsPerCage(needs_.downRate)) +
                      ceilDiv(plan_.uplinksPerLeaf, bank.portsPerCage(needs_.upRate)) +
                      ceilDiv(ceilDiv(links, plan_.leaves()), bank.portsPerCage(node.portRate));
    if (cages <= bank.cages && !draft_.grows()) return true;
    needs_.storageLinks = links;
    needs_.storageRate = node.portRate;
    plan_ = planClos(needs_);
    return false;
  }

  void addBlocks() {
    Block pod{sized::pod, "Pod"};
    if (plan_.podsPerHall > 0) {
      draft_.design.blocks.push_back({sized::hall, "Hall", {}, 1, Enclosure::Room});
      pod.parent = sized::hall;
      pod.perParent = plan_.podsPerHall;
      const QString servers = formatCount(plan_.podsPerHall * plan_.serversPerPod);
      draft_.reasons.push_back(
          {sized::hall,
           needs_.halls
               ? Tr::tr("The halls are pinned; each holds %1 servers.").arg(servers)
               : Tr::tr("With its share of the network a server may draw %1, so a room of %2 takes "
                        "at most %3. In whole pods, shared evenly, a hall holds %4.")
                     .arg(formatPower(drawPerServer_),
                          formatPower(settings_.get(setting::roomPower)),
                          formatCount(*needs_.serversPerHall), servers)});
    }
    // A hall that is one zone needs no block for it.
    spineBlock_ = plan_.podsPerZone == 0                   ? ItemId{}
                  : plan_.podsPerZone == plan_.podsPerHall ? sized::hall
                                                           : sized::zone;
    if (spineBlock_ == sized::zone) {
      draft_.design.blocks.push_back(
          {sized::zone, "Zone", pod.parent, std::max(1, plan_.podsPerHall / plan_.podsPerZone)});
      pod.parent = sized::zone;
      pod.perParent = plan_.podsPerZone;
    }
    if (needs_.wiring == Wiring::LeafPair && plan_.serversPerPod <= needs_.serversPerRack) {
      pod.name = "Rack";
      pod.enclosure = Enclosure::Rack;
    }
    draft_.design.blocks.push_back(pod);
  }

  [[nodiscard]] QString timesFabrics() const {
    return fabrics_ == 1
               ? QString()
               : ' ' + Tr::tr("Each of the %1 separate fabrics has as many.").arg(fabrics_);
  }

  [[nodiscard]] QString whyLeaves() const {
    QString shape = Tr::tr("A pod has a leaf for each of its %1 rails.").arg(needs_.rails);
    if (needs_.wiring == Wiring::TopOfRack)
      shape = Tr::tr("A pod has one leaf, with all links of its servers.");
    if (needs_.wiring == Wiring::RailOnly) shape = Tr::tr("A pod has one leaf for the rail.");
    if (needs_.wiring == Wiring::LeafPair) shape = Tr::tr("Each rack has a pair of leaves.");
    if (needs_.wiring == Wiring::Rail && plan_.leavesPerPod < needs_.rails)
      shape = Tr::tr("%1 whole rails share each leaf, so a pod has %2 leaves.")
                  .arg(needs_.rails / plan_.leavesPerPod)
                  .arg(plan_.leavesPerPod);
    return Tr::tr(
               "A leaf of %1 × %2 takes %3 links from the %4 servers of a pod. %5 Pods: %6, and a "
               "part-filled one gets all its leaves: %7.")
               .arg(formatCount(needs_.switchPorts.ports(needs_.downRate)),
                    formatPortRate(needs_.downRate), formatCount(plan_.downlinksPerLeaf),
                    formatCount(plan_.serversPerPod), shape, formatCount(plan_.pods),
                    formatCount(plan_.leaves())) +
           timesFabrics();
  }

  void addServersAndLeaves() {
    const ServerSpec& spec = *draft_.server->server;
    draft_.add(Group{sized::servers, "server", Role::Server, Network::Compute, draft_.server->id,
                     needs_.servers, sized::pod, plan_.serversPerPod},
               Tr::tr("%1 servers of %2 GPUs make %3 GPUs.")
                   .arg(formatCount(needs_.servers), formatCount(spec.gpus),
                        formatCount(needs_.servers * spec.gpus)));
    draft_.countsNow[sized::servers] = draft_.serversNow;
    draft_.add(Group{sized::leaves, "leaf", Role::Leaf, Network::Compute, switch_->id,
                     plan_.leaves() * fabrics_, sized::pod, plan_.leavesPerPod * fabrics_},
               whyLeaves());
    Bundle links{sized::serverLinks,
                 sized::servers,
                 sized::leaves,
                 Network::Compute,
                 needs_.wiring == Wiring::TopOfRack ? Pattern::TopOfRack : Pattern::Rail,
                 needs_.linksPerServer * fabrics_};
    links.planes = planes_;
    if (planes_ > 1) links.rate = needs_.downRate;
    draft_.add(links, Tr::tr("Each server has %1 links of %2. Planes: %3.")
                          .arg(formatCount(links.links), formatPortRate(needs_.downRate),
                               formatCount(planes_)));
  }

  [[nodiscard]] bool buysAsNeeded() const {
    return settings_.get(setting::growth) == GrowthPolicy::AsNeeded &&
           draft_.serversNow < draft_.serversAtLast;
  }
  [[nodiscard]] int podsNow() const { return ceilDiv(draft_.serversNow, plan_.serversPerPod); }

  [[nodiscard]] QString whySpines() const {
    const int ports = needs_.switchPorts.ports(needs_.upRate);
    const qint64 uplinks = qint64{plan_.leaves()} * plan_.uplinksPerLeaf;
    if (needs_.spines) return Tr::tr("The number of spines is pinned.");
    if (plan_.cores > 0) {
      return (plan_.podsPerHall > 0
                  ? Tr::tr("Each hall has its own spines, under an inter-room layer.")
              : needs_.tiers
                  ? Tr::tr("Three tiers are pinned.")
                  : Tr::tr(
                        "A spine of %1 ports cannot reach all %2 leaves, so there are three tiers.")
                        .arg(formatCount(ports), formatCount(plan_.leaves()))) +
             ' ' +
             Tr::tr(
                 "Each set of %1 leaves has %2 spines, which keep ports for the cores: %3 in all.")
                 .arg(formatCount(plan_.podsPerZone * plan_.leavesPerPod),
                      formatCount(plan_.spinesPerZone), formatCount(plan_.spines)) +
             timesFabrics();
    }
    QString why = Tr::tr("%1 uplinks need at least %2 spines of %3 ports.")
                      .arg(formatCount(uplinks), formatCount(ceilDiv<qint64>(uplinks, ports)),
                           formatCount(ports));
    if (needs_.storageLinks > 0)
      why += ' ' + Tr::tr("They also take %1 storage links.").arg(formatCount(needs_.storageLinks));
    if (plan_.spines <= plan_.uplinksPerLeaf)
      why += ' ' + Tr::tr("%1 is the first such number that divides a leaf's %2 uplinks evenly.")
                       .arg(plan_.spines)
                       .arg(plan_.uplinksPerLeaf);
    return why + timesFabrics();
  }

  void addSpines() {
    const bool hasCores = plan_.cores > 0;
    draft_.add(
        Group{sized::spines, "spine", Role::Spine, Network::Compute, switch_->id,
              plan_.spines * fabrics_, spineBlock_, hasCores ? plan_.spinesPerZone * fabrics_ : 1},
        whySpines());
    int reached = hasCores ? plan_.spinesPerZone : plan_.spines;
    if (!hasCores && !needs_.spines && buysAsNeeded()) {
      // As for four leaves at least, so that one spine is never alone.
      constexpr int fewestLeaves = 4;
      const auto now = fewestSpines(needs_, std::max(fewestLeaves, podsNow() * plan_.leavesPerPod),
                                    plan_.uplinksPerLeaf);
      reached = std::min(reached, now.value_or(reached));
      draft_.countsNow[sized::spines] = reached * fabrics_;
    }
    const bool isEven = plan_.uplinksPerLeaf % reached == 0;
    Bundle links{sized::uplinks,
                 sized::leaves,
                 sized::spines,
                 Network::Compute,
                 isEven ? Pattern::Mesh : Pattern::Spread,
                 isEven ? plan_.uplinksPerLeaf / reached : plan_.uplinksPerLeaf,
                 needs_.upRate};
    links.planes = fabrics_;
    links.takesLastCages = draft_.grows();
    draft_.add(links, whyUplinks());
  }

  [[nodiscard]] QString whyUplinks() const {
    return Tr::tr(
               "A full leaf has %1 × %2 down. At %3 that takes %4 × %5 up, and a part-filled leaf "
               "gets them all.")
        .arg(formatCount(plan_.downlinksPerLeaf), formatPortRate(needs_.downRate),
             formatRatio(needs_.oversubscription), formatCount(plan_.uplinksPerLeaf),
             formatPortRate(needs_.upRate));
  }

  void addCores() {
    draft_.add(Group{sized::cores, "core", Role::Core, Network::Compute, switch_->id,
                     plan_.cores * fabrics_},
               Tr::tr("%1 spine uplinks go to cores of %2 ports. %3 is the first number that has "
                      "the ports and shares them evenly.")
                       .arg(formatCount(qint64{plan_.spines} * plan_.uplinksPerSpine),
                            formatCount(needs_.switchPorts.ports(needs_.upRate)),
                            formatCount(plan_.cores)) +
                   timesFabrics());
    if (buysAsNeeded())
      draft_.countsNow[sized::cores] =
          fewestCores(needs_, plan_, ceilDiv(podsNow(), plan_.podsPerZone)).value_or(plan_.cores) *
          fabrics_;
    Bundle links{sized::coreLinks, sized::spines,         sized::cores, Network::Compute,
                 Pattern::Stripe,  plan_.uplinksPerSpine, needs_.upRate};
    links.planes = fabrics_;
    links.takesLastCages = draft_.grows();
    draft_.add(links, Tr::tr("At %1, each spine has %2 × %3 up.")
                          .arg(formatRatio(needs_.coreOversubscription),
                               formatCount(plan_.uplinksPerSpine), formatPortRate(needs_.upRate)));
  }

  /// Listed, because the two leaves may be in different pods.
  void addPeerLinks() {
    Bundle links{.id = sized::peerLinks,
                 .lower = sized::leaves,
                 .upper = sized::leaves,
                 .pattern = Pattern::Explicit,
                 .rate = needs_.upRate};
    for (int fabric = 0; fabric < fabrics_; ++fabric) {
      const DevicePair pair = plan_.pods == 1 ? DevicePair{2 * fabric, 2 * fabric + 1}
                                              : DevicePair{fabric, fabrics_ + fabric};
      links.pairs.insert(links.pairs.end(), plan_.uplinksPerLeaf, pair);
    }
    draft_.add(links,
               Tr::tr("Two leaves suffice, so they are joined directly and no spine is bought.") +
                   ' ' + whyUplinks());
  }

  void addSharedStorage(const ItemId& switches) {
    const PortBank& node = storageNodePart(draft_).mainBank();
    draft_.add(Bundle{{"storage.node-links"},
                      sized::storageNodes,
                      switches,
                      Network::Storage,
                      Pattern::Spread,
                      node.cages,
                      node.portRate},
               Tr::tr("Storage shares the compute network's switches and NICs, in priority class "
                      "%1. Each node has %2 links.")
                   .arg(settings_.get(setting::storageClass))
                   .arg(node.cages));
  }

  Draft& draft_;
  const Settings& settings_;
  int planes_;
  int fabrics_ = 1;
  const Part* switch_ = nullptr;
  Watts drawPerServer_;
  ClosNeeds needs_;
  ClosPlan plan_;
  ItemId spineBlock_;
};

}  // namespace

void addComputeNetwork(Draft& draft) {
  ComputeSizer(draft).size();
}

}  // namespace weft
