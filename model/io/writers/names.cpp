#include "model/io/writers/names.h"

#include "model/core/integers.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/quote_settings.h"
#include "model/core/tr.h"
#include "model/io/store/examples.h"
#include "model/physical/fabric/given_names.h"

namespace weft {
namespace {

/// Leaves room for the suffix that tells equal names apart; NetBox and DNS stop at 64 and 63.
constexpr int longestName = 56;

/// Such a name is ours to translate, unlike one that the user has typed.
bool isTitleOfExample(const QString& name) {
  static const QStringList titles = [] {
    QStringList all;
    for (const QString& example : exampleNames()) {
      for (const auto& [key, value] : exampleSettings(example)) {
        if (key == setting::name.key) all << value;
      }
    }
    return all;
  }();
  return titles.contains(name);
}

}  // namespace

QString anyName(const QString& name) {
  return name;
}

QString hostName(const QString& name) {
  QString host;
  for (const QChar letter : name) {
    const bool isAscii = letter.unicode() < 128;
    if ((isAscii && letter.isLetterOrNumber()) ||
        (!host.isEmpty() && (letter == '_' || letter == '-'))) {
      host += letter;
    } else if (!isAscii && letter.isLetterOrNumber()) {
      // The code point keeps names in other scripts apart, and the same from export to export.
      host += 'u' + QString::number(letter.unicode(), 16);
    } else if (!host.isEmpty() && !host.endsWith('-')) {
      host += '-';
    }
  }
  return host.isEmpty() ? "node" : host.left(longestName);
}

QString dottedHostName(const QString& name) {
  constexpr int longestSlurmName = 60;
  QStringList labels = name.split('.', Qt::SkipEmptyParts);
  for (QString& label : labels) label = hostName(label);
  return labels.isEmpty() ? hostName(name) : labels.join('.').left(longestSlurmName);
}

QString interfaceName(const QString& name) {
  constexpr int longestInLinux = 15;
  constexpr int roomForSuffix = 3;
  const QString host = hostName(name);
  return host.size() > longestInLinux ? host.right(longestInLinux - roomForSuffix) : host;
}

QString singleLineName(const QString& name) {
  QString line = name.simplified().left(longestName);
  if (!line.isEmpty() && line.back().isHighSurrogate()) line.chop(1);
  return line.isEmpty() || QLatin1String("=+-@").contains(line.front()) ? '_' + line : line;
}

QStringList distinctNames(const QStringList& names, NameRule rule, std::vector<Rename>& renames) {
  QStringList written;
  QSet<QString> taken;
  std::vector<int> unsettled;
  for (const QString& name : names) {
    written << rule(name);
    if (written.back() == name && !taken.contains(name)) {
      taken.insert(name);
    } else {
      unsettled.push_back(countOf(written) - 1);
    }
  }
  QHash<QString, int> lastSuffix;
  for (const int index : unsettled) {
    const QString stem = written[index];
    while (taken.contains(written[index]))
      written[index] = stem + '_' + QString::number(++lastSuffix[stem] + 1);
    taken.insert(written[index]);
    renames.push_back({names[index], written[index]});
  }
  return written;
}

Names::Names(const ExportInput& input, NameRule deviceRule, NameRule portRule, PortsFor use)
    : inventory_(input.inventory), namer_(input.inventory.fabric, input.scenario.settings, use) {
  const Fabric& fabric = inventory_.fabric;
  const GivenNames given = givenNames(input.scenario, fabric);
  ownNames_ = given.devices;
  devices_ = distinctNames(ownNames_, deviceRule, renames_);

  // Devices share a few port names, so each is mapped and stored once.
  QHash<QString, int> indexOfName;
  QStringList distinct;
  std::vector<int> nameOfEnd;
  for (const Link& link : fabric.links) {
    for (const Port end : {link.lower, link.upper}) {
      const QString& imported = given.ports[countOf(nameOfEnd)];
      const QString name = imported.isNull() ? namer_.name(end, link.rate) : imported;
      auto known = indexOfName.constFind(name);
      if (known == indexOfName.cend()) {
        known = indexOfName.insert(name, countOf(distinct));
        distinct << name;
      }
      nameOfEnd.push_back(*known);
    }
  }
  distinct = distinctNames(distinct, portRule, renames_);
  for (const int index : nameOfEnd) ports_ << distinct[index];
}

QStringList Names::hosts(std::span<const Host> hosts) const {
  QStringList names;
  for (const Host& host : hosts) names << nameOfHost(device(host.device), host.tray);
  return names;
}

QString Names::rackOf(int device) const {
  return inventory_.facility.rackOf(device).name;
}

QString projectKey(const Settings& settings) {
  const QString name = settings.get(setting::name);
  return name.isEmpty() ? "AI cluster network" : name;
}

QString projectTitle(const Settings& settings) {
  const QString name = settings.get(setting::name);
  if (name.isEmpty()) return Tr::tr("AI cluster network");
  return isTitleOfExample(name) ? Tr::tr(name.toUtf8().constData()) : name;
}

QString authorOf(const Settings& settings) {
  return settings.find(setting::author).value_or(settings.get(setting::firm));
}

}  // namespace weft
