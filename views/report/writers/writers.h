#pragma once

#include "views/report/writers/report_content.h"

namespace weft::report {

QByteArray pdfOf(const std::vector<Drawing>& pages, const Cover& cover, Paper paper);
/// One file, with its pictures inside and no script.
QByteArray htmlOf(const Report& report);
QByteArray docxOf(const Report& report);
QString svgOf(const Drawing& drawing, const QString& title);

/// Safe in XML and HTML text and attributes. Characters that XML forbids become spaces.
QString escaped(const QString& text);

}  // namespace weft::report
