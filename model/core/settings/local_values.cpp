#include "model/core/settings/local_values.h"

#include <cmath>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/parse.h"
#include "model/core/tr.h"
#include "model/core/typed_numbers.h"

namespace weft {
namespace {

QString localNumberOf(const SettingSpec& spec, double value) {
  if (spec.kind == ValueKind::Ratio) return localNumber(value) + ":1";
  if (spec.kind == ValueKind::Integer && value >= 1e6) {
    // Shortened only where that reads back as the same number.
    QString brief = formatLargeCount(value);
    if (const auto read = parseCount(plainNumbers(brief)); read && std::abs(*read - value) < 0.5)
      return brief;
  }
  return *spec.unit == '\0' ? localNumber(value) : localNumber(value) + ' ' + spec.unit;
}

}  // namespace

QString localValue(const SettingSpec& spec, const QString& canonicalValue) {
  if (canonicalValue.isEmpty() || !isNumeric(spec)) return canonicalValue;
  return localNumberOf(spec, canonicalValue.toDouble());
}

QString typedValue(const SettingSpec& spec, const QString& typed) {
  if (!isNumeric(spec)) return typed;
  const bool isWhole = spec.kind == ValueKind::Integer;
  const QString plain = plainNumbers(typed, isWhole ? Fractions::Unlikely : Fractions::Expected);
  try {
    return spec.canonical(plain);
  } catch (const InputError&) {
    // The same refusal, with limits that can be typed here.
    throw InputError((isWhole ? Tr::tr("\"%1\" is not a whole number from %2 to %3.")
                              : Tr::tr("\"%1\" is not a number from %2 to %3."))
                         .arg(typed.trimmed().left(60), localNumberOf(spec, spec.least),
                              localNumberOf(spec, spec.most)));
  }
}

}  // namespace weft
