#include <QDialog>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "model/io/parts/price_import.h"
#include "views/pages/catalog/catalog_dialogs.h"
#include "views/style/theme.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/results_page.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

QString termsOf(const PriceEntry& entry, bool isPresenting) {
  QStringList terms;
  if (entry.listPrice && !isPresenting) terms << formatMoneyExact(*entry.listPrice);
  if (entry.discount && !isPresenting)
    terms << Tr::tr("discount %1").arg(formatPercent(*entry.discount));
  if (entry.margin && !isPresenting) terms << Tr::tr("margin %1").arg(formatPercent(*entry.margin));
  if (entry.leadWeeks) terms << Tr::tr("weeks: %1").arg(*entry.leadWeeks);
  if (!entry.soldIn.isEmpty()) terms << Tr::tr("sold in %1").arg(entry.soldIn.join(' '));
  if (!entry.notSoldIn.isEmpty()) terms << Tr::tr("not sold in %1").arg(entry.notSoldIn.join(' '));
  return terms.join(" · ");
}

/// The project's price list, or what a file would add to it.
class PriceDialog : public QDialog {
 public:
  PriceDialog(Document& document, QWidget* parent) : QDialog(parent), document_(document) {
    setWindowTitle(Tr::tr("Price list"));
    resize(820, 520);
    summary_->setObjectName("price-summary");
    table_->setObjectName("price-rows");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(Tr::tr("Load a file…"), [this] {
      const QString path = askOpenPath(this, Tr::tr("Load a price list"),
                                       Tr::tr("Price lists (*.csv *.tsv *.txt *.xlsx)"));
      if (!path.isEmpty()) read(path);
    }));
    clear_ = makeButton(Tr::tr("Empty the list"), [this] {
      document_.tryEdit(Tr::tr("Empty the price list"),
                        [](Scenario& scenario) { PriceList().storeIn(scenario); });
      showStored();
    });
    buttons->addWidget(clear_);
    buttons->addStretch();
    buttons->addWidget(makeButton(Tr::tr("Close"), [this] { reject(); }));
    take_ = makeButton(
        Tr::tr("Take these prices"),
        [this] {
          if (document_.tryEdit(Tr::tr("Load prices"),
                                [this](Scenario& scenario) { read_.applyTo(scenario); }))
            accept();
        },
        "primary");
    take_->setObjectName("take-prices");
    buttons->addWidget(take_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(summary_);
    layout->addWidget(table_, 1);
    Field rates = settingField(setting::exchangeRates, SettingsSource::of(document));
    rates.placeholder = [] { return Tr::tr("What one US dollar buys, as in EUR 0.92"); };
    rates_->add(std::move(rates));
    layout->addWidget(rates_);
    layout->addLayout(buttons);
  }

  void showStored() {
    PriceImport stored;
    document_.attempt([&] { stored.entries = PriceList::of(document_.scenario()).entries; });
    list(stored, Tr::tr("Entries in this project's price list: %1")
                     .arg(formatCount(countOf(stored.entries))));
    table_->setEmptyText(
        Tr::tr("Load a CSV or XLSX file with the columns “part” and “list price”. It may also have "
               "currency, discount, margin, length, lead time, sold in and not sold in."));
    clear_->setVisible(!stored.entries.empty());
  }

  void read(const QString& path) {
    list({}, Tr::tr("Reading %1…").arg(path));
    task_.start(
        [path, scenario = document_.scenario()](const CancelToken& /*cancel*/) {
          return readPriceList(readSheets(path), scenario);
        },
        [this](PriceImport result) {
          read_ = std::move(result);
          const auto refused = std::ranges::count_if(read_.remarks, [](const PriceRemark& remark) {
            return remark.kind != PriceRemarkKind::Note;
          });
          list(read_, Tr::tr("Matched: %1. Not taken: %2.")
                          .arg(formatCount(countOf(read_.entries)), formatCount(refused)));
          take_->setVisible(!read_.entries.empty());
        },
        [this](const QString& message) { list({}, message); });
  }

 private:
  void list(const PriceImport& content, const QString& summary) {
    constexpr int mostRemarks = 2000;
    summary_->setText(summary);
    take_->hide();
    clear_->hide();
    std::vector<TableRow> rows;
    // What needs a decision comes first; a vendor's whole list has thousands of other parts.
    std::vector<PriceRemark> remarks = content.remarks;
    std::ranges::stable_partition(remarks, [](const PriceRemark& remark) {
      return remark.kind != PriceRemarkKind::Unmatched;
    });
    for (int i = 0; i < std::min(countOf(remarks), mostRemarks); ++i) {
      const PriceRemark& remark = remarks[i];
      rows.push_back({{Tr::tr("Line %1").arg(remark.line),
                       {remark.message.section(Tr::tr("%1: %2").arg(QString(), QString()), 1),
                        {},
                        remark.kind == PriceRemarkKind::Note ? theme().muted : theme().bad}}});
    }
    if (countOf(remarks) > mostRemarks)
      rows.push_back({{QString(), Tr::tr("“weft-cli prices” lists the other %1.")
                                      .arg(formatCount(countOf(remarks) - mostRemarks))}});
    for (const PriceEntry& entry : content.entries) {
      const Part* part = document_.scenario().catalog.find(entry.part);
      rows.push_back({{(part != nullptr ? part->name() : entry.part) +
                           (entry.length ? ", " + formatLength(*entry.length) : QString()),
                       termsOf(entry, document_.view().isPresenting)}});
    }
    rates_->setVisible(std::ranges::any_of(content.entries, [](const PriceEntry& entry) {
      return entry.listPrice && entry.listPrice->currency() != Currency();
    }));
    table_->setEmptyText({});
    table_->setContent({Tr::tr("Part or line"), Tr::tr("Terms or cause")}, std::move(rows), 1);
  }

  Document& document_;
  QLabel* summary_ = makeParagraph({}, "title");
  TableView* table_ = new TableView(Tr::tr("Price list"), false);
  FieldForm* rates_ = new FieldForm;
  QPushButton* clear_ = nullptr;
  QPushButton* take_ = nullptr;
  PriceImport read_;
  LatestTask task_;
};

}  // namespace

void showPriceImport(Document& document, QWidget* parent, const QString& path) {
  PriceDialog dialog(document, parent);
  dialog.read(path);
  dialog.exec();
}

void askForPriceList(Document& document, QWidget* parent) {
  PriceDialog dialog(document, parent);
  dialog.showStored();
  dialog.exec();
}

}  // namespace weft
