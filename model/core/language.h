#pragma once

#include <QString>

namespace weft {

/// Sets the language of all text, and how figures are written for people. Files and JSON never
/// depend on it. `name` is a locale such as "zh_CN"; an empty one means the system's. Needs an
/// application object.
void useLanguage(const QString& name = {});

}  // namespace weft
