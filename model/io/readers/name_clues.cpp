#include "model/io/readers/name_clues.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

QStringList wordsOfName(const QString& name) {
  QStringList words{QString()};
  for (const QChar c : name.left(200)) {
    if (c.isLetter()) {
      words.back() += c.toLower();
    } else if (!words.back().isEmpty()) {
      words.emplaceBack();
    }
  }
  return words;
}

std::optional<Role> tierOfWord(const QString& word) {
  if (word == u"core" || word == u"super" || word.endsWith(u"superspine") || word == u"ibcore")
    return Role::Core;
  if (word.endsWith(u"spine") || word == u"agg" || word == u"aggregation" || word == u"sp")
    return Role::Spine;
  if (word.endsWith(u"leaf") || word == u"tor" || word == u"access" || word == u"lf")
    return Role::Leaf;
  return std::nullopt;
}

}  // namespace

std::optional<Network> networkNamed(const QString& word) {
  using enum Network;
  static const QHash<QString, Network> networks{
      {"compute", Compute}, {"backend", Compute},      {"storage", Storage},
      {"weka", Storage},    {"frontend", Frontend},    {"fe", Frontend},
      {"inband", Frontend}, {"oob", OutOfBand},        {"outofband", OutOfBand},
      {"mgmt", OutOfBand},  {"management", OutOfBand}, {"ipmi", OutOfBand},
      {"bmc", OutOfBand},   {"计算", Compute},         {"存储", Storage},
      {"前端", Frontend},   {"带外", OutOfBand}};
  if (word.isEmpty()) return std::nullopt;
  auto found = networks.constFind(word);
  if (found == networks.cend()) found = networks.constFind(plainName(word));
  return found == networks.cend() ? std::nullopt : std::optional(*found);
}

NameClues cluesIn(const QString& name) {
  static const QSet<QString> switchWords{"switch", "sw",     "router", "rtr",
                                         "exit",   "border", "pan",    "panel"};
  static const QSet<QString> serverWords{"server", "serv",  "srv",  "host", "node",
                                         "dgx",    "hgx",   "gpu",  "hca",  "client",
                                         "worker", "linux", "weka", "ufm"};
  NameClues clues;
  bool namesSwitch = false;
  for (const QString& word : wordsOfName(name)) {
    if (!clues.role) clues.role = tierOfWord(word);
    if (!clues.network) clues.network = networkNamed(word);
    namesSwitch |= switchWords.contains(word);
    // The last noun says what it is: "gpu-leaf1" is a switch, and "leaf1-server1" a server.
    if (tierOfWord(word) || switchWords.contains(word)) clues.isServer = false;
    if (serverWords.contains(word) && !namesSwitch) clues.isServer = true;
  }
  if (clues.isServer == true) clues.role = Role::Server;
  return clues;
}

std::optional<bool> isHostPort(const QString& port) {
  static const QRegularExpression form(
      R"(^(?:\S+ )??(?:(eth\d+$|en[ops]\d|ib[ps]?\d+(?![\d/])|mlx|hca|nic|pci|rdma|ocp))"
      R"(|swp|ethernet|[gx]e-|et-|e\d+-|et\d|eth\d+/|\d+ge\d))",
      QRegularExpression::CaseInsensitiveOption);
  const QRegularExpressionMatch match = form.match(port);
  return match.hasMatch() ? std::optional(match.hasCaptured(1)) : std::nullopt;
}

bool isManagementPort(const QString& port) {
  static const std::array<QStringView, 10> starts{u"mgmt",  u"management", u"bmc", u"ipmi",
                                                  u"idrac", u"ilo",        u"ma1", u"meth",
                                                  u"fxp",   u"re0:mgmt"};
  return std::ranges::any_of(
      starts, [&](QStringView start) { return port.startsWith(start, Qt::CaseInsensitive); });
}

}  // namespace weft
