#include "model/catalog/part_search.h"

#include <algorithm>

#include <QRegularExpression>

#include "model/catalog/catalog_words.h"
#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// Every maker's server with eight NVIDIA GPUs has them on an HGX board.
bool hasHgxBoard(const ServerSpec& server, const Part& gpu) {
  constexpr std::array families{GpuFamily::Ampere, GpuFamily::Hopper, GpuFamily::Blackwell};
  return server.gpus == 8 && !server.rack && gpu.gpu &&
         std::ranges::count(families, gpu.gpu->family) > 0;
}

QString searchedFacts(const Part& part, const Catalog& catalog) {
  QStringList facts{part.name(), partTitle(part), part.portSummary(), nameOf(part.kind)};
  for (const OrderingCode& code : part.codes) facts << code.code;
  if (part.vendor.isEmpty()) facts << "generic" << Tr::tr("Generic");
  if (part.kind == PartKind::Switch) {
    facts << (part.transport == Transport::InfiniBand ? "InfiniBand IB" : "Ethernet RoCE");
    if (part.mainBank().cageType == "RJ45")
      facts << "management out-of-band oob" << Tr::tr("Management");
  }
  if (part.nic) {
    if (part.nic->ethernetRate > BitRate())
      facts << "Ethernet RoCE" << formatPortRate(part.nic->ethernetRate);
    if (part.nic->infinibandRate > BitRate())
      facts << "InfiniBand IB" << formatPortRate(part.nic->infinibandRate);
  }
  if (const Part* gpu = part.server ? catalog.find(part.server->gpu) : nullptr) {
    facts << gpu->name();
    if (hasHgxBoard(*part.server, *gpu)) facts << "HGX";
  }
  return facts.join(' ');
}

/// At the start of a word, or of the digits in one.
bool hasWordStart(const QString& text, const QString& word) {
  for (qsizetype at = 0; (at = text.indexOf(word, at, Qt::CaseInsensitive)) >= 0; ++at) {
    if (at == 0 || !text[at - 1].isLetterOrNumber() ||
        (text[at].isDigit() && text[at - 1].isLetter()))
      return true;
  }
  return false;
}

QString lettersAndDigits(QString text) {
  static const QRegularExpression others("\\W", QRegularExpression::UseUnicodePropertiesOption);
  return text.remove(others).toLower();
}

}  // namespace

std::vector<const Part*> searchParts(const std::vector<const Part*>& parts, const Catalog& catalog,
                                     const QString& query) {
  const QStringList words = query.simplified().split(' ', Qt::SkipEmptyParts);
  if (words.isEmpty()) return parts;
  const auto hasAll = [&](const QString& text) {
    return std::ranges::all_of(words,
                               [&](const QString& word) { return hasWordStart(text, word); });
  };
  std::vector<const Part*> found;
  for (const Part* part : parts) {
    if (hasAll(searchedFacts(*part, catalog))) found.push_back(part);
  }
  std::ranges::stable_sort(found, {}, [&](const Part* part) {
    return std::tuple(part->model.compare(words.join(' '), Qt::CaseInsensitive) != 0,
                      !hasAll(part->name()), part->vendor.isEmpty());
  });
  // As in "connectx7".
  const QString squeezed = lettersAndDigits(query);
  if (!found.empty() || squeezed.isEmpty()) return found;
  for (const Part* part : parts) {
    if (lettersAndDigits(part->name()).contains(squeezed)) found.push_back(part);
  }
  return found;
}

}  // namespace weft
