#include "model/io/import/plan_cleanup.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

bool isPlaceholder(const PlanDevice& device) {
  return device.label.compare(u"fake", Qt::CaseInsensitive) == 0;
}

void dropUnrealCables(CablePlan& plan) {
  std::erase_if(plan.cables, [&](const PlanCable& cable) {
    const bool loops = cable.lower.device == cable.upper.device;
    if (!loops && !isPlaceholder(plan.devices[cable.lower.device]) &&
        !isPlaceholder(plan.devices[cable.upper.device])) {
      return false;
    }
    plan.remark(RemarkKind::Skipped, loops ? "loop" : "placeholder", cable.line,
                (loops ? Tr::tr("%1 loops back to %2.") : Tr::tr("%1 to %2 ends at a placeholder."))
                    .arg(plan.nameOfEnd(cable.lower), plan.nameOfEnd(cable.upper)));
    return true;
  });
}

using EndPair = std::pair<CableEnd, CableEnd>;

EndPair foldedEnds(const PlanCable& cable) {
  return {{cable.lower.device, cable.lower.port.toCaseFolded()},
          {cable.upper.device, cable.upper.port.toCaseFolded()}};
}

bool lacksPorts(const PlanCable& cable) {
  return cable.lower.port.isEmpty() && cable.upper.port.isEmpty();
}

/// Without ports, A-B and B-A are two cables, unless the whole file is written that way.
int dropPortlessMirrors(CablePlan& plan) {
  std::map<std::pair<int, int>, int> balance;
  for (const PlanCable& cable : plan.cables) {
    if (!lacksPorts(cable)) continue;
    balance[std::minmax(cable.lower.device, cable.upper.device)] +=
        cable.lower.device < cable.upper.device ? 1 : -1;
  }
  if (std::ranges::any_of(balance, [](const auto& pair) { return pair.second != 0; })) return 0;
  return static_cast<int>(std::erase_if(plan.cables, [](const PlanCable& cable) {
    return lacksPorts(cable) && cable.lower.device > cable.upper.device;
  }));
}

void mergeSecondListing(CablePlan& plan, PlanCable& first, const PlanCable& second) {
  if (first.rate && second.rate && first.rate != second.rate) {
    plan.remark(RemarkKind::Fault, "speeds-differ", second.line,
                Tr::tr("This link runs %1 here and %2 on line %3; the slower is taken.")
                    .arg(formatPortRate(*second.rate), formatPortRate(*first.rate),
                         QString::number(first.line)));
  }
  if (!first.rate || (second.rate && second.rate < first.rate)) first.rate = second.rate;
}

void dropRepeatedCables(CablePlan& plan) {
  int mirrored = dropPortlessMirrors(plan);
  std::vector<PlanCable> kept;
  QHash<EndPair, int> keptAt;
  keptAt.reserve(countOf(plan.cables));
  for (PlanCable& cable : plan.cables) {
    const EndPair ends = foldedEnds(cable);
    const int same = lacksPorts(cable) ? -1 : keptAt.value(ends, -1);
    const int mirror = lacksPorts(cable) ? -1 : keptAt.value({ends.second, ends.first}, -1);
    if (same < 0 && mirror < 0) {
      keptAt.insert(ends, countOf(kept));
      kept.push_back(std::move(cable));
      continue;
    }
    mergeSecondListing(plan, kept[std::max(same, mirror)], cable);
    if (same < 0) {
      ++mirrored;
      continue;
    }
    plan.remark(RemarkKind::Skipped, "repeated-link", cable.line,
                Tr::tr("The link is already on line %1.").arg(kept[same].line));
  }
  plan.cables = std::move(kept);
  if (mirrored == 0) return;
  plan.remark(RemarkKind::Skipped, "both-ends", 0,
              Tr::tr("Links that are listed from both ends, and counted once: %1.")
                  .arg(formatCount(mirrored)));
}

void dropUnlinkedDevices(CablePlan& plan) {
  std::vector<int> newIndex(plan.devices.size(), -1);
  for (const PlanCable& cable : plan.cables)
    newIndex[cable.lower.device] = newIndex[cable.upper.device] = 0;
  std::vector<PlanDevice> kept;
  for (int i = 0; i < countOf(plan.devices); ++i) {
    PlanDevice& device = plan.devices[i];
    if (device.isPassive) continue;
    // Equipment that is described in full is meant, even before it is cabled.
    const bool isDescribed =
        device.network && !device.model.isEmpty() && enumFromName<Role>(device.label);
    if (newIndex[i] < 0 && !isDescribed) {
      plan.remark(RemarkKind::Skipped, "unlinked", device.line,
                  Tr::tr("%1 has no link.").arg(device.name));
      continue;
    }
    newIndex[i] = countOf(kept);
    kept.push_back(std::move(device));
  }
  plan.devices = std::move(kept);
  for (PlanCable& cable : plan.cables) {
    for (CableEnd* end : {&cable.lower, &cable.upper}) end->device = newIndex[end->device];
  }
}

}  // namespace

void cleanPlan(CablePlan& plan) {
  dropUnrealCables(plan);
  dropRepeatedCables(plan);
  dropUnlinkedDevices(plan);
}

}  // namespace weft
