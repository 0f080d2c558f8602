#include "model/core/value.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

QString formatUnitPrice(double amount, Currency currency) {
  constexpr double mostAmount = 1e15;  // fits in Money
  if (amount >= 1) return formatMoney(Money::fromAmount(std::min(amount, mostAmount), currency));
  return formatMoney(Money::fromAmount(1, currency)).replace(formatNumber(1), formatNumber(amount));
}

QString formatBinarySize(double bytes) {
  constexpr std::array units{"B", "KiB", "MiB", "GiB", "TiB", "PiB"};
  const int power =
      std::min(std::ilogb(std::max(1.0, bytes) * (1 + 1e-9)) / 10, countOf(units) - 1);
  return formatNumber(std::ldexp(bytes, -10 * power)) + ' ' + units.at(power);
}

QString formatIn(Unit unit, double number, Currency currency) {
  switch (unit) {
    case Unit::Text:
    case Unit::Number:
      return formatNumber(number);
    case Unit::YesNo:
      return number != 0 ? Tr::tr("Yes") : Tr::tr("No");
    case Unit::Count:
      return formatCount(std::llround(number));
    case Unit::LargeCount:
      return formatLargeCount(number);
    case Unit::Share:
      return formatPercent(number);
    case Unit::Ratio:
      return formatRatio(number);
    case Unit::Time:
      return formatDuration(Seconds(number));
    case Unit::Size:
      return formatBytes(Bytes(number));
    case Unit::BinarySize:
      return formatBinarySize(number);
    case Unit::BitsPerSecond:
      return formatBitRate(BitRate(number));
    case Unit::PortRate:
      return formatPortRate(BitRate(number));
    case Unit::BytesPerSecond:
      return formatNumber(number / 1e9) + " GB/s";
    case Unit::Power:
      return formatPower(Watts(number));
    case Unit::Energy:
      return formatEnergy(Joules(number));
    case Unit::Length:
      return formatLength(Metres(number));
    case Unit::Weight:
      return formatCount(std::llround(number)) + " kg";
    case Unit::Money:
      return formatMoney(Money::fromAmount(number, currency));
    case Unit::ExactMoney:
      return formatMoneyExact(Money::fromAmount(number, currency));
    case Unit::UnitPrice:
      return formatUnitPrice(number, currency);
  }
  return {};
}

QString joined(const std::vector<Value>& values, QString (Value::*form)() const,
               const QString& separator) {
  QStringList texts;
  for (const Value& value : values) texts << (value.*form)();
  return texts.join(separator);
}

}  // namespace

Value Value::phrase(const char* pattern, std::vector<Value> arguments) {
  Value value = Value().wordedBy([pattern, arguments] { return filledIn(pattern, arguments); });
  value.parts_ = std::move(arguments);
  return value;
}

Value Value::list(std::vector<Value> items, const char* separator) {
  Value value =
      Value().wordedBy([items, separator] { return joined(items, &Value::text, separator); });
  value.parts_ = std::move(items);
  return value;
}

Value Value::shownAs(QString text) const {
  return wordedBy([text = std::move(text)] { return text; });
}

Value Value::wordedBy(std::function<QString()> wording) const {
  Value value = *this;
  value.wording_ = std::move(wording);
  return value;
}

QString Value::text() const {
  if (wording_) return wording_();
  return number_ ? formatIn(unit_, *number_, currency_) : name_.value_or("–");
}

QString Value::identity() const {
  if (!number_) return name_.value_or(joined(parts_, &Value::identity, ","));
  return unit_ == Unit::Count ? QString::number(std::llround(*number_))
                              : QString::number(*number_, 'g', 3);
}

QString filledIn(const char* pattern, const std::vector<Value>& arguments) {
  const QString text = Tr::tr(pattern);
  QString result;
  for (qsizetype i = 0; i < text.size(); ++i) {
    const int number = text[i] == '%' && i + 1 < text.size() ? text[i + 1].digitValue() : 0;
    if (number > 0) {
      if (number <= std::ssize(arguments)) result += arguments[number - 1].text();
      ++i;
    } else {
      result += text[i];
    }
  }
  return result;
}

void refuse(const char* pattern, const std::vector<Value>& arguments) {
  throw InputError(filledIn(pattern, arguments));
}

}  // namespace weft
