#include <map>

#include "model/catalog/catalog_words.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "views/report/narrative.h"
#include "views/report/phrases.h"
#include "views/report/requirement_table.h"
#include "views/report/slides/diagram_shapes.h"
#include "views/report/slides/slide_maker.h"
#include "views/report/slides/subjects.h"
#include "views/results/serving/serving_results.h"

namespace weft::report {
namespace {

QString needTitle(const Evaluation& evaluation) {
  const QString gpus =
      counted(evaluation.inventory->counts.gpus, Tr::tr("%1 GPU"), Tr::tr("%1 GPUs"));
  const TrainingResult* training = evaluation.training();
  const ServingResult* serving = evaluation.serving();
  if (training != nullptr && !training->job.given) {
    return (serving != nullptr ? Tr::tr("The need: %1 to train and serve %2")
                               : Tr::tr("The need: %1 to train %2"))
        .arg(gpus, training->job.model.name);
  }
  return serving != nullptr ? Tr::tr("The need: %1 to serve %2").arg(gpus, serving->plan.model.name)
                            : Tr::tr("The need: a network for %1").arg(gpus);
}

/// The size, the work and the site.
Metrics needCards(const Source& source) {
  const Settings& settings = source.settings();
  const Evaluation evaluation = source.evaluation();
  const Inventory& inventory = source.inventory();
  const auto card = [](const QString& title, const Value& value, const QString& note) {
    return Metric{.title = title, .value = value, .note = note};
  };
  Metrics cards{
      card(Tr::tr("GPUs"), Value::count(inventory.counts.gpus), countedServers(inventory))};
  if (const auto& phases = growthPlanOf(source).phases; phases.size() > 1) {
    cards.push_back(card(Tr::tr("Growing to"), Value::count(phases.back().gpus),
                         Tr::tr("GPUs, in %1 phases").arg(phases.size())));
  }
  if (const TrainingResult* training = evaluation.training(); training && !training->job.given) {
    const QString tokens = Tr::tr("%1 tokens").arg(formatLargeCount(training->job.tokens));
    cards.push_back(
        card(Tr::tr("AI model"), training->job.model.name,
             settings.isSet(setting::tokens) ? tokens : Tr::tr("%1 (assumed)").arg(tokens)));
  }
  if (const ServingResult* serving = evaluation.serving(); serving && serving->demand.isStated())
    cards.push_back(card(Tr::tr("Demand"), demandText(*serving), serving->plan.model.name));
  if (const auto cooling = settings.find(setting::cooling);
      cooling && !settings.isSet(setting::rackPower)) {
    cards.push_back(card(Tr::tr("Cooling"), choiceTitle(nameOf(*cooling)), {}));
  } else if (settings.isSet(setting::rackPower) ||
             inventory.counts.hosts == inventory.counts.servers) {
    const QString power = formatPower(settings.get(setting::rackPower));
    cards.push_back(
        card(Tr::tr("Rack power"),
             settings.isSet(setting::rackPower) ? power : Tr::tr("%1 (assumed)").arg(power),
             cooling ? Tr::tr("%1: %2").arg(Tr::tr("Cooling"), choiceTitle(nameOf(*cooling)))
                     : QString()));
  }
  if (const Facility& site = inventory.facility; site.rooms > 1) {
    cards.push_back(card(Tr::tr("Rooms"), Value::count(site.rooms),
                         Tr::tr("joined by trunks of %1").arg(formatLength(site.trunkLength))));
  }
  return cards;
}

/// A row for each network and model of switch.
Table equipmentTable(const Fabric& fabric) {
  std::map<std::pair<Network, QString>, qint64> tallies;
  for (const Group& group : fabric.design.groups) {
    if (isSwitch(group.role)) tallies[{group.network, group.part}] += group.count;
  }
  Table table{{Tr::tr("Network"), Tr::tr("Switch"), Tr::tr("Count")}};
  for (const auto& [key, switches] : tallies)
    table.add({networkTitle(key.first), partTitle(fabric.catalog.at(key.second)),
               Value::count(switches)});
  return table;
}

}  // namespace

std::optional<Slide> needSlide(const Source& source) {
  constexpr std::size_t mostCards = 4;
  if (source.inventory().counts.gpus == 0) return {};
  Slide slide = titledSlide(needTitle(source.evaluation()));
  SlideArea area(slide);
  Metrics cards = needCards(source);
  cards.resize(std::min(mostCards, cards.size()));
  area.addCards(cards);
  const Table assumed = assumedRequirements(source);
  area.takeLeft(assumed.rows.empty() ? 1 : 0.46)
      .addBullets(theNeed(source), Tr::tr("What we understood"), 24);
  area.addTable(assumed);
  return slide;
}

std::optional<Slide> drawingSlide(const Source& source) {
  const Inventory& inventory = source.inventory();
  const Counts& counts = inventory.counts;
  // A little larger than on screen, unless a third tier needs the room.
  const double scale = counts.cores > 0 ? 0.94 : 1.12;
  QStringList tiers;
  for (const auto& [count, role] : {std::pair(counts.leaves, Role::Leaf),
                                    {counts.spines, Role::Spine},
                                    {counts.cores, Role::Core}}) {
    if (count > 0) tiers << countedDevices(count, role);
  }
  Slide slide =
      titledSlide(tiers.isEmpty() || counts.gpus == 0
                      ? Tr::tr("The design")
                      : Tr::tr("%1, joined by %2").arg(clusterHeadline(inventory), listed(tiers)));
  const QRectF area = slideBodyArea.adjusted(0, -12, 0, 10);
  const Diagram diagram =
      diagramOf(source.scenario(), source.evaluation(), {.size = area.size() / scale});
  const double fitted =
      std::min(area.width() / diagram.size.width(), area.height() / diagram.size.height());
  const QSizeF spare = (area.size() - diagram.size * fitted) / 2;
  addDiagramShapes(slide.shapes, diagram, area.topLeft() + QPointF(spare.width(), spare.height()),
                   fitted);
  return slide;
}

std::optional<Slide> equipmentSlide(const Source& source) {
  const Inventory& inventory = source.inventory();
  const Table switches = equipmentTable(inventory.fabric);
  if (switches.rows.empty()) return {};
  Slide slide = titledSlide(
      Tr::tr("The design takes %1 and draws about %2")
          .arg(counted(countOf(inventory.facility.racks), Tr::tr("%1 rack"), Tr::tr("%1 racks")),
               formatPower(inventory.bom.power)));
  SlideArea area(slide);
  area.takeLeft(0.6).addBullets(whyThisDesign(source), Tr::tr("Why this design"));
  area.addTable(switches);
  return slide;
}

}  // namespace weft::report
