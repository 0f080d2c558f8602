#pragma once

#include "model/io/readers/cable_sheet.h"

namespace weft {

struct NamedEnd {
  QString device;
  QString port;
};

/// One side of a sheet's cables: its device, slot and port columns, as people fill them in.
class CableSide {
 public:
  /// Adds to the plan's remarks what it makes of the columns.
  CableSide(const SheetTable& table, bool isA, CablePlan& plan);

  /// None if the row names no device. Call it for each row, in order.
  std::vector<NamedEnd> endsIn(const SheetRow& row);

 private:
  [[nodiscard]] bool leavesRepeatsEmpty() const;
  [[nodiscard]] QChar markBeforePort() const;

  const SheetTable& table_;
  CablePlan& plan_;
  int device_;
  int port_;
  int slot_;
  bool isMerged_;
  QChar mark_;  ///< null unless the device's cell holds the port too
  QString deviceAbove_;
};

}  // namespace weft
