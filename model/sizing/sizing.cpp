#include "model/sizing/sizing.h"

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/sizing/draft.h"
#include "model/sizing/part_choice.h"

namespace weft {
namespace {

/// Takes away the pods, zones and halls that hold no server yet.
void trimToPhase(Draft& draft) {
  std::vector<int> counts;
  counts.reserve(draft.design.groups.size());
  for (const Group& group : draft.design.groups) counts.push_back(draft.countNow(group));
  const int hosts = hostsPerServer(*draft.server);
  for (int i = 0; Group & group : draft.design.groups) {
    const int count = counts[i++];
    if (count >= group.count) continue;
    draft.reasons.push_back(
        {group.id,
         Tr::tr("That is for %1 servers; the %2 of today need %3 of the %4.")
             .arg(formatCount(draft.serversAtLast / hosts), formatCount(draft.serversNow / hosts),
                  formatCount(count), formatCount(group.count))});
    group.planned = std::exchange(group.count, count);
  }
}

Draft finishedDraft(const Settings& requirements, Catalog& catalog, std::optional<int> serversNow) {
  Draft draft{requirements, catalog, &chooseServer(requirements, catalog)};
  const int hosts = hostsPerServer(*draft.server);
  const int gpusEach = draft.gpus(hosts);
  const int atFirst = requirements.find(setting::servers)
                          .value_or(ceilDiv(requirements.get(setting::gpus), gpusEach));
  const int atLast =
      std::max(atFirst, ceilDiv(requirements.find(setting::growTo).value_or(0), gpusEach));
  if (const qint64 gpus = qint64{atLast} * gpusEach; gpus > limit::gpus) {
    throw InputError(Tr::tr("The design would have %1 %2; the limit is %3.")
                         .arg(formatCount(gpus), Tr::tr("GPUs"), formatCount(limit::gpus)));
  }
  draft.serversAtFirst = atFirst * hosts;
  draft.serversAtLast = atLast * hosts;
  draft.serversNow = std::clamp(ceilDiv(serversNow.value_or(0), hosts), atFirst, atLast) * hosts;
  // The compute network must know its guests, but is listed before them.
  addServices(draft);
  const int services = countOf(draft.design.groups);
  addComputeNetwork(draft);
  std::ranges::rotate(draft.design.groups, draft.design.groups.begin() + services);
  std::ranges::rotate(draft.reasons, draft.reasons.begin() + services);
  addSideNetworks(draft);
  addAppliances(draft);
  if (draft.wants(Network::OutOfBand)) addOutOfBandNetwork(draft);
  trimToPhase(draft);
  return draft;
}

}  // namespace

int Draft::countNow(const Group& group) const {
  if (countsNow.contains(group.id)) return std::min(group.count, countsNow.at(group.id));
  if (group.block.isNull()) return group.count;
  const int serversEach = design.devicesPerInstance(*design.group(sized::servers), group.block);
  return std::min(group.count, ceilDiv(serversNow, serversEach) * group.perBlock);
}

bool needsSizingAgain(const Design& design, const Catalog& before, const Catalog& after) {
  return design.isSized && std::ranges::any_of(design.groups, [&](const Group& group) {
           const Part* old = before.find(group.part);
           const Part* part = after.find(group.part);
           return old != nullptr && part != nullptr && old != part &&
                  (old->banks != part->banks || old->server != part->server ||
                   old->power != part->power || old->rackUnits != part->rackUnits);
         });
}

Design sizeDesign(const Settings& requirements, Catalog& catalog) {
  return finishedDraft(requirements, catalog, {}).design;
}

Design sizePhase(const Settings& requirements, Catalog& catalog, int hosts) {
  return finishedDraft(requirements, catalog, hosts).design;
}

std::vector<Reason> explainSizing(const Settings& requirements, Catalog catalog) {
  return finishedDraft(requirements, catalog, {}).reasons;
}

}  // namespace weft
