#pragma once

#include "model/core/settings/report_settings.h"
#include "views/drawing/drawing.h"

/// What a report says, apart from any file format. All text is plain: the writers escape it.
namespace weft::report {

struct Heading {
  QString text;
};

struct Paragraph {
  QString text;
  bool isAside = false;  ///< small and grey
};

/// A tinted box for the one thing that the reader must not miss.
struct Callout {
  QString title;
  QString text;
};

struct Bullets {
  QStringList items;
};

struct KeyFigure {
  QString title;
  QString figure;
  QString note;
};
struct KeyFigures {
  std::vector<KeyFigure> figures;

  [[nodiscard]] int perRow() const { return figures.size() == 4 || figures.size() > 6 ? 4 : 3; }
};

struct Table {
  enum class RowKind { Plain, Group, Total };
  struct Row {
    QStringList cells;  ///< a group's one cell spans the table
    RowKind kind = RowKind::Plain;
  };

  QString alignments;  ///< one letter for each column: 'l' or 'r'
  QStringList header;
  std::vector<Row> rows;

  void add(const QStringList& cells) { rows.push_back({cells}); }
  void addGroup(const QString& title) { rows.push_back({{title}, RowKind::Group}); }
  void addTotal(const QStringList& cells) { rows.push_back({cells, RowKind::Total}); }
  [[nodiscard]] bool isRightAligned(int column) const { return alignments.mid(column, 1) == "r"; }
};

struct Picture {
  QString name;  ///< for --figure, and for its file
  QString caption;
  Drawing drawing;
};

using Item = std::variant<Heading, Paragraph, Callout, Bullets, KeyFigures, Table, Picture>;

struct Chapter {
  QString name;
  QString title;  ///< with its number
  std::vector<Item> items;
  bool hasOwnPage = false;

  void add(Item item) { items.push_back(std::move(item)); }
};

struct Cover {
  QString kind;  ///< as in "Design report"
  QString title;
  QString subtitle;
  std::vector<std::pair<QString, QString>> facts;  ///< customer, author, date
  QString author;
  QString warning;  ///< on every page of the internal copy
  QByteArray logoPng;
  QSizeF logoSize;
};

struct Report {
  Cover cover;
  Paper paper = Paper::A4;
  std::vector<Chapter> chapters;

  [[nodiscard]] std::vector<const Picture*> pictures() const {
    std::vector<const Picture*> all;
    for (const Chapter& chapter : chapters) {
      for (const Item& item : chapter.items) {
        if (const auto* picture = std::get_if<Picture>(&item)) all.push_back(picture);
      }
    }
    return all;
  }
};

}  // namespace weft::report
