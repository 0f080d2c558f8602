#include "model/editing/redraw.h"

#include <algorithm>
#include <cmath>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/tr.h"
#include "model/design/expandable.h"
#include "model/editing/drawing.h"
#include "model/editing/drawn_changes.h"
#include "model/editing/drawn_counts.h"
#include "model/editing/drawn_faults.h"
#include "model/editing/drawn_parts.h"
#include "model/editing/drawn_sizing.h"
#include "model/editing/graft.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/part_choice.h"

namespace weft {
namespace {

class Redrawer {
 public:
  Redrawer(const Scenario& before, const DrawnRequest& request, Networks asked)
      : before_(before),
        request_(request),
        asked_(std::move(asked)),
        shape_(shapeOf(before.design, before.catalog)),
        harm_(before),
        start_(before) {}

  Scenario run() {
    removeUnwantedNetworks();
    resizeStorage();
    notes_ << changeSideSwitches(start_, request_);
    if (Scenario edited = start_; !asked_.contains(Network::Compute) && editInPlace(edited)) {
      if (edited.design == before_.design && asked_.empty()) return edited;
      if (auto mended = withSizedNetworks(edited, asked_)) return std::move(*mended);
    }
    Networks networks = asked_;
    networks.insert(Network::Compute);
    // What stood in the old pods has no place in the new ones.
    for (const Group& group : start_.design.groups) {
      if (!group.block.isNull()) networks.insert(group.network);
    }
    return *withSizedNetworks(start_, networks);
  }

  [[nodiscard]] QStringList notes(const Scenario& after) const {
    QStringList notes = sizedAnewText(sized_);
    const DrawnShape shape = shapeOf(after.design, after.catalog);
    const bool keepsRatio =
        request_.changes({&setting::oversubscription}) && shape.oversubscription &&
        std::abs(*shape.oversubscription - shape_.oversubscription.value_or(0)) < 0.005;
    if (keepsRatio)
      notes << Tr::tr("The leaves stay at %1, the nearest ratio that even uplinks allow.")
                   .arg(formatRatio(*shape.oversubscription));
    if (request_.changes({&setting::transport}) && !request_.assigned.contains(&setting::transport))
      notes << Tr::tr("%1 sells no InfiniBand, so the compute network becomes Ethernet.")
                   .arg(request_.wanted.text(setting::vendor));
    if (!shape_.isRegular && ((hasNewUplinks_ && !keepsRatio) || sized_.contains(Network::Compute)))
      notes << (shape.isRegular ? Tr::tr("The compute network was irregular, and is regular now.")
                                : Tr::tr("The uplinks are now even, whatever they were before."));
    if (request_.changes({&setting::oversubscription}) && !shape.oversubscription)
      notes << Tr::tr("The leaves have no uplinks, so oversubscription does not apply.");
    const Group* leaves = mainGroup(after.design, after.catalog, Network::Compute, Role::Leaf);
    const QString vendor = request_.wanted.text(setting::vendor);
    if (request_.changesSwitches() && leaves != nullptr && !vendor.isEmpty() &&
        vendor.compare("generic", Qt::CaseInsensitive) != 0 &&
        after.catalog.at(leaves->part).vendor.isEmpty())
      notes << Tr::tr("%1 has no match for %2, which uses %3.")
                   .arg(vendor, leaves->name, after.catalog.at(leaves->part).name());
    notes << changesToDrawing(before_, after);
    for (const Group& group : after.design.groups) {
      const Group* old = before_.design.group(group.id);
      const bool staysBehind = group.role == Role::Server && request_.changesServers() &&
                               old != nullptr && old->part == group.part &&
                               after.design != before_.design;
      if (staysBehind) notes << Tr::tr("The servers of %1 stay as they are.").arg(group.name);
    }
    return notes << notes_;
  }
  [[nodiscard]] bool hasSized(Network network) const { return sized_.contains(network); }

 private:
  void removeUnwantedNetworks() {
    if (!request_.changes({&setting::networks})) return;
    Networks unwanted = networksIn(request_.inForce);
    for (const Network network : networksIn(request_.wanted)) unwanted.erase(network);
    unwanted.erase(Network::Compute);
    std::vector<ItemId> ids;
    for (const Group& group : start_.design.groups) {
      if (unwanted.contains(group.network)) ids.push_back(group.id);
    }
    removeItems(start_, ids);
  }

  void resizeStorage() {
    const Group* nodes = mainGroup(start_.design, start_.catalog, Network::Storage, Role::Storage);
    if (nodes == nullptr || !request_.changes({&setting::storageNodes})) return;
    const Design before = start_.design;
    start_.design.group(nodes->id)->count = request_.wanted.get(setting::storageNodes);
    followCounts(start_.design, before);
  }

  [[nodiscard]] int gpusWanted(Catalog& catalog) const {
    const auto servers = request_.wanted.find(setting::servers);
    if (!servers) return request_.wanted.get(setting::gpus);
    const Part& server = chooseServer(request_.wanted, catalog);
    return static_cast<int>(std::min<qint64>(
        qint64{*servers} * hostsPerServer(server) * server.server->gpus, limit::gpus + 1));
  }

  bool editInPlace(Scenario& edited) {
    using namespace setting;
    if (request_.changesServers() && !changeServers(edited, request_)) return false;
    if ((request_.changesServers() || request_.changes({&gpus, &servers})) &&
        !resizeServers(edited, gpusWanted(edited.catalog)))
      return false;
    requireExpandable(edited.design, edited.catalog);
    changeSwitches(edited, request_);
    if (shape_.tiers == 0) return true;
    const DrawnShape shape = shapeOf(edited.design, edited.catalog);
    const Part& server = edited.catalog.at(
        mainGroup(edited.design, edited.catalog, Network::Compute, Role::Server)->part);
    const BitRate linkRate =
        request_.changesServers() ? server.mainBank().portRate / shape_.planes : shape_.serverRate;
    if (shape.serverRate < linkRate || shape.fabrics != shape_.fabrics) return false;
    if (request_.changesSwitches() &&
        choosePlanes(request_.wanted, edited.catalog, server) != shape_.planes)
      return false;
    return !shape.oversubscription ? !request_.changes({&spines}) : followRatio(edited, shape);
  }

