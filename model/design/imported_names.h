#pragma once

#include <QList>
#include <QStringList>

#include "model/design/design.h"

namespace weft {

/// A design numbers its devices and ports. The names that they had in an imported file are kept
/// beside it, by group and ordinal, so they outlast edits. The lists are Qt's, whose copies share
/// their data, since every edit copies and compares a scenario.
struct ImportedNames {
  struct OfGroup {
    ItemId id;
    QStringList devices;  ///< by ordinal

    bool operator==(const OfGroup&) const = default;
  };
  struct End {
    int place = 0;  ///< of its device, among the devices of all groups in turn
    QString port;   ///< may be empty

    bool operator==(const End&) const = default;
  };
  struct OfCable {
    End lower;
    End upper;

    bool operator==(const OfCable&) const = default;
  };

  QList<OfGroup> groups;
  /// By the place of the lower end; parallel ones in the order in which the design lays them.
  QList<OfCable> cables;

  bool operator==(const ImportedNames&) const = default;
};

}  // namespace weft
