#pragma once

#include <optional>

#include <QString>

#include "model/core/order_form.h"
#include "model/core/quantity.h"

namespace weft {

/// One form in which a vendor sells a part. What is empty does not tell the forms apart, or the
/// source does not say.
struct OrderingCode {
  QString code;
  QString alias;  ///< an older code that distributors still quote
  std::optional<Metres> length;
  std::optional<Airflow> airflow;
  std::optional<Supply> supply;

  bool operator==(const OrderingCode&) const = default;
};

}  // namespace weft
