#pragma once

#include "simengine/analysis/sweep/search.h"
#include "views/widgets/field_form.h"

namespace weft {

/// What to vary, and what to look for.
class SweepForm : public QWidget {
 public:
  SweepForm();

  /// Both throw InputError.
  [[nodiscard]] Goal goal() const;
  [[nodiscard]] std::vector<SweepAxis> axes(const Catalog& catalog) const;

 private:
  void addAxis(const SettingSpec& varied, const QString& values);

  QVBoxLayout* rows_;
  TypedGoal typed_{.objective = nameOf(Objective::Everything), .mustPass = true};
};

}  // namespace weft
