#pragma once

#include <functional>
#include <memory>

#include "simengine/analysis/acceptance/results.h"
#include "simengine/study/study.h"

namespace weft {

/// Gets the share that is done and the test under way, from any thread but one at a time.
using TestProgress = std::function<void(double share, AcceptanceTest test)>;

/// All six on the design as drawn, whatever failures are in force. The study keeps the result, so
/// the scoreboard, a comparison and a set of documents run them once between them. Throws
/// InputError for a design without GPUs, and Cancelled.
std::shared_ptr<const Acceptance> acceptanceOf(const Study& study, const CancelToken& cancel = {},
                                               const TestProgress& progress = {});

/// Up to this size the tests take seconds, so the window and the report run them unasked.
inline constexpr int mostGpusTestedUnasked = 16384;
/// And up to this a blink, so a comparison on the command line does too.
inline constexpr int mostGpusTestedInScripts = 2048;

/// Null for a design without GPUs, and for a larger one whose result is not known already.
std::shared_ptr<const Acceptance> acceptanceIfQuick(const Study& study,
                                                    const CancelToken& cancel = {},
                                                    int mostGpus = mostGpusTestedUnasked);

/// Whether the results of one hold for the other.
bool testAlike(const Scenario& a, const Scenario& b);

}  // namespace weft
