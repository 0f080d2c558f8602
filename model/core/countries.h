#pragma once

#include <QStringList>

namespace weft {

/// In the language of the texts, from a code such as DE. An unknown code stands for itself.
QString countryName(const QString& code);
/// The two-letter codes of all countries, in the order of their names.
QStringList countryCodes();
/// As in "IDR Indonesian Rupiah", in the language of the texts.
QString currencyTitle(const QString& code);
/// Of the currencies in use, in alphabetical order.
QStringList currencyCodes();

}  // namespace weft
