#include "model/core/settings/address_range.h"

#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"

namespace weft {

AddressRange AddressRange::parse(const QString& text) {
  static const QRegularExpression form(
      R"(^(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})\s*/\s*(\d{1,2})$)");
  const QRegularExpressionMatch match = form.match(text);
  AddressRange range{0, match.captured(5).toInt()};
  bool isValid = match.hasMatch() && range.prefix <= addressBits;
  for (int i = 1; i <= 4; ++i) {
    isValid &= match.captured(i).toUInt() <= 255;
    range.first = range.first << 8 | match.captured(i).toUInt();
  }
  if (!isValid || range.first % range.size() != 0) {
    throw InputError(Tr::tr("%1 cannot be \"%2\": it takes the first address of a range and its "
                            "prefix length, such as 10.64.0.0/12.")
                         .arg(setting::oobSubnet.key, text.left(60)));
  }
  return range;
}

}  // namespace weft
