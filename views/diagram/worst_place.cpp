#include "views/diagram/worst_place.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "views/drawing/link_colours.h"
#include "views/results/traffic/harm_text.h"

namespace weft {
namespace {

void takeFix(HarmfulPlace& place, const Evaluation& evaluation, const QStringList& codes) {
  for (const Finding& finding : evaluation.findings()) {
    if (!finding.fix || !codes.contains(finding.code())) continue;
    place.fixLabel = finding.fixLabel();
    place.fix = finding.fix;
    return;
  }
}

void offerRepair(HarmfulPlace& place) {
  place.fixLabel = Tr::tr("Repair all");
  place.fix = [](Scenario& scenario) { scenario.drill = {}; };
}

/// By the largest of the step's losses that arise on links between switches.
void explainUplink(HarmfulPlace& place, const Evaluation& evaluation) {
  const TrainingResult& training = *evaluation.training();
  const StepPart part =
      std::ranges::max({StepPart::Oversubscription, StepPart::HashCollisions, StepPart::Failures,
                        StepPart::OtherJobs},
                       {}, [&](StepPart cause) { return training.timeIn(cause).value(); });
  if (training.timeIn(part) <= Seconds()) {
    place.cause = Tr::tr("More of the job's traffic meets on it than it can carry at once.");
  } else if (part == StepPart::Oversubscription) {
    place.cause = Tr::tr("The uplinks are oversubscribed, so the job's traffic queues on them.");
    takeFix(place, evaluation, {"oversubscription-cost", "oversubscribed"});
  } else if (part == StepPart::HashCollisions) {
    place.cause = Tr::tr("Hashing puts several large flows on it while other links idle.");
    takeFix(place, evaluation, {"hash-collisions"});
  } else if (part == StepPart::Failures) {
    place.cause = Tr::tr("It carries the traffic that goes round what has failed.");
    offerRepair(place);
  } else {
    place.cause = Tr::tr("Other jobs' traffic shares it.");
  }
}

}  // namespace

HarmfulPlace harmfulPlace(const WireSet& wires, int index, const Settings& settings) {
  const double harm = wires.valueOf(index);
  const Evaluation& evaluation = wires.evaluation;
  const Fabric& fabric = wires.fabric();
  const Link& link = fabric.links[index];
  HarmfulPlace place{index, Tr::tr("%1 to %2 costs %3 of the job")
                                .arg(fabric.deviceName(link.lower.device),
                                     fabric.deviceName(link.upper.device), formatPercent(harm))};
  const double left = evaluation.simulation->faults.leftOfLink(fabric, index);
  if (left < 1) {
    place.cause = Tr::tr("It runs at %1 of its rate.").arg(formatPercent(left));
    offerRepair(place);
  } else if (isSwitch(fabric.devices[link.lower.device].role)) {
    explainUplink(place, evaluation);
  } else if (settings.get(setting::slowLink) < 1) {
    place.cause = Tr::tr("One server's link runs at %1 of its rate, and the job waits for it.")
                      .arg(formatPercent(settings.get(setting::slowLink)));
    place.fixLabel = Tr::tr("Repair");
    place.fix = [](Scenario& scenario) { scenario.settings.unset(setting::slowLink); };
  } else if (nicsHurtMost(evaluation)) {
    place.cause = Tr::tr("The job waits for NICs of %1, on this link and on those like it.")
                      .arg(formatPortRate(link.rate));
  } else {
    place.cause = Tr::tr("It carries more than its server's other links.");
  }
  return place;
}

std::optional<HarmfulPlace> worstPlaceOf(const WireSet& wires, const Settings& settings) {
  if (wires.quantity != LinkQuantity::Harm || wires.evaluation.training() == nullptr ||
      harmBand(wires.valueOf(wires.worstLink)) == 0)
    return {};
  return harmfulPlace(wires, wires.worstLink, settings);
}

}  // namespace weft
