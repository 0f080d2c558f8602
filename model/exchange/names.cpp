#include "model/exchange/names.h"

#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/settings/project_settings.h"

namespace weft {
namespace {

/// Leaves room for the suffix that tells equal names apart; NetBox and DNS stop at 64 and 63.
constexpr int longestName = 56;

/// As in "p12", or "p12s2" for the second link of a cage. No spreadsheet takes that for a date.
QString plainPortName(const Fabric& fabric, Port port, BitRate rate) {
  const std::vector<PortBank>& banks = fabric.devices[port.device].part->banks;
  const PortBank& bank = banks[port.bank];
  int number = port.cage;
  for (int before = 0; before < port.bank; ++before) {
    if ((banks[before].use == PortUse::Data) == (bank.use == PortUse::Data))
      number += banks[before].cages;
  }
  if (bank.use != PortUse::Data) return "mgmt" + QString::number(number);
  const QString cage = 'p' + QString::number(number + 1);
  return bank.portsPerCage(rate) > 1 ? cage + 's' + QString::number(port.lane + 1) : cage;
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

Names::Names(const ExportInput& input, NameRule deviceRule, NameRule portRule)
    : inventory_(input.inventory) {
  const Fabric& fabric = inventory_.fabric;
  for (int index = 0; index < countOf(fabric.devices); ++index)
    devices_ << fabric.deviceName(index);
  devices_ = distinctNames(devices_, deviceRule, renames_);

  // Devices share a few port names, so each is mapped and stored once.
  QHash<QString, int> indexOfName;
  QStringList distinct;
  std::vector<int> nameOfEnd;
  for (const Link& link : fabric.links) {
    for (const Port end : {link.lower, link.upper}) {
      const QString name = plainPortName(fabric, end, link.rate);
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

QString Names::rackOf(int device) const {
  return rackLabel(inventory_.facility, inventory_.facility.slotOfDevice[device].rack);
}

QString rackLabel(const Facility& /*unused*/, int rack) {
  return 'R' + QString::number(rack + 1);
}

QString roomLabel(int room) {
  return Tr::tr("Room %1").arg(room + 1);
}

QString projectTitle(const Settings& settings) {
  const QString name = settings.get(setting::name);
  return name.isEmpty() ? Tr::tr("AI cluster network") : name;
}

}  // namespace weft
