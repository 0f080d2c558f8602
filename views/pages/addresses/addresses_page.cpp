#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/pages/addresses/management_view.h"
#include "views/pages/report/export_run.h"
#include "views/results/addresses/address_results.h"
#include "views/widgets/results_page.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

constexpr int mostAddressRows = 3000;

/// What the page shows of the fabric, in the order of its pills.
struct AddressTables {
  std::array<Table, 4> tables;
  std::array<int, 4> rows{};  ///< in the whole plan
  QString notes;
};

AddressTables tablesOf(const Scenario& scenario, const Inventory& inventory) {
  const AddressListing listing(scenario, inventory);
  const FabricAddresses& plan = listing.plan();
  return {{listing.subnets(), listing.switches(mostAddressRows), listing.hosts(mostAddressRows),
           listing.links(mostAddressRows)},
          {countOf(plan.subnets), countOf(plan.switches), countOf(plan.hosts), countOf(plan.links)},
          listing.notes().join(' ')};
}

class AddressesPage : public ResultsPage {
 public:
  explicit AddressesPage(Document& shown) : ResultsPage(shown) {
    QStringList titles{Tr::tr("Subnets"), Tr::tr("Switches"), Tr::tr("Hosts"), Tr::tr("Links")};
    for (const QString& title : titles) {
      auto* view = new TableView(title);
      view->setObjectName("addresses-" + QString::number(views_.size()));
      views_.push_back(view);
      stack_->addWidget(view);
    }
    stack_->addWidget(makeManagementView(shown));
    connect(stack_, &QStackedWidget::currentChanged, this, [this] { showNote(); });
    QHBoxLayout* bar = makePills("addresses-view", titles << Tr::tr("Management"), stack_);
    note_->setObjectName("address-note");
    addTopics(*form_, {SettingTopic::Addressing}, SettingsSource::of(shown));
    QWidget* side = makeScrolling(form_);
    side->setFixedWidth(370);
    auto* right = new QVBoxLayout;
    right->addWidget(side, 1);
    right->addWidget(exportButton(Tr::tr("Address sheet…"), "addresses"));
    right->addWidget(exportButton(Tr::tr("Switch configurations…"), "frr"));
    auto* left = new QVBoxLayout;
    left->addLayout(bar);
    left->addWidget(stack_, 1);
    left->addWidget(note_);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(12);
    layout->addLayout(left, 1);
    layout->addLayout(right);
  }

 private:
  QPushButton* exportButton(const QString& title, const QString& format) {
    return makeButton(title, [this, format] {
      document().attempt(
          [&] { askAndExport(document(), this, {&report::documentFormatFor({}, format)}); });
    });
  }

  void refresh() override {
    form_->refresh();
    const bool isStale = document().evaluator().isInventoryStale();
    stack_->setEnabled(!isStale && !task_.isRunning());
    const Settings& settings = document().scenario().settings;
    if (isStale || !newestInventory() || (newestInventory() == inventory_ && settings == settings_))
      return;
    inventory_ = newestInventory();
    settings_ = settings;
    task_.start([inventory = inventory_, scenario = document().scenario()](
                    const CancelToken& /*cancel*/) { return tablesOf(scenario, *inventory); },
                [this](AddressTables tables) {
                  list(std::move(tables), Tr::tr("This design has none to address."));
                },
                [this](const QString& message) { list({}, message); });
  }

  void list(AddressTables tables, const QString& whyEmpty) {
    shown_ = std::move(tables);
    for (int i = 0; i < countOf(views_); ++i) {
      views_[i]->setEmptyText(whyEmpty);
      views_[i]->setTable(shown_.tables.at(i), TableView::noColumn);
    }
    stack_->setEnabled(true);
    showNote();
  }

  void showNote() {
    const int index = stack_->currentIndex();
    note_->setVisible(index < countOf(views_));
    if (index >= countOf(views_)) return;
    note_->setText(shown_.rows.at(index) > mostAddressRows
                       ? Tr::tr("The first %1 of %2; the saved file has them all.")
                             .arg(formatCount(mostAddressRows), formatCount(shown_.rows.at(index)))
                       : shown_.notes);
  }

  QStackedWidget* stack_ = new QStackedWidget;
  std::vector<TableView*> views_;
  QLabel* note_ = makeParagraph({}, "small");
  FieldForm* form_ = new FieldForm;
  std::shared_ptr<const Inventory> inventory_;
  Settings settings_;
  AddressTables shown_;
  LatestTask task_;
};

const Extension<PageSpec> addressesPage({"addresses", QT_TRANSLATE_NOOP("Weft", "Addresses"), 120,
                                         [](Document& document) -> QWidget* {
                                           return new AddressesPage(document);
                                         }});

}  // namespace
}  // namespace weft
