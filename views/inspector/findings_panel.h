#pragma once

#include "views/document/document.h"
#include "views/widgets/basics.h"

namespace weft {

/// A card for each finding. A click shows its subject; a fix says what it does to time and money.
class FindingsPanel : public Card {
 public:
  explicit FindingsPanel(Document& document);

 private:
  void refresh();
  void applyFix(int index);
  void priceFixes();
  void markSelection();

  QWidget* makeCard(int index);

  Document& document_;
  QWidget* holder_;
  QVBoxLayout* cards_;
  std::shared_ptr<const Inventory> shown_;
  bool isShownSimulated_ = false;
  Findings findings_;
  QStringList texts_;
  std::vector<QWidget*> cardOfFinding_;
  LatestTask pricing_;
  LatestTask fixing_;
};

}  // namespace weft
