#pragma once

#include <optional>

#include <QMap>

#include "model/core/settings/setting.h"

namespace weft {

/// The values that the user has set, each checked against its declaration.
class Settings {
 public:
  /// Empty text, or "auto", goes back to the default. Throws InputError.
  void set(const SettingSpec& spec, const QString& typed) {
    const QString value = spec.canonical(typed);
    if (value.isEmpty()) {
      unset(spec);
    } else {
      values_.insert(spec.key, value);
    }
  }
  void unset(const SettingSpec& spec) { values_.remove(spec.key); }
  void overlay(const Settings& other) { values_.insert(other.values_); }

  [[nodiscard]] bool isSet(const SettingSpec& spec) const { return values_.contains(spec.key); }
  /// The stored value or the default, in canonical form; empty where Weft chooses.
  [[nodiscard]] QString text(const SettingSpec& spec) const {
    return isSet(spec) ? values_.value(spec.key) : spec.canonical(spec.fallback);
  }

  /// For a setting with a default.
  template <class T>
  [[nodiscard]] T get(const Setting<T>& setting) const {
    return setting.decode(text(setting));
  }
  /// Nothing unless the user has set it.
  template <class T>
  [[nodiscard]] std::optional<T> find(const Setting<T>& setting) const {
    return isSet(setting) ? std::optional<T>(get(setting)) : std::nullopt;
  }

  template <class Predicate>
  [[nodiscard]] Settings inTopics(Predicate isWanted) const {
    Settings some;
    for (const SettingSpec* spec : allSettings()) {
      if (isWanted(spec->topic) && isSet(*spec)) some.values_.insert(spec->key, text(*spec));
    }
    return some;
  }

  [[nodiscard]] const QMap<QString, QString>& stored() const { return values_; }
  bool operator==(const Settings&) const = default;

 private:
  QMap<QString, QString> values_;
};

}  // namespace weft
