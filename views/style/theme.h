#pragma once

#include <QColor>
#include <QFont>

#include "model/design/finding.h"
#include "views/drawing/palette.h"
#include "views/results/metric.h"

namespace weft {

/// A palette as Qt takes it.
struct Theme {
  explicit Theme(const Palette& colours);

  const Palette* palette;
  bool isDark;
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
  QColor note;

  static const Theme& light();
  static const Theme& dark();

  [[nodiscard]] QColor heat(double fraction) const { return palette->heat(fraction); }
  [[nodiscard]] QColor of(Hue hue) const { return palette->of(hue); }
  [[nodiscard]] QColor of(Network network) const { return of(hueOf(network)); }
  [[nodiscard]] QColor of(Severity severity) const;
  [[nodiscard]] QColor of(Tone tone) const;
};

const Theme& theme();
/// Styles the whole application. Every widget then gets a QEvent::StyleChange.
void applyTheme(const Theme& chosen);

QFont uiFont(int pixels, QFont::Weight weight = QFont::Normal);
QColor withAlpha(QColor colour, double alpha);

}  // namespace weft
