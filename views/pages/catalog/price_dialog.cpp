#include <QDialog>
#include <QFileInfo>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "model/io/parts/price_import.h"
#include "model/quote/typed_prices.h"
#include "views/pages/catalog/buying_prices.h"
#include "views/pages/catalog/catalog_dialogs.h"
#include "views/results/purchasing/catalog_results.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/file_preview.h"
#include "views/widgets/results_page.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

/// What must be checked before the prices are taken, and may be seen by anybody.
QStringList factsWithoutPrices(const PriceImport& read) {
  constexpr int mostLines = 12;
  QStringList currencies;
  for (const PriceEntry& entry : read.entries) {
    if (entry.listPrice) currencies << entry.listPrice->currency().code();
  }
  currencies.removeDuplicates();
  QStringList lines;
  for (const PriceRemark& remark : read.remarks) {
    if (remark.kind != PriceRemarkKind::Note) lines << QString::number(remark.line);
  }
  if (lines.size() > mostLines) lines = lines.first(mostLines) << "…";
  QStringList facts;
  if (!currencies.isEmpty())
    facts << Tr::tr("The prices are read as %1.").arg(currencies.join(", "));
  if (!lines.isEmpty()) facts << Tr::tr("Lines that are not taken: %1.").arg(lines.join(", "));
  return facts;
}

/// The project's price list, or what a file would add to it.
class PriceDialog : public QDialog {
 public:
  PriceDialog(Document& document, QWidget* parent) : QDialog(parent), document_(document) {
    setWindowTitle(Tr::tr("Price list"));
    resize(980, 660);
    veil_->setObjectName("price-veil");
    summary_->setObjectName("price-summary");
    table_->setObjectName("price-rows");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(Tr::tr("Load a file…"), [this] {
      const QString path = askOpenPath(this, Tr::tr("Load a price list"),
                                       Tr::tr("Price lists (*.csv *.tsv *.txt *.xlsx)"));
      if (!path.isEmpty()) read(path);
    }));
    clear_ = makeButton(Tr::tr("Empty the list"), [this] {
      document_.tryEdit(Tr::tr("Empty the price list"), emptyPriceList);
      showStored();
    });
    buttons->addWidget(clear_);
    buttons->addStretch();
    buttons->addWidget(makeBuyingToggle(document));
    buttons->addWidget(makeButton(Tr::tr("Close"), [this] { reject(); }));
    take_ = makeButton(
        Tr::tr("Take these prices"),
        [this] {
          if (document_.tryEdit(Tr::tr("Load prices"),
                                [this](Scenario& scenario) { read_.applyTo(scenario); })) {
            preview_->remember();
            for (const QString& warning : warningsAboutPrices(document_.scenario()))
              emit document_.notice(warning, true);
            accept();
          }
        },
        "primary");
    take_->setObjectName("take-prices");
    buttons->addWidget(take_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(preview_, 5);
    layout->addWidget(summary_);
    layout->addWidget(veil_);
    layout->addWidget(table_, 2);
    Field rates = settingField(setting::exchangeRates, SettingsSource::of(document));
    rates.placeholder = [] { return Tr::tr("What one US dollar buys, as in EUR 0.92"); };
    rates_->add(std::move(rates));
    layout->addWidget(rates_);
    layout->addLayout(buttons);
    connect(&document, &Document::viewChanged, this, [this] { showWhatMayBeSeen(); });
  }

  void showStored() {
    path_.clear();
    const PriceImport stored{.entries = document_.scenario().prices.entries};
    list(stored, Tr::tr("Entries in this project's price list: %1")
                     .arg(formatCount(countOf(stored.entries))));
    table_->setEmptyText(
        Tr::tr("Load a distributor's quote or price list as it came, as CSV or XLSX, or the "
               "workbook from “Request prices” once it is filled in."));
    clear_->setVisible(!stored.entries.empty());
  }

  void read(const QString& path) {
    path_ = path;
    preview_->setChoices({});
    readAgain();
  }

 private:
  void readAgain() {
    factsOfFile_.clear();
    list({}, Tr::tr("No prices have been read from %1.").arg(QFileInfo(path_).fileName()));
    preview_->start(
        [path = path_, scenario = document_.scenario()](const FileReading& reading,
                                                        const CancelToken& /*cancel*/) {
          return readPriceFile(path, scenario, reading);
        },
        [this](const PriceImport& result) {
          read_ = result;
          factsOfFile_ = factsWithoutPrices(read_);
          const auto refused = std::ranges::count_if(read_.remarks, [](const PriceRemark& remark) {
            return remark.kind != PriceRemarkKind::Note;
          });
          list(read_, Tr::tr("Matched: %1. Not taken: %2.")
                          .arg(formatCount(countOf(read_.entries)), formatCount(refused)));
          take_->setVisible(!read_.entries.empty());
        });
  }

  void list(const PriceImport& content, const QString& summary) {
    summary_->setText(summary);
    take_->hide();
    clear_->hide();
    rates_->setVisible(std::ranges::any_of(content.entries, [](const PriceEntry& entry) {
      return entry.listPrice && entry.listPrice->currency() != Currency();
    }));
    table_->setEmptyText({});
    listed_ = content.entries;
    showWhatMayBeSeen();
  }

  void showWhatMayBeSeen() {
    const bool isRevealed = document_.view().revealsBuying();
    preview_->setVisible(isRevealed && !path_.isEmpty());
    veil_->setText(
        (factsOfFile_ +
         QStringList{Tr::tr("The file's rows hold buying prices. Tick “Show buying prices” to see "
                            "how it was read, what was assumed, and why a row or the whole file "
                            "was not taken.")})
            .join(' '));
    veil_->setVisible(!isRevealed && !path_.isEmpty());
    table_->setTable(priceTable(listed_, document_.scenario().catalog, isRevealed));
  }

  Document& document_;
  QLabel* summary_ = makeParagraph({}, "title");
  FilePreview* preview_ = new FilePreview([this] { readAgain(); }, document_.scenario().catalog);
  TableView* table_ = new TableView(Tr::tr("Price list"), false);
  FieldForm* rates_ = new FieldForm;
  QPushButton* clear_ = nullptr;
  QPushButton* take_ = nullptr;
  QLabel* veil_ = makeParagraph({}, "warning");
  QStringList factsOfFile_;
  std::vector<PriceEntry> listed_;
  PriceImport read_;
  QString path_;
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
