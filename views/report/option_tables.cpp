#include "views/report/option_tables.h"

#include <cmath>
#include <map>

#include "model/catalog/blueprint.h"
#include "model/catalog/catalog_words.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/language.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/tr.h"
#include "model/editing/variants.h"
#include "model/sizing/drawn_shape.h"
#include "views/report/phrases.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/compare/differences.h"
#include "views/results/compare/key_metrics.h"

namespace weft::report {
namespace {

/// A title, and a text for each variant.
class OptionRows {
 public:
  explicit OptionRows(const Comparison& comparison) : comparison_(comparison) {}

  template <class TextOf>
  [[nodiscard]] QStringList texts(TextOf textOf) const {
    QStringList all;
    for (const ComparedVariant& variant : comparison_.variants) all << textOf(variant);
    return all;
  }
  static bool areAlike(const QStringList& all) { return all.count(all.front()) == all.size(); }

  void add(const QString& title, const QStringList& all) { rows_.emplace_back(title, all); }
  template <class TextOf>
  void addIfUnlike(const QString& title, TextOf textOf) {
    if (const QStringList all = texts(textOf); !areAlike(all)) add(title, all);
  }

  void addTo(Section& section) const {
    constexpr int mostColumns = 4;
    const int count = countOf(comparison_.variants);
    const int perTable = ceilDiv(count, ceilDiv(count, mostColumns));
    for (int first = 0; first < count; first += perTable) {
      Table table{.columns = {Column()}};
      for (int i = first; i < std::min(count, first + perTable); ++i)
        table.columns.emplace_back(comparison_.variants[i].name);
      for (const auto& [title, all] : rows_) {
        std::vector<Cell> cells{title};
        for (const QString& text : all.mid(first, perTable)) cells.emplace_back(text);
        table.add(std::move(cells));
      }
      section.add(std::move(table));
    }
  }

