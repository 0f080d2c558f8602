#include "model/core/settings/settings.h"

#include "model/core/error.h"
#include "model/core/tr.h"

namespace weft {

Assignment Assignment::parse(const QString& text) {
  if (!text.contains('='))
    throw InputError(Tr::tr("\"%1\" is not of the form KEY=VALUE.").arg(text));
  return {text.section('=', 0, 0), text.section('=', 1)};
}

void Settings::set(const SettingSpec& spec, const QString& typed) {
  const QString value = spec.canonical(typed);
  if (value.isEmpty()) {
    unset(spec);
    return;
  }
  if (spec.parse != nullptr) parsed_.insert(spec.key, spec.parse(value));
  values_.insert(spec.key, value);
  ignored_.remove(spec.key);
}

void Settings::restore(const SettingSpec& spec, const QString& text) {
  try {
    set(spec, text);
  } catch (const InputError& error) {
    if (!spec.isStoredUnchecked) throw;
    ignored_.insert(spec.key, {text, error.message()});
  }
}

void Settings::unset(const SettingSpec& spec) {
  values_.remove(spec.key);
  parsed_.remove(spec.key);
  ignored_.remove(spec.key);
}

void Settings::overlay(const Settings& other) {
  values_.insert(other.values_);
  parsed_.insert(other.parsed_);
  ignored_.insert(other.ignored_);
}

QMap<QString, QString> Settings::toSave() const {
  QMap<QString, QString> all;
  for (const auto& [key, value] : ignored_.asKeyValueRange()) all.insert(key, value.text);
  all.insert(values_);
  return all;
}

void Settings::copyFrom(const Settings& other, const QString& key) {
  if (other.values_.contains(key)) values_.insert(key, other.values_[key]);
  if (other.parsed_.contains(key)) parsed_.insert(key, other.parsed_[key]);
  if (other.ignored_.contains(key)) ignored_.insert(key, other.ignored_[key]);
}

}  // namespace weft
