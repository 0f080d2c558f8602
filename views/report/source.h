#pragma once

#include <memory>
#include <vector>

#include "model/core/language.h"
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

  /// One that was made in the same language.
  void adopt(std::shared_ptr<const Comparison> comparison) {
    results_.back().comparison = std::move(comparison);
  }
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
  /// For a LanguageScope. None where documents are in the window's language.
  [[nodiscard]] const std::optional<QLocale>& language() const { return language_; }
  [[nodiscard]] const Study& study() const { return results().studies.at(variant_); }

  /// These throw InputError and Cancelled.
  [[nodiscard]] const Inventory& inventory() const { return study().inventory(cancel_); }
  [[nodiscard]] Evaluation evaluation() const { return evaluationOf(variant_); }
  [[nodiscard]] Evaluation evaluationOf(int variant) const {
    return results().studies.at(variant).evaluation(cancel_);
  }
  [[nodiscard]] const std::shared_ptr<const Comparison>& comparison() const;
  [[nodiscard]] const Report& report() const;
  [[nodiscard]] ExportInput exportInput() const {
    return {project_, scenario_, inventory(), audience_};
  }

 private:
  /// Bills hold words, so each language has results of its own.
  struct Results {
    std::vector<Study> studies;
    std::shared_ptr<const Comparison> comparison;
  };
  [[nodiscard]] Results& results() const {
    return LanguageScope::current() ? results_.back() : results_.front();
  }

  Project project_;
  int variant_;
  Scenario scenario_;
  Audience audience_;
  CancelToken cancel_;
  std::optional<QLocale> language_;
  mutable std::vector<Results> results_;  ///< the window's, then the documents' if those differ
  mutable std::shared_ptr<const Report> report_;
};

}  // namespace weft::report
