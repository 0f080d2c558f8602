#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/sizing/compute_fabric.h"

namespace weft {
namespace {

class ComputeSizer {
 public:
  explicit ComputeSizer(Draft& draft)
      : draft_(draft),
        settings_(draft.requirements),
        fabric_(planComputeFabric(draft)),
        needs_(fabric_.needs),
        plan_(fabric_.plan),
        fabrics_(fabric_.fabrics) {}

  void size() {
    draft_.design.hasCoreRoom = fabric_.hasCoreRoom;
    draft_.guestSwitches = needs_.guests.empty() ? sized::leaves : topTier();
    addBlocks();
    addServersAndLeaves();
    if (plan_.spines > 0) addSpines();
    if (plan_.cores > 0) addCores();
    if (plan_.spines == 0 && plan_.leaves() == 2) addPeerLinks();
    if (fabric_.leaf->transport == Transport::InfiniBand) attachFabricManagers(draft_, fabric_);
  }

 private:
  [[nodiscard]] ItemId topTier() const { return plan_.cores > 0 ? sized::cores : sized::spines; }

  /// Whether some leaf's links to its servers end in the middle of a cage. Its uplinks would
  /// then be shifted by a lane, and no twin cable would fit any of them.
  [[nodiscard]] bool leavesHalfACage() const {
    const int perCage = needs_.switchPorts.portsPerCage(needs_.downRate);
    const int each = ceilDiv(needs_.linksPerServer, plan_.leavesPerPod);
    return plan_.serversPerPod * each % perCage != 0 ||
           needs_.servers % plan_.serversPerPod * each % perCage != 0;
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
                     .arg(formatPower(fabric_.drawPerServer),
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
    if (needs_.wiring == Wiring::LeafPair && plan_.serversPerPod <= needs_.serversPerRack &&
        !draft_.server->server->rack) {
      pod.name = "Rack";
      pod.enclosure = Enclosure::Rack;
    }
    draft_.design.blocks.push_back(pod);
    if (draft_.server->server->rack)
      draft_.design.blocks.push_back(
          {sized::rack, "Rack", sized::pod, plan_.serversPerPod, Enclosure::Rack});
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
    if (plan_.slices > 1)
      shape = Tr::tr("A rack is too large for one set of leaves, and has %1.").arg(plan_.slices);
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
    const QString gpus = formatCount(draft_.gpus(draft_.serversAtLast));
    Group servers{sized::servers,   "server",           Role::Server,
                  Network::Compute, draft_.server->id,  draft_.serversAtLast,
                  sized::pod,       plan_.serversPerPod};
    QString why = Tr::tr("%1 servers of %2 GPUs make %3 GPUs.")
                      .arg(formatCount(needs_.servers), formatCount(spec.gpus), gpus);
    if (spec.rack) {
      servers.name = "tray";
      servers.block = sized::rack;
      servers.perBlock = spec.rack->hosts;
      why = Tr::tr("%1 racks of %2, each with %3 trays of %4 GPUs, make %5 GPUs.")
                .arg(formatCount(needs_.servers), spec.rack->model, formatCount(spec.rack->hosts),
                     formatCount(spec.gpus), gpus);
    }
    draft_.add(servers, why);
    draft_.countsNow[sized::servers] = draft_.serversNow;
    draft_.add(Group{sized::leaves, "leaf", Role::Leaf, Network::Compute, fabric_.leaf->id,
                     plan_.leaves() * fabrics_, sized::pod, plan_.leavesPerPod * fabrics_},
               whyLeaves());
    Bundle links{sized::serverLinks,
                 sized::servers,
                 sized::leaves,
                 Network::Compute,
                 needs_.wiring == Wiring::TopOfRack ? Pattern::TopOfRack : Pattern::Rail,
                 needs_.linksPerServer * fabrics_ / needs_.hostsPerServer};
    links.planes = plan_.slices > 1 ? fabrics_ : fabric_.planes;
    if (fabric_.planes > 1) links.rate = needs_.downRate;
    draft_.add(links, Tr::tr("Each server has %1 links of %2. Planes: %3.")
                          .arg(formatCount(links.links), formatPortRate(needs_.downRate),
                               formatCount(fabric_.planes)));
  }

  [[nodiscard]] bool buysAsNeeded() const {
    return settings_.get(setting::growth) == GrowthPolicy::AsNeeded &&
           draft_.serversNow < draft_.serversAtLast;
  }
  /// The few switches of an early phase must leave ports for the fabric's managers too.
  [[nodiscard]] ClosNeeds needsOfPhase() const {
    constexpr int linksOfManager = 2;
    ClosNeeds needs = needs_;
    if (fabric_.leaf->transport == Transport::InfiniBand)
      needs.guests.push_back({linksOfManager * fabricManagersWanted(draft_), needs_.downRate});
    return needs;
  }
  [[nodiscard]] int podsNow() const {
    return ceilDiv(draft_.serversNow / needs_.hostsPerServer, plan_.serversPerPod);
  }

  [[nodiscard]] QString whySpines() const {
    const int ports = needs_.spinePorts.ports(needs_.upRate);
    const qint64 uplinks = qint64{plan_.leaves()} * plan_.uplinksPerLeaf;
    if (needs_.spines) return Tr::tr("The number of spines is pinned.");
    if (plan_.cores > 0) {
      return (plan_.podsPerHall > 0
                  ? Tr::tr("Each hall has its own spines, under an inter-room layer.")
              : needs_.tiers ? Tr::tr("Three tiers are pinned.")
              : needs_.serversPerZone
                  ? Tr::tr("At most %1 servers share spines, so there are three tiers.")
                        .arg(formatCount(*needs_.serversPerZone))
                  : Tr::tr(
                        "A spine of %1 ports cannot reach all %2 leaves, so there are three tiers.")
                        .arg(formatCount(ports), formatCount(plan_.leaves()))) +
             ' ' +
             Tr::tr(
                 "Each set of %1 leaves has %2 spines, which keep ports for the cores: %3 in all.")
                 .arg(formatCount(plan_.podsPerZone * plan_.leavesPerPod / plan_.railGroups),
                      formatCount(plan_.spinesPerZone / plan_.railGroups),
                      formatCount(plan_.spines)) +
             timesFabrics();
    }
    QString why = Tr::tr("%1 uplinks need at least %2 spines of %3 ports.")
                      .arg(formatCount(uplinks), formatCount(ceilDiv<qint64>(uplinks, ports)),
                           formatCount(ports));
    if (!needs_.guests.empty()) why += ' ' + Tr::tr("They also take the links of other networks.");
    if (needs_.spineMultiple > 1)
      why += ' ' + Tr::tr("They come in sets of %1.").arg(needs_.spineMultiple);
    if (plan_.spines <= plan_.uplinksPerLeaf)
      why += ' ' + Tr::tr("%1 is the first such number that divides a leaf's %2 uplinks evenly.")
                       .arg(plan_.spines)
                       .arg(plan_.uplinksPerLeaf);
    return why + timesFabrics();
  }

  void addSpines() {
    const bool hasCores = plan_.cores > 0;
    draft_.add(
        Group{sized::spines, "spine", Role::Spine, Network::Compute, fabric_.spine->id,
              plan_.spines * fabrics_, spineBlock_, hasCores ? plan_.spinesPerZone * fabrics_ : 1},
        whySpines());
    int reached = hasCores ? plan_.spinesPerZone / plan_.railGroups : plan_.spines;
    if (!hasCores && !needs_.spines && buysAsNeeded()) {
      // As for four leaves at least, so that one spine is never alone.
      constexpr int fewestLeaves = 4;
      const auto now =
          fewestSpines(needsOfPhase(), std::max(fewestLeaves, podsNow() * plan_.leavesPerPod),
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
    links.planes = fabrics_ * plan_.railGroups;
    links.takesLastCages = draft_.grows() || leavesHalfACage();
    draft_.add(links, whyUplinks());
  }

  [[nodiscard]] QString whyUplinks() const {
    const double ratio =
        needs_.downRate * plan_.downlinksPerLeaf / (needs_.upRate * plan_.uplinksPerLeaf);
    const bool hasMore =
        !needs_.fabricPorts &&
        ratio * plan_.uplinksPerLeaf <= needs_.oversubscription * (plan_.uplinksPerLeaf - 1);
    if (hasMore) {
      return Tr::tr(
                 "A full leaf has %1 × %2 down and %3 × %4 up. That is better than %5, and cheaper "
                 "than fewer uplinks, which the spines could not share evenly.")
          .arg(formatCount(plan_.downlinksPerLeaf), formatPortRate(needs_.downRate),
               formatCount(plan_.uplinksPerLeaf), formatPortRate(needs_.upRate),
               formatRatio(needs_.oversubscription));
    }
    return Tr::tr(
               "A full leaf has %1 × %2 down. At %3 that takes %4 × %5 up, and a part-filled leaf "
               "gets them all.")
        .arg(formatCount(plan_.downlinksPerLeaf), formatPortRate(needs_.downRate),
             formatRatio(needs_.oversubscription), formatCount(plan_.uplinksPerLeaf),
             formatPortRate(needs_.upRate));
  }

  void addCores() {
    draft_.add(
        Group{sized::cores, "core", Role::Core, Network::Compute, fabric_.core->id,
              plan_.cores * fabrics_},
        Tr::tr("%1 spine uplinks go to cores of %2 ports. %3 is the first number that has "
               "the ports and shares them evenly.")
                .arg(formatCount(qint64{plan_.spines} * plan_.uplinksPerSpine),
                     formatCount(needs_.corePorts.ports(needs_.upRate)), formatCount(plan_.cores)) +
            timesFabrics());
    if (buysAsNeeded())
      draft_.countsNow[sized::cores] =
          fewestCores(needsOfPhase(), plan_, ceilDiv(podsNow(), plan_.podsPerZone))
              .value_or(plan_.cores) *
          fabrics_;
    Bundle links{sized::coreLinks, sized::spines,         sized::cores, Network::Compute,
                 Pattern::Stripe,  plan_.uplinksPerSpine, needs_.upRate};
    links.planes = fabrics_;
    const int linksOfPod = plan_.leavesPerPod * plan_.uplinksPerLeaf / plan_.spinesPerZone;
    const int perCage = needs_.spinePorts.portsPerCage(needs_.upRate);
    links.takesLastCages = draft_.grows() || plan_.podsPerZone * linksOfPod % perCage != 0 ||
                           plan_.pods % plan_.podsPerZone * linksOfPod % perCage != 0;
    if (plan_.railGroups > 1) links.stripes = plan_.spinesPerZone / plan_.railGroups;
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
    // Listed links cannot take the last cages, so they take the first.
    if (leavesHalfACage()) std::ranges::reverse(draft_.design.bundles);
  }

  Draft& draft_;
  const Settings& settings_;
  ComputeFabric fabric_;
  const ClosNeeds& needs_;
  const ClosPlan& plan_;
  int fabrics_;
  ItemId spineBlock_;
};

}  // namespace

void addComputeNetwork(Draft& draft) {
  ComputeSizer(draft).size();
}

}  // namespace weft
