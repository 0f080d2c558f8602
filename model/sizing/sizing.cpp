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
  Design& design = draft.design;
  const Group servers = *design.group(sized::servers);
  for (Group& group : design.groups) {
    int count = group.count;
    if (draft.countsNow.contains(group.id)) {
      count = draft.countsNow[group.id];
    } else if (!group.block.isNull()) {
      count = ceilDiv(draft.serversNow, design.devicesPerInstance(servers, group.block)) *
              group.perBlock;
    }
    if (count >= group.count) continue;
    draft.reasons.push_back(
        {group.id, Tr::tr("That is for %1 servers; the %2 of today need %3 of the %4.")
                       .arg(formatCount(draft.serversAtLast), formatCount(draft.serversNow),
                            formatCount(count), formatCount(group.count))});
    group.planned = std::exchange(group.count, count);
  }
}

Draft finishedDraft(const Settings& requirements, Catalog& catalog, std::optional<int> serversNow) {
  Draft draft{requirements, catalog, &chooseServer(requirements, catalog)};
  const int gpusEach = draft.server->server->gpus;
  draft.serversAtFirst = requirements.find(setting::servers)
                             .value_or(ceilDiv(requirements.get(setting::gpus), gpusEach));
  draft.serversAtLast = std::max(draft.serversAtFirst,
                                 ceilDiv(requirements.find(setting::growTo).value_or(0), gpusEach));
  draft.serversNow = std::clamp(serversNow.value_or(0), draft.serversAtFirst, draft.serversAtLast);
  if (const qint64 gpus = qint64{draft.serversAtLast} * gpusEach; gpus > limit::gpus) {
    throw InputError(Tr::tr("The design would have %1 %2; the limit is %3.")
                         .arg(formatCount(gpus), Tr::tr("GPUs"), formatCount(limit::gpus)));
  }
  addComputeNetwork(draft);
  addSideNetworks(draft);
  addAppliances(draft);
  if (draft.wants(Network::OutOfBand)) addOutOfBandNetwork(draft);
  trimToPhase(draft);
  return draft;
}

}  // namespace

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

Design sizePhase(const Settings& requirements, Catalog& catalog, int servers) {
  return finishedDraft(requirements, catalog, servers).design;
}

std::vector<Reason> explainSizing(const Settings& requirements, Catalog catalog) {
  return finishedDraft(requirements, catalog, {}).reasons;
}

}  // namespace weft
