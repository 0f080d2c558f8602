#include "views/results/compare/comparison_table.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "model/editing/variants.h"
#include "model/sizing/drawn_shape.h"
#include "simengine/analysis/acceptance/score.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/compare/differences.h"
#include "views/results/requirements/settings_in_force.h"
#include "views/results/requirements/values_in_design.h"
#include "views/results/serving/serving_results.h"
#include "views/results/training/range_results.h"
#include "views/results/training/training_results.h"

namespace weft {
namespace {

using VariantColumns = std::vector<const ComparedVariant*>;
using ComparedRows = std::vector<Table::Row>;

template <class CellOf>
Table::Row rowAcross(const VariantColumns& columns, const QString& title, CellOf cellOf) {
  Table::Row row{.cells = {title}};
  for (const ComparedVariant* variant : columns) row.cells.emplace_back(cellOf(*variant));
  return row;
}

Value withDifference(const Value& value, const QString& difference) {
  return value.shownAs(value.text() + "  (" + difference + ')');
}

bool isCompared(const Headline& headline, const Comparison& comparison) {
  if (headline.spec().title == nullptr) return false;
  switch (headline.part()) {
    case OutcomePart::Training:
      return trains(comparison.base().study.settings());
    case OutcomePart::Serving:
      return std::ranges::any_of(comparison.variants, [&](const ComparedVariant& variant) {
        return headline.numberIn(variant.outcome).has_value();
      });
    case OutcomePart::Hardware:
      break;
  }
  return true;
}

/// With no more digits than its doubt allows.
QString signedTime(Seconds change, Seconds doubt) {
  return signedText(change.value(), formatDuration(Seconds(std::abs(change.value())), doubt));
}

Cell headlineCell(const Headline& headline, const Outcome& base, const ComparedVariant& variant) {
  const Outcome& outcome = variant.outcome;
  const Value value = headline.valueIn(outcome);
  if (!differs(headline, base, outcome)) return value;
  const QString change = &headline == &headline::jobTime && !isWithinSpread(base, outcome)
                             ? signedTime(outcome.completion() - base.completion(), variant.doubt)
                             : changeText(headline, base, outcome, ChangeAs::Amount);
  return {withDifference(value, change), toneOfChange(headline, base, outcome)};
}

Value limitOfVariant(const ComparedVariant& variant) {
  const auto& serving = variant.study.simulation().serving;
  return serving ? Value(limitText(*serving)) : Value();
}

QString layoutAndBatch(const ComparedVariant& variant) {
  const auto& training = variant.study.simulation().training;
  return training ? layoutText(training->job) + ", " + formatCount(training->job.batch) : QString();
}

/// What Weft chooses of a job follows the cluster, so it can differ where no setting does.
bool layoutsDiffer(const Comparison& comparison) {
  QStringList layouts;
  for (const ComparedVariant& variant : comparison.variants) layouts << layoutAndBatch(variant);
  return !layouts.contains(QString()) && layouts.count(layouts.front()) < layouts.size();
}

Value rangeOfVariant(const ComparedVariant& variant) {
  const auto& job = variant.outcome.training;
  return job ? Value(rangeText(job->low, job->high, job->isChecked)) : Value();
}

Value rangeOfChange(const Outcome& base, const ComparedVariant& variant) {
  if (!differs(headline::jobTime, base, variant.outcome)) return {};
  if (!base.training.value().isChecked || !variant.outcome.training.value().isChecked)
    return rangeText({}, {}, false);
  const auto end = [&](Seconds shift) {
    return signedTime(variant.outcome.completion() - base.completion() + shift, variant.doubt);
  };
  return Tr::tr("%1 to %2").arg(end(variant.doubt * -1), end(variant.doubt));
}

Value timeInSameLayout(const ComparedVariant& variant) {
  if (!variant.sameLayout) return headline::jobTime.valueIn(variant.outcome);
  const std::optional<Seconds> time = variant.sameLayout->completion;
  if (!time) return Value().shownAs(Tr::tr("the job cannot run"));
  const TrainingOutcome& retuned = variant.outcome.training.value();
  return Value(*time).shownAs(formatDuration(*time, (retuned.high - retuned.low) / 2));
}

ComparedRows headlineRows(const Comparison& comparison, const VariantColumns& columns) {
  ComparedRows rows;
  for (int place = 0; place < countOf(headlines()); ++place) {
    const Headline& headline = *headlines()[place];
    if (!isCompared(headline, comparison)) continue;
    const bool isEnergyAlone = &headline == &headline::jobCost &&
                               !comparison.base().study.settings().isSet(setting::gpuHourPrice);
    const QString title = isEnergyAlone ? Tr::tr("Cost of the job's energy") : headline.title();
    rows.push_back(rowAcross(columns, title, [&](const ComparedVariant& variant) {
      return headlineCell(headline, comparison.base().outcome, variant);
    }));
    rows.back().id = place;
    if (&headline == &headline::jobTime) {
      rows.push_back(rowAcross(columns, Tr::tr("Its range"), rangeOfVariant));
      rows.push_back(rowAcross(columns, Tr::tr("Range of the difference"),
                               [&](const ComparedVariant& variant) {
                                 return rangeOfChange(comparison.base().outcome, variant);
                               }));
      if (std::ranges::any_of(comparison.variants, [](const ComparedVariant& variant) {
            return variant.sameLayout.has_value();
          }))
        rows.push_back(rowAcross(columns, Tr::tr("In the baseline's layout"), timeInSameLayout));
    }
    if (&headline == &headline::ceiling)
      rows.push_back(rowAcross(columns, Tr::tr("What sets it"), limitOfVariant));
  }
  if (layoutsDiffer(comparison))
    rows.push_back(rowAcross(columns, Tr::tr("Layout and batch"), layoutAndBatch));
  rows.push_back(
      rowAcross(columns, Tr::tr("Can be built and run"), [](const ComparedVariant& variant) {
        const bool isBuildable = variant.outcome.isBuildable();
        return Cell(Value::yesNo(isBuildable), isBuildable ? Tone::Plain : Tone::Bad);
      }));
  return rows;
}

/// `rate` gives a score from 0 to 1, with its words.
template <class Rate>
Table::Row ratingRow(const Comparison& comparison, const VariantColumns& columns,
                     const QString& title, Rate rate) {
  const auto ratingOf = [&](const ComparedVariant& variant) {
    return variant.acceptance ? rate(*variant.acceptance, variant.study.settings())
                              : Value().shownAs(Tr::tr("not run"));
  };
  const std::optional<double> base = ratingOf(comparison.base()).number();
  return rowAcross(columns, title, [&](const ComparedVariant& variant) {
    constexpr double leastGain = 0.005;
    const Value rating = ratingOf(variant);
    const double gain = base ? rating.number().value_or(*base) - *base : 0;
    if (std::abs(gain) <= leastGain) return Cell(rating);
    return Cell(rating, gain > 0 ? Tone::Good : Tone::Bad);
  });
}

ComparedRows acceptanceRows(const Comparison& comparison, const VariantColumns& columns) {
  if (std::ranges::none_of(comparison.variants,
                           [](const ComparedVariant& one) { return one.acceptance != nullptr; }))
    return {};
  ComparedRows rows{ratingRow(
      comparison, columns, Tr::tr("Score"), [](const Acceptance& tests, const Settings& settings) {
        const AcceptanceScore score = scoreOf(tests, settings);
        return Value::share(score.score).shownAs(passedText(score) + ", " + scoreText(score));
      })};
  for (const AcceptanceTest test : allAcceptanceTests) {
    rows.push_back(ratingRow(comparison, columns, testTitle(test),
                             [test](const Acceptance& tests, const Settings& settings) {
                               return testMetric(tests.of(test), settings).value;
                             }));
  }
  return rows;
}

/// Where the setting is left open, what the design has.
QString settingOfVariant(const SettingSpec& spec, const Study& study) {
  const Scenario& scenario = study.scenario();
  const Settings drawn = requirementsOfDrawing(scenario);
  const QString stated = (drawn.isSet(spec) ? drawn : scenario.settings).text(spec);
  if (&spec == &setting::blueprint) return textOfValue(spec, stated, scenario.catalog);
  const auto read =
      stated.isEmpty() ? valueInDesign(spec, scenario, &study.inventory()) : std::nullopt;
  if (!read) return displayValue(spec, stated);
  return read->text.isEmpty() ? displayValue(spec, read->value) : read->text;
}

ComparedRows settingRows(const Comparison& comparison, const VariantColumns& columns) {
  ComparedRows rows;
  for (const SettingSpec* spec : comparison.settings) {
    rows.push_back(rowAcross(columns, Tr::tr(spec->label), [spec](const ComparedVariant& variant) {
      return settingOfVariant(*spec, variant.study);
    }));
  }
  return rows;
}

QString effectsOf(const Cause& cause) {
  QStringList effects;
  if (cause.users != 0)
    effects << Tr::tr("%1 users").arg(signedValue(Value::in(Unit::Count, cause.users)).text());
  if (cause.time != Seconds()) effects << signedValue(cause.time).text();
  if (cause.cost.cents() != 0) effects << signedValue(cause.cost).text();
  return effects.isEmpty() ? Tr::tr("no change") : effects.join(", ");
}

ComparedRows causeRows(const VariantColumns& columns) {
  ComparedRows rows;
  std::map<const SettingSpec*, int> rowOf;
  for (int column = 0; column < countOf(columns); ++column) {
    for (const Cause& cause : columns[column]->causes) {
      const auto [row, isNew] = rowOf.try_emplace(cause.setting, countOf(rows));
      if (isNew)
        rows.push_back(
            rowAcross(columns, causeTitle(cause), [](const ComparedVariant&) { return Cell(); }));
      rows[row->second].cells[column + 1] = effectsOf(cause);
    }
  }
  return rows;
}

ComparedRows partRows(const VariantColumns& columns) {
  ComparedRows rows;
  std::map<std::pair<Network, QString>, int> rowOf;
  for (int column = 0; column < countOf(columns); ++column) {
    for (const BomDifference& line : columns[column]->bom) {
      const auto [row, isNew] = rowOf.try_emplace({line.network, line.part}, countOf(rows));
      if (isNew)
        rows.push_back(
            rowAcross(columns, line.part + " · " + networkTitle(line.network),
                      [&](const ComparedVariant&) { return Value::count(line.before); }));
      const Value after = Value::count(line.after);
      rows[row->second].cells[column + 1] =
          line.costChange.cents() == 0 ? after
                                       : withDifference(after, signedValue(line.costChange).text());
    }
  }
  return rows;
}

void addRowGroup(Table& table, const QString& title, const ComparedRows& rows) {
  if (rows.empty()) return;
  table.addGroup({title});
  table.rows.insert(table.rows.end(), rows.begin(), rows.end());
}

Table tableWithoutParts(const Comparison& comparison, const VariantColumns& columns) {
  Table table{.columns = {Column()}};
  for (const ComparedVariant* variant : columns) {
    table.columns.emplace_back(
        variant == &comparison.base() ? Tr::tr("%1 (baseline)").arg(variant->name) : variant->name);
  }
  addRowGroup(table, Tr::tr("Results"), headlineRows(comparison, columns));
  addRowGroup(table, Tr::tr("Acceptance tests"), acceptanceRows(comparison, columns));
  addRowGroup(table, Tr::tr("Settings that differ"), settingRows(comparison, columns));
  addRowGroup(table, Tr::tr("What each change does"), causeRows(columns));
  return table;
}

VariantColumns everyVariant(const Comparison& comparison) {
  VariantColumns columns;
  for (const ComparedVariant& variant : comparison.variants) columns.push_back(&variant);
  return columns;
}

void addLargestDifferences(Table& table, const ComparedVariant& variant) {
  constexpr int mostLines = 8;
  std::vector<BomDifference> lines = variant.bom;
  if (lines.empty()) return;
  std::ranges::stable_sort(lines, std::greater(), [](const BomDifference& line) {
    return std::abs(line.costChange.cents());
  });
  const auto change = [](Money money) {
    return money.cents() == 0 ? Value(money).shownAs("–") : signedValue(money);
  };
  table.addGroup({variant.name});
  // Beside the largest, a hundredth of it is a trifle.
  const auto matters = [&](const BomDifference& line) {
    return std::abs(line.costChange.cents()) >= std::abs(lines.front().costChange.cents()) / 100;
  };
  const int shown = std::min(mostLines, static_cast<int>(std::ranges::count_if(lines, matters)));
  Money rest;
  for (int i = 0; i < countOf(lines); ++i) {
    const BomDifference& line = lines[i];
    if (i < shown) {
      table.add({line.part, networkTitle(line.network), Value::count(line.before),
                 Value::count(line.after), change(line.costChange)});
    } else {
      rest += line.costChange;
    }
  }
  if (countOf(lines) > shown)
    table.add({Tr::tr("Other lines: %1").arg(countOf(lines) - shown), {}, {}, {}, change(rest)});
}

}  // namespace

Table comparisonTable(const Comparison& comparison) {
  const VariantColumns columns = everyVariant(comparison);
  Table table = tableWithoutParts(comparison, columns);
  addRowGroup(table, Tr::tr("Parts that differ"), partRows(columns));
  return table;
}

Table largestPartDifferences(const Comparison& comparison) {
  Table table{.columns = {Tr::tr("Part"), Tr::tr("Network"), Tr::tr("In the baseline"),
                          Tr::tr("In the variant"), Tr::tr("Cost")}};
  for (const ComparedVariant& variant : comparison.variants) addLargestDifferences(table, variant);
  return table;
}

QString causeTitle(const Cause& cause) {
  return cause.setting != nullptr ? Tr::tr(cause.setting->label) : Tr::tr("Edits by hand");
}

}  // namespace weft
