#pragma once

#include <any>
#include <array>
#include <concepts>
#include <type_traits>
#include <vector>

#include <QStringList>

#include "model/core/enum_names.h"

namespace weft {

/// Where a setting appears in forms and in the reference. It also decides who owns the value.
enum class SettingTopic {
  Project,
  Cluster,
  Fabric,
  Site,
  Prices,
  Extras,
  Traffic,
  Congestion,
  Placement,
  Job,
  ModelShape,
  Parallelism,
  Run,
  Serving,
  Acceptance,
  Addressing,
  Report,
  Quote
};

/// As forms and the reference list them.
inline constexpr std::array topicsInOrder{
    SettingTopic::Project,    SettingTopic::Cluster,    SettingTopic::Fabric,
    SettingTopic::Site,       SettingTopic::Prices,     SettingTopic::Extras,
    SettingTopic::Traffic,    SettingTopic::Congestion, SettingTopic::Placement,
    SettingTopic::Job,        SettingTopic::ModelShape, SettingTopic::Parallelism,
    SettingTopic::Run,        SettingTopic::Serving,    SettingTopic::Acceptance,
    SettingTopic::Addressing, SettingTopic::Report,     SettingTopic::Quote};

QString topicTitle(SettingTopic topic);
/// Variants share the project's name and its workload; each has its own fabric.
bool isSharedByVariants(SettingTopic topic);
/// Whether a simulation's result can depend on the topic's settings.
bool affectsSimulation(SettingTopic topic);

enum class ValueKind { Integer, Number, Ratio, YesNo, Choice, ChoiceList, Text };

/// Which list outside the declaration offers the values of a text setting.
enum class Lookup { None, Gpu, Server, Switch, Model, Firewall, LoadBalancer, Nic, Blueprint };

/// All that is known of a setting. Forms, `--set`, files and docs/settings.md come from this.
struct SettingSpec {
  const char* key = "";
  SettingTopic topic = SettingTopic::Project;
  const char* label = "";  ///< untranslated, like `help`
  const char* help = "";
  const char* fallback = "";  ///< the default as typed; empty where Weft chooses
  double least = 0;
  double most = 0;  ///< of a text, its characters; 0 there is the usual limit
  const char* unit = "";
  double unitInSi = 1;
  bool resizes = false;  ///< a requirement: changing it sizes the design again
  Lookup lookup = Lookup::None;
  ValueKind kind = ValueKind::Text;  ///< follows from the type, except for Ratio
  /// Projects may hold text here that was never checked: see Settings::restore().
  bool isStoredUnchecked = false;
  QStringList choices;                          ///< follows from the type
  std::any (*parse)(const QString&) = nullptr;  ///< follows from a Parsed type

  /// The one spelling in which a value is stored; empty for "let Weft choose". Throws InputError.
  [[nodiscard]] QString canonical(const QString& typed) const;
  /// A stored value as forms show it, with its unit.
  [[nodiscard]] QString display(const QString& canonicalValue) const;
  /// What may be typed, in words.
  [[nodiscard]] QString allowedValues() const;
};

/// Every declared setting, by topic and then in order of declaration.
const std::vector<const SettingSpec*>& allSettings();
/// Throws InputError, which suggests the nearest key.
const SettingSpec& settingByKey(const QString& key);

void registerSetting(const SettingSpec* spec);

template <class T>
inline constexpr bool isEnumList = false;
template <NamedEnum E>
inline constexpr bool isEnumList<std::vector<E>> = true;

/// Text with a form of its own, such as a list. `T::parse` runs once, when the text is set, and
/// refuses it by throwing InputError. It never gets empty text, which stands for `T{}`.
template <class T>
concept Parsed = requires(const QString& text) {
  { T::parse(text) } -> std::same_as<T>;
};

/// Declares a setting whose value is read as T: an integer, double, Quantity, bool, QString,
/// named enum, vector of a named enum, or Parsed type.
template <class T>
class Setting : public SettingSpec {
 public:
  explicit Setting(SettingSpec spec) : SettingSpec(std::move(spec)) {
    if constexpr (std::is_same_v<T, bool>) {
      kind = ValueKind::YesNo;
      choices = QStringList{"yes", "no"};
    } else if constexpr (std::is_integral_v<T>) {
      kind = ValueKind::Integer;
    } else if constexpr (NamedEnum<T>) {
      kind = ValueKind::Choice;
      choices = allNames<T>();
    } else if constexpr (isEnumList<T>) {
      kind = ValueKind::ChoiceList;
      choices = allNames<typename T::value_type>();
    } else if constexpr (Parsed<T>) {
      parse = [](const QString& text) { return std::any(T::parse(text)); };
      isStoredUnchecked = true;
    } else if constexpr (!std::is_same_v<T, QString>) {
      if (kind != ValueKind::Ratio) kind = ValueKind::Number;
    }
    registerSetting(this);
  }
  Setting(const Setting&) = delete;
  Setting& operator=(const Setting&) = delete;

  [[nodiscard]] T decode(const QString& stored) const {
    if constexpr (std::is_same_v<T, QString>) {
      return stored;
    } else if constexpr (std::is_same_v<T, bool>) {
      return stored == "yes";
    } else if constexpr (std::is_integral_v<T>) {
      return static_cast<T>(stored.toLongLong());
    } else if constexpr (NamedEnum<T>) {
      return enumFromName<T>(stored).value();
    } else if constexpr (isEnumList<T>) {
      T all;
      for (const QString& name : stored.split(',', Qt::SkipEmptyParts)) {
        all.push_back(enumFromName<typename T::value_type>(name).value());
      }
      return all;
    } else if constexpr (Parsed<T>) {
      return stored.isEmpty() ? T{} : T::parse(stored);
    } else {
      return T(stored.toDouble() * unitInSi);
    }
  }
};

}  // namespace weft
