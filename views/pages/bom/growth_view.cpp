#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/pages/bom/bom_views.h"
#include "views/pages/bom/growth_source.h"
#include "views/style/theme.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

/// One row for the cables that go from the same device and peer to the same new peer.
std::vector<TableRow> moveRows(const GrowthPlan& plan) {
  constexpr std::size_t mostRows = 3000;
  std::vector<TableRow> rows;
  for (int phase = 0; phase < countOf(plan.phases); ++phase) {
    const std::vector<MovedCable>& moves = plan.phases[phase].moves;
    for (auto first = moves.begin(); first != moves.end();) {
      if (rows.size() == mostRows) {
        rows.push_back({{{}, Tr::tr("“weft-cli growth” lists the rest.")}});
        return rows;
      }
      const auto end = std::find_if(first, moves.end(), [&](const MovedCable& move) {
        return std::tie(move.device, move.from, move.to) !=
               std::tie(first->device, first->from, first->to);
      });
      rows.push_back({{QString::number(phase + 1), first->device, first->from,
                       first->to.isEmpty() ? Tr::tr("taken out") : first->to,
                       networkTitle(first->network), countCell(end - first)}});
      first = end;
    }
  }
  return rows;
}

class GrowthView : public ResultsPage {
 public:
  explicit GrowthView(Document& shown) : ResultsPage(shown) {
    for (const SettingSpec* spec : std::array<const SettingSpec*, 3>{
             &setting::growTo, &setting::growth, &setting::growthPhases})
      form_->add(settingField(*spec, SettingsSource::of(shown)));
    form_->addWide(
        makeParagraph(Tr::tr("Group the parts by phase to see each purchase list."), "small"));
    form_->setFixedWidth(270);
    phases_->setObjectName("growth-phases");
    moves_->setObjectName("growth-moves");
    auto* top = new QHBoxLayout;
    top->setSpacing(18);
    top->addWidget(form_);
    top->addWidget(phases_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(top, 2);
    layout->addWidget(makeLabel(Tr::tr("Cables that must move"), "title"));
    layout->addWidget(moves_, 3);
  }

 private:
  void refresh() override {
    form_->refresh();
    const GrowthPlan* plan = growth_.planFor(document(), [this] { refresh(); });
    std::vector<TableRow> rows;
    for (int i = 0; plan != nullptr && i < countOf(plan->phases); ++i) {
      const GrowthPhase& phase = plan->phases[i];
      const QString trouble = !phase.errors.empty()                 ? phase.errors.front().title()
                              : phase.purchases.unpricedLines() > 0 ? phase.purchases.leftOut()
                                                                    : QString();
      const QString title = i == 0 ? Tr::tr("Today") : Tr::tr("Phase %1").arg(i + 1);
      rows.push_back({{{trouble.isEmpty() ? title : title + ": " + trouble,
                        {},
                        trouble.isEmpty() ? QColor() : theme().bad},
                       countCell(phase.gpus),
                       countCell(phase.racks),
                       powerCell(phase.power),
                       {formatMoney(phase.purchases.cost), phase.purchases.cost.amount()},
                       countCell(countOf(phase.moves))}});
    }
    phases_->setEmptyText(growth_.status());
    phases_->setContent({Tr::tr("Phase"), Tr::tr("GPUs"), Tr::tr("Racks"), Tr::tr("Power"),
                         Tr::tr("To buy"), Tr::tr("Cables to move")},
                        std::move(rows));
    moves_->setEmptyText(plan == nullptr ? QString()
                         : plan->phases.size() > 1
                             ? Tr::tr("No cable has to move.")
                             : Tr::tr("Say how many GPUs the customer is heading for."));
    moves_->setContent({Tr::tr("Phase"), Tr::tr("Device"), Tr::tr("From"), Tr::tr("To"),
                        Tr::tr("Network"), Tr::tr("Cables")},
                       plan != nullptr ? moveRows(*plan) : std::vector<TableRow>(), 4);
  }

  FieldForm* form_ = new FieldForm;
  TableView* phases_ = new TableView(Tr::tr("Phases"), false);
  TableView* moves_ = new TableView(Tr::tr("Cables that must move"));
  GrowthSource growth_;
};

}  // namespace

QWidget* makeGrowthView(Document& document) {
  return new GrowthView(document);
}

}  // namespace weft
