#pragma once

#include <QStringList>

namespace weft {

/// The names of the models in resources/models.
QStringList modelPresets();

}  // namespace weft
