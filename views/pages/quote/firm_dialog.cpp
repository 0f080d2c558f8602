#include "views/pages/quote/firm_dialog.h"

#include <QCheckBox>
#include <QDialog>
#include <QGridLayout>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/quote/firm.h"
#include "views/document/extensions.h"
#include "views/widgets/basics.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

QString firmDataTitle(FirmData kind) {
  if (kind == FirmData::Details) return Tr::tr("Firm, logo, tax and terms");
  return kind == FirmData::Prices ? Tr::tr("Price list, rates and margin")
                                  : Tr::tr("Parts of your own");
}

class FirmDialog : public QDialog {
 public:
  FirmDialog(Document& document, QWidget* parent) : QDialog(parent), document_(document) {
    setWindowTitle(Tr::tr("Your firm's data"));
    setMinimumWidth(720);
    auto* grid = new QGridLayout;
    grid->setSpacing(12);
    grid->addWidget(makeLabel(Tr::tr("In this project"), "title"), 0, 1);
    grid->addWidget(makeLabel(Tr::tr("Kept for new projects"), "title"), 0, 2);
    for (const FirmData kind : allFirmData) {
      const Row row{kind, new QCheckBox(firmDataTitle(kind)), makeParagraph({}), makeParagraph({})};
      row.box->setObjectName("firm-" + nameOf(kind));
      row.box->setChecked(true);
      const int place = grid->rowCount();
      grid->addWidget(row.box, place, 0);
      grid->addWidget(row.here, place, 1);
      grid->addWidget(row.kept, place, 2);
      rows_.push_back(row);
    }
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    outcome_->setObjectName("firm-outcome");
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(14);
    layout->addWidget(makeParagraph(Tr::tr(
        "New projects start with a copy of what you keep. A project that exists never changes by "
        "itself, so a stored quote keeps its total.")));
    layout->addLayout(grid);
    layout->addWidget(outcome_);
    layout->addLayout(makeButtons());
    act([] { return QString(); });
  }

 private:
  struct Row {
    FirmData kind;
    QCheckBox* box;
    QLabel* here;
    QLabel* kept;
  };

  QLayout* makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& title, QString (FirmDialog::*action)(),
                         const char* look = "") {
      QPushButton* button = makeButton(
          title, [this, action] { act([this, action] { return (this->*action)(); }); }, look);
      button->setObjectName(name);
      button->setAutoDefault(false);
      row->addWidget(button);
    };
    add("firm-keep", Tr::tr("Keep for new projects"), &FirmDialog::keep, "primary");
    add("firm-apply", Tr::tr("Copy into this project"), &FirmDialog::apply);
    add("firm-forget", Tr::tr("Forget…"), &FirmDialog::forget);
    row->addStretch();
    row->addWidget(makeButton(Tr::tr("Close"), [this] { accept(); }));
    return row;
  }

  [[nodiscard]] FirmChoice chosen() const {
    FirmChoice ticked;
    for (const Row& row : rows_) {
      if (row.box->isChecked()) ticked.insert(row.kind);
    }
    return ticked;
  }

  void requireAnyOf(const Firm& firm) const {
    if (std::ranges::none_of(chosen(), [&](FirmData kind) { return firm.has(kind); }))
      throw InputError(Tr::tr("There is nothing of what you ticked."));
  }

  // Each reads the file anew, since another Weft may have written it.
  QString keep() {
    requireAnyOf(Firm::of(document_.scenario()));
    Firm firm = loadFirm();
    firm.keep(document_.scenario(), chosen());
    saveFirm(firm);
    return Tr::tr("Kept in %1.").arg(firmPath());
  }

  QString apply() {
    const Firm firm = loadFirm();
    requireAnyOf(firm);
    document_.edit(Tr::tr("Copy the firm's data"),
                   [&](Scenario& scenario) { firm.applyTo(scenario, chosen()); });
    return Tr::tr("Copied into this project. That can be undone.");
  }

  QString forget() {
    if (askQuestion(this, Tr::tr("Forget what you ticked?"),
                    Tr::tr("Projects keep their own copies."),
                    {Tr::tr("Forget"), Tr::tr("Cancel")}) != 0)
      return {};
    Firm firm = chosen() == allFirmData ? Firm() : loadFirm();
    firm.forget(chosen());
    saveFirm(firm);
    return {};
  }

  void act(const std::function<QString()>& action) {
    const auto showIn = [this](QLabel* Row::*column, const Firm& firm) {
      for (const Row& row : rows_) {
        QString text = firm.has(row.kind) ? firm.describe(row.kind) : QString("–");
        (row.*column)->setText(text.replace(0, 1, text.front().toUpper()));
      }
    };
    try {
      outcome_->setText(action());
      setLook(outcome_, "good");
      showIn(&Row::here, Firm::of(document_.scenario()));
      showIn(&Row::kept, loadFirm());
    } catch (const InputError& error) {
      outcome_->setText(error.message());
      setLook(outcome_, "bad");
    }
  }

  Document& document_;
  std::vector<Row> rows_;
  QLabel* outcome_ = makeParagraph({}, "good");
};

const Extension<CommandSpec> firmCommand({"firm-data",
                                          QT_TRANSLATE_NOOP("Weft", "Your firm's data…"),
                                          Menu::Design, 635, showFirmData});

}  // namespace

void showFirmData(Document& document, QWidget* parent) {
  FirmDialog(document, parent).exec();
}

}  // namespace weft
