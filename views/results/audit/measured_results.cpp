#include "views/results/audit/measured_results.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

QString likelyCauseText(const LikelyCause& cause) {
  using enum LikelyCause::Kind;
  switch (cause.kind) {
    case CorruptData:
      return Tr::tr(
          "Data is corrupted: look for GPU memory errors, and for a faulty NIC or PCIe riser.");
    case FallsWithSize:
      return Tr::tr(
                 "Bandwidth falls as messages grow (line %1): congestion control or retransmission "
                 "sets in, or another job shares the fabric. The port counters will show which.")
          .arg(cause.line);
    case OtherGpu:
      return Tr::tr("The design has other GPUs than the run, and perhaps faster NICs.");
    case InsideOneServer:
      return Tr::tr(
          "The run stays inside one server, so it is not the network. Check NVLink with nvidia-smi "
          "nvlink -s.");
    case TcpSockets:
      return Tr::tr(
                 "NCCL sends over TCP sockets, not RDMA (line %1). Check NCCL_IB_HCA, and that the "
                 "container sees the NICs.")
          .arg(cause.line);
    case NoGpuDirect:
      return Tr::tr(
                 "Data goes through host memory, without GPUDirect RDMA (line %1). Check "
                 "nvidia-peermem and PCIe ACS.")
          .arg(cause.line);
    case HashCollisions:
      return Tr::tr(
          "Hash collisions: plain ECMP with one queue pair gives about the measured time. Check "
          "that adaptive routing is on, or raise NCCL_IB_QPS_PER_CONNECTION.");
    case SmallMtu:
      return Tr::tr(
          "A small MTU: 1,024 bytes give about the measured time. Check active_mtu with "
          "ibv_devinfo.");
    case HalfSpeedLink:
      return Tr::tr(
          "Half the bandwidth: one link or PCIe slot at half its speed holds back every rank. "
          "Import ibnetdiscover to find a slow link, and check LnkSta with lspci -vv.");
    case OneNicInUse:
      return Tr::tr(
                 "The bandwidth of one NIC, where each server has %1: check NCCL_IB_HCA and the "
                 "topology file.")
          .arg(cause.nics);
    case VaryingTimes:
      return Tr::tr(
                 "The in-place and out-of-place times differ by %1, so something varies: other "
                 "jobs, or a flapping link.")
          .arg(formatPercent(cause.share));
    case SmallMessages:
      return Tr::tr("The largest message is only %1, where latency still counts. Run up to 8 GiB.")
          .arg(formatBytes(cause.size));
    case OneSlowPart:
      return Tr::tr(
          "One slow server, link or miswired rail sets the pace for all. Halve the node list until "
          "the shortfall goes, and compare the wiring with the design.");
  }
  return {};
}

QString criterionAsked(const RunCriterion& criterion) {
  switch (criterion.kind) {
    case RunCriterion::Kind::Bandwidth:
      return Tr::tr("At least %1 of the predicted bandwidth at %2")
          .arg(formatPercent(criterion.limit), formatBytes(criterion.size));
    case RunCriterion::Kind::NoWrongValues:
      return Tr::tr("No wrong values");
    case RunCriterion::Kind::NoDip:
      return Tr::tr("No dip of over %1 from 128 MiB up").arg(formatPercent(criterion.limit));
  }
  return {};
}

QString criterionFound(const RunCriterion& criterion) {
  if (criterion.kind == RunCriterion::Kind::Bandwidth) return formatPercent(criterion.share);
  if (criterion.line == 0) return Tr::tr("none");
  return criterion.kind == RunCriterion::Kind::NoWrongValues
             ? Tr::tr("first on line %1").arg(criterion.line)
             : Tr::tr("%1 on line %2")
                   .arg(formatPercent(criterion.share), QString::number(criterion.line));
}

// With the digits that nccl-tests prints.
Value loggedTime(Seconds time) {
  return Value(time).shownAs(QString::number(time / microseconds(1), 'f', 1));
}

Value loggedRate(ByteRate rate) {
  return Value(rate).shownAs(QString::number(inGigabytesPerSecond(rate), 'f', 2));
}

}  // namespace

QString runTitle(const JudgedRun& judged) {
  const NcclRun& run = judged.run;
  return run.ranks > 0 ? Tr::tr("%1 on %2 ranks").arg(run.operation, formatCount(run.ranks))
                       : run.operation;
}

QString runVerdict(const JudgedRun& judged) {
  const std::optional<bool> passed = judged.passed();
  return (!passed   ? Tr::tr("%1: no verdict")
          : *passed ? Tr::tr("%1: passes")
                    : Tr::tr("%1: falls short"))
      .arg(runTitle(judged));
}

Metrics runFields(const JudgedRun& judged) {
  const std::optional<bool> passed = judged.passed();
  return {field("op", judged.run.operation), field("ranks", Value::count(judged.run.ranks)),
          field("passed", passed ? Value::yesNo(*passed) : Value())};
}

