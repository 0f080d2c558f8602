#pragma once

#include <QMap>
#include <QString>

#include "model/core/money.h"

namespace weft {

/// As in "EUR 0.92; CNY 7.2".
struct ExchangeRates {
  /// Units of each currency, by its code, for one US dollar.
  QMap<QString, double> perDollar{{Currency().code(), 1.0}};

  /// Throws InputError.
  static ExchangeRates parse(const QString& text);
};

}  // namespace weft
