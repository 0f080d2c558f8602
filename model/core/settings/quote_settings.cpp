#include "model/core/settings/quote_settings.h"

#include "model/core/error.h"
#include "model/core/tr.h"

namespace weft {

Day Day::parse(const QString& text) {
  const QDate date = QDate::fromString(text, "yyyy-MM-dd");
  if (!date.isValid() || date.year() < 2000 || date.year() > 2200)
    throw InputError(Tr::tr("\"%1\" is no date such as 2027-01-31.").arg(text.left(60)));
  return {date};
}

}  // namespace weft
