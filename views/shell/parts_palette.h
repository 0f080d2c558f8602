#pragma once

#include <QListWidget>

#include "views/canvas/canvas.h"
#include "views/widgets/basics.h"

namespace weft {

/// The servers and switches that can be dragged on to the canvas, or added with Enter.
class PartsPalette : public Card {
 public:
  PartsPalette(Document& document, Canvas& canvas);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void refill();
  [[nodiscard]] const Part* partOf(const QListWidgetItem* item) const;
  void add(const QListWidgetItem* item);

  Document& document_;
  Canvas& canvas_;
  QLineEdit* search_;
  QListWidget* list_;
  Catalog listed_;
  Catalog offered_;  ///< the project's parts, and shipped ones that it lacks
  const Part* dragged_ = nullptr;
};

}  // namespace weft
