#pragma once

#include <vector>

#include <QString>

#include "model/catalog/part.h"

namespace weft {

/// What makes training runs alike, as far as the error of their predictions goes.
struct RunKind {
  GpuFamily family = GpuFamily::Other;
  bool hasExperts = false;

  bool operator==(const RunKind&) const = default;
};

/// A published training run, with the step that Weft predicts when the constants are fitted
/// without any run of its source.
struct HeldOutRun {
  QString id;
  QString source;
  RunKind kind;
  Seconds measured;
  Seconds predicted;
  QString against;  ///< the id of a run that differs from it in one thing, if there is one
};

/// Those of resources/accuracy/held-out.json, which `weft-bench fit --write` writes.
const std::vector<HeldOutRun>& heldOutRuns();

/// Likewise of serving runs: the time for a token of all replicas together, or to the first token.
enum class ServingFigure { Throughput, FirstToken };
const std::vector<HeldOutRun>& heldOutRuns(ServingFigure figure);

}  // namespace weft
