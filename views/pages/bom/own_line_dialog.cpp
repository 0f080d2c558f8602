#include "views/pages/bom/own_line_dialog.h"

#include <cmath>

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

#include "model/core/error.h"
#include "model/core/parse.h"
#include "model/core/tr.h"
#include "model/core/typed_numbers.h"
#include "model/design/pricing.h"
#include "model/quote/typed_prices.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

class OwnLineDialog : public QDialog {
 public:
  OwnLineDialog(Document& document, QWidget* parent, const OwnLine& line)
      : QDialog(parent), document_(document), oldName_(line.name) {
    setWindowTitle(Tr::tr("A line of your own"));
    setMinimumWidth(460);
    auto* form = new QFormLayout;
    const auto add = [&](QLineEdit* editor, const char* name, const QString& label,
                         const QString& text) {
      editor->setObjectName(name);
      editor->setText(text);
      form->addRow(label, editor);
    };
    add(name_, "line-name", Tr::tr("Description"), line.name);
    add(quantity_, "line-quantity", Tr::tr("Quantity"), QString::number(line.quantity));
    add(price_, "line-price",
        Tr::tr("Unit price (%1)").arg(projectCurrency(document.scenario().settings).code()),
        textOfAmount(line.sellingPrice));
    name_->setPlaceholderText(Tr::tr("Installation, freight, training…"));
    price_->setPlaceholderText(Tr::tr("What the customer pays; empty is on request"));
    optional_->setObjectName("line-optional");
    optional_->setChecked(line.isOptional);
    form->addRow({}, optional_);
    error_->setObjectName("line-error");
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(error_);
    layout->addLayout(makeButtons());
  }

 private:
  QLayout* makeButtons() {
    auto* row = new QHBoxLayout;
    if (!oldName_.isEmpty()) {
      QPushButton* remove = makeButton(Tr::tr("Remove"), [this] {
        apply(Tr::tr("Remove the line"),
              [this](Scenario& scenario) { removeOwnLine(scenario, oldName_); });
      });
      remove->setObjectName("line-remove");
      row->addWidget(remove);
    }
    row->addStretch();
    row->addWidget(makeButton(Tr::tr("Cancel"), [this] { reject(); }));
    QPushButton* keep = makeButton(
        Tr::tr("OK"),
        [this] {
          apply(Tr::tr("A line of your own"),
                [this](Scenario& scenario) { setOwnLine(scenario, typedLine(), oldName_); });
        },
        "primary");
    keep->setObjectName("line-keep");
    keep->setDefault(true);
    row->addWidget(keep);
    return row;
  }

  [[nodiscard]] OwnLine typedLine() const {
    const double count = parseCount(plainNumbers(quantity_->text())).value_or(0);
    const bool isWhole = count == std::floor(count) && std::abs(count) < 1e9;
    return {name_->text(), isWhole ? static_cast<int>(count) : 0, amountInWindow(price_->text()),
            optional_->isChecked()};
  }

  void apply(const QString& title, const Document::Edit& change) {
    try {
      document_.edit(title, change);
      accept();
    } catch (const InputError& error) {
      error_->setText(error.message());
    }
  }

  Document& document_;
  QString oldName_;
  QLineEdit* name_ = new QLineEdit;
  QLineEdit* quantity_ = new QLineEdit;
  QLineEdit* price_ = new QLineEdit;
  QCheckBox* optional_ = new QCheckBox(Tr::tr("An option, outside the total"));
  QLabel* error_ = makeParagraph({}, "bad");
};

}  // namespace

void editOwnLine(Document& document, QWidget* parent, const QString& name) {
  const std::vector<OwnLine> lines = ownLinesOf(document.scenario());
  const auto known = std::ranges::find(lines, name, &OwnLine::name);
  OwnLineDialog(document, parent, known != lines.end() ? *known : OwnLine()).exec();
}

std::optional<double> amountInWindow(const QString& typed) {
  return typedAmount(plainNumbers(typed));
}

QString textOfAmount(std::optional<double> amount) {
  return amount ? QLocale().toString(*amount, 'f', *amount == std::floor(*amount) ? 0 : 2)
                : QString();
}

}  // namespace weft
