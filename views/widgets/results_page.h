#pragma once

#include <QStackedWidget>

#include "views/document/document.h"
#include "views/widgets/basics.h"
#include "views/widgets/table_view.h"

/// What pages that list the document's figures are made of.
namespace weft {

/// A row of buttons that choose among the stack's pages. Each is called `name` and its number.
QHBoxLayout* makePills(const QString& name, const QStringList& titles, QStackedWidget* stack);

/// A page that reads the document's figures, and does so only while it is in sight.
class ResultsPage : public QWidget {
 public:
  explicit ResultsPage(Document& document);

 protected:
  virtual void refresh() = 0;
  void showEvent(QShowEvent* event) override;
  void changeEvent(QEvent* event) override;
  [[nodiscard]] Document& document() const { return document_; }
  /// Null until the first one has arrived.
  [[nodiscard]] std::shared_ptr<const Inventory> newestInventory() const {
    return document_.evaluator().latest().inventory;
  }

 private:
  Document& document_;
};

}  // namespace weft
