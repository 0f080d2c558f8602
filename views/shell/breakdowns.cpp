#include "views/shell/breakdowns.h"

#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/workloads/serving/serving.h"
#include "views/style/theme.h"
#include "views/widgets/basics.h"

namespace weft {

QColor colourOf(StepPart part) {
  switch (part) {
    case StepPart::Compute:
      return 0x76849b;
    case StepPart::Kernels:
      return 0xa3aebf;
    case StepPart::Recomputation:
      return 0x566278;
    case StepPart::Bubble:
      return 0xcdd4df;
    case StepPart::Tensor:
      return 0x86a5ee;
    case StepPart::Context:
      return 0x23968a;
    case StepPart::Expert:
      return 0x7c5cc4;
    case StepPart::Pipeline:
      return 0x56a8d8;
    case StepPart::Data:
      return 0x2b5fd9;
    case StepPart::Oversubscription:
      return 0xb9364a;
    case StepPart::HashCollisions:
      return 0xea843c;
    case StepPart::PausesAndLoss:
      return 0x7f1d2d;
    case StepPart::OtherJobs:
      return 0xc2477f;
    case StepPart::Storage:
      return 0x9a6b3f;
    case StepPart::Stragglers:
      return 0xe0c04e;
  }
  return theme().muted;
}

Stack stepStack(const QString& name, const TrainingResult& training) {
  Stack stack{(name + "  " + formatDuration(training.step)).trimmed()};
  for (const auto& [part, time] : training.breakdown) {
    const double share = time / training.step;
    if (share >= 5e-4)
      stack.parts.push_back(
          {stepPartTitle(part), time.value(), formatPercent(share), colourOf(part)});
  }
  return stack;
}

static Stack servingStack(const LoadPoint& point) {
  const auto part = [](const QString& title, double share, StepPart like) {
    return Bar{title, share, formatPercent(share), colourOf(like)};
  };
  return {{},
          {part(stepPartTitle(StepPart::Compute), point.computeUse, StepPart::Compute),
           part(Tr::tr("Kernels and idling"), std::max(0.0, 1 - point.computeUse - point.linkShare),
                StepPart::Kernels),
           part(Tr::tr("Interconnect"), point.linkShare, StepPart::Tensor)}};
}

Breakdowns::Breakdowns(Document& document)
    : document_(document),
      heatmap_(new HeatmapChart),
      step_(new StackChart(Tr::tr("Where a step goes"))),
      money_(new BarChart(Tr::tr("Where the money goes"))) {
  heatmap_->setObjectName("heatmap");
  money_->setObjectName("money");
  step_->setEmptyText(Tr::tr("Add servers and connect them to see how a training step is spent."));
  money_->setEmptyText(Tr::tr("Add switches and links to see what they cost."));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(8);
  for (ChartWidget* chart : std::initializer_list<ChartWidget*>{heatmap_, step_, money_}) {
    auto* card = new Card(chart->accessibleName());
    card->body()->addWidget(chart);
    row->addWidget(card, 1);
  }
  heatmap_->onClicked = [this](const Fabric& fabric, int link) {
    if (document_.evaluator().isSimulationStale()) return;
    document_.select(Selection::ofLink(fabric, link));
    emit document_.revealRequested();
  };
  connect(&document, &Document::resultsChanged, this, &Breakdowns::refresh);
  connect(&document, &Document::viewChanged, this, &Breakdowns::refresh);
  connect(&document, &Document::selectionChanged, this, &Breakdowns::markSelection);
  refresh();
}

void Breakdowns::refresh() {
  const Evaluator& figures = document_.evaluator();
  heatmap_->setEvaluation(figures.complete());
  static_cast<Card*>(heatmap_->parentWidget())->setTitle(heatmap_->title());
  heatmap_->setStale(figures.isSimulationStale());

  const Project& project = document_.project();
  std::vector<Stack> stacks;
  if (const TrainingResult* shown = figures.complete().training()) {
    const TrainingResult* baseline = document_.evaluatorOf(project.baseline).complete().training();
    const bool isCompared = baseline != nullptr && baseline != shown;
    if (isCompared) stacks.push_back(stepStack(project.variants[project.baseline].name, *baseline));
    stacks.push_back(
        stepStack(isCompared ? project.variants[document_.variant()].name : QString(), *shown));
  } else if (const ServingResult* serving = figures.complete().serving()) {
    stacks.push_back(servingStack(serving->atDemand));
  }
  step_->setStacks(std::move(stacks));
  step_->setStale(figures.isSimulationStale());

  std::vector<Bar> bars;
  if (const Inventory* inventory = document_.inventory()) {
    constexpr int leastRowPixels = 15;
    const auto room = static_cast<std::size_t>(std::max(3, money_->height() / leastRowPixels));
    std::vector<CostShare> shares = inventory->bom.costShares();
    for (; shares.size() > room; shares.pop_back())
      shares[room - 1] = {Tr::tr("All else"), shares[room - 1].cost + shares.back().cost};
    for (const auto& [title, cost] : shares)
      bars.push_back({title, cost.amount(), formatMoney(cost)});
  }
  money_->setBars(std::move(bars));
  money_->setStale(figures.isInventoryStale());
}

void Breakdowns::markSelection() {
  heatmap_->setMarked([selection = document_.selection()](const Fabric& fabric, int link) {
    if (!selection.member) return false;
    const Link& ends = fabric.links[link];
    if (const auto device = selection.deviceIn(fabric))
      return ends.lower.device == *device || ends.upper.device == *device;
    const auto chosen = selection.linkIn(fabric);
    return chosen && fabric.links[*chosen].lower.device == ends.lower.device &&
           fabric.links[*chosen].upper.device == ends.upper.device;
  });
}

}  // namespace weft
