#include "model/io/parts/part_matcher.h"

#include <QRegularExpression>

#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

QString keyOfName(QString name) {
  return plainName(name.replace(QChar(u'×'), 'x'));
}

/// A cable of 2.5 m is not one of 25 m.
QString keyOfCode(QString code) {
  static const QRegularExpression point(R"((?<=\d)\.(?=\d))");
  return plainName(code.replace(point, "point"));
}

/// Several makers sell a "QSFP-100G-SR4".
void keepThoseOf(const QString& vendor, std::vector<const Part*>& parts) {
  const QString maker = plainName(vendor).replace("mellanox", "nvidia");
  std::erase_if(parts, [&](const Part* part) {
    return !part->vendor.isEmpty() && !maker.isEmpty() && !maker.contains(plainName(part->vendor));
  });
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
    addCodesOf(*part);
  }
  partsByName_.remove({});
  matchesByCode_.remove({});
}

void PartMatcher::addCodesOf(const Part& part) {
  for (const OrderingCode& form : part.codes) {
    for (const QString& code : {form.code, form.alias}) {
      PartMatch& found = matchesByCode_[keyOfCode(code)];
      if (found.parts.empty() || found.parts.back() != &part) found.parts.push_back(&part);
      found.length = form.length;
    }
  }
}

std::vector<const Part*> PartMatcher::named(const QString& name, const QString& vendor) const {
  std::vector<const Part*> parts = partsByName_.value(keyOfName(name));
  keepThoseOf(vendor, parts);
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
  found = matchesByCode_.value(keyOfCode(name));
  keepThoseOf(vendor, found.parts);
  if (!found.parts.empty()) return found;
  found.length.reset();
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
  return found.parts.empty() ? byOrderingCode(name, vendor) : found;
}

/// For the forms whose codes the catalog lacks. Only suffixes that leave the part the same are
/// dropped: "-FAN" or "-3Y" make it another.
PartMatch PartMatcher::byOrderingCode(const QString& code, const QString& vendor) const {
  static const QRegularExpression family("^(?:DCS-|N9K-C|N(?=9\\d{3})|CE(?=\\d)|M(?=QM|SN))");
  static const QRegularExpression airflowOrSupply(
      "-(?:[FRB]|AF[OI]|[AD]C|P[EI]|O|D|F2B|B2F|[A-Z][SB]2[FR][A-Z]?)[=#]?$");
  // As in NVIDIA's -N003, -H003V and -N01A for 1.5 m, and Dell's -2.5M.
  static const QRegularExpression length(
      R"(-(?:[NHC](\d{3})[EV]?|[NHC](\d\d)A|(\d+(?:\.\d+)?)M)$)");
  QString stem = code.toUpper().remove(family);
  PartMatch found{.isByOrderingCode = true};
  if (const auto suffix = length.match(stem); suffix.hasMatch()) {
    found.length = Metres(suffix.captured(suffix.lastCapturedIndex()).toDouble() +
                          (suffix.hasCaptured(2) ? 0.5 : 0));
    stem.truncate(suffix.capturedStart());
  }
  found.parts = named(stem, vendor);
  while (found.parts.empty() && !found.length && stem.contains(airflowOrSupply))
    found.parts = named(stem.remove(airflowOrSupply), vendor);
  std::erase_if(found.parts, [&](const Part* part) {
    return part->vendor.isEmpty() ||
           (found.length ? part->kind != PartKind::Cable || *found.length <= Metres()
                         : part->kind != PartKind::Switch);
  });
  return found;
}

}  // namespace weft
