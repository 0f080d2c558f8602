#include "views/results/compare/comparison_table.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/analysis/compare/merit.h"
#include "views/results/compare/compared_tests.h"
#include "views/results/serving/serving_results.h"

namespace weft {
namespace {

struct FigureKind {
  QString title;
  std::function<std::optional<double>(const Outcome&)> value;
  std::function<QString(double, const Outcome&)> format;
  bool isSimulated = false;
  bool isMoreBetter = false;
};

std::vector<FigureKind> figureKinds() {
  const auto ifRun = [](const Outcome& of, double value) {
    return of.completion ? std::optional(value) : std::nullopt;
  };
  const auto money = [](double value, const Outcome& of) {
    return formatMoney(Money::fromAmount(value, of.cost.currency()));
  };
  return {{Tr::tr("Job completion time"),
           [=](const Outcome& of) { return ifRun(of, of.completion.value_or(Seconds()).value()); },
           [](double value, const Outcome&) { return formatDuration(Seconds(value)); }, true},
          {Tr::tr("MFU"), [=](const Outcome& of) { return ifRun(of, of.mfu); },
           [](double value, const Outcome&) { return formatPercent(value); }, true, true},
          {Tr::tr("Fabric cost"), [](const Outcome& of) { return of.cost.amount(); }, money},
          {Tr::tr("Power"), [](const Outcome& of) { return of.power.value(); },
           [](double value, const Outcome&) { return formatPower(Watts(value)); }},
          {Tr::tr("Racks"), [](const Outcome& of) { return of.racks; },
           [](double value, const Outcome&) { return formatCount(qRound(value)); }},
          {Tr::tr("Lead time, weeks"),
           [](const Outcome& of) { return std::optional<double>(of.leadWeeks); },
           [](double value, const Outcome&) { return formatNumber(value); }},
          {Tr::tr("Energy of the job"),
           [=](const Outcome& of) { return ifRun(of, of.jobEnergy.value()); },
           [](double value, const Outcome&) { return formatEnergy(Joules(value)); }, true},
          {Tr::tr("Cost of the job"),
           [=](const Outcome& of) { return ifRun(of, of.jobCost.amount()); }, money, true}};
}

std::vector<FigureKind> servingKinds() {
  using Served = const ServingOutcome&;
  const auto kind = [](const QString& title, double (*value)(Served),
                       const std::function<QString(double, const Outcome&)>& format,
                       bool isMoreBetter = false) {
    return FigureKind{title,
                      [value](const Outcome& of) {
                        return of.serving ? std::optional(value(*of.serving)) : std::nullopt;
                      },
                      format, false, isMoreBetter};
  };
  const auto count = [](double value, const Outcome&) { return formatCount(std::llround(value)); };
  const auto time = [](double value, const Outcome&) { return formatDuration(Seconds(value)); };
  return {
      kind(
          Tr::tr("Concurrency ceiling"), [](Served of) { return 1.0 * of.ceiling; }, count, true),
      kind(
          Tr::tr("Tokens a second"), [](Served of) { return of.tokensPerSecond; }, count, true),
      kind(
          Tr::tr("First token"), [](Served of) { return of.firstToken.value(); }, time),
      kind(
          Tr::tr("Between tokens"), [](Served of) { return of.betweenTokens.value(); }, time),
      kind(
          Tr::tr("Cost of a million tokens"), [](Served of) { return of.costPerMillion; },
          [](double value, const Outcome& of) {
            return formatTokenPrice(value, of.cost.currency());
          }),
      kind(
          Tr::tr("Energy of a million tokens"),
          [](Served of) { return of.energyPerMillion.value(); },
          [](double value, const Outcome&) { return formatEnergy(Joules(value)); }),
      {Tr::tr("GPUs needed"),
       [](const Outcome& of) {
         return of.serving ? std::optional<double>(of.serving->gpusNeeded) : std::nullopt;
       },
       count}};
}

/// Those of the workloads that the variants have.
std::vector<FigureKind> kindsFor(const Comparison& comparison) {
  std::vector<FigureKind> kinds = figureKinds();
  if (Merit::of(comparison.variants.front().scenario.settings).isCeiling)
    std::erase_if(kinds, std::mem_fn(&FigureKind::isSimulated));
  for (const FigureKind& kind : servingKinds()) {
    if (std::ranges::any_of(comparison.variants, [&](const ComparedVariant& variant) {
          return kind.value(variant.outcome).has_value();
        }))
      kinds.push_back(kind);
  }
  return kinds;
}

void addLimitRow(ComparisonSection& section, const Comparison& comparison) {
  const auto ceilings =
      std::ranges::find(section.rows, Tr::tr("Concurrency ceiling"), &ComparisonRow::title);
  if (ceilings == section.rows.end()) return;
  ComparisonRow row{Tr::tr("What sets it")};
  for (const ComparedVariant& variant : comparison.variants) {
    const ServingResult* serving = variant.evaluation.serving();
    row.cells.push_back({serving != nullptr ? limitText(*serving) : "–"});
  }
  section.rows.insert(ceilings + 1, row);
}

/// What Weft chooses of a job follows the cluster, so it can differ where no setting does.
void addJobRow(ComparisonSection& section, const Comparison& comparison) {
  ComparisonRow row{Tr::tr("Layout and batch")};
  for (const ComparedVariant& variant : comparison.variants) {
    const TrainingResult* training = variant.evaluation.training();
    if (training == nullptr) return;
    row.cells.push_back({training->job.layoutText() + ", " + formatCount(training->job.batch)});
  }
  if (std::ranges::count(row.cells, row.cells.front().text, &ComparisonCell::text) <
      std::ssize(row.cells))
    section.rows.push_back(row);
}

ComparisonSection figureSection(const Comparison& comparison) {
  ComparisonSection section{Tr::tr("Figures")};
  const Outcome& base = comparison.variants[comparison.baseline].outcome;
  for (const FigureKind& kind : kindsFor(comparison)) {
    ComparisonRow& row = section.rows.emplace_back(ComparisonRow{kind.title});
    for (const ComparedVariant& variant : comparison.variants) {
      const auto value = kind.value(variant.outcome);
      const auto baseValue = kind.value(base);
      ComparisonCell& cell = row.cells.emplace_back(
          ComparisonCell{value ? kind.format(*value, variant.outcome) : "–"});
      if (!value || !baseValue || std::abs(*value - *baseValue) <= 5e-5 * *baseValue) continue;
      const double change = *value - *baseValue;
      const bool isNoise = kind.isSimulated && isWithinSpread(base, variant.outcome);
      cell.difference = signedText(change, kind.format(std::abs(change), base));
      if (isNoise) cell.difference = Tr::tr("%1, within the spread").arg(cell.difference);
      cell.verdict = isNoise ? 0 : (change > 0) == kind.isMoreBetter ? 1 : -1;
    }
  }
  addLimitRow(section, comparison);
  addJobRow(section, comparison);
  ComparisonRow& row = section.rows.emplace_back(ComparisonRow{Tr::tr("Can be built and run")});
  for (const ComparedVariant& variant : comparison.variants)
    row.cells.push_back(variant.outcome.isBuildable() ? ComparisonCell{Tr::tr("Yes")}
                                                      : ComparisonCell{Tr::tr("No"), {}, -1});
  return section;
}

ComparisonCell& cellIn(ComparisonSection& section, const QString& title,
                       const Comparison& comparison, int variant,
                       const ComparisonCell& others = {}) {
  auto row = std::ranges::find(section.rows, title, &ComparisonRow::title);
  if (row == section.rows.end())
    row = section.rows.insert(row, {title, std::vector(comparison.variants.size(), others)});
  return row->cells[variant];
}

QString signedMoney(Money change) {
  return moneyDifference(change * 0, change);
}

}  // namespace

std::vector<ComparisonSection> comparisonTable(const Comparison& comparison) {
  ComparisonSection settings{Tr::tr("Settings that differ")};
  for (const auto& [spec, values] : comparison.settings) {
    ComparisonRow& row = settings.rows.emplace_back(ComparisonRow{Tr::tr(spec->label)});
    for (const QString& value : values) row.cells.push_back({value});
  }
  ComparisonSection causes{Tr::tr("What each change does")};
  ComparisonSection parts{Tr::tr("Parts that differ")};
  for (int i = 0; i < countOf(comparison.variants); ++i) {
    const ComparedVariant& variant = comparison.variants[i];
    for (const auto& [change, time, cost, users] : variant.causes) {
      QStringList effects;
      if (users != 0)
        effects << Tr::tr("%1 users")
                       .arg(signedText(users, formatCount(std::llround(std::abs(users)))));
      if (time != Seconds())
        effects << signedText(time.value(), formatDuration(Seconds(std::abs(time.value()))));
      if (cost.cents() != 0) effects << signedMoney(cost);
      cellIn(causes, change, comparison, i).text =
          effects.isEmpty() ? Tr::tr("no change") : effects.join(", ");
    }
    for (const BomDifference& line : variant.bom) {
      cellIn(parts, line.part + " · " + networkTitle(line.network), comparison, i,
             {formatCount(line.before)}) = {
          formatCount(line.after),
          line.costChange.cents() != 0 ? signedMoney(line.costChange) : QString()};
    }
  }
  std::vector<ComparisonSection> sections{figureSection(comparison), acceptanceSection(comparison),
                                          settings, causes, parts};
  std::erase_if(sections, [](const ComparisonSection& section) { return section.rows.empty(); });
  return sections;
}

QString comparisonSentence(const Comparison& comparison, int variant) {
  if (variant == comparison.baseline) return {};
  const ComparedVariant& other = comparison.variants[variant];
  const Outcome& from = comparison.variants[comparison.baseline].outcome;
  const Outcome& to = other.outcome;
  if (!to.problem.isEmpty()) return other.name + ": " + to.problem;
  const bool bothTrain = from.completion && to.completion;
  const QString users = ceilingDifference(from, to);
  if ((!bothTrain && users.isEmpty()) || from.cost.currency() != to.cost.currency()) return {};
  QString money = Tr::tr("costs the same");
  if (to.cost < from.cost) money = Tr::tr("saves %1").arg(formatMoney(from.cost - to.cost));
  if (to.cost > from.cost) money = Tr::tr("costs %1 more").arg(formatMoney(to.cost - from.cost));
  if (from.unpricedLines + to.unpricedLines > 0)
    money = Tr::tr("%1, not counting parts with no price,").arg(money);
  if (!bothTrain) return Tr::tr("%1 %2 and %3.").arg(other.name, money, users);
  const Seconds later = *to.completion - *from.completion;
  QString time = later > Seconds() ? Tr::tr("takes %1 longer").arg(formatDuration(later))
                                   : Tr::tr("finishes %1 sooner").arg(formatDuration(later * -1));
  if (isWithinSpread(from, to)) time = Tr::tr("takes as long, within the spread over hash seeds");
  if (std::abs(later / *from.completion) < 5e-5) time = Tr::tr("takes as long");
  QString sentence = Tr::tr("%1 %2 and %3.").arg(other.name, money, time);
  if (!users.isEmpty()) sentence += ' ' + Tr::tr("It %1.").arg(users);
  if (other.causes.size() > 1)
    sentence += ' ' + Tr::tr("It differs in %1 things at once.").arg(other.causes.size());
  return sentence;
}

}  // namespace weft
