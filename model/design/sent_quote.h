#pragma once

#include <optional>
#include <vector>

#include <QDate>

#include "model/core/money.h"

namespace weft {

struct SentLine {
  QString key;  ///< the same in every revision
  QString code;
  QString description;
  qint64 quantity = 0;
  std::optional<Money> unitPrice;
  bool isInTotal = true;

  bool operator==(const SentLine&) const = default;
};

/// What the customer was offered, at selling prices. The next revision is compared with it.
struct SentQuote {
  QString number;
  int revision = 0;  ///< 0 is the first issue
  QDate date;
  QString customer;
  QString terms;  ///< all conditions as one text
  std::vector<SentLine> lines;
  Money net;
  Money tax;

  bool operator==(const SentQuote&) const = default;
};

}  // namespace weft
