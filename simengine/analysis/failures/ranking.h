#pragma once

#include <functional>
#include <vector>

#include "model/physical/bom/failure_site.h"
#include "simengine/study/failures/effect.h"
#include "simengine/study/failures/probe_traffic.h"

namespace weft {

class Study;

/// What is the same for all failures that are said in the same words, such as "A spine fails".
struct FailureKind {
  FailedPart part = FailedPart::Device;
  FailureMode mode = FailureMode::Down;
  Role role = Role::Server;  ///< of the device, or of the lower end of the link

  bool operator==(const FailureKind&) const = default;
};

/// One failure that stands for all that are alike.
struct RankedFailure {
  Failure failure;  ///< of the part that the job loads most
  FailureKind kind;
  int alike = 1;
  FailureEffect effect;

  /// Whether it is of a server, a server's link or a leaf.
  [[nodiscard]] bool isAtTheEdge() const {
    return !isSwitch(kind.role) || (kind.role == Role::Leaf && kind.part == FailedPart::Device);
  }
};

struct FailureRanking {
  std::vector<RankedFailure> failures;  ///< the most harmful first
  bool isExact = true;                  ///< see Symmetry
  SeedUse seedUse = SeedUse::All;
};

/// Every single failure of the compute network, whatever failures are in force. Empty if no job can
/// run. `progress` gets the share that is done, from any thread but one at a time.
FailureRanking rankFailures(const Study& study, const CancelToken& cancel = {},
                            const std::function<void(double)>& progress = {});

}  // namespace weft
