#pragma once

#include <QString>

/// Numbers in forms, which follow the user's locale. Files and the command line never do.
namespace weft {

/// With every digit, as the locale prints it: 1024.5 is "1.024,5" in German.
QString localNumber(double value);

enum class Fractions { Expected, Unlikely };

/// The text with each number rewritten for the functions of parse.h: the German "1.024,5 kW"
/// becomes "1024.5 kW". Throws InputError for a number that could be read in two ways. Where
/// fractions are unlikely, as in a count, "1.024" in English is one of those.
QString plainNumbers(const QString& typed, Fractions fractions = Fractions::Expected);

}  // namespace weft
