#pragma once

#include <QWidget>

namespace weft {

struct Pick {
  QString title;
  QString hint;
  std::function<void()> run;
};

/// A search box above a list that follows each keystroke. Enter runs the marked entry.
void pick(QWidget* window, const QString& prompt,
          const std::function<std::vector<Pick>(const QString& query)>& search);

bool hasEveryWord(const QString& text, const QString& query);

}  // namespace weft
