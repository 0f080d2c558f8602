#pragma once

#include "simengine/analysis/compare/outcome.h"

namespace weft {

inline constexpr int mostSweepDesigns = 100'000;

struct SweepAxis {
  const SettingSpec* spec = nullptr;
  QStringList values;  ///< canonical, each once

  /// `values` lists values and ranges: "1,2,3:1", "1..4", "100..400+100", "1..16*2", or "all" for
  /// every choice. Semicolons separate values that hold commas. Throws InputError.
  static SweepAxis parse(const SettingSpec& spec, const QString& values, const Catalog& catalog);
  /// Whether designs that differ in it do different work, so that neither can beat the other.
  [[nodiscard]] bool changesTheWork() const;
};

/// Every combination of the axes' values, numbered with the last axis turning fastest.
class SweepPlan {
 public:
  /// `fixed` is set in every design. Throws InputError.
  SweepPlan(Scenario base, std::vector<SweepAxis> axes, std::vector<Assignment> fixed = {});

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const Scenario& base() const { return base_; }
  [[nodiscard]] const std::vector<SweepAxis>& axes() const { return axes_; }
  [[nodiscard]] bool variesTheWork() const;
  [[nodiscard]] std::vector<Assignment> varied(int design) const;
  /// The fixed and the varied ones.
  [[nodiscard]] std::vector<Assignment> assignments(int design) const;
  /// Throws InputError.
  [[nodiscard]] Scenario scenarioOf(int design) const;
  /// Safe on any thread. Throws Cancelled.
  [[nodiscard]] Outcome evaluateDesign(int design, Depth depth,
                                       const CancelToken& cancel = {}) const;
  /// The same for two plans exactly if they have the same designs in the same order.
  [[nodiscard]] QString fingerprint() const;

 private:
  Scenario base_;
  std::vector<SweepAxis> axes_;
  std::vector<Assignment> fixed_;
  int size_ = 1;
};

/// What a search varies unless it is told: vendor, transport, wiring and oversubscription.
std::vector<SweepAxis> usualSearchAxes(const Catalog& catalog);

}  // namespace weft
