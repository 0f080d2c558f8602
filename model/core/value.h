#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <QString>

#include "model/core/enum_names.h"
#include "model/core/money.h"
#include "model/core/quantity.h"

namespace weft {

/// What a number is, and so how it is written. Numbers are in SI units, and shares are fractions.
enum class Unit {
  Text,
  YesNo,
  Count,
  LargeCount,  ///< as in "70.6 B"
  Number,
  Share,
  Ratio,
  Time,
  Size,
  BinarySize,  ///< as in "80 GiB": GPU memory, and messages as nccl-tests counts them
  BitsPerSecond,
  PortRate,        ///< as in "400G"
  BytesPerSecond,  ///< in GB/s, as nccl-tests shows it
  Power,
  Energy,
  Length,
  Weight,
  Money,
  ExactMoney,
  UnitPrice,  ///< an amount below a cent keeps its digits
};

/// A number with its unit, a name, or a phrase. It becomes text only when it is shown, so it means
/// the same in every language and locale. Findings, metrics and table cells all hold these.
class Value {
 public:
  /// Unknown: a dash for people, and null in JSON.
  Value() = default;
  /// A name or other text that is shown as it is.
  Value(QString text) : name_(std::move(text)) {}
  Value(const char* text) : Value(QString::fromUtf8(text)) {}
  Value(Seconds time) : Value(Unit::Time, time.value()) {}
  Value(Bytes size) : Value(Unit::Size, size.value()) {}
  Value(BitRate rate) : Value(Unit::BitsPerSecond, rate.value()) {}
  Value(ByteRate rate) : Value(Unit::BytesPerSecond, rate.value()) {}
  Value(Watts power) : Value(Unit::Power, power.value()) {}
  Value(Joules energy) : Value(Unit::Energy, energy.value()) {}
  Value(Metres length) : Value(Unit::Length, length.value()) {}
  Value(Kilograms weight) : Value(Unit::Weight, weight.value()) {}
  Value(Money money) : Value(Unit::Money, money.amount(), money.currency()) {}
  template <class T>
  Value(const std::optional<T>& value) : Value(value ? Value(*value) : Value()) {}

  static Value in(Unit unit, std::optional<double> number, Currency currency = {}) {
    return Value(unit, number, currency);
  }
  static Value count(qint64 count) { return in(Unit::Count, static_cast<double>(count)); }
  static Value number(double number) { return in(Unit::Number, number); }
  static Value share(double fraction) { return in(Unit::Share, fraction); }
  static Value ratio(double ratio) { return in(Unit::Ratio, ratio); }
  static Value binarySize(Bytes size) { return in(Unit::BinarySize, size.value()); }
  static Value portRate(BitRate rate) { return in(Unit::PortRate, rate.value()); }
  static Value exact(Money money) { return in(Unit::ExactMoney, money.amount(), money.currency()); }
  static Value yesNo(bool isYes) { return in(Unit::YesNo, isYes ? 1 : 0); }

  /// Programs see the stored name, and people the title.
  template <NamedEnum E>
  static Value term(E value, QString (*title)(E)) {
    return Value(nameOf(value)).wordedBy([=] { return title(value); });
  }
  /// See filledIn().
  static Value phrase(const char* pattern, std::vector<Value> arguments = {});
  static Value list(std::vector<Value> items, const char* separator = ", ");

  /// The same for programs, with other words for people.
  [[nodiscard]] Value shownAs(QString text) const;
  [[nodiscard]] Value wordedBy(std::function<QString()> wording) const;

  [[nodiscard]] Unit unit() const { return unit_; }
  [[nodiscard]] Currency currency() const { return currency_; }
  /// Empty for text, and where it is unknown.
  [[nodiscard]] std::optional<double> number() const { return number_; }
  /// What programs see of a text or a term. A phrase has none.
  [[nodiscard]] const std::optional<QString>& name() const { return name_; }
  [[nodiscard]] bool isKnown() const { return number_ || name_ || wording_; }

  /// In the user's language and locale.
  [[nodiscard]] QString text() const;
  /// The same in every language and locale, and for numbers that are shown alike: three digits.
  [[nodiscard]] QString identity() const;

 private:
  explicit Value(Unit unit, std::optional<double> number, Currency currency = {})
      : unit_(unit), number_(number), currency_(currency) {}

  Unit unit_ = Unit::Text;
  std::optional<double> number_;
  Currency currency_;
  std::optional<QString> name_;
  std::function<QString()> wording_;
  std::vector<Value> parts_;  ///< of a phrase or a list
};

/// Translates a pattern that was declared with QT_TRANSLATE_NOOP, and puts the arguments in place
/// of %1 to %9. It takes one pass, so a "%1" in a user's name stays text.
QString filledIn(const char* pattern, const std::vector<Value>& arguments);

/// Throws an InputError with that message.
[[noreturn]] void refuse(const char* pattern, const std::vector<Value>& arguments = {});

}  // namespace weft
