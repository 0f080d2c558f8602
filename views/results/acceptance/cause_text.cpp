#include "model/core/format.h"
#include "model/core/overloaded.h"
#include "model/core/tr.h"
#include "views/results/acceptance/check_text.h"
#include "views/results/failures/failure_results.h"
#include "views/results/traffic/traffic_names.h"

namespace weft {

QString causeText(const TestCheck& check, const TestedDesign& design) {
  using namespace cause;
  const auto name = [&](int device) { return design.inventory->fabric.deviceName(device); };
  const Overloaded textOf{
      [](std::monostate) { return QString(); },
      [](SmallDomain) {
        return Tr::tr("Traffic that was meant for the scale-up links must cross the fabric.");
      },
      [&](const MissingRail& it) {
        return Tr::tr("%1 has a NIC without a link, or one that cannot reach its rail.")
            .arg(name(it.server));
      },
      [&](const WrongRail& it) {
        return Tr::tr("NIC %1 of %2 goes to %3, which serves another rail.")
            .arg(QString::number(it.nic.rail), name(it.nic.server), name(it.leaf));
      },
      [&](const LongestWay& it) {
        return Tr::tr("The longest way is from %1 to %2.")
            .arg(name(it.fromServer), name(it.toServer));
      },
      [&](const PathDiversity& it) {
        return Tr::tr("The fewest are between %1 and %2.").arg(name(it.from), name(it.to));
      },
      [](const Cut& it) {
        return Tr::tr("%1: the NICs have %2, and the links to the rest carry %3.")
            .arg(cutTitle(it.kind), formatBitRate(it.demand), formatBitRate(it.flow));
      },
      [](const SegmentsMeet& it) { return it.finding.message(); },
      [](NoWay) { return Tr::tr("Some of these GPUs cannot reach each other."); },
      [](const cause::Bottleneck& it) {
        return Tr::tr("The limit is %1.").arg(resourceName(it.place));
      },
      [](const PausesOrLoss& it) {
        return Tr::tr("Pauses or loss hold the traffic back; the busiest place is %1.")
            .arg(resourceName(it.place));
      },
      [](const Collisions& it) {
        return Tr::tr("Flows collide on %1 while other paths have room; spraying would give %2.")
            .arg(resourceName(it.place), formatPercent(it.ifSprayed));
      },
      [](const FullUplinks& it) {
        return Tr::tr("The links between switches are oversubscribed: %1 is full.")
            .arg(resourceName(it.place));
      },
      [](const Cables& it) {
        return Tr::tr("The cables take %1; the longest is %2, at %3.")
            .arg(formatDuration(it.time), resourceName(it.longest), formatLength(it.length));
      },
      [](const Switches& it) {
        return Tr::tr("The way has %1 switches, which take %2.")
            .arg(formatCount(it.count), formatDuration(it.time));
      },
      [](const Queues& it) {
        return Tr::tr("Queues add %1; the deepest is on %2.")
            .arg(formatDuration(it.time), resourceName(it.deepest));
      },
      [&](const RankedFailure& it) { return failureStory(it, design.scenario, *design.inventory); },
      [](const JobRefused& it) { return it.finding.detail(); },
      [&](const NoOutOfBand& it) {
        return Tr::tr("The out-of-band network does not reach %1.").arg(name(it.device));
      }};
  return std::visit(textOf, check.cause);
}

}  // namespace weft
