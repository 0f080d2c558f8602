#include "model/core/whole_units.h"

#include <QStringList>

namespace weft {

int decimalsOf(Currency currency) {
  static const QStringList withoutCents{"CLP", "IDR", "ISK", "JPY", "KRW", "VND"};
  return withoutCents.contains(currency.code()) ? 0 : 2;
}

int decimalsOf(Money money) {
  return money.cents() % 100 == 0 ? decimalsOf(money.currency()) : 2;
}

Money inWholeUnits(Money money, int units) {
  if (decimalsOf(money.currency()) > 0) return money;
  const std::int64_t step = std::int64_t{100} * units;
  const std::int64_t half = money.cents() < 0 ? -step / 2 : step / 2;
  return Money((money.cents() + half) / step * step, money.currency());
}

}  // namespace weft
