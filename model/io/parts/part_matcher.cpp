#include "model/io/parts/part_matcher.h"

#include <QRegularExpression>

#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

QString keyOfName(QString name) {
  return plainName(name.replace(QChar(u'×'), 'x'));
}

}  // namespace

PartMatcher::PartMatcher(const Catalog& catalog) {
  static const QRegularExpression partNumber(
      R"((?:^|\s)(?=\S*\d)(?=\S*[A-Z])(?![\d.]+[GT],?(?:\s|$))[A-Z0-9-]{5,}(?=\s|$))");
  for (const Part* part : catalog.all()) {
    QStringList names{part->id, part->model, part->name()};
    const QString number = partNumber.match(part->model).captured();
    if (!part->vendor.isEmpty() && !number.isEmpty()) names << number << part->vendor + number;
    for (const QString& name : names) {
      std::vector<const Part*>& parts = partsByName_[keyOfName(name)];
      if (parts.empty() || parts.back() != part) parts.push_back(part);
    }
  }
  partsByName_.remove({});
}

std::vector<const Part*> PartMatcher::named(const QString& name, const QString& vendor) const {
  std::vector<const Part*> parts = partsByName_.value(keyOfName(name));
  const QString maker = plainName(vendor).replace("mellanox", "nvidia");
  std::erase_if(parts, [&](const Part* part) {
    return !part->vendor.isEmpty() && !maker.isEmpty() && !maker.contains(plainName(part->vendor));
  });
  const auto byId = std::ranges::find(parts, name.toLower(), &Part::id);
  return byId != parts.end() ? std::vector{*byId} : parts;
}

PartMatch PartMatcher::match(const QString& name, const QString& vendor) const {
  static const QRegularExpression withLength(R"(^(.*?)[,\s]+(\d+(?:\.\d+)?)\s*m$)",
                                             QRegularExpression::CaseInsensitiveOption);
  constexpr int longestName = 300;
  if (name.size() > longestName) return {};
  PartMatch found{named(name, vendor)};
  if (!found.parts.empty()) return found;
  QString stem = name;
  if (const auto length = withLength.match(name); length.hasMatch()) {
    stem = length.captured(1);
    found = {named(stem, vendor), Metres(length.captured(2).toDouble())};
  }
  // A generic module or cable is listed with the cage to order it for.
  if (found.parts.empty() && stem.contains(',')) {
    found.parts = named(stem.section(',', 0, -2), vendor);
    std::erase_if(found.parts, [](const Part* part) { return !part->vendor.isEmpty(); });
  }
  return found;
}

}  // namespace weft
