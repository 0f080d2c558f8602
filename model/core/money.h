#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include <QString>

namespace weft {

/// An ISO 4217 code.
struct Currency {
  std::array<char, 3> letters{'U', 'S', 'D'};

  [[nodiscard]] QString code() const { return QString::fromLatin1(letters.data(), 3); }
  bool operator==(const Currency&) const = default;
};

/// Whole hundredths of a currency. An unknown amount is an empty std::optional, never zero.
/// Adding or ordering amounts of different currencies is a defect, and throws std::logic_error.
class Money {
 public:
  Money() = default;
  explicit Money(std::int64_t cents, Currency currency = {}) : cents_(cents), currency_(currency) {}
  static Money fromAmount(double amount, Currency currency = {});

  [[nodiscard]] std::int64_t cents() const { return cents_; }
  [[nodiscard]] double amount() const { return static_cast<double>(cents_) / 100; }
  [[nodiscard]] Currency currency() const { return currency_; }
  /// Rounded to the nearest hundredth.
  [[nodiscard]] Money scaled(double factor) const {
    return fromAmount(amount() * factor, currency_);
  }

  Money& operator+=(Money other);
  friend Money operator+(Money a, Money b) { return a += b; }
  friend Money operator-(Money a, Money b) { return a += b * -1; }
  friend Money operator*(Money a, std::int64_t count) {
    return Money(a.cents_ * count, a.currency_);
  }
  bool operator==(const Money&) const = default;
  std::strong_ordering operator<=>(const Money& other) const {
    return (*this - other).cents_ <=> 0;
  }

 private:
  std::int64_t cents_ = 0;
  Currency currency_;
};

}  // namespace weft
