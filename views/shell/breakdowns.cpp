#include "views/shell/breakdowns.h"

#include <QHBoxLayout>

#include "model/core/tr.h"
#include "simengine/workloads/serving/serving.h"
#include "views/results/purchasing/bill_results.h"
#include "views/results/serving/serving_results.h"
#include "views/results/traffic/link_results.h"
#include "views/results/training/training_results.h"
#include "views/widgets/basics.h"

namespace weft {

Breakdowns::Breakdowns(Document& document)
    : document_(document),
      heatmap_(new ChartView(Tr::tr("Bottlenecks"))),
      step_(new ChartView(Tr::tr("Where a step goes"))),
      money_(new ChartView(Tr::tr("Where the money goes"))) {
  heatmap_->setObjectName("heatmap");
  money_->setObjectName("money");
  money_->setEmptyText(Tr::tr("Add switches and links to see what they cost."));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(8);
  for (ChartView* chart : {heatmap_, step_, money_}) {
    auto* card = new Card(chart->accessibleName());
    card->body()->addWidget(chart);
    row->addWidget(card, 1);
  }
  heatmap_->onClicked = [this](int link) {
    if (document_.evaluator().isSimulationStale()) return;
    document_.select(Selection::ofLink(heated_.inventory->fabric, link));
    emit document_.revealRequested();
  };
  const auto refresh = [this] {
    showHeat();
    showStep();
    showMoney();
  };
  connect(&document, &Document::resultsChanged, this, refresh);
  connect(&document, &Document::selectionChanged, this, &Breakdowns::markSelection);
  refresh();
}

void Breakdowns::showHeat() {
  const Evaluator& evaluator = document_.evaluator();
  heatmap_->setStale(evaluator.isSimulationStale());
  heatmap_->setEmptyText(
      evaluator.isBusy()
          ? Tr::tr("Simulating…")
          : Tr::tr("Once a job runs over switches, the links that cost it time show here."));
  const Evaluation& complete = evaluator.complete();
  if (complete.inventory == heated_.inventory && complete.simulation == heated_.simulation) return;
  heated_ = complete;
  heatmap_->setChart(heated_.simulation ? heatmapChart(heated_) : Chart());
  const Chart& chart = heatmap_->chart();
  static_cast<Card*>(heatmap_->parentWidget())
      ->setTitle(chart.isEmpty() ? heatmap_->accessibleName() : chart.title);
}

void Breakdowns::showStep() {
  const Evaluator& evaluator = document_.evaluator();
  const Project& project = document_.project();
  Stacks stacks;
  if (const TrainingResult* shown = evaluator.complete().training()) {
    const TrainingResult* baseline = document_.evaluatorOf(project.baseline).complete().training();
    const bool isCompared = baseline != nullptr && baseline != shown;
    if (isCompared) stacks.push_back(stepStack(project.variants[project.baseline].name, *baseline));
    stacks.push_back(
        stepStack(isCompared ? project.variants[document_.variant()].name : QString(), *shown));
  } else if (const ServingResult* serving = evaluator.complete().serving()) {
    stacks.push_back(servingStack(serving->atDemand));
  }
  step_->setChart({.content = std::move(stacks)});
  step_->setStale(evaluator.isSimulationStale());
  step_->setEmptyText(
      evaluator.isBusy()
          ? Tr::tr("Simulating…")
          : Tr::tr("Add servers and connect them to see how a training step is spent."));
}

void Breakdowns::showMoney() {
  constexpr int leastRowPixels = 15;
  const Inventory* inventory = document_.inventory();
  const int rows = std::max(3, money_->height() / leastRowPixels);
  money_->setChart(inventory != nullptr ? costChart(inventory->bom, rows) : Chart());
  money_->setStale(document_.evaluator().isInventoryStale());
}

void Breakdowns::markSelection() {
  heatmap_->setMarked([this, selection = document_.selection()](int link) {
    if (!selection.member) return false;
    const Fabric& fabric = heated_.inventory->fabric;
    const Link& ends = fabric.links[link];
    if (const auto device = selection.deviceIn(fabric))
      return ends.lower.device == *device || ends.upper.device == *device;
    const auto chosen = selection.linkIn(fabric);
    return chosen && fabric.links[*chosen].lower.device == ends.lower.device &&
           fabric.links[*chosen].upper.device == ends.upper.device;
  });
}

}  // namespace weft
