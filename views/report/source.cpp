#include "views/report/source.h"

#include "views/report/report.h"
#include "views/results/compare/compared_tests.h"

namespace weft::report {

Source::Source(Project project, int variant, Audience audience)
    : project_(std::move(project)),
      variant_(variant),
      scenario_(project_.scenario(variant)),
      audience_(audience),
      evaluations_(project_.variants.size()) {}

const Inventory& Source::inventory() const {
  auto& known = evaluations_[variant_].inventory;
  if (!known) known = std::make_shared<const Inventory>(takeInventory(scenario_, cancel_));
  return *known;
}

const Evaluation& Source::evaluationOf(int variant) const {
  Evaluation& known = evaluations_.at(variant);
  if (known.inventory && known.simulation) return known;
  const Scenario chosen = project_.scenario(variant);
  if (!known.inventory)
    known.inventory = std::make_shared<const Inventory>(takeInventory(chosen, cancel_));
  known.simulation =
      std::make_shared<const Simulation>(simulate(chosen, *known.inventory, cancel_));
  return known;
}

const std::shared_ptr<const Comparison>& Source::comparison() const {
  if (!comparison_) {
    Comparison made = compareVariants(project_, evaluations_, cancel_);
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
