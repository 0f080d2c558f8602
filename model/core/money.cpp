#include "model/core/money.h"

#include <cmath>
#include <stdexcept>

namespace weft {

Money Money::fromAmount(double amount, Currency currency) {
  return Money(std::llround(amount * 100), currency);
}

Money& Money::operator+=(Money other) {
  // Zero belongs to every currency, so a sum can start from Money().
  if (cents_ == 0) currency_ = other.currency_;
  if (other.cents_ != 0 && currency_ != other.currency_) throw std::logic_error("mixed currencies");
  cents_ += other.cents_;
  return *this;
}

}  // namespace weft
