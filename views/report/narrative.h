#pragma once

#include "model/checks/growth.h"
#include "views/report/source.h"

/// What a consultant would say of a design, for the report, its short form and the slides. Each
/// item is one point of a sentence or two. A list is empty where there is nothing to say. All throw
/// InputError and Cancelled.
namespace weft::report {

QStringList theNeed(const Source& source);
/// Which vendor's architecture the design follows. Empty if none.
QString architectureFollowed(const Source& source);
QStringList whatIsBuilt(const Source& source);
QStringList whyThisDesign(const Source& source);

/// Worked out once for all documents.
const GrowthPlan& growthPlanOf(const Source& source);
QStringList boughtForGrowth(const Source& source);
/// The first error of each phase that has one.
QStringList errorsOfPhases(const Source& source);

QStringList whatItDelivers(const Source& source);
QStringList bottlenecks(const Source& source);
QStringList whatItCosts(const Source& source);
/// Which figures are estimates, and whether times have been checked against measurements.
QStringList howSure(const Source& source);

}  // namespace weft::report
