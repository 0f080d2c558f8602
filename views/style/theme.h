#pragma once

#include <QColor>
#include <QFont>

#include "model/design/finding.h"

namespace weft {

struct Theme {
  bool isDark = false;
  QColor window;
  QColor card;
  QColor inset;  ///< a panel inside a card
  QColor border;
  QColor text;
  QColor muted;
  QColor accent;
  QColor accentWash;
  QColor good;
  QColor bad;
  QColor warning;
  QColor spine;
  QColor server;
  QColor wire;
  QColor cold;  ///< the low end of the heat scale

  static const Theme& light();
  static const Theme& dark();

  /// Grey through yellow and orange to dark red. Lightness changes steadily along it, so it reads
  /// without colour vision.
  [[nodiscard]] QColor heat(double fraction) const;
  [[nodiscard]] QColor of(Severity severity) const;
  [[nodiscard]] QColor of(Network network) const;
  /// For the index-th series of a chart.
  [[nodiscard]] QColor series(int index) const;
};

const Theme& theme();
/// Styles the whole application. Every widget then gets a QEvent::StyleChange.
void applyTheme(const Theme& chosen);

QFont uiFont(int pixels, QFont::Weight weight = QFont::Normal);
QColor withAlpha(QColor colour, double alpha);

}  // namespace weft
