#pragma once

#include <QString>

#include "model/core/error.h"

/// Files that people in this job have, and that are not what a reader wants.
namespace weft {

enum class FileUse { Topology, Counters, NcclLog, Serving, Prices, Other };

/// Throws InputError if the file is of a known kind that does not serve the use. The message names
/// the kind, and says what to bring instead or where to take it.
void refuseKnownFormat(const QByteArray& bytes, const QString& origin, FileUse use);

/// Runs `read`. If that refuses a file of a known other kind, the refusal says so instead.
template <class Read>
auto namingKnownFormats(const QByteArray& bytes, const QString& origin, FileUse use, Read read) {
  try {
    return read();
  } catch (const InputError&) {
    refuseKnownFormat(bytes, origin, use);
    throw;
  }
}

}  // namespace weft
