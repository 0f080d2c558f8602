#pragma once

#include <memory>
#include <vector>

#include "model/io/writers/exported.h"
#include "simengine/analysis/compare/comparison.h"
#include "simengine/study/study.h"

namespace weft::report {

struct Report;

/// What documents are made from. Each result is worked out when it is first needed, so a cable
/// list simulates nothing and a full set simulates once. One thread uses a Source at a time.
class Source {
 public:
  /// `studies` are those of all variants, where the caller has them already.
  Source(Project project, int variant, Audience audience = Audience::Customer,
         std::vector<Study> studies = {});

  void adopt(std::shared_ptr<const Comparison> comparison) { comparison_ = std::move(comparison); }
  [[nodiscard]] Source cancelledBy(const CancelToken& cancel) const {
    Source copy = *this;
    copy.cancel_ = cancel;
    return copy;
  }
  /// With the results that are known so far.
  [[nodiscard]] Source showing(int variant) const {
    Source copy = *this;
    copy.variant_ = variant;
    copy.scenario_ = project_.scenario(variant);
    copy.report_.reset();
    return copy;
  }

  [[nodiscard]] const Project& project() const { return project_; }
  [[nodiscard]] int variant() const { return variant_; }
  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const Settings& settings() const { return scenario_.settings; }
  [[nodiscard]] Audience audience() const { return audience_; }
  [[nodiscard]] const CancelToken& cancel() const { return cancel_; }
  [[nodiscard]] const Study& study() const { return studies_.at(variant_); }

  /// These throw InputError and Cancelled.
  [[nodiscard]] const Inventory& inventory() const { return study().inventory(cancel_); }
  [[nodiscard]] Evaluation evaluation() const { return evaluationOf(variant_); }
  [[nodiscard]] Evaluation evaluationOf(int variant) const {
    return studies_.at(variant).evaluation(cancel_);
  }
  [[nodiscard]] const std::shared_ptr<const Comparison>& comparison() const;
  [[nodiscard]] const Report& report() const;
  [[nodiscard]] ExportInput exportInput() const {
    return {project_, scenario_, inventory(), audience_};
  }

 private:
  Project project_;
  int variant_;
  Scenario scenario_;
  Audience audience_;
  CancelToken cancel_;
  std::vector<Study> studies_;
  mutable std::shared_ptr<const Comparison> comparison_;
  mutable std::shared_ptr<const Report> report_;
};

}  // namespace weft::report
