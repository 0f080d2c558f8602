#pragma once

#include <variant>
#include <vector>

#include "views/drawing/drawing.h"
#include "views/results/chart.h"
#include "views/results/table.h"

/// What is said of one subject, apart from where it is shown. All text is plain.
namespace weft {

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

/// A few metrics, each on a card of its own. Plain Metrics are a list.
struct Cards {
  Metrics metrics;

  [[nodiscard]] int perRow() const {
    return metrics.size() == 4 || metrics.size() == 7 || metrics.size() == 8 ? 4 : 3;
  }
};

/// What is drawn but is no chart, such as a floor plan.
struct Picture {
  QString key;  ///< as a Chart's
  QString caption;
  Drawing drawing;
};

using Item =
    std::variant<Heading, Paragraph, Callout, Bullets, Cards, Metrics, Table, Chart, Picture>;

struct Section {
  QString key;
  QString title;
  std::vector<Item> items;
  bool hasOwnPage = false;

  void add(Item item) { items.push_back(std::move(item)); }
  void addAll(const Section& other) {
    items.insert(items.end(), other.items.begin(), other.items.end());
  }
};

}  // namespace weft
