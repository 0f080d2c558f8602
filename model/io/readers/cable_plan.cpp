#include "model/io/readers/cable_plan.h"

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

QStringView takeNumber(QStringView& text) {
  while (text.size() > 1 && text[0] == u'0' && text[1].isDigit()) text = text.mid(1);
  qsizetype length = 0;
  while (length < text.size() && text[length].isDigit()) ++length;
  const QStringView number = text.left(length);
  text = text.mid(length);
  return number;
}

}  // namespace

QString CablePlan::nameOfEnd(const CableEnd& end) const {
  const QString& device = devices[end.device].name;
  return end.port.isEmpty() ? device : Tr::tr("%1 [%2]").arg(device, end.port);
}

int DeviceIndex::add(const QString& key, const QString& name, int line) {
  if (const int known = find(key); known >= 0) return known;
  constexpr int longestName = 500;
  if (name.size() > longestName) {
    throw InputError(Tr::tr("%1: a name is longer than the limit of %2 characters.")
                         .arg(placeInFile(plan_.origin, line), formatCount(longestName)));
  }
  if (countOf(plan_.devices) == limit::devices) {
    throw InputError(Tr::tr("%1 has more than the limit of %2 devices.")
                         .arg(plan_.origin, formatCount(limit::devices)));
  }
  plan_.devices.push_back({name, line});
  return indexByKey_[key] = countOf(plan_.devices) - 1;
}

bool naturallyBefore(QStringView a, QStringView b) {
  while (!a.isEmpty() && !b.isEmpty()) {
    if (a[0].isDigit() && b[0].isDigit()) {
      const QStringView first = takeNumber(a);
      const QStringView second = takeNumber(b);
      if (first.size() != second.size()) return first.size() < second.size();
      if (first != second) return first < second;
      continue;
    }
    if (a[0] != b[0] && a[0].toLower() != b[0].toLower()) return a[0].toLower() < b[0].toLower();
    a = a.mid(1);
    b = b.mid(1);
  }
  return a.size() < b.size();
}

}  // namespace weft
