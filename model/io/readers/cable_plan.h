#pragma once

#include <map>

#include <QHash>
#include <QSet>

#include "model/catalog/part.h"
#include "model/design/design.h"
#include "model/design/import_report.h"

namespace weft {

struct PlanDevice {
  QString name;
  int line = 0;
  QString label;  ///< the file's own word for what it is
  QString model;
  int ports = 0;  ///< 0 where the file does not say
  std::optional<bool> isServer;
  std::optional<Role> role;  ///< Role::Server stands for every host, with or without GPUs
  std::optional<Network> network;
  bool isPassive = false;  ///< a patch panel whose cables have been joined
};

struct CableEnd {
  int device = 0;
  QString port;  ///< may be empty

  bool operator==(const CableEnd&) const = default;
};

inline size_t qHash(const CableEnd& end, size_t seed = 0) {
  return qHashMulti(seed, end.device, end.port);
}

/// Too slow for Ethernet, and so a console's line.
constexpr bool isSerialRate(BitRate rate) {
  return rate < gbps(0.001);
}

struct PlanCable {
  CableEnd lower;
  CableEnd upper;
  int line = 0;
  std::optional<BitRate> rate;
  std::optional<Network> network;
  bool isRateGuessed = false;

  [[nodiscard]] bool isSerial() const { return rate && isSerialRate(*rate); }
};

/// Devices and cables under their own names, as a file lists them. Readers leave empty what the
/// file does not say; completePlan() fills it in, and turns each cable's ends the right way up.
struct CablePlan {
  QString origin;
  QString format;
  Transport transport = Transport::Roce;
  std::vector<PlanDevice> devices;
  std::vector<PlanCable> cables;
  std::vector<Remark> remarks;
  QSet<QString> usedKeys;  ///< attributes and headings, of a file that is not a sheet
  QSet<QString> ignoredKeys;

  /// As in "leaf-1 port 7".
  [[nodiscard]] QString nameOfEnd(const CableEnd& end) const;
  [[nodiscard]] Role roleAt(const CableEnd& end) const { return *devices[end.device].role; }
  void remark(RemarkKind kind, const char* code, int line, const QString& text) {
    remarks.push_back({kind, code, line, text});
  }
};

/// Adds devices to a plan as a reader meets their names.
class DeviceIndex {
 public:
  explicit DeviceIndex(CablePlan& plan) : plan_(plan) {}
  /// The same `key` gives the same device. Throws InputError past the limit.
  int add(const QString& key, const QString& name, int line);
  /// -1 if there is none.
  [[nodiscard]] int find(const QString& key) const { return indexByKey_.value(key, -1); }

 private:
  CablePlan& plan_;
  QHash<QString, int> indexByKey_;
};

/// "leaf-2" comes before "leaf-10".
bool naturallyBefore(QStringView a, QStringView b);

/// The value that occurs most, the largest among equals, and how often. `counts` is not empty.
template <class T>
std::pair<T, int> commonest(const std::map<T, int>& counts) {
  std::pair<T, int> best = *counts.begin();
  for (const auto& entry : counts) {
    if (entry.second >= best.second) best = entry;
  }
  return best;
}

}  // namespace weft
