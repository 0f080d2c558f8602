#include "model/core/settings/setting.h"

#include <algorithm>
#include <cmath>

#include <QLocale>
#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/parse.h"
#include "model/core/tr.h"

namespace weft {
namespace {

int longestText(const SettingSpec& spec) {
  return spec.most > 0 ? static_cast<int>(spec.most) : 1000;
}

QString plainNumber(double value) {
  return QString::number(value, 'g', 15);
}

std::optional<QString> canonicalNumber(const SettingSpec& spec, const QString& text) {
  std::optional<double> value;
  if (spec.kind == ValueKind::Ratio) {
    value = parseRatio(text);
  } else if (*spec.unit == '\0') {
    value = parseCount(text);
  } else {
    value = parseInUnit(text, spec.unit);
  }
  if (!value || *value < spec.least || *value > spec.most) return std::nullopt;
  if (spec.kind != ValueKind::Integer) return plainNumber(*value);
  // "15.6T" is whole, though its product in floating point may not be.
  if (std::abs(*value - std::round(*value)) > 1e-15 * std::abs(*value)) return std::nullopt;
  return QString::number(std::llround(*value));
}

std::optional<QString> canonicalChoices(const SettingSpec& spec, const QString& text) {
  static const QRegularExpression separators("[,;\\s]+");
  const QStringList typed = text.toLower().split(separators, Qt::SkipEmptyParts);
  const auto isChoice = [&](const QString& name) { return spec.choices.contains(name); };
  if (typed.isEmpty() || !std::ranges::all_of(typed, isChoice)) return std::nullopt;
  if (spec.kind != ValueKind::ChoiceList && typed.size() > 1) return std::nullopt;
  QStringList chosen = spec.choices;
  chosen.removeIf([&](const QString& name) { return !typed.contains(name); });
  return chosen.join(',');
}

}  // namespace

QString topicTitle(SettingTopic topic) {
  switch (topic) {
    case SettingTopic::Project:
      return Tr::tr("Project");
    case SettingTopic::Cluster:
      return Tr::tr("Cluster");
    case SettingTopic::Fabric:
      return Tr::tr("Fabric");
    case SettingTopic::Site:
      return Tr::tr("Site");
    case SettingTopic::Prices:
      return Tr::tr("Prices");
    case SettingTopic::Traffic:
      return Tr::tr("Traffic");
    case SettingTopic::Placement:
      return Tr::tr("Placement");
    case SettingTopic::Job:
      return Tr::tr("Job");
    case SettingTopic::ModelShape:
      return Tr::tr("Model shape");
    case SettingTopic::Parallelism:
      return Tr::tr("Parallelism");
    case SettingTopic::Extras:
      return Tr::tr("Beyond the fabric");
    case SettingTopic::Congestion:
      return Tr::tr("Congestion control");
    case SettingTopic::Run:
      return Tr::tr("The whole run");
    case SettingTopic::Serving:
      return Tr::tr("Serving");
    case SettingTopic::Acceptance:
      return Tr::tr("Acceptance");
    case SettingTopic::Addressing:
      return Tr::tr("Addresses and port names");
    case SettingTopic::Report:
      return Tr::tr("Report");
    case SettingTopic::Quote:
      return Tr::tr("Quote");
  }
  return {};
}

bool isSharedByVariants(SettingTopic topic) {
  switch (topic) {
    case SettingTopic::Cluster:
    case SettingTopic::Fabric:
    case SettingTopic::Site:
    case SettingTopic::Extras:
    case SettingTopic::Traffic:
    case SettingTopic::Congestion:
    case SettingTopic::Placement:
    case SettingTopic::Addressing:
      return false;
    case SettingTopic::Project:
    case SettingTopic::Prices:
    case SettingTopic::Job:
    case SettingTopic::ModelShape:
    case SettingTopic::Parallelism:
    case SettingTopic::Run:
    case SettingTopic::Serving:
    case SettingTopic::Acceptance:
    case SettingTopic::Report:
    case SettingTopic::Quote:
      return true;
  }
  return false;
}

bool affectsSimulation(SettingTopic topic) {
  return topic != SettingTopic::Project && topic != SettingTopic::Prices &&
         topic != SettingTopic::Extras && topic != SettingTopic::Acceptance &&
         topic != SettingTopic::Addressing && topic != SettingTopic::Report &&
         topic != SettingTopic::Quote;
}

QString SettingSpec::canonical(const QString& typed) const {
  const QString text = typed.trimmed();
  const bool isFreeText = kind == ValueKind::Text && lookup == Lookup::None;
  const bool asksForDefault = !isFreeText && !choices.contains("auto") && text.toLower() == "auto";
  if (text.isEmpty() || asksForDefault) return {};
  std::optional<QString> value;
  if (kind == ValueKind::Text) {
    if (text.size() <= longestText(*this)) value = text;
  } else {
    value = choices.isEmpty() ? canonicalNumber(*this, text) : canonicalChoices(*this, text);
  }
  if (!value) {
    throw InputError(
        Tr::tr("%1 cannot be \"%2\": it takes %3.").arg(key, text.left(60), allowedValues()));
  }
  return *value;
}

QString SettingSpec::display(const QString& canonicalValue) const {
  if (canonicalValue.isEmpty()) return {};
  if (kind == ValueKind::Ratio) return canonicalValue + ":1";
  if (kind == ValueKind::Integer) {
    // Shortened only where that reads back as the same number.
    QString brief = formatLargeCount(canonicalValue.toDouble());
    const double value = canonicalValue.toDouble();
    if (value >= 1e6 && parseCount(brief) == value) return brief;
  }
  return *unit == '\0' ? canonicalValue : canonicalValue + ' ' + unit;
}

QString SettingSpec::allowedValues() const {
  const QString from = display(plainNumber(least));
  const QString to = display(plainNumber(most));
  switch (kind) {
    case ValueKind::Integer:
      return Tr::tr("a whole number from %1 to %2").arg(from, to);
    case ValueKind::Number:
      return Tr::tr("a number from %1 to %2").arg(from, to);
    case ValueKind::Ratio:
      return Tr::tr("a ratio from %1 to %2").arg(from, to);
    case ValueKind::YesNo:
    case ValueKind::Choice:
      return Tr::tr("one of %1").arg(choices.join(", "));
    case ValueKind::ChoiceList:
      return Tr::tr("some of %1").arg(choices.join(", "));
    case ValueKind::Text:
      return Tr::tr("text of up to %1 characters").arg(longestText(*this));
  }
  return {};
}

}  // namespace weft