  /// More servers raise the ratio, as they do when drawn. Other NICs leave it as it was.
  bool followRatio(Scenario& edited, const DrawnShape& shape) {
    using namespace setting;
    const bool isStated = request_.assigned.contains(&oversubscription);
    const bool hasOtherUplinks = request_.changes({&spines, &uplinkRate});
    const bool hasUplinksToSpare = shape_.oversubscription < 0.995 && shape.oversubscription <= 1;
    if (!isStated && !hasOtherUplinks &&
        (shape.serverRate == shape_.serverRate || hasUplinksToSpare))
      return true;
    UplinkWish wish{isStated ? request_.wanted.get(oversubscription)
                             : shape_.oversubscription.value_or(1)};
    if (!hasOtherUplinks && std::abs(wish.oversubscription - *shape.oversubscription) < 0.005)
      return true;
    if (request_.assigned.contains(&spines)) wish.spines = request_.wanted.get(spines);
    if (request_.assigned.contains(&uplinkRate)) wish.rate = request_.wanted.get(uplinkRate);
    hasNewUplinks_ = true;
    return layUplinks(edited, wish);
  }

  /// Sizes these networks anew, and any other that this leaves harmed. Nothing if that is the
  /// compute network.
  std::optional<Scenario> withSizedNetworks(const Scenario& drawn, Networks networks) {
    while (true) {
      Scenario result = drawn;
      if (!networks.empty()) {
        const Design fresh = sizeLike(result, networks, request_);
        // Storage may have come to share the front end.
        for (const Bundle& bundle : fresh.bundles) {
          if (bundle.lower == sized::storageNodes &&
              fresh.group(bundle.upper)->network == Network::Frontend &&
              networks.contains(Network::Storage))
            networks.insert(Network::Frontend);
        }
        graftNetworks(result, fresh, networks, asked_);
      }
      const std::size_t known = networks.size();
      const Networks harmed = harm_.networksHarmedIn(result);
      if (harmed.contains(Network::Compute) && !networks.contains(Network::Compute) &&
          (drawn.design != start_.design || networks.empty()))
        return std::nullopt;
      for (const Network network : harmed) {
        if (network != Network::Compute) networks.insert(network);
      }
      if (networks.size() > known) continue;
      if (harmed.contains(Network::OutOfBand)) addManagementSwitches(result);
      sized_ = networks;
      return result;
    }
  }

  /// The network was sized for a regular design, which may have fewer devices than the drawing.
  void addManagementSwitches(Scenario& drawn) {
    constexpr int mostRounds = 6;
    const Group* access = mainGroup(drawn.design, drawn.catalog, Network::OutOfBand, Role::Leaf);
    if (access == nullptr || !access->block.isNull() ||
        std::ranges::count(drawn.design.bundles, access->id, &Bundle::lower) == 0)
      return;
    Scenario larger = drawn;
    for (int round = 0; round < mostRounds; ++round) {
      larger.design.group(access->id)->count += ceilDiv(access->count, 10);
      if (harm_.networksHarmedIn(larger).contains(Network::OutOfBand)) continue;
      drawn = std::move(larger);
      return;
    }
  }

  const Scenario& before_;
  const DrawnRequest& request_;
  Networks asked_;
  DrawnShape shape_;
  HarmToDrawing harm_;
  Scenario start_;  ///< with the changes that do not depend on the compute network
  Networks sized_;
  bool hasNewUplinks_ = false;
  QStringList notes_;
};

/// A module or cable that was chosen by name was chosen for the parts at its ends.
QStringList dropMediaOfOldParts(Scenario& scenario, const Design& before) {
  QStringList notes;
  Design& design = scenario.design;
  const auto isSwapped = [&](const ItemId& id) { return design.hasSwappedPart(id, before); };
  for (Bundle& bundle : design.bundles) {
    const Part* media = scenario.catalog.find(bundle.media);
    if (media == nullptr || !(isSwapped(bundle.lower) || isSwapped(bundle.upper))) continue;
    notes << Tr::tr("%1, which you had chosen, gives way to the cheapest that fits.")
                 .arg(media->name());
    bundle.media.clear();
  }
  return notes;
}

QStringList redrawWith(Scenario& scenario, const DrawnRequest& request, const Networks& asked) {
  const Scenario before = scenario;
  Redrawer redrawer(before, request, asked);
  scenario = redrawer.run();
  if (redrawer.hasSized(Network::Compute) && !scenario.importedNames.cables.isEmpty()) {
    scenario.importedNames.cables.clear();
    scenario.design.floor.runs.clear();
  }
  QStringList notes = redrawer.notes(scenario);
  return notes << dropMediaOfOldParts(scenario, before.design);
}

}  // namespace

QStringList redraw(Scenario& scenario, const DrawnRequest& request) {
  return request.changed.empty() ? QStringList()
                                 : redrawWith(scenario, request, networksToSize(request));
}

void redrawNetwork(Scenario& scenario, Network network) {
  DrawnRequest request = requestOfDrawing(scenario, {});
  request.wanted.set(setting::networks,
                     request.wanted.text(setting::networks) + ',' + nameOf(network));
  redrawWith(scenario, request, {network});
}

}  // namespace weft
