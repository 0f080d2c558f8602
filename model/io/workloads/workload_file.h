#pragma once

#include <QByteArray>

#include "model/design/own_workload.h"
#include "model/io/sheets/reading.h"

namespace weft {

/// A table of compute times and collectives, AICB's CSV, or the text that AICB writes for SimAI:
/// the content decides which. docs/formats.md describes them. Throws InputError.
OwnWorkload readOwnWorkload(const QString& path, const FileReading& reading = {});
OwnWorkload parseOwnWorkload(const QByteArray& bytes, const QString& origin,
                             const FileReading& reading = {});

}  // namespace weft
