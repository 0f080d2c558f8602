#pragma once

#include "model/io/writers/exported.h"
#include "simengine/analysis/compare/comparison.h"

namespace weft::report {

struct Report;

/// What documents are made from. Each result is worked out when it is first needed, so a cable
/// list simulates nothing and a full set simulates once. One thread uses a Source at a time.
class Source {
 public:
  Source(Project project, int variant, Audience audience = Audience::Customer);

  /// Takes results that the caller already has.
  void adopt(int variant, const Evaluation& evaluation) { evaluations_.at(variant) = evaluation; }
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

  /// These throw InputError and Cancelled.
  [[nodiscard]] const Inventory& inventory() const;
  [[nodiscard]] const Evaluation& evaluation() const { return evaluationOf(variant_); }
  [[nodiscard]] const Evaluation& evaluationOf(int variant) const;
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
  mutable std::vector<Evaluation> evaluations_;
  mutable std::shared_ptr<const Comparison> comparison_;
  mutable std::shared_ptr<const Report> report_;
};

}  // namespace weft::report
