#pragma once

#include <QString>

namespace weft {

/// A setting's stored choice as people read it: "Top of rack" for "tor".
QString choiceTitle(const QString& name);

}  // namespace weft
