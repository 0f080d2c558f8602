#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/pages/bom/growth_source.h"
#include "views/results/purchasing/growth_results.h"
#include "views/widgets/results_page.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

class GrowthView : public ResultsPage {
 public:
  explicit GrowthView(Document& shown) : ResultsPage(shown) {
    for (const SettingSpec* spec : std::array<const SettingSpec*, 3>{
             &setting::growTo, &setting::growth, &setting::growthPhases})
      form_->add(settingField(*spec, SettingsSource::of(shown)));
    form_->addWide(makeParagraph(
        Tr::tr("The Bill page lists what each phase buys: group it by phase."), "small"));
    form_->setFixedWidth(270);
    phases_->setObjectName("growth-phases");
    moves_->setObjectName("growth-moves");
    auto* top = new QHBoxLayout;
    top->setSpacing(18);
    top->addWidget(form_);
    top->addWidget(phases_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addWidget(makeLabel(Tr::tr("Cables that must move"), "title"));
    layout->addWidget(moves_, 2);
  }

 private:
  void refresh() override {
    form_->refresh();
    const GrowthPlan* plan = growth_.planFor(document(), [this] { refresh(); });
    const GrowthPlan none;
    phases_->setEmptyText(growth_.status());
    phases_->setTable(phaseTable(plan != nullptr ? *plan : none));
    moves_->setEmptyText(plan == nullptr ? QString()
                         : plan->phases.size() > 1
                             ? Tr::tr("No cable has to move.")
                             : Tr::tr("Say how many GPUs the customer is heading for."));
    constexpr int mostRows = 3000;
    constexpr int networkColumn = 4;
    moves_->setTable(movedCableTable(plan != nullptr ? *plan : none, mostRows), networkColumn);
  }

  FieldForm* form_ = new FieldForm;
  TableView* phases_ = new TableView(Tr::tr("Phases"), false);
  TableView* moves_ = new TableView(Tr::tr("Cables that must move"));
  GrowthSource growth_;
};

const Extension<PageSpec> growthPage({"growth", QT_TRANSLATE_NOOP("Weft", "Growth"), 320,
                                      [](Document& document) -> QWidget* {
                                        return new GrowthView(document);
                                      }});

}  // namespace
}  // namespace weft
