#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <QString>

#include "model/core/value.h"
#include "model/design/design.h"

namespace weft {

struct Scenario;

enum class Severity { Error, Warning, Note };
constexpr auto enumNames(Severity /*unused*/) {
  return std::array{"error", "warning", "note"};
}

/// Declared once, beside the check that raises it. Scripts rely on `code`. The texts are
/// untranslated, and %1 to %9 in them stand for a finding's arguments.
struct FindingKind {
  const char* code;
  Severity severity;
  const char* title;
  const char* detail;
  const char* fixLabel = "";
};

struct Finding {
  const FindingKind* kind = nullptr;
  ItemId subject;  ///< null for the design as a whole
  /// Typed, never formatted or translated: those in the title say which finding a waiver is for.
  std::vector<Value> arguments;
  std::function<void(Scenario&)> fix;  ///< may be empty; may throw InputError
  QString waivedBecause;               ///< the user's reason: see model/checks/waivers.h

  [[nodiscard]] bool isWaived() const { return !waivedBecause.isEmpty(); }

  [[nodiscard]] QString code() const { return kind->code; }
  [[nodiscard]] Severity severity() const { return kind->severity; }
  [[nodiscard]] QString title() const;
  [[nodiscard]] QString detail() const;
  [[nodiscard]] QString fixLabel() const;
  [[nodiscard]] QString message() const { return title() + ". " + detail(); }
};

using Findings = std::vector<Finding>;

/// Both lists, errors first and waived findings last.
Findings mergedBySeverity(Findings first, const Findings& second);
/// Waived ones do not count.
bool hasErrors(const Findings& findings);

}  // namespace weft
