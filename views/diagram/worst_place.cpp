#include "views/diagram/worst_place.h"

#include <algorithm>

#include <QSet>

#include "model/checks/checks.h"
#include "model/core/format.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "views/drawing/link_colours.h"
#include "views/results/loss_share.h"
#include "views/results/traffic/harm_text.h"

namespace weft {
namespace {

/// Returns whether there is such a finding, with a fix.
bool takeFix(HarmfulPlace& place, const Evaluation& evaluation, const QString& code,
             const ItemId& subject = {}) {
  for (const Finding& finding : evaluation.findings()) {
    if (!finding.fix || finding.code() != code || finding.subject != subject) continue;
    place.fixLabel = finding.fixLabel();
    place.fix = finding.fix;
    return true;
  }
  return false;
}

/// The finding may be waived, or be of another tier.
void offerFullUplinks(HarmfulPlace& place, const Evaluation& evaluation) {
  const Fabric& fabric = evaluation.inventory->fabric;
  const Group& lower = fabric.groupOf(fabric.links[place.link].lower.device);
  if (takeFix(place, evaluation, "oversubscribed", lower.id)) return;
  const auto& ratio =
      lower.role == Role::Leaf ? setting::oversubscription : setting::coreOversubscription;
  place.fixLabel = Tr::tr("Size for 1:1");
  place.fix = bySetting({{ratio.key, "1"}});
}

/// Not among servers of several kinds, as an import may have: sizing would make them all alike.
void offerFasterNics(HarmfulPlace& place, BitRate rate, const Design& design) {
  QSet<QString> kinds;
  for (const Group& group : design.groups) {
    if (group.role == Role::Server) kinds << group.part;
  }
  if (kinds.size() > 1) return;
  for (const int faster : {100, 200, 400, 800}) {
    if (gbps(faster) <= rate) continue;
    place.fixLabel = Tr::tr("Size for NICs of %1").arg(formatPortRate(gbps(faster)));
    place.fix = bySetting({{setting::nicRate.key, QString::number(faster)}});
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
    offerFullUplinks(place, evaluation);
  } else if (part == StepPart::HashCollisions) {
    place.cause = Tr::tr("Hashing puts several large flows on it while other links idle.");
    takeFix(place, evaluation, "hash-collisions");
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
                                     fabric.deviceName(link.upper.device), lossShareText(harm))};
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
    const BitRate rate = fabric.bankOf(link.lower).portRate;
    place.title = Tr::tr("The NICs' rate costs %1").arg(lossShareText(harm));
    place.cause = Tr::tr("The job waits for NICs of %1, on this link and on those like it.")
                      .arg(formatPortRate(rate));
    offerFasterNics(place, rate, fabric.design);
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
