#pragma once

#include "model/io/writers/names.h"
#include "model/io/writers/workbook.h"

namespace weft {

/// What carries one link.
struct CableRun {
  struct End {
    const MediaItem* cable = nullptr;  ///< null where nothing fits
    const Part* module = nullptr;
    int number = 0;  ///< links that share a cable share its number
    int leg = 0;     ///< from 1 in a shared cable, otherwise 0

    /// As in "C00012", or "C00012-2" for a splitter's second leg.
    [[nodiscard]] QString label() const;
  };

  End lower;
  End upper;     ///< its cable is another where patch panels or two splitters lie between
  Metres trunk;  ///< zero unless the link runs through one
  Metres length;

  [[nodiscard]] bool isOneCable() const { return lower.cable == upper.cable; }
};

/// Parallel to the fabric's links.
std::vector<CableRun> cableRuns(const Inventory& inventory);

/// A row for each link.
Exported cableScheduleCsv(const ExportInput& input);
Exported cableScheduleXlsx(const ExportInput& input);
/// On as many sheets as it takes. Returns the names that had to change.
std::vector<Rename> addCableSheets(Workbook& book, const ExportInput& input);

}  // namespace weft
