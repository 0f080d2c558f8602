#pragma once

#include <QStringList>

namespace weft {

/// In the language of the texts, from a code such as DE. An unknown code stands for itself.
QString countryName(const QString& code);
/// The two-letter codes of all countries, in the order of their names.
QStringList countryCodes();

}  // namespace weft
