#pragma once

#include <optional>
#include <vector>

namespace weft {

/// What to show on the canvas, as indices into one Fabric.
struct Culprit {
  std::optional<int> device;
  std::vector<int> links;

  [[nodiscard]] bool isEmpty() const { return !device && links.empty(); }
};

}  // namespace weft
