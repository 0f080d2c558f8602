#pragma once

#include "views/results/section.h"

/// Results for a terminal, in aligned columns. Each line ends in a newline.
namespace weft {

QString asText(const Metrics& metrics);
/// With its headings, unless no column has one.
QString asText(const Table& table);
/// An empty line stands between its items. Charts and pictures are left out.
QString asText(const Section& section);

}  // namespace weft
