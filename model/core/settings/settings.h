#pragma once

#include <any>
#include <optional>

#include <QMap>

#include "model/core/settings/setting.h"

namespace weft {

struct Assignment {
  QString key;
  QString value;

  /// From "KEY=VALUE". Throws InputError.
  static Assignment parse(const QString& text);
};

/// Stored text that its setting does not take. It has no effect, and stays until it is replaced.
struct IgnoredValue {
  QString text;
  QString cause;

  bool operator==(const IgnoredValue&) const = default;
};

/// The values that the user has set, each checked against its declaration.
class Settings {
 public:
  /// Empty text, or "auto", goes back to the default. Throws InputError.
  void set(const SettingSpec& spec, const QString& typed);
  /// As set(), for a value from a project. A bad one of a setting that `isStoredUnchecked` is
  /// ignored, so that the project still opens.
  void restore(const SettingSpec& spec, const QString& text);
  void unset(const SettingSpec& spec);
  void overlay(const Settings& other);

  [[nodiscard]] bool isSet(const SettingSpec& spec) const { return values_.contains(spec.key); }
  /// The stored value or the default, in canonical form; empty where Weft chooses.
  [[nodiscard]] QString text(const SettingSpec& spec) const {
    return isSet(spec) ? values_.value(spec.key) : spec.canonical(spec.fallback);
  }

  /// For a setting with a default.
  template <class T>
  [[nodiscard]] T get(const Setting<T>& setting) const {
    if constexpr (Parsed<T>) {
      if (isSet(setting)) return std::any_cast<T>(parsed_.value(setting.key));
    }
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
      if (isWanted(spec->topic)) some.copyFrom(*this, spec->key);
    }
    return some;
  }

  /// The values in force, by key.
  [[nodiscard]] const QMap<QString, QString>& stored() const { return values_; }
  [[nodiscard]] const QMap<QString, IgnoredValue>& ignored() const { return ignored_; }
  /// What a file keeps: both of those.
  [[nodiscard]] QMap<QString, QString> toSave() const;

  bool operator==(const Settings& other) const {
    return values_ == other.values_ && ignored_ == other.ignored_;
  }

 private:
  void copyFrom(const Settings& other, const QString& key);

  QMap<QString, QString> values_;
  QMap<QString, std::any> parsed_;  ///< follows from `values_`
  QMap<QString, IgnoredValue> ignored_;
};

}  // namespace weft
