#include "model/io/workloads/workload_formats.h"

#include <cmath>

#include "model/core/format.h"
#include "model/core/limits.h"
#include "model/core/parse.h"
#include "model/core/tr.h"
#include "model/io/measurements/time_column.h"
#include "model/io/sheets/text_file.h"

namespace weft {

std::optional<OwnOp> ownOpNamed(const QString& name) {
  static const std::map<QString, OwnOp> otherNames{{"allgatherintotensor", OwnOp::AllGather},
                                                   {"reducescattertensor", OwnOp::ReduceScatter},
                                                   {"all2all", OwnOp::AllToAll},
                                                   {"send", OwnOp::SendRecv},
                                                   {"p2p", OwnOp::SendRecv}};
  const QString plain = plainName(name);
  const auto other = otherNames.find(plain);
  return other != otherNames.end() ? other->second : enumFromName<OwnOp>(plain);
}

std::optional<OwnGroup> ownGroupNamed(const QString& name) {
  static const std::map<QString, OwnGroup> otherNames{
      {"tensor", OwnGroup::Tensor},   {"context", OwnGroup::Context},
      {"expert", OwnGroup::Expert},   {"pipeline", OwnGroup::Pipeline},
      {"data", OwnGroup::Data},       {"expertdata", OwnGroup::ExpertData},
      {"epdp", OwnGroup::ExpertData}, {"dpep", OwnGroup::ExpertData}};
  const QString plain = plainName(name).remove("group").remove("parallel");
  const auto other = otherNames.find(plain);
  return other != otherNames.end() ? other->second : enumFromName<OwnGroup>(plain);
}

std::optional<int> wholeNumberIn(const SheetTable& table, const SheetRow& row, int field,
                                 int most) {
  const std::optional<double> number = table.number(row, field);
  if (!number) return std::nullopt;
  if (*number < 1 || *number > most || *number != std::floor(*number)) {
    table.fail(row,
               Tr::tr("%1 is \"%2\", and must be a whole number from 1 to %3")
                   .arg(table.heading(field), excerpt(table.text(row, field)), formatCount(most)));
  }
  return static_cast<int>(*number);
}

Seconds computeTimeIn(const SheetTable& table, const SheetRow& row, int field,
                      std::optional<double> secondsPerUnit) {
  const std::optional<Measure> time = table.measure(row, field);
  const auto refuseTime = [&] {
    table.fail(row, Tr::tr("\"%1\" is not a time from 0 to %2")
                        .arg(excerpt(table.text(row, field)),
                             formatDuration(OwnWorkload::longestCompute)));
  };
  // A formula that failed stands for a time that is unknown, and not for none.
  if (const QString text = table.text(row, field); text.startsWith('#') || plainName(text) == "nan")
    refuseTime();
  if (!time || time->value == 0) return {};
  if (const auto ofHeading = secondsPerUnitIn(table.heading(field))) secondsPerUnit = ofHeading;
  if (!time->unit.isEmpty()) secondsPerUnit = secondsPerUnitIn(time->unit);
  if (!secondsPerUnit) {
    table.fail(row, Tr::tr("\"%1\" has no unit of time. Write it as in 12 ms, or head the column "
                           "compute_ms.")
                        .arg(excerpt(table.text(row, field))));
  }
  const Seconds compute(time->value * *secondsPerUnit);
  if (compute < Seconds() || compute > OwnWorkload::longestCompute) refuseTime();
  return compute;
}

Bytes messageSizeIn(const SheetTable& table, const SheetRow& row, int field) {
  const std::optional<Measure> number = table.measure(row, field);
  std::optional<Bytes> size;
  if (number) {
    const std::optional<Bytes> unit = parseBytes('1' + number->unit);
    if (unit) size = *unit * number->value;
  }
  if (!size || *size < Bytes() || *size > OwnWorkload::largestSize) {
    table.fail(row,
               Tr::tr("\"%1\" is not a size from 0 to %2")
                   .arg(excerpt(table.text(row, field)), formatBytes(OwnWorkload::largestSize)));
  }
  return *size;
}

void GroupSizes::state(const SheetTable& table, const SheetRow& row, OwnGroup group, int ranks) {
  const int earlier = ranks_.try_emplace(group, ranks).first->second;
  if (earlier == ranks) return;
  table.fail(row, Tr::tr("the group %1 has %2 ranks here, and %3 in an earlier row")
                      .arg(nameOf(group), formatCount(ranks), formatCount(earlier)));
}

void GroupSizes::applyTo(OwnWorkload& workload, const SheetTable& table) const {
  const auto ranksOf = [&](OwnGroup group) { return has(group) ? ranks_.at(group) : 1; };
  workload.tensor = ranksOf(OwnGroup::Tensor);
  workload.context = ranksOf(OwnGroup::Context);
  workload.pipeline = ranksOf(OwnGroup::Pipeline);
  workload.expert = ranksOf(OwnGroup::Expert);
  if (!has(OwnGroup::Data) && !has(OwnGroup::ExpertData)) return;
  const qint64 ofExperts = qint64{workload.expert} * ranksOf(OwnGroup::ExpertData);
  const qint64 replicas = has(OwnGroup::Data) ? ranksOf(OwnGroup::Data) : ofExperts;
  if (replicas % workload.context != 0 || (has(OwnGroup::ExpertData) && replicas != ofExperts) ||
      replicas > limit::gpus) {
    table.fail(table.header(), Tr::tr("the groups do not fit together: dp must be a multiple of "
                                      "cp, and equal to ep × edp"));
  }
  workload.data = static_cast<int>(replicas / workload.context);
}

void noteIgnored(OwnWorkload& workload, OwnCaveat caveat, const QString& name) {
  constexpr int mostNames = 10;
  workload.caveats.insert(caveat);
  if (workload.ignored.size() < mostNames && !workload.ignored.contains(excerpt(name)))
    workload.ignored << excerpt(name);
}

}  // namespace weft