 private:
  const Comparison& comparison_;
  std::vector<std::pair<QString, QStringList>> rows_;
};

QString architectureOfOption(const ComparedVariant& variant) {
  const auto blueprint = findBlueprint(variant.study.settings().text(setting::blueprint));
  return blueprint ? catalogText(blueprint->title) : Tr::tr("Our own design");
}

QString switchesOfOption(const ComparedVariant& variant) {
  const Fabric& fabric = variant.study.inventory().fabric;
  std::map<QString, int> counts;
  for (const Group& group : fabric.design.groups) {
    if (group.network == Network::Compute && isSwitch(group.role))
      counts[partTitle(fabric.catalog.at(group.part))] += group.count;
  }
  QStringList models;
  for (const auto& [model, count] : counts) models << formatCount(count) + " × " + model;
  return models.isEmpty() ? Value().text() : listed(models);
}

QString topologyOfOption(const ComparedVariant& variant) {
  const Fabric& fabric = variant.study.inventory().fabric;
  const DrawnShape shape = shapeOf(fabric.design, fabric.catalog);
  if (shape.tiers == 0) return Value().text();
  QStringList traits{counted(shape.tiers, Tr::tr("%1 tier"), Tr::tr("%1 tiers"))};
  if (shape.planes > 1) traits << Tr::tr("%1 planes").arg(shape.planes);
  if (shape.oversubscription) traits << formatRatio(*shape.oversubscription);
  if (shape.coreOversubscription)
    traits << Tr::tr("%1 to the cores").arg(formatRatio(*shape.coreOversubscription));
  // A NIC has a link into each plane.
  const QString links = shape.planes > 1 ? formatCount(shape.planes) + " × " : QString();
  return (traits << links + formatPortRate(shape.serverRate)).join(" · ");
}

/// With its difference from the baseline, where that shows in its own digits.
QString resultOfOption(const Headline& headline, const Outcome& base, const Outcome& outcome) {
  const auto textOf = [&](const Outcome& one) {
    const std::optional<double> number = headline.numberIn(one);
    if (number && &headline == &headline::fabricLoss) return lossShareText(*number);
    if (number && &headline == &headline::tokenRate) return formatLargeCount(*number);
    return number && &headline == &headline::ceiling ? roughCount(*number)
                                                     : headline.valueIn(one).text();
  };
  const bool showsChange = &headline == &headline::jobTime || &headline == &headline::cost;
  if (!showsChange || !differs(headline, base, outcome)) return textOf(outcome);
  if (&headline == &headline::cost)
    return Tr::tr("%1 (%2)").arg(textOf(outcome),
                                 changeText(headline, base, outcome, ChangeAs::Amount));
  const double later = outcome.completion() / base.completion() - 1;
  return Tr::tr("%1 (%2)").arg(textOf(outcome), signedText(later, lossShareText(std::abs(later))));
}

/// The serving chapter gives medians and training a rate of its own, so these say what they are.
QString titleOfResult(const Headline& headline, const Settings& settings) {
  if (&headline == &headline::cost) return Tr::tr("Network price");
  if (&headline == &headline::ceiling) return Tr::tr("Users at once");
  if (&headline == &headline::tokenRate) return Tr::tr("Tokens served a second");
  if (&headline != &headline::ttft && &headline != &headline::tpot) return headline.title();
  return headline.title() + " · " + nameOf(settings.get(setting::targetPercentile));
}

bool isKnownOfAny(const Headline& headline, const Comparison& comparison) {
  return std::ranges::any_of(comparison.variants, [&](const ComparedVariant& variant) {
    return headline.numberIn(variant.outcome).has_value();
  });
}

OptionRows hardwareRows(const Comparison& comparison) {
  OptionRows rows(comparison);
  rows.addIfUnlike(Tr::tr("Architecture"), architectureOfOption);
  rows.addIfUnlike(Tr::tr("Servers"), [](const ComparedVariant& variant) {
    return countedServers(variant.study.inventory());
  });
  rows.addIfUnlike(Tr::tr("Transport"), [](const ComparedVariant& variant) {
    return choiceTitle(nameOf(variant.study.inventory().fabric.transport()));
  });
  rows.add(Tr::tr("Compute switches"), rows.texts(switchesOfOption));
  rows.add(Tr::tr("Topology"), rows.texts(topologyOfOption));
  rows.addIfUnlike(Tr::tr("Load balancing"), [](const ComparedVariant& variant) {
    const auto& training = variant.study.simulation().training;
    return training ? choiceTitle(nameOf(training->routing.balancing)) : Value().text();
  });
  for (const SettingSpec* spec : comparison.settings) {
    // These leave no mark on the hardware.
    if (spec->topic != SettingTopic::Placement && spec->topic != SettingTopic::Congestion) continue;
    rows.addIfUnlike(Tr::tr(spec->label), [spec](const ComparedVariant& variant) {
      return displayValue(*spec, variant.study.settings().text(*spec));
    });
  }
  return rows;
}

}  // namespace

void addOptionHardware(Section& section, const Comparison& comparison) {
  hardwareRows(comparison).addTo(section);
}

void addOptionsForBuyer(Section& section, const Comparison& comparison) {
  section.add(Heading{comparison.base().deal.grows() ? Tr::tr("What each option is on day one")
                                                     : Tr::tr("What each option is")});
  OptionRows rows = hardwareRows(comparison);
  for (const Headline* headline : {&headline::jobTime, &headline::ceiling, &headline::power}) {
    if (!isKnownOfAny(*headline, comparison)) continue;
    rows.add(titleOfResult(*headline, comparison.base().study.settings()),
             rows.texts([&](const ComparedVariant& variant) {
               return resultOfOption(*headline, comparison.base().outcome, variant.outcome);
             }));
  }
  rows.addTo(section);
}

void addOptionResults(Section& section, const Comparison& comparison) {
  section.add(Heading{comparison.base().deal.grows() ? Tr::tr("For the engineer: the first phase")
                                                     : Tr::tr("For the engineer")});
  OptionRows rows(comparison);
  QStringList same;
  for (const Headline* headline : headlines()) {
    if (headline->spec().title == nullptr || headline == &headline::jobCost ||
        !isKnownOfAny(*headline, comparison))
      continue;
    const QString title = titleOfResult(*headline, comparison.base().study.settings());
    const QStringList all = rows.texts([&](const ComparedVariant& variant) {
      return resultOfOption(*headline, comparison.base().outcome, variant.outcome);
    });
    const bool isMain =
        headline == &headline::cost || headline == &weighedAgainstCost(comparison.base().outcome);
    if (isMain || !OptionRows::areAlike(all)) {
      rows.add(title, all);
    } else {
      same << Tr::tr("%1: %2").arg(title, all.front());
    }
  }
  for (const AcceptanceTest test : allAcceptanceTests) {
    rows.addIfUnlike(testTitle(test), [test](const ComparedVariant& variant) {
      return variant.acceptance
                 ? testMetric(variant.acceptance->of(test), variant.study.settings()).value.text()
                 : Tr::tr("not run");
    });
  }
  rows.addTo(section);
  if (!same.isEmpty())
    section.add(Paragraph{Tr::tr("These are the same in all options. %1.")
                              .arg(same.join(writesChinese() ? "；" : "; ")),
                          true});
}

}  // namespace weft::report
