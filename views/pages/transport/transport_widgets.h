#pragma once

#include "views/results/transport/transport_results.h"
#include "views/widgets/basics.h"
#include "views/widgets/table_view.h"

namespace weft {

inline void showTransportTable(TableView& table, const TransportTable& content) {
  std::vector<TableRow> rows;
  for (int i = 0; i < countOf(content.rows); ++i) {
    TableRow& row = rows.emplace_back(TableRow{.key = content.keys.empty() ? i : content.keys[i]});
    for (const QString& text : content.rows[i]) {
      const bool isFigure = content.alignments[countOf(row.cells)] == 'r';
      row.cells.emplace_back(text, isFigure ? std::optional<double>(i) : std::nullopt);
    }
  }
  table.setContent(content.header, std::move(rows),
                   static_cast<int>(content.alignments.lastIndexOf('l')));
}

template <class Widget>
Widget* withName(const char* name, Widget* widget) {
  widget->setObjectName(name);
  return widget;
}

inline Card* transportCard(const QString& title, QWidget* content) {
  auto* card = new Card(title);
  card->body()->addWidget(content, 1);
  return card;
}

}  // namespace weft
