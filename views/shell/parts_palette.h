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
  void showEvent(QShowEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void refill();
  /// Reads the parts and their prices again, if they have changed.
  void followDocument();
  void place(const Part& part, std::optional<QPointF> pixel);
  [[nodiscard]] const Part* partOf(const QListWidgetItem* item) const;
  void add(const QListWidgetItem* item);

  Document& document_;
  Canvas& canvas_;
  QListWidget* list_;
  QLineEdit* search_;
  QLineEdit* count_;
  Scenario listed_;  ///< its catalog, price list and settings of prices alone
  Catalog offered_;  ///< the project's parts, and shipped ones that it lacks
  Catalog priced_;   ///< the same, at selling prices
  const Part* dragged_ = nullptr;
};

}  // namespace weft
