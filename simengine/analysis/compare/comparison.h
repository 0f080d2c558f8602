#pragma once

#include "model/design/project.h"
#include "simengine/analysis/compare/outcome.h"

namespace weft {

struct Acceptance;

struct SettingDifference {
  const SettingSpec* spec = nullptr;
  QStringList values;  ///< as people read them, by variant
};

/// A part whose quantity or total differs from the baseline's.
struct BomDifference {
  QString part;
  Network network = Network::Compute;
  qint64 before = 0;
  qint64 after = 0;
  Money costChange;  ///< zero for a part that is not in the cost
};

/// One change's part of the difference from the baseline. The parts add up to the whole.
struct Cause {
  QString change;
  Seconds time;
  Money cost;
  double users = 0;  ///< of the concurrency ceiling
};

struct ComparedVariant {
  QString name;
  Scenario scenario;
  Evaluation evaluation;
  Outcome outcome;
  std::vector<BomDifference> bom;
  std::vector<Cause> causes;  ///< empty for the baseline, and where the job does not run on both
  std::shared_ptr<const Acceptance> acceptance;  ///< see addAcceptance()
};

struct Comparison {
  std::vector<ComparedVariant> variants;
  int baseline = 0;
  std::vector<SettingDifference> settings;
};

/// `known` may hold finished evaluations, by variant. Throws InputError and Cancelled.
Comparison compareVariants(const Project& project, const std::vector<Evaluation>& known = {},
                           const CancelToken& cancel = {});

}  // namespace weft
