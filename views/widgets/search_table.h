#pragma once

#include <optional>

#include <QDialog>
#include <QLineEdit>

#include "views/widgets/basics.h"
#include "views/widgets/table_view.h"

namespace weft {

/// Leaves the up and down keys to the list that it searches.
class SearchBox : public QLineEdit {
 public:
  SearchBox(const QString& prompt, QWidget* list);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QWidget* list_;
};

/// A sortable table that follows each keystroke in the search box above it. One row is marked.
class SearchTable : public QWidget {
 public:
  /// The box is called `name` + "Search", and the table `name` + "Table".
  SearchTable(const QString& name, const QString& prompt,
              std::function<Table(const QString& query)> search, int stretchedColumn = 0);

  /// Searches again, and marks the row with this id or else the first.
  void refill(std::optional<int> marked);
  [[nodiscard]] std::optional<int> markedId() const;
  [[nodiscard]] TableView& table() const { return *table_; }

 private:
  std::function<Table(const QString&)> search_;
  int stretchedColumn_;
  TableView* table_;
  SearchBox* box_;
};

/// Shows `content`, which holds `list`, until a row is chosen, and returns its id. The dialog takes
/// `content` and `extra`, which stands beside the buttons and may be null.
std::optional<int> askForRow(QWidget* parent, const QString& title, QSize size, QWidget* content,
                             SearchTable& list, QWidget* extra = nullptr);

}  // namespace weft
