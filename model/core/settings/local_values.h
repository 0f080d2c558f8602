#pragma once

#include "model/core/settings/setting.h"

/// A setting's value as a form shows and takes it: in the user's locale.
namespace weft {

/// With its unit. typedValue() reads it back as the same value.
QString localValue(const SettingSpec& spec, const QString& canonicalValue);
/// What was typed, as the command line would take it. Throws InputError.
QString typedValue(const SettingSpec& spec, const QString& typed);

inline bool isNumeric(const SettingSpec& spec) {
  return spec.kind == ValueKind::Integer || spec.kind == ValueKind::Number ||
         spec.kind == ValueKind::Ratio;
}

}  // namespace weft
