#include "model/catalog/price_list.h"

#include <algorithm>

#include <QLocale>
#include <QRegularExpression>

namespace weft {

void PriceList::set(const PriceEntry& entry) {
  std::erase_if(entries, [&](const PriceEntry& old) {
    return old.part == entry.part && old.length == entry.length;
  });
  entries.push_back(entry);
}

const PriceEntry* PriceList::find(const QString& part, std::optional<Metres> length) const {
  const auto found = std::ranges::find_if(entries, [&](const PriceEntry& entry) {
    return entry.part == part && entry.length == length;
  });
  return found == entries.end() ? nullptr : &*found;
}

bool PriceList::billsOwnLines() const {
  return std::ranges::any_of(
      entries, [](const PriceEntry& entry) { return entry.ownQuantity > 0 && !entry.isOptional; });
}

QString ownLineId(const QString& name) {
  return "line:" + name;
}

QString nameOfOwnLine(const QString& id) {
  return id.startsWith(ownLineId({})) ? id.mid(ownLineId({}).size()) : QString();
}

bool isCountryCode(const QString& code) {
  return code.size() == 2 && QLocale::codeToTerritory(code) != QLocale::AnyTerritory;
}

std::optional<Currency> currencyFromCode(const QString& code) {
  static const QRegularExpression form("^[A-Za-z]{3}$");
  if (!form.match(code).hasMatch()) return std::nullopt;
  const QByteArray letters = code.toUpper().toLatin1();
  return Currency{{letters[0], letters[1], letters[2]}};
}

}  // namespace weft
