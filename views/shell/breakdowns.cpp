#include "views/shell/breakdowns.h"

#include <QHBoxLayout>

#include "model/core/tr.h"
#include "views/results/purchasing/bill_results.h"
#include "views/results/traffic/link_results.h"
#include "views/widgets/basics.h"
#include "views/widgets/card_title.h"

namespace weft {

Breakdowns::Breakdowns(Document& document)
    : document_(document),
      heatmap_(new ChartView(Tr::tr("Bottlenecks"))),
      step_(new StepScrubber(document)),
      money_(new ChartView(Tr::tr("Where the money goes"))),
      dragHint_(makeLabel(Tr::tr("Drag to see the links then"), "small")) {
  heatmap_->setObjectName("heatmap");
  money_->setObjectName("money");
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(8);
  using Placed = std::pair<ChartView*, int>;
  for (const auto& [chart, stretch] : {Placed(heatmap_, 8), Placed(step_, 10), Placed(money_, 7)}) {
    auto* card = new Card(chart->accessibleName());
    card->body()->setContentsMargins(12, 8, 12, 5);
    card->body()->setSpacing(4);
    card->body()->addWidget(chart);
    row->addWidget(card, stretch);
  }
  putBesideTitle(*static_cast<Card*>(step_->parentWidget()), dragHint_);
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
  Chart next = heated_.simulation ? heatmapChart(heated_) : Chart();
  // The canvas above has the scale.
  if (auto* grid = std::get_if<HeatGrid>(&next.content)) grid->scaleTitle.clear();
  heatmap_->setChart(std::move(next));
  const Chart& chart = heatmap_->chart();
  static_cast<Card*>(heatmap_->parentWidget())
      ->setTitle(chart.isEmpty() ? heatmap_->accessibleName() : chart.title);
}

void Breakdowns::showStep() {
  step_->refresh();
  const Chart& chart = step_->chart();
  static_cast<Card*>(step_->parentWidget())
      ->setTitle(chart.isEmpty() ? step_->accessibleName() : chart.title);
  dragHint_->setVisible(std::holds_alternative<Timeline>(chart.content));
}

void Breakdowns::showMoney() {
  constexpr int leastRowPixels = 15;
  const Inventory* inventory = document_.inventory();
  const int rows = std::max(3, money_->height() / leastRowPixels);
  money_->setEmptyText(inventory != nullptr && inventory->bom.unpricedLines() > 0
                           ? Tr::tr("No part has a price yet.")
                           : Tr::tr("Add switches and links to see what they cost."));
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
