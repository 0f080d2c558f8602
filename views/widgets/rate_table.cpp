#include <QGridLayout>
#include <QLineEdit>

#include "model/catalog/price_list.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/parse.h"
#include "model/core/settings/exchange_rates.h"
#include "model/core/tr.h"
#include "model/core/typed_numbers.h"
#include "views/widgets/basics.h"
#include "views/widgets/field_editors.h"

namespace weft {
namespace {

// As ExchangeRates takes them.
constexpr double leastRate = 1e-3;
constexpr double mostRate = 1e5;

/// A row for each currency, and always an empty one for the next.
class RateTable : public FieldEditor {
 public:
  explicit RateTable(const Field& field) : name_(field.name) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setHorizontalSpacing(8);
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(1, 1);
    grid_->addWidget(makeLabel(Tr::tr("Currency"), "small"), 0, 0);
    grid_->addWidget(makeLabel(Tr::tr("One US dollar buys"), "small"), 0, 1);
  }

  QWidget* widget() override { return holder_; }
  [[nodiscard]] bool keepsRefusedValue() const override { return true; }
  [[nodiscard]] bool isBeingTyped() const override {
    return isUnfinished_ || std::ranges::any_of(rows_, [](const Row& row) {
             return (row.code->hasFocus() && row.code->isModified()) ||
                    (row.rate->hasFocus() && row.rate->isModified());
           });
  }

  void display(const Field& field, Emphasis emphasis, bool /*hasReset*/) override {
    std::vector<Choice> rates;
    const ExchangeRates stored = ExchangeRates::parse(field.read());
    for (const auto& [code, rate] : stored.perDollar.asKeyValueRange()) {
      if (code != Currency().code()) rates.push_back({code, localNumber(rate)});
    }
    for (const Choice& lacking : field.choices()) rates.push_back({lacking.value, {}});
    rates.emplace_back();
    while (rows_.size() < rates.size()) addRow();
    for (int index = 0; index < countOf(rows_); ++index) {
      const Choice rate = index < countOf(rates) ? rates[index] : Choice();
      for (const auto& [cell, text] :
           {std::pair(rows_[index].code, rate.value), std::pair(rows_[index].rate, rate.title)}) {
        if (cell->text() != text) cell->setText(text);
        cell->setVisible(index < countOf(rates));
        setEmphasis(cell, rate.title.isEmpty() ? Emphasis::Plain : emphasis);
      }
      rows_[index].rate->setPlaceholderText(rate.value.isEmpty() ? QString() : Tr::tr("Needed"));
    }
  }

 private:
  struct Row {
    QLineEdit* code;
    QLineEdit* rate;
  };

  void addRow() {
    const int index = countOf(rows_);
    const Row row{new QLineEdit, new QLineEdit};
    row.code->setObjectName(QString("%1-code-%2").arg(name_).arg(index));
    row.code->setAccessibleName(Tr::tr("Currency"));
    row.code->setPlaceholderText(Tr::tr("Add…"));
    row.code->setFixedWidth(64);
    row.rate->setObjectName(QString("%1-rate-%2").arg(name_).arg(index));
    row.rate->setAccessibleName(Tr::tr("One US dollar buys"));
    grid_->addWidget(row.code, index + 1, 0);
    grid_->addWidget(row.rate, index + 1, 1);
    for (QLineEdit* cell : {row.code, row.rate})
      QObject::connect(cell, &QLineEdit::editingFinished, cell,
                       [this, row, cell] { finish(row, cell); });
    if (!rows_.empty()) QWidget::setTabOrder(rows_.back().rate, row.code);
    QWidget::setTabOrder(row.code, row.rate);
    rows_.push_back(row);
  }

  void finish(const Row& row, QLineEdit* cell) {
    if (!cell->isModified()) return;
    cell->setModified(false);
    // A new row waits for its other half.
    const QLineEdit* other = cell == row.code ? row.rate : row.code;
    isUnfinished_ = !cell->text().trimmed().isEmpty() && other->text().trimmed().isEmpty();
    if (!isUnfinished_) commit([this] { return typedRates(); });
  }

  /// As the setting stores them. A row with an empty cell is left out.
  [[nodiscard]] QString typedRates() const {
    QMap<QString, QString> rates;
    for (const Row& row : rows_) {
      const QString code = row.code->text().trimmed().toUpper();
      if (code.isEmpty() || row.rate->text().trimmed().isEmpty()) continue;
      if (!currencyFromCode(code) || code == Currency().code()) {
        throw InputError(
            Tr::tr("\"%1\" is not the code of another currency, such as EUR.").arg(code.left(60)));
      }
      if (rates.contains(code)) throw InputError(Tr::tr("%1 has two rates.").arg(code));
      const auto rate = parseCount(plainNumbers(row.rate->text()));
      if (!rate || *rate < leastRate || *rate > mostRate) {
        throw InputError(
            Tr::tr("\"%1\" is not a number from %2 to %3.")
                .arg(row.rate->text().left(60), localNumber(leastRate), localNumber(mostRate)));
      }
      rates.insert(code, code + ' ' + QString::number(*rate, 'f', QLocale::FloatingPointShortest));
    }
    return rates.values().join("; ");
  }

  QString name_;
  QWidget* holder_ = new QWidget;
  QGridLayout* grid_ = new QGridLayout(holder_);
  std::vector<Row> rows_;
  bool isUnfinished_ = false;
};

}  // namespace

std::unique_ptr<FieldEditor> makeRateTable(const Field& field) {
  return std::make_unique<RateTable>(field);
}

}  // namespace weft
