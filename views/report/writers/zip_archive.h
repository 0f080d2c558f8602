#pragma once

#include <vector>

#include <QByteArray>

namespace weft::report {

struct ZipEntry {
  QByteArray path;
  QByteArray content;
};

/// Throws std::bad_alloc, which is the only way that packing in memory fails.
QByteArray zipArchive(const std::vector<ZipEntry>& entries);

}  // namespace weft::report
