#include "simengine/compare/comparison_table.h"

#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/units/format.h"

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

ComparisonSection figureSection(const Comparison& comparison) {
  ComparisonSection section{Tr::tr("Figures")};
  const Outcome& base = comparison.variants[comparison.baseline].outcome;
  for (const FigureKind& kind : figureKinds()) {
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
    for (const auto& [change, time, cost] : variant.causes) {
      QStringList effects;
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
  std::vector<ComparisonSection> sections{figureSection(comparison), settings, causes, parts};
  std::erase_if(sections, [](const ComparisonSection& section) { return section.rows.empty(); });
  return sections;
}

QString comparisonSentence(const Comparison& comparison, int variant) {
  if (variant == comparison.baseline) return {};
  const ComparedVariant& other = comparison.variants[variant];
  const Outcome& from = comparison.variants[comparison.baseline].outcome;
  const Outcome& to = other.outcome;
  if (!to.problem.isEmpty()) return other.name + ": " + to.problem;
  if (!from.completion || !to.completion || from.cost.currency() != to.cost.currency()) return {};
  QString money = Tr::tr("costs the same");
  if (to.cost < from.cost) money = Tr::tr("saves %1").arg(formatMoney(from.cost - to.cost));
  if (to.cost > from.cost) money = Tr::tr("costs %1 more").arg(formatMoney(to.cost - from.cost));
  const Seconds later = *to.completion - *from.completion;
  QString time = later > Seconds() ? Tr::tr("takes %1 longer").arg(formatDuration(later))
                                   : Tr::tr("finishes %1 sooner").arg(formatDuration(later * -1));
  if (isWithinSpread(from, to)) time = Tr::tr("takes as long, within the spread over hash seeds");
  if (std::abs(later / *from.completion) < 5e-5) time = Tr::tr("takes as long");
  QString sentence = Tr::tr("%1 %2 and %3.").arg(other.name, money, time);
  if (other.causes.size() > 1)
    sentence += ' ' + Tr::tr("It differs in %1 things at once.").arg(other.causes.size());
  return sentence;
}

}  // namespace weft
