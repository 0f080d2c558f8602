#include "views/report/source.h"

#include "model/core/integers.h"
#include "views/report/report.h"

namespace weft::report {

Source::Source(Project project, int variant, Audience audience, std::vector<Study> studies)
    : project_(std::move(project)),
      variant_(variant),
      scenario_(project_.scenario(variant)),
      audience_(audience),
      studies_(std::move(studies)) {
  for (int i = countOf(studies_); i < countOf(project_.variants); ++i)
    studies_.emplace_back(project_.scenario(i));
}

const std::shared_ptr<const Comparison>& Source::comparison() const {
  if (!comparison_) {
    Comparison made = compareVariants(project_, studies_, cancel_);
    addAcceptance(made, cancel_);
    comparison_ = std::make_shared<const Comparison>(std::move(made));
  }
  return comparison_;
}

const Report& Source::report() const {
  if (!report_) report_ = std::make_shared<const Report>(buildReport(*this));
  return *report_;
}

}  // namespace weft::report
