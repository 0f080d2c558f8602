#include "views/pages/addresses/management_view.h"

#include "model/core/files.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/writers/csv_writer.h"
#include "views/results/purchasing/rack_results.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/results_page.h"

namespace weft {
namespace {

constexpr int mostListedAddresses = 3000;

class ManagementView : public ResultsPage {
 public:
  explicit ManagementView(Document& shown) : ResultsPage(shown) {
    table_->setObjectName("management-addresses");
    auto* foot = new QHBoxLayout;
    foot->addWidget(note_, 1);
    foot->addWidget(makeButton(Tr::tr("Save as CSV…"), [this] { save(); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(table_, 1);
    layout->addLayout(foot);
  }

 private:
  void refresh() override {
    const bool isStale = document().evaluator().isInventoryStale();
    setEnabled(!isStale && !task_.isRunning());
    if (isStale || newestInventory() == inventory_) return;
    inventory_ = newestInventory();
    task_.start(
        [inventory = inventory_,
         settings = document().scenario().settings](const CancelToken& /*cancel*/) {
          return planAddresses(inventory->fabric, inventory->facility, settings);
        },
        [this](std::vector<ManagementAddress> plan) { list(std::move(plan)); },
        [this](const QString& message) { note_->setText(message); });
  }

  void list(std::vector<ManagementAddress> plan) {
    plan_ = std::move(plan);
    const int listed = std::min(countOf(plan_), mostListedAddresses);
    note_->setText(
        listed < countOf(plan_)
            ? Tr::tr("The first %1 of %2; the saved file has them all.")
                  .arg(formatCount(listed), formatCount(countOf(plan_)))
            : Tr::tr("Management ports, PDUs and consoles: %1").arg(formatCount(countOf(plan_))));
    table_->setEmptyText(
        Tr::tr("No addresses: the design needs an out-of-band switch, and a subnet that is large "
               "enough."));
    setEnabled(true);
    table_->setTable(addressTable(std::span(plan_).first(listed)));
  }

  void save() {
    const QString path = askSavePath(this, Tr::tr("Save the address plan"),
                                     Tr::tr("CSV files (*.csv)"), "management-addresses.csv");
    if (path.isEmpty()) return;
    CsvWriter csv;
    const Table table = addressTable(plan_);
    csv.texts(table.headings()).endRow();
    for (const Table::Row& row : table.rows) {
      for (const Cell& cell : row.cells) csv.text(cell.value.text());
      csv.endRow();
    }
    document().attempt([&] { writeFileAtomically(path, csv.bytes()); });
  }

  TableView* table_ = new TableView(Tr::tr("Management addresses"));
  ElidedLabel* note_ = new ElidedLabel("small");
  std::shared_ptr<const Inventory> inventory_;
  std::vector<ManagementAddress> plan_;
  LatestTask task_;
};

}  // namespace

QWidget* makeManagementView(Document& document) {
  return new ManagementView(document);
}

}  // namespace weft
