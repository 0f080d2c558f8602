#pragma once

#include <QStackedWidget>

#include "model/bom/growth.h"
#include "views/document/document.h"
#include "views/widgets/basics.h"
#include "views/widgets/table.h"

/// What the bill of materials page and the racks page are made of.
namespace weft {

/// A row of buttons that choose among the stack's pages. Each is called `name` and its number.
QHBoxLayout* makePills(const QString& name, const QStringList& titles, QStackedWidget* stack);

TableCell countCell(qint64 count);
TableCell powerCell(Watts power);
/// An unknown amount says so.
TableCell moneyCell(const std::optional<Money>& money, bool isEstimate = false);

/// A page that reads the document's figures, and does so only while it is in sight.
class FigureView : public QWidget {
 public:
  explicit FigureView(Document& document);

 protected:
  virtual void refresh() = 0;
  void showEvent(QShowEvent* event) override;
  void changeEvent(QEvent* event) override;
  [[nodiscard]] Document& document() const { return document_; }
  /// Null until the first one has arrived.
  [[nodiscard]] std::shared_ptr<const Inventory> newestInventory() const {
    return document_.figures().latest().inventory;
  }

 private:
  Document& document_;
};

/// Plans the growth in the background, once for each inventory.
class GrowthSource {
 public:
  /// Null while it is being planned; `onReady` is then called later.
  const GrowthPlan* planFor(const Document& document, const std::function<void()>& onReady);
  /// Why there is no plan.
  [[nodiscard]] QString status() const;

 private:
  std::shared_ptr<const Inventory> inventory_;
  std::optional<GrowthPlan> plan_;
  QString failure_;
  LatestJob job_;
};

QWidget* makeLinesView(Document& document);
QWidget* makeGrowthView(Document& document);
QWidget* makeOwnershipView(Document& document);

}  // namespace weft
