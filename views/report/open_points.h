#pragma once

#include "views/report/source.h"

/// Findings speak to the architect, of settings and pages. These speak to the customer.
namespace weft::report {

struct OpenPoint {
  QString title;
  QString detail;

  [[nodiscard]] QString message() const;
};

OpenPoint openPointOf(const Finding& finding, const Design& design);
/// Every error and warning does, and the notes that are about the design itself.
bool concernsCustomer(const Finding& finding);

/// Calls a switch such as "oob-agg-1" by its tier. Those of the compute network are on the drawing
/// under their own names, and keep them.
QString withPlainDeviceNames(QString text, const Design& design);

}  // namespace weft::report
