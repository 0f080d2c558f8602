#include "model/core/settings/address_range.h"

#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/tr.h"

namespace weft {

QString dottedAddress(quint64 address) {
  const auto octet = [&](int shift) { return QString::number(address >> shift & 255); };
  return octet(24) + '.' + octet(16) + '.' + octet(8) + '.' + octet(0);
}

AddressRange AddressRange::parse(const QString& text, const char* key) {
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
                         .arg(key, text.left(60)));
  }
  return range;
}

AsRange AsRange::parse(const QString& text) {
  constexpr quint64 highest = 4'294'967'294;  // RFC 7300 reserves the next
  static const QRegularExpression form(R"(^(\d{1,10})\s*-\s*(\d{1,10})$)");
  const QRegularExpressionMatch match = form.match(text);
  const AsRange range{match.captured(1).toULongLong(), match.captured(2).toULongLong()};
  if (range.first == 0 || range.last < range.first || range.last > highest) {
    throw InputError(Tr::tr("%1 cannot be \"%2\": it takes the first and the last AS number, such "
                            "as 64512-65534.")
                         .arg(key, text.left(60)));
  }
  for (const quint64 reserved : {23'456, 65'535}) {
    if (range.first <= reserved && reserved <= range.last) {
      throw InputError(Tr::tr("%1 cannot be \"%2\": the AS number %3 is reserved.")
                           .arg(key, text, QString::number(reserved)));
    }
  }
  return range;
}

}  // namespace weft
