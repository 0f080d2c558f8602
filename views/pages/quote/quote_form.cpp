#include "views/pages/quote/quote_form.h"

#include <QPlainTextEdit>
#include <QTimer>

#include "model/core/integers.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/quote_settings.h"
#include "model/core/settings/report_settings.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "model/quote/typed_prices.h"
#include "model/quote/wording.h"
#include "views/pages/bom/own_line_dialog.h"
#include "views/pages/catalog/buying_prices.h"
#include "views/pages/quote/firm_dialog.h"
#include "views/report/logo.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/setting_fields.h"
#include "views/widgets/typing.h"

namespace weft {

/// A setting of several lines. It is written at each pause in typing, as one step of the history.
class QuoteForm::LongText : public QPlainTextEdit, public StoresLater {
 public:
  LongText(Document& document, const SettingSpec& spec, int lines)
      : document_(document), spec_(spec) {
    setObjectName(spec.key);
    setAccessibleName(Tr::tr(spec.label));
    setPlaceholderText(Tr::tr(spec.help));
    setTabChangesFocus(true);
    setFixedHeight(lines * fontMetrics().lineSpacing() + 20);
    pause_.setSingleShot(true);
    pause_.setInterval(600);
    connect(&pause_, &QTimer::timeout, this, [this] { store(); });
    connect(this, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
  }

  void refresh() {
    const QString stored = document_.scenario().settings.text(spec_);
    // What is being typed stays, unless the setting has changed under it.
    if (std::exchange(known_, stored) == stored) return;
    setPlainText(stored);
    pause_.stop();
  }
  void storeNow() override {
    if (pause_.isActive()) store();
  }

 protected:
  void focusOutEvent(QFocusEvent* event) override {
    storeNow();
    QPlainTextEdit::focusOutEvent(event);
  }

 private:
  void store() {
    pause_.stop();
    const QString typed = toPlainText().trimmed();
    const QString before = std::exchange(known_, typed);
    const auto change = [&](Scenario& scenario) { scenario.settings.set(spec_, typed); };
    if (typed != before && !document_.tryEdit(Tr::tr(spec_.label), change, spec_.key))
      known_ = before;
  }

  Document& document_;
  const SettingSpec& spec_;
  QString known_;
  QTimer pause_;
};

QuoteForm::QuoteForm(Document& document)
    : document_(document), lines_(new TableView(Tr::tr("Your own lines"), false)) {
  form_->addHeading(Tr::tr("This quote"));
  addSettings({&setting::quoteNumber, &setting::quoteDate, &setting::quoteValidDays,
               &setting::quoteServers, &setting::quotePhases, &setting::quoteAlternatives,
               &setting::tax, &setting::taxName, &setting::reportLanguage});
  addMargin();
  form_->addHeading(Tr::tr("Your own lines"));
  addOwnLines();
  form_->addHeading(Tr::tr("Offered to"));
  addSettings({&setting::customer});
  addLongText(setting::customerAddress, 3);
  form_->addHeading(Tr::tr("Offered by"));
  addSettings({&setting::firm});
  addLongText(setting::firmAddress, 4);
  addLogoButtons();
  form_->addHeading(Tr::tr("Terms"));
  for (const auto* term : {&setting::paymentTerms, &setting::deliveryTerms, &setting::quoteTerms}) {
    form_->addWide(makeLabel(Tr::tr(term->label), "muted"));
    addLongText(*term, term == &setting::quoteTerms ? 6 : 2);
  }
  QPushButton* keep =
      makeButton(Tr::tr("Keep for other projects…"), [this] { showFirmData(document_, this); });
  keep->setObjectName("keep-firm");
  form_->addWide(keep);
  (new QVBoxLayout(this))->setContentsMargins({});
  layout()->addWidget(makeScrolling(form_));
}

void QuoteForm::addSettings(std::initializer_list<const SettingSpec*> specs) {
  for (const SettingSpec* spec : specs) {
    Field field = settingField(*spec, SettingsSource::of(document_));
    if (spec->kind == ValueKind::Text)
      field.placeholder = [this, spec] { return defaults_.value(spec); };
    form_->add(std::move(field));
  }
}

void QuoteForm::addMargin() {
  form_->addWide(makeBuyingToggle(document_));
  Field field = settingField(setting::margin, SettingsSource::of(document_));
  field.status = [this, usual = field.status] {
    FieldStatus now = usual();
    now.isShown = document_.view().revealsBuying();
    return now;
  };
  form_->add(std::move(field));
}

void QuoteForm::addLongText(const SettingSpec& spec, int lines) {
  form_->addWide(longTexts_.emplace_back(new LongText(document_, spec, lines)));
}

void QuoteForm::addOwnLines() {
  lines_->setObjectName("own-lines");
  lines_->setFixedHeight(132);
  lines_->setEmptyText(Tr::tr("Installation, freight and services go here."));
  lines_->setToolTip(Tr::tr("Double-click a line to change it."));
  lines_->onActivated = [this](int id) { editOwnLine(document_, this, lineNames_.value(id)); };
  form_->addWide(lines_);
  QPushButton* add = makeButton(Tr::tr("Add a line…"), [this] { editOwnLine(document_, this); });
  add->setObjectName("quote-add-line");
  form_->addWide(add);
}

void QuoteForm::addLogoButtons() {
  removeLogo_ = makeButton(Tr::tr("Remove the logo"), [this] {
    document_.tryEdit(Tr::tr("Remove the logo"),
                      [](Scenario& scenario) { scenario.logoPng.clear(); });
  });
  auto* row = new QWidget;
  auto* buttons = new QHBoxLayout(row);
  buttons->setContentsMargins({});
  buttons->addWidget(makeButton(Tr::tr("Choose a logo…"), [this] {
    const QString path =
        askOpenPath(this, Tr::tr("Choose a logo"), Tr::tr("Pictures (*.png *.jpg *.jpeg *.svg)"));
    if (path.isEmpty()) return;
    document_.tryEdit(Tr::tr("Choose a logo"),
                      [&](Scenario& scenario) { scenario.logoPng = report::readLogo(path); });
  }));
  buttons->addWidget(removeLogo_);
  form_->addWide(row);
}

void QuoteForm::showDefaults(const QString& number, QDate date) {
  defaults_ = {{&setting::quoteNumber, number},
               {&setting::quoteDate, date.toString(Qt::ISODate)},
               {&setting::taxName, Tr::tr("Tax")}};
  form_->refresh();
}

void QuoteForm::refresh() {
  const Scenario& scenario = document_.scenario();
  form_->refresh();
  for (LongText* text : longTexts_) text->refresh();
  removeLogo_->setVisible(!scenario.logoPng.isEmpty());
  Table table{.columns = {Tr::tr("Description"), Tr::tr("Amount")}};
  lineNames_.clear();
  for (const OwnLine& line : ownLinesOf(scenario)) {
    Value amount = Value::in(Unit::ExactMoney, {}).shownAs(onRequest());
    if (line.sellingPrice)
      amount =
          Value::exact(Money::fromAmount(*line.sellingPrice, projectCurrency(scenario.settings)) *
                       line.quantity);
    table.add({{line.isOptional ? Tr::tr("Option: %1").arg(line.name) : line.name,
                line.isOptional ? Tone::Muted : Tone::Plain},
               amount},
              countOf(table.rows));
    lineNames_ << line.name;
  }
  lines_->setTable(table);
}

}  // namespace weft
