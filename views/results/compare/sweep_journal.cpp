#include "views/results/compare/sweep_journal.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QStandardPaths>

#include "model/core/error.h"
#include "model/core/json_reader.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// Named after the program's date too, so that no figure of an earlier build is resumed.
QString cachedJournalPath(const SweepPlan& plan) {
  const QString folder =
      QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/weft";
  const qint64 built =
      QFileInfo(QCoreApplication::applicationFilePath()).lastModified().toSecsSinceEpoch();
  const bool isUsable = QDir().mkpath(folder) && QFileInfo(folder).isWritable();
  return QString("%1/sweep-%2-%3.jsonl")
      .arg(isUsable ? folder : QDir::tempPath(), plan.fingerprint())
      .arg(built);
}

QJsonObject withServing(QJsonObject json, const std::optional<ServingOutcome>& serving) {
  if (!serving) return json;
  json["concurrency_ceiling"] = serving->ceiling;
  json["limit"] = serving->limit;
  json["tokens_per_s"] = serving->tokensPerSecond;
  json["ttft_at_percentile_s"] = serving->firstToken.value();
  json["tpot_at_percentile_s"] = serving->betweenTokens.value();
  json["cost_per_million_tokens"] = serving->costPerMillion;
  json["energy_j_per_million_tokens"] = serving->energyPerMillion.value();
  json["gpus_needed"] = serving->gpusNeeded ? QJsonValue(*serving->gpusNeeded) : QJsonValue();
  json["meets_demand"] = serving->meetsDemand;
  return json;
}

std::optional<ServingOutcome> servingFromJson(const QJsonObject& json) {
  if (!json.contains("concurrency_ceiling")) return std::nullopt;
  return ServingOutcome{json["concurrency_ceiling"].toInt(),
                        json["limit"].toString(),
                        json["tokens_per_s"].toDouble(),
                        Seconds(json["ttft_at_percentile_s"].toDouble()),
                        Seconds(json["tpot_at_percentile_s"].toDouble()),
                        json["cost_per_million_tokens"].toDouble(),
                        Joules(json["energy_j_per_million_tokens"].toDouble()),
                        json["gpus_needed"].isDouble()
                            ? std::optional(json["gpus_needed"].toInteger())
                            : std::nullopt,
                        json["meets_demand"].toBool()};
}

}  // namespace

QJsonObject toJson(const Outcome& outcome) {
  const auto orNull = [](bool isKnown, double value) {
    return isKnown ? QJsonValue(value) : QJsonValue();
  };
  const bool runs = outcome.completion.has_value();
  const QJsonObject json{
      {"jct_s", orNull(runs, outcome.completion.value_or(Seconds()).value())},
      {"jct_spread_s", orNull(runs, outcome.spread.value())},
      {"mfu", orNull(runs, outcome.mfu)},
      {"cost", orNull(outcome.racks > 0, outcome.cost.amount())},
      {"currency", outcome.cost.currency().code()},
      {"power_w", outcome.power.value()},
      {"fullest_rack_w", outcome.fullestRack.value()},
      {"gpus", outcome.gpus},
      {"racks", outcome.racks},
      {"lead_weeks", orNull(outcome.leadWeeks.has_value(), outcome.leadWeeks.value_or(0))},
      {"job_energy_j", orNull(runs, outcome.jobEnergy.value())},
      {"job_cost", orNull(runs, outcome.jobCost.amount())},
      {"unpriced_lines", outcome.unpricedLines},
      {"problem", outcome.problem}};
  return withServing(json, outcome.serving);
}

Outcome outcomeFromJson(const QJsonObject& json) {
  Currency currency;
  const QByteArray code = json["currency"].toString().toLatin1();
  if (code.size() == 3) std::ranges::copy(code, currency.letters.begin());
  const bool runs = json["jct_s"].isDouble();
  Outcome outcome{
      .spread = Seconds(json["jct_spread_s"].toDouble()),
      .mfu = json["mfu"].toDouble(),
      .cost = Money::fromAmount(json["cost"].toDouble(), currency),
      .power = Watts(json["power_w"].toDouble()),
      .fullestRack = Watts(json["fullest_rack_w"].toDouble()),
      .gpus = json["gpus"].toInt(),
      .racks = json["racks"].toInt(),
      .jobEnergy = Joules(json["job_energy_j"].toDouble()),
      .jobCost = runs ? Money::fromAmount(json["job_cost"].toDouble(), currency) : Money(),
      .problem = json["problem"].toString(),
      .serving = servingFromJson(json),
      .unpricedLines = json["unpriced_lines"].toInt()};
  if (runs) outcome.completion = Seconds(json["jct_s"].toDouble());
  if (json["lead_weeks"].isDouble()) outcome.leadWeeks = json["lead_weeks"].toInt();
  return outcome;
}

SweepJournal::SweepJournal(const SweepPlan& plan, const QString& path)
    : file_(path.isEmpty() ? cachedJournalPath(plan) : path), isInCache_(path.isEmpty()) {
  constexpr qint64 longestLine = 1 << 16;
  if (!file_.open(QIODevice::ReadWrite | QIODevice::Append))
    throw InputError(Tr::tr("Cannot write %1: %2.").arg(file_.fileName(), file_.errorString()));
  const QByteArray heading = compactJson({{"weft_sweep", plan.fingerprint()}}) + '\n';
  if (file_.size() == 0) {
    append(heading);
    return;
  }
  if (!file_.seek(0) || file_.readLine(longestLine) != heading)
    throw InputError(Tr::tr("%1 is not the journal of this sweep. Name another file, or remove it.")
                         .arg(file_.fileName()));
  // A line that was cut off by the interruption is dropped, and that design evaluated again.
  qint64 whole = file_.pos();
  for (QByteArray line = file_.readLine(longestLine); line.endsWith('\n');
       line = file_.readLine(longestLine)) {
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    if (json.contains("design")) stored_[json["design"].toInt()] = outcomeFromJson(json);
    whole = file_.pos();
  }
  file_.resize(whole);
  file_.seek(whole);
}

Runner SweepJournal::around(Runner runner) {
  return [this, runner = std::move(runner)](std::span<const int> designs, Depth depth,
                                            const OnOutcome& onOutcome) {
    if (depth != Depth::Simulated) return runner(designs, depth, onOutcome);
    std::vector<int> missing;
    for (const int design : designs) {
      if (stored_.contains(design)) {
        onOutcome(design, stored_[design]);
      } else {
        missing.push_back(design);
      }
    }
    runner(missing, depth, [&](int design, const Outcome& outcome) {
      QJsonObject json = toJson(outcome);
      json["design"] = design;
      append(compactJson(json) + '\n');
      onOutcome(design, outcome);
    });
  };
}

void SweepJournal::finish() {
  if (isInCache_) file_.remove();
}

void SweepJournal::append(const QByteArray& line) {
  if (file_.write(line) != line.size() || !file_.flush())
    throw InputError(Tr::tr("Cannot write %1: %2.").arg(file_.fileName(), file_.errorString()));
}

}  // namespace weft
