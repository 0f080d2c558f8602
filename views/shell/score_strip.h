#pragma once

#include <array>

#include "views/document/document.h"
#include "views/shell/score_card.h"

namespace weft {

/// The five key metrics of the shown variant, with their differences from the baseline.
class ScoreStrip : public QWidget {
 public:
  explicit ScoreStrip(Document& document);

  /// A project that both trains and serves shows its serving metrics on that page.
  void followPage(const QString& page);
  void setLarge(bool isLarge);

 private:
  void refresh();
  void workOutDeal();
  [[nodiscard]] bool showsServing() const;
  [[nodiscard]] QString pageOfCard(std::size_t place) const;

  Document& document_;
  std::array<ScoreCard*, 5> cards_{};
  bool isOnServingPage_ = false;
  std::optional<Deal> deal_;
  std::shared_ptr<const Inventory> dealt_;  ///< what the deal is, or is being, worked out for
  LatestTask dealing_;
};

}  // namespace weft
