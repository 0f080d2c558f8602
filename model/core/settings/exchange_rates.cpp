#include "model/core/settings/exchange_rates.h"

#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"

namespace weft {

ExchangeRates ExchangeRates::parse(const QString& text) {
  static const QRegularExpression form(R"(([A-Za-z]{3})\s*[=:]?\s*(\d+(?:[.,]\d+)?)[\s,;]*)");
  static const QRegularExpression grouped(R"(^[1-9]\d{0,2},\d{3}$)");
  QMap<QString, double> rates;
  for (qsizetype at = 0; at < text.size();) {
    const auto match = form.match(text, at, QRegularExpression::NormalMatch,
                                  QRegularExpression::AnchorAtOffsetMatchOption);
    const double rate = match.captured(2).replace(',', '.').toDouble();
    // "1,350" may be either a little more than one or more than a thousand.
    if (rate < 1e-3 || rate > 1e5 || grouped.match(match.captured(2)).hasMatch()) {
      throw InputError(
          Tr::tr(
              "%1 cannot be \"%2\": it takes what one US dollar buys, as in \"EUR 0.92; CNY 7.2\".")
              .arg(setting::exchangeRates.key, text.left(60)));
    }
    rates.insert(match.captured(1).toUpper(), rate);
    at = match.capturedEnd();
  }
  rates.insert(Currency().code(), 1);
  return {rates};
}

}  // namespace weft
