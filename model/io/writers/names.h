#pragma once

#include <QSet>

#include "model/io/writers/exported.h"

namespace weft {

/// The nearest name that a format can hold; the same name where it can hold that.
using NameRule = QString (*)(const QString&);

QString anyName(const QString& name);
/// Letters, digits, dashes and underscores, as Slurm and containers need.
QString hostName(const QString& name);
/// On one line, and not what a spreadsheet would run.
QString singleLineName(const QString& name);

/// Each name by the rule, and all different. Names that the rule leaves alone are kept first.
QStringList distinctNames(const QStringList& names, NameRule rule, std::vector<Rename>& renames);

/// What one export calls devices, ports and racks.
class Names {
 public:
  explicit Names(const ExportInput& input, NameRule deviceRule = anyName,
                 NameRule portRule = anyName);

  [[nodiscard]] const QString& device(int index) const { return devices_.at(index); }
  /// As it was typed or imported.
  [[nodiscard]] const QString& ownName(int device) const { return ownNames_.at(device); }
  [[nodiscard]] QString lowerPort(int link) const { return port(link, false); }
  [[nodiscard]] QString upperPort(int link) const { return port(link, true); }
  [[nodiscard]] QString rackOf(int device) const;
  [[nodiscard]] const std::vector<Rename>& renames() const { return renames_; }

 private:
  [[nodiscard]] QString port(int link, bool isUpper) const {
    return ports_.at(2 * link + (isUpper ? 1 : 0));
  }

  const Inventory& inventory_;
  std::vector<Rename> renames_;
  QStringList ownNames_;
  QStringList devices_;
  QStringList ports_;  ///< two for each link
};

/// As in "p12", or "p12s2" for the second link of a cage. No spreadsheet takes that for a date.
QString portName(const Fabric& fabric, Port port, BitRate rate);
/// The project's name, or a neutral one.
QString projectTitle(const Settings& settings);
/// The same, never translated: other programs match on it.
QString projectKey(const Settings& settings);

}  // namespace weft
