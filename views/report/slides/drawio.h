#pragma once

#include "views/diagram/diagram.h"

namespace weft::report {

/// An uncompressed draw.io file with one page. No label is HTML.
QByteArray drawioOf(const Diagram& diagram, const QString& title);

}  // namespace weft::report
