#pragma once

#include <set>

#include "model/design/scenario.h"

namespace weft {

/// Tells which networks a change has harmed: by links that cannot be laid, cabled or run, or by
/// devices that are left without the links that the rest of their group has.
class HarmToDrawing {
 public:
  /// `before` must outlive this.
  explicit HarmToDrawing(const Scenario& before) : before_(before) {}

  /// Throws InputError past a limit.
  std::set<Network> networksHarmedIn(const Scenario& after);

 private:
  struct Fault {
    Network network = Network::Compute;
    QString kind;
    ItemId subject;

    bool operator==(const Fault&) const = default;
  };
  static std::vector<Fault> faultsOf(const Scenario& scenario);

  const Scenario& before_;
  std::optional<std::vector<Fault>> oldFaults_;
};

}  // namespace weft
