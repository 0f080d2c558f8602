#pragma once

#include <QSet>

#include "model/io/writers/exported.h"
#include "model/physical/fabric/hosts.h"
#include "model/physical/fabric/port_names.h"

namespace weft {

/// The nearest name that a format can hold; the same name where it can hold that.
using NameRule = QString (*)(const QString&);

QString anyName(const QString& name);
/// Letters, digits, dashes and underscores, as containers and folders need.
QString hostName(const QString& name);
/// The same with its dots, as DNS and Slurm have it.
QString dottedHostName(const QString& name);
/// What Linux can call an interface.
QString interfaceName(const QString& name);
/// On one line, and not what a spreadsheet would run.
QString singleLineName(const QString& name);

/// Each name by the rule, and all different. Names that the rule leaves alone are kept first.
QStringList distinctNames(const QStringList& names, NameRule rule, std::vector<Rename>& renames);

/// What one export calls devices, ports and racks.
class Names {
 public:
  explicit Names(const ExportInput& input, NameRule deviceRule = anyName,
                 NameRule portRule = anyName, PortsFor use = PortsFor::People);

  [[nodiscard]] const QString& device(int index) const { return devices_.at(index); }
  /// As it was typed or imported.
  [[nodiscard]] const QString& ownName(int device) const { return ownNames_.at(device); }
  [[nodiscard]] QString lowerPort(int link) const { return port(link, false); }
  [[nodiscard]] QString upperPort(int link) const { return port(link, true); }
  /// Of either end of the link.
  [[nodiscard]] QString port(int link, bool isUpper) const {
    return ports_.at(2 * link + (isUpper ? 1 : 0));
  }
  /// For a port that no link of the fabric has.
  [[nodiscard]] const PortNamer& namer() const { return namer_; }
  [[nodiscard]] QStringList hosts(std::span<const Host> hosts) const;
  [[nodiscard]] QString rackOf(int device) const;
  /// The lowest in its rack, from 1.
  [[nodiscard]] int unitOf(int device) const {
    return inventory_.facility.slotOfDevice[device].lowestUnit + 1;
  }
  [[nodiscard]] const std::vector<Rename>& renames() const { return renames_; }

 private:
  const Inventory& inventory_;
  PortNamer namer_;
  std::vector<Rename> renames_;
  QStringList ownNames_;
  QStringList devices_;
  QStringList ports_;  ///< two for each link
};

/// The project's name, or a neutral one.
QString projectTitle(const Settings& settings);
/// Who a document is from: the author, or else the firm. It may be empty.
QString authorOf(const Settings& settings);
/// The same, never translated: other programs match on it.
QString projectKey(const Settings& settings);

}  // namespace weft
