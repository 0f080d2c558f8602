#pragma once

#include <vector>

#include <QStringList>

#include "model/core/quantity.h"
#include "model/io/sheets/reading.h"

namespace weft {

struct NcclRow {
  int line = 0;
  Bytes size;
  Seconds time;  ///< out of place, like the bandwidths
  ByteRate algorithmBandwidth;
  ByteRate busBandwidth;
  Seconds inPlaceTime;  ///< zero if not run
  bool hasWrongValues = false;
};

/// One table of an nccl-tests or rccl-tests log.
struct NcclRun {
  /// As in "allreduce". Where the log does not name it, it is worked out from the columns.
  QString operation;
  int ranks = 0;         ///< of one group, in a split run; 0 if the log does not tell
  int ranksPerNode = 0;  ///< likewise
  QString gpu;
  QStringList guesses;
  std::vector<NcclRow> rows;
};

struct NcclLog {
  QString origin;
  std::vector<NcclRun> runs;
  QStringList skipped;  ///< a sentence for each row that could not be read
  int socketLine = 0;   ///< where NCCL says that it sends over TCP, or 0
  int noGpuDirectLine = 0;
};

/// Throws InputError.
NcclLog readNcclLog(const QString& path, const FileReading& reading = {});
NcclLog parseNcclLog(const QString& text, const QString& origin, const FileReading& reading = {});

}  // namespace weft
