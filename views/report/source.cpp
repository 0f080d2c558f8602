#include "views/report/source.h"

#include "views/report/logo.h"

namespace weft::report {
namespace {

Project withoutLook(Project project) {
  project.shared = project.shared.inSections(
      [](Section section) { return section != Section::Report && section != Section::Project; });
  project.attachments.remove(logoKey);
  return project;
}

}  // namespace

Source::Source(Project project, int variant, Audience audience, CancelToken cancel)
    : project_(std::move(project)),
      variant_(variant),
      scenario_(project_.scenario(variant)),
      audience_(audience),
      cancel_(std::move(cancel)),
      evaluations_(project_.variants.size()) {}

void Source::reuse(const Source& earlier) {
  if (withoutLook(project_) == withoutLook(earlier.project_)) evaluations_ = earlier.evaluations_;
}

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

}  // namespace weft::report
