#pragma once

#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>

#include "views/document/document.h"
#include "views/widgets/basics.h"

namespace weft {

/// The design's size, notices and errors, the progress of the results, and whether all is saved.
class StatusLine : public QStatusBar {
 public:
  explicit StatusLine(Document& document);

 private:
  void refresh();
  [[nodiscard]] QString summary() const;

  Document& document_;
  ElidedLabel* text_;
  QProgressBar* progress_;
  QPushButton* stop_;
  QLabel* saved_;
  QTimer notice_;
  QTimer patience_;  ///< quick work shows no progress, which would only flicker
};

}  // namespace weft
