#pragma once

#include "model/design/attachments.h"
#include "views/report/writers/report_content.h"

namespace weft::report {

inline constexpr const char* logoKey = "report.logo";

/// Keeps a PNG, JPEG or SVG file's picture in the project, without its metadata. Throws InputError.
void storeLogo(Attachments& attachments, const QString& path);
/// Throws InputError if the stored logo is damaged.
void addLogo(Cover& cover, const Attachments& attachments);

}  // namespace weft::report
