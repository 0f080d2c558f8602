#pragma once

#include "views/diagram/wire_set.h"
#include "views/document/document.h"

namespace weft {

/// Keeps the packed wires of the document's newest figures and chosen overlay, in the background.
class WireSource {
 public:
  WireSource(Document& document, std::function<void()> onArrival)
      : document_(document), onArrival_(std::move(onArrival)) {}

  /// Starts again if the figures or the overlay have changed.
  void update();
  [[nodiscard]] const WireSet* wires() const { return wires_.get(); }

 private:
  Document& document_;
  std::function<void()> onArrival_;
  Evaluation requested_;
  std::optional<LinkQuantity> overlay_;
  std::shared_ptr<const CustomOverlay> custom_;
  std::unique_ptr<WireSet> wires_;
  LatestTask task_;
};

}  // namespace weft