QStringList runNotes(const JudgedRun& judged) {
  QStringList notes = judged.run.guesses;
  if (judged.serversAssumed)
    notes << Tr::tr(
                 "The log does not show the ranks on each node, so they are taken to fill %1 of "
                 "the design's servers.")
                 .arg(formatCount(*judged.serversAssumed));
  if (judged.otherGpuOfDesign)
    notes << Tr::tr(
                 "The log is from %1 and the design has %2, so they may not be the same cluster.")
                 .arg(judged.run.gpu, *judged.otherGpuOfDesign);
  if (judged.leavesOutFailures)
    notes << Tr::tr(
        "The prediction leaves out the failures in force: a run is held against the design as it "
        "should work.");
  if (!judged.refusal.isEmpty()) notes << Tr::tr("There is no prediction. %1").arg(judged.refusal);
  return notes;
}

QStringList likelyCauses(const JudgedRun& judged) {
  QStringList texts;
  for (const LikelyCause& cause : judged.causes) texts << likelyCauseText(cause);
  return texts;
}

Table criteriaTable(const JudgedRun& judged) {
  Table table{.columns = {Column({}, "passed"), Column({}, "name"), Column({}, "figure")},
              .key = "criteria"};
  for (const RunCriterion& criterion : judged.criteria) {
    const Cell outcome = criterion.passed
                             ? Cell(Value::yesNo(true).shownAs(Tr::tr("Pass")), Tone::Good)
                             : Cell(Value::yesNo(false).shownAs(Tr::tr("FAIL")), Tone::Bad);
    table.add({outcome, criterionAsked(criterion), criterionFound(criterion)});
  }
  return table;
}

Table measuredRowsTable(const JudgedRun& judged, int runNumber) {
  Table table{.columns = {Column::field("run"),
                          Column::field("line"),
                          Column::field("op"),
                          Column::field("algbw_gbs"),
                          {Tr::tr("size (B)"), "bytes"},
                          {Tr::tr("time (us)"), "time_s"},
                          {Tr::tr("predicted"), "predicted_time_s"},
                          {Tr::tr("busbw (GB/s)"), "busbw_gbs"},
                          {Tr::tr("predicted"), "predicted_busbw_gbs"},
                          Tr::tr("share")}};
  for (int i = 0; i < countOf(judged.run.rows); ++i) {
    const NcclRow& row = judged.run.rows[i];
    const ByteRate predicted = judged.predictedBusBandwidth(i);
    const bool isPredicted = predicted > ByteRate() && row.time > Seconds();
    table.add({Value::count(runNumber), Value::count(row.line), judged.run.operation,
               row.algorithmBandwidth,
               Value(row.size).shownAs(QString::number(row.size.value(), 'f', 0)),
               loggedTime(row.time), isPredicted ? loggedTime(judged.predicted[i]) : Value(),
               loggedRate(row.busBandwidth), isPredicted ? loggedRate(predicted) : Value(),
               isPredicted ? Value::share(judged.predicted[i] / row.time) : Value()});
  }
  return table;
}

Chart measuredBandwidthChart(const JudgedRun& judged) {
  const auto bandwidth =
      std::ranges::find(judged.criteria, RunCriterion::Kind::Bandwidth, &RunCriterion::kind);
  const bool isPredicted = bandwidth != judged.criteria.end();
  Series measured{.name = Tr::tr("Measured")};
  Series predicted{.name = Tr::tr("Predicted"), .style = Series::Style::Line};
  Series least{.name = Tr::tr("Less the tolerance"), .style = Series::Style::Dashed};
  for (int i = 0; i < countOf(judged.run.rows); ++i) {
    const NcclRow& row = judged.run.rows[i];
    if (row.size == Bytes()) continue;
    measured.points.push_back({row.size.value(), inGigabytesPerSecond(row.busBandwidth)});
    if (!isPredicted) continue;
    const double expected = inGigabytesPerSecond(judged.predictedBusBandwidth(i));
    predicted.points.push_back({row.size.value(), expected});
    least.points.push_back({row.size.value(), expected * bandwidth->limit});
  }
  return {
      .key = "measured-bandwidth",
      .title = Tr::tr("Measured and predicted bandwidth"),
      .content = XyPlot{
          .x = {.title = Tr::tr("Message size"), .unit = Unit::Size, .logBase = 10},
          .y = {Tr::tr("Bus bandwidth (GB/s)")},
          .series = isPredicted ? std::vector{measured, predicted, least} : std::vector{measured}}};
}

Calibration calibrationOffer(const JudgedRun& judged) {
  Calibration offer = judged.fit;
  offer.source = judged.fileName + ", " + runTitle(judged);
  return offer;
}

}  // namespace weft
