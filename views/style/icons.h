#pragma once

#include <QIcon>

namespace weft {

/// The strokes of resources/style/icons/NAME.svg in the theme's colours: quiet as a rule, and the
/// accent while its button is checked.
QIcon iconNamed(const QString& name);

}  // namespace weft
