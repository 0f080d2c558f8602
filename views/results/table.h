#pragma once

#include <concepts>
#include <vector>

#include "views/results/metric.h"

namespace weft {

struct Column {
  QString title;
  QString key;  ///< its field in each row of JSON; empty if it is only for people
  bool isShown = true;

  Column(QString heading = {}, QString name = {})
      : title(std::move(heading)), key(std::move(name)) {}
  /// Only for programs.
  static Column field(QString key) {
    Column column({}, std::move(key));
    column.isShown = false;
    return column;
  }
  /// Only for programs if the metric is.
  static Column of(const Metric& metric) {
    return metric.title.isEmpty() ? field(metric.key) : Column(metric.title, metric.key);
  }
};

/// A number aligns its column to the right and sorts it, even if Value::shownAs() words it.
struct Cell {
  Value value = QString();
  Tone tone = Tone::Plain;
  QString toolTip;

  Cell() = default;
  template <std::convertible_to<Value> Shown>
  Cell(Shown shown, Tone strikes = Tone::Plain, QString tip = {})
      : value(std::move(shown)), tone(strikes), toolTip(std::move(tip)) {}
};

/// Rows of values, described once for the window, the report, the command line and JSON.
struct Table {
  /// A group heads the plain rows below it. Only plain rows reach JSON.
  enum class RowKind { Plain, Group, Total };
  struct Row {
    std::vector<Cell> cells;  ///< may be fewer than the columns
    RowKind kind = RowKind::Plain;
    int id = -1;  ///< what it stands for, such as a link; a click in the window reports it

    [[nodiscard]] QString text(int column) const {
      return column < std::ssize(cells) ? cells[column].value.text() : QString();
    }
    [[nodiscard]] QStringList texts() const;
    /// Whether it is a group's title alone, which runs across all columns.
    [[nodiscard]] bool spans() const { return kind == RowKind::Group && cells.size() == 1; }
  };

  std::vector<Column> columns;
  QString key;  ///< its field in JSON; empty if it is only for people
  std::vector<Row> rows;

  void add(std::vector<Cell> cells, int id = -1) {
    rows.push_back({std::move(cells), RowKind::Plain, id});
  }
  void addGroup(std::vector<Cell> cells, int id = -1) {
    rows.push_back({std::move(cells), RowKind::Group, id});
  }
  void addTotal(std::vector<Cell> cells) { rows.push_back({std::move(cells), RowKind::Total}); }

  [[nodiscard]] QStringList headings() const;
  [[nodiscard]] bool hasHeadings() const { return !headings().join(QString()).isEmpty(); }
  [[nodiscard]] bool holdsNumbers(int column) const;
  /// Without the columns that are only for programs.
  [[nodiscard]] Table forPeople() const;
  /// The same JSON, with nothing for people to see.
  [[nodiscard]] Table forPrograms() const;
};

/// A row for each metric that has a title: that title, the value and the note.
Table tableOf(const Metrics& metrics, const QString& heading = {});

}  // namespace weft
