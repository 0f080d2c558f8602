#pragma once

#include <map>
#include <memory>
#include <optional>

#include <QLabel>
#include <QPushButton>

#include "simengine/analysis/compare/remedy.h"
#include "views/document/document.h"
#include "views/document/latest_task.h"

namespace weft {

/// A failed test's fix with its price, which it looks for in the background.
class RemedyBar : public QWidget {
 public:
  explicit RemedyBar(Document& document);

  /// Of the shown variant, whose tests are up to date. Empty hides the bar and stops the search.
  void offerFor(std::optional<AcceptanceTest> failed);

 private:
  void present();
  void apply(bool asVariant);

  Document& document_;
  std::optional<AcceptanceTest> test_;
  std::optional<Scenario> searched_;
  std::map<AcceptanceTest, std::optional<Remedy>> found_;
  QPushButton* apply_;
  QPushButton* try_;
  QLabel* price_;
  LatestTask task_;
};

}  // namespace weft
