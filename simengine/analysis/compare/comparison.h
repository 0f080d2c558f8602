#pragma once

#include <memory>
#include <vector>

#include "model/design/project.h"
#include "simengine/analysis/acceptance/suite.h"
#include "simengine/analysis/compare/deal.h"
#include "simengine/analysis/compare/outcome.h"
#include "simengine/analysis/compare/same_layout.h"

namespace weft {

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
  const SettingSpec* setting = nullptr;  ///< null for the edits by hand
  Seconds time;
  Money cost;
  double users = 0;  ///< of the concurrency ceiling
};

struct ComparedVariant {
  QString name;
  Study study;  ///< simulated already, so reading its evaluation never waits
  Outcome outcome;
  Deal deal;
  std::vector<BomDifference> bom;
  std::vector<Cause> causes;  ///< empty for the baseline, and where the job does not run on both
  Seconds doubt;  ///< of the difference from the baseline's job time: see doubtOfDifference()
  std::optional<SameLayout> sameLayout;
  std::shared_ptr<const Acceptance> acceptance;  ///< see addAcceptance()
};

struct Comparison {
  std::vector<ComparedVariant> variants;
  int baseline = 0;
  std::vector<const SettingSpec*> settings;  ///< those that differ

  [[nodiscard]] const ComparedVariant& base() const { return variants.at(baseline); }
};

/// `known` may hold the variants' studies, with what they have worked out. Throws InputError and
/// Cancelled.
Comparison compareVariants(const Project& project, const std::vector<Study>& known = {},
                           const CancelToken& cancel = {});
/// Its two halves. The causes simulate every mix of the changes, and a decision needs none of them.
Comparison compareWithoutCauses(const Project& project, const std::vector<Study>& known,
                                const CancelToken& cancel);
void addCauses(Comparison& comparison, const CancelToken& cancel);

/// Apart from compareVariants(), so that the other results need not wait. A larger variant is left
/// out: see acceptanceIfQuick(). Throws Cancelled.
void addAcceptance(Comparison& comparison, const CancelToken& cancel = {},
                   int mostGpus = mostGpusTestedUnasked);

}  // namespace weft
