#pragma once

#include <QByteArray>

#include "views/report/writers/report_content.h"

namespace weft::report {

/// A PNG, JPEG or SVG file's picture as a project keeps it: a PNG without metadata. Throws
/// InputError.
QByteArray readLogo(const QString& path);
/// Does nothing for an empty one. Throws InputError if it is damaged.
void addLogo(Cover& cover, const QByteArray& png);

}  // namespace weft::report
