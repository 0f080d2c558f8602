#pragma once

#include <QProgressBar>
#include <QTimer>

#include "views/document/document.h"
#include "views/widgets/basics.h"

namespace weft {

/// Notices, errors and the progress of the results. It floats at the foot of the window while it
/// has something to say, and a click sends a notice away.
class StatusLine : public QFrame {
 public:
  StatusLine(Document& document, QWidget* window);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  void refresh();
  void say(const QString& text, bool isError);
  void place();

  Document& document_;
  QLabel* text_;
  QProgressBar* progress_;
  QPushButton* stop_;
  QTimer notice_;
  QTimer patience_;  ///< quick work shows no progress, which would only flicker
};

}  // namespace weft
