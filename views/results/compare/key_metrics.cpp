#include "views/results/compare/key_metrics.h"

#include <algorithm>
#include <cmath>

#include <QRegularExpression>

#include "model/core/format.h"
#include "model/core/language.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/schedule_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "simengine/study/drill_result.h"
#include "simengine/study/harm.h"
#include "simengine/workloads/serving/serving.h"
#include "simengine/workloads/training/training_result.h"
#include "views/drawing/link_colours.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/compare/scoreboard.h"
#include "views/results/serving/serving_results.h"
#include "views/results/traffic/harm_text.h"
#include "views/results/training/range_results.h"

namespace weft {
namespace {

/// The headline as its tile has it, which covers a design that is empty or cannot run.
KeyMetric keyOfTile(const QString& name, const Headline& headline, const KeySource& source) {
  const Metric metric = tileMetric(headline, outcomeOf(source.evaluation, source.settings),
                                   source.evaluation, source.settings);
  return {name, metric.title, metric.text(), {metric.note}};
}

QString dotted(QStringList parts) {
  parts.removeAll(QString());
  return parts.join(" · ");
}

/// To two digits, as in "$7.3 k" and "$14 M".
QString roughMoneyText(Money money) {
  const QString point = QRegularExpression::escape(textLocale().decimalPoint());
  const QRegularExpression idleZeros(QString(R"(%1(0+)(?!\d)|(?<=%1\d)0+(?!\d))").arg(point));
  const double rounded = toTwoDigits(money.amount());
  return formatMoney(Money::fromAmount(rounded, money.currency())).remove(idleZeros);
}

/// As in "27 to 36 days": a unit that both ends share is said once.
QString spanOfTime(Seconds low, Seconds high) {
  QString from = formatDuration(low, (high - low) / 2);
  const QString to = formatDuration(high, (high - low) / 2);
  if (from.section(' ', 1) == to.section(' ', 1)) from = from.section(' ', 0, 0);
  return Tr::tr("%1 to %2").arg(from, to);
}

/// Of the bill's cost, in lines whose price is no estimate.
double firmShareOf(const Bom& bom) {
  double firm = 0;
  for (const BomLine& line : bom.lines) {
    if (line.billing == Billing::Billed && !line.isPriceEstimate())
      firm += line.total().value_or(Money()).amount();
  }
  return bom.cost.cents() > 0 ? firm / bom.cost.amount() : 0;
}

QString countOfFindings(const Findings& findings, Severity severity) {
  const auto count = std::ranges::count_if(findings, [severity](const Finding& finding) {
    return finding.severity() == severity && !finding.isWaived();
  });
  if (count == 0) return {};
  if (severity == Severity::Error)
    return count == 1 ? Tr::tr("1 error") : Tr::tr("%1 errors").arg(count);
  return count == 1 ? Tr::tr("1 warning") : Tr::tr("%1 warnings").arg(count);
}

/// For a card that has no room for the tests' names.
QString countOfUnpassed(const AcceptanceScore& score) {
  QStringList parts;
  if (const int failed = countOf(score.failed); failed > 0)
    parts << (failed == 1 ? Tr::tr("1 test fails") : Tr::tr("%1 tests fail").arg(failed));
  if (!score.notRun.empty()) parts << Tr::tr("not run: %1").arg(countOf(score.notRun));
  return dotted(parts);
}

}  // namespace

std::optional<Money> worthOfGpuTime(const Deal& deal, int gpus, Seconds time) {
  constexpr double secondsInYear = 8760.0 * 3600;
  if (!deal.today.gpuTime || deal.today.gpus == 0) return {};
  return deal.money(deal.today.gpuTime->amount() * gpus / deal.today.gpus * time.value() /
                    (secondsInYear * deal.years));
}

KeyMetric keyJobTime(const KeySource& source) {
  KeyMetric key = keyOfTile("jct", headline::jobTime, source);
  const TrainingResult* training = source.evaluation.training();
  if (training == nullptr) return key;
  if (!training->job.fitsIn(training->gpu)) {
    key.notes = {Tr::tr("the job does not fit in GPU memory"), Tr::tr("the job cannot run")};
    key.tone = Tone::Bad;
    key.explanation = {Tr::tr("This is the time that it would take if it did fit.")};
    return key;
  }
  const PredictionRange range = rangeOf(*training);
  const Seconds time = training->completion;
  const QString span = spanOfTime(range.low(time), range.high(time));
  const bool guessesBatch = !source.settings.isSet(setting::batch) &&
                            !source.settings.isSet(setting::workloadFile) &&
                            training->job.model.batchTokens == 0;
  const QString guess = guessesBatch ? Tr::tr("batch assumed") : QString();
  if (range.isChecked()) {
    const QString likely = Tr::tr("likely %1").arg(span);
    key.notes = {dotted({likely, Tr::tr("checked on runs like it"), guess}),
                 dotted({likely, Tr::tr("checked"), guess}), dotted({likely, guess}), likely};
  } else {
    key.notes = {dotted({span, Tr::tr("not checked on any run like it"), guess}),
                 dotted({span, Tr::tr("not checked"), guess}),
                 dotted({span, Tr::tr("not checked")})};
    key.tone = Tone::Warning;
  }
  if (const auto& drill = source.evaluation.simulation->drill) {
    const QString added =
        Tr::tr("%1 from failures").arg(signedShare(time / drill->usualCompletion - 1));
    key.notes = {dotted({added, key.notes.back()}), added};
    key.tone = Tone::Warning;
  }
  key.explanation = {rangeSentence(*training), knownErrorSentence()};
  if (guessesBatch)
    key.explanation << Tr::tr(
                           "The batch of %1 sequences is assumed. Ask for the real one: a larger "
                           "batch can be much faster.")
                           .arg(formatCount(training->job.batch));
  return key;
}

KeyMetric keyFabricLoss(const KeySource& source) {
  KeyMetric key = keyOfTile("loss", headline::fabricLoss, source);
  key.explanation = {
      Tr::tr("The share of the job's time that a fabric of endless bandwidth would save.")};
  const TrainingResult* training = source.evaluation.training();
  if (training == nullptr) return key;
  const double share = training->fabricLoss;
  key.value = lossShareText(share);
  if (share < leastLossShown) {
    key.notes = {Tr::tr("the fabric does not hold the job up")};
    return key;
  }
  const Seconds lost = training->completion * share;
  const QString time = formatDuration(lost, lost * 0.1);
  key.notes = {time};
  // Beside a drawing that says "No bottleneck", a loss is no warning.
  if (share >= mostUsualFabricLoss || harmBand(worstHarm(source.evaluation)) > 0)
    key.tone = Tone::Warning;
  if (source.deal == nullptr) return key;
  if (const auto worth = worthOfGpuTime(*source.deal, training->job.gpus(), lost)) {
    const QString money = roughMoneyText(*worth);
    key.notes.prepend(dotted({time, Tr::tr("%1 of GPU time").arg(money)}));
    key.explanation << Tr::tr(
        "GPU time is valued as in Compare: at the price of a GPU-hour if you state one, or else "
        "at the servers' price over the years of ownership.");
  } else {
    key.notes.prepend(dotted({time, Tr::tr("GPU time has no price yet")}));
    key.explanation << Tr::tr("To see it in money, price the servers or a GPU-hour.");
  }
  return key;
}

KeyMetric keyCeiling(const KeySource& source) {
  KeyMetric key = keyOfTile("ceiling", headline::ceiling, source);
  const ServingResult* serving = source.evaluation.serving();
  if (serving == nullptr) return key;
  constexpr int mostCountedExactly = 9999;
  if (serving->ceiling > mostCountedExactly) key.value = "≈ " + roughCount(serving->ceiling);
  key.notes.prepend(dotted({Tr::tr("users at once"), key.notes.front()}));
  key.explanation = {servingVerdict(*serving)};
  return key;
}

KeyMetric keyFirstToken(const KeySource& source) {
  KeyMetric key = keyOfTile("ttft", headline::ttft, source);
  const Outcome outcome = outcomeOf(source.evaluation, source.settings);
  if (!outcome.serving) return key;
  const QString price =
      Tr::tr("%1 a million tokens").arg(headline::tokenCost.valueIn(outcome).text());
  key.notes.prepend(dotted({key.notes.front(), price}));
  for (const Headline* more : {&headline::tpot, &headline::tokenRate, &headline::tokenCost})
    key.explanation << Tr::tr("%1: %2").arg(more->title(), more->valueIn(outcome).text());
  return key;
}

KeyMetric keyCost(const KeySource& source) {
  KeyMetric key = keyOfTile("cost", headline::cost, source);
  const Inventory* inventory = source.evaluation.inventory.get();
  if (inventory == nullptr || inventory->fabric.devices.empty()) return key;
  const Bom& bom = inventory->bom;
  const int percent = static_cast<int>(std::floor(100 * firmShareOf(bom) + 1e-6));
  QString trust = percent == 0 ? Tr::tr("all estimated") : Tr::tr("%1 % quoted").arg(percent);
  key.explanation = {
      Tr::tr("The networks at selling prices, without the servers. %1 % of it has a price from a "
             "price list or a named source; the rest is estimated.")
          .arg(percent)};
  if (bom.unpricedLines() > 0 || !inventory->cabling.linksWithoutMedia.empty()) {
    trust = Tr::tr("some parts unpriced");
    key.tone = Tone::Warning;
    key.explanation << bom.leftOut();
  }
  if (const QString code = bom.cost.currency().code();
      !source.settings.get(setting::exchangeRates).perDollar.contains(code)) {
    key.notes = {Tr::tr("type the rate of %1 under Prices").arg(code), trust};
    return key;
  }
  key.notes = {dotted({Tr::tr("without servers"), trust}), trust};
  if (source.deal == nullptr || !source.deal->grows()) return key;
  const QString full = formatMoney(source.deal->full.network);
  key.title = Tr::tr("Fabric cost, day one");
  key.notes = {
      dotted({Tr::tr("%1 at %2 GPUs").arg(full, formatCount(source.deal->full.gpus)), trust}),
      dotted({Tr::tr("%1 in full").arg(full), trust}), trust};
  return key;
}

KeyMetric keyPower(const KeySource& source) {
  KeyMetric key = keyOfTile("power", headline::power, source);
  const Outcome outcome = outcomeOf(source.evaluation, source.settings);
  if (!outcome.hasHardware()) return key;
  const QString racks =
      outcome.racks == 1 ? Tr::tr("1 rack") : Tr::tr("%1 racks").arg(formatCount(outcome.racks));
  key.notes = {racks};
  if (outcome.racks > 1)
    key.notes.prepend(
        dotted({racks, Tr::tr("the fullest draws %1").arg(formatPower(outcome.fullestRack))}));
  key.explanation = {Tr::tr("The IT load of servers and networks, without cooling.")};
  return key;
}

KeyMetric keyChecks(const KeySource& source, const Acceptance* tests, const QString& activity) {
  KeyMetric key{"acceptance", Tr::tr("Checks and tests"), checksMetric(source.evaluation).text()};
  const Inventory* inventory = source.evaluation.inventory.get();
  key.notes = {activity};
  if (inventory == nullptr || inventory->fabric.devices.empty()) return key;
  const Findings findings = source.evaluation.findings();
  const QString errors = countOfFindings(findings, Severity::Error);
  const QString warnings = countOfFindings(findings, Severity::Warning);
  QString ofTests = activity;
  QString unpassed;
  if (tests != nullptr) {
    const AcceptanceScore score = scoreOf(*tests, source.settings);
    key.value = passedText(score);
    if (activity.isEmpty()) {
      ofTests = failedText(score);
      unpassed = countOfUnpassed(score);
      key.tone = score.passesAll() ? Tone::Good : Tone::Bad;
      key.explanation = {scoreNote(score)};
    }
  }
  if (!errors.isEmpty()) key.tone = Tone::Bad;
  const QString checks = errors.isEmpty() && warnings.isEmpty() ? Tr::tr("no errors or warnings")
                                                                : dotted({errors, warnings});
  key.notes = {dotted({errors, ofTests, warnings}), checks};
  if (key.notes.front().isEmpty()) key.notes.removeFirst();
  if (errors.isEmpty() && !ofTests.isEmpty()) key.notes.insert(1, ofTests);
  if (!unpassed.isEmpty()) key.notes.back() = dotted({errors, unpassed});
  return key;
}

Metric cardOf(const KeyMetric& key) {
  return {.title = key.title, .value = key.value, .note = key.notes.value(0)};
}

Metrics keyFigureMetrics(const KeySource& source, const Acceptance* tests) {
  std::vector<KeyMetric> keys;
  if (trains(source.settings)) keys = {keyJobTime(source), keyFabricLoss(source)};
  if (serves(source.settings)) keys.insert(keys.end(), {keyCeiling(source), keyFirstToken(source)});
  keys.insert(keys.end(), {keyCost(source), keyPower(source), keyChecks(source, tests, {})});
  Metrics metrics;
  for (const KeyMetric& key : keys) metrics.push_back(cardOf(key));
  Value lostTime;
  Value lostWorth;
  if (const TrainingResult* training = source.evaluation.training()) {
    const Seconds lost = training->completion * training->fabricLoss;
    lostTime = lost;
    if (source.deal != nullptr)
      lostWorth = Value(worthOfGpuTime(*source.deal, training->job.gpus(), lost));
  }
  metrics.insert(
      metrics.end(),
      {field("fabric_loss_s", lostTime), field("fabric_loss_cost", lostWorth),
       field("quoted_share", Value::share(firmShareOf(source.evaluation.inventory->bom))),
       field("full_cost", source.deal != nullptr ? Value(source.deal->full.network) : Value())});
  return metrics;
}

}  // namespace weft
