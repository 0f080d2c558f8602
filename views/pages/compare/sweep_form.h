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
  void addAxis(const QString& key, const QString& values);

  QVBoxLayout* rows_;
  QMap<QString, QString> typed_{{"find", "all"}};
};

}  // namespace weft
