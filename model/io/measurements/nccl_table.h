#pragma once

#include <optional>

#include "model/io/measurements/nccl_log.h"

namespace weft {

/// What the rows of a table show of its collective.
struct NcclRowTraits {
  bool reduces = false;
  bool hasRoot = false;
  bool checksValues = false;
  bool checksInPlace = true;
  double shares = 1;  ///< size over the bytes that `count` stands for
};

/// The columns of an nccl-tests table. Options such as -I and -S add some, so the header decides.
class NcclLayout {
 public:
  /// For rows without a header, which are taken to have the usual columns.
  NcclLayout() = default;
  NcclLayout(const QString& header, const FileReading& reading);

  /// `fields` has at least the size, count and type. Nothing if the row does not fit.
  std::optional<NcclRow> read(QStringList fields, int line, NcclRowTraits& traits,
                              const FileReading& reading) const;

 private:
  QStringList timings_;  ///< the headings from the first time on
};

}  // namespace weft
