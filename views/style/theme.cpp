#include "views/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QGuiApplication>
#include <QPalette>
#include <QStyleFactory>

// A static library's resources are linked only if they are named, outside any namespace.
static void linkStyleResources() {
  Q_INIT_RESOURCE(style);
}

namespace weft {
namespace {

const Theme* current = nullptr;

QString styleSheet(const Theme& colours) {
  linkStyleResources();
  QFile file(":/style/weft.qss");
  file.open(QIODevice::ReadOnly);
  QString sheet = QString::fromUtf8(file.readAll());
  const std::initializer_list<std::pair<const char*, QColor>> names{
      {"@window", colours.window},
      {"@card", colours.card},
      {"@inset", colours.inset},
      {"@border", colours.border},
      {"@text", colours.text},
      {"@muted", colours.muted},
      {"@accent", colours.accent},
      {"@wash", colours.accentWash},
      {"@good", colours.good},
      {"@bad", colours.bad},
      {"@wire", colours.wire},
      {"@caution", colours.isDark ? colours.warning : colours.warning.darker(135)}};
  for (const auto& [name, colour] : names) sheet.replace(name, colour.name());
  return sheet;
}

QPalette paletteOf(const Theme& colours) {
  QPalette palette(colours.card, colours.window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, colours.text);
    palette.setColor(QPalette::Disabled, role, withAlpha(colours.muted, 0.6));
  }
  palette.setColor(QPalette::Base, colours.card);
  palette.setColor(QPalette::AlternateBase, colours.inset);
  palette.setColor(QPalette::PlaceholderText, colours.muted);
  palette.setColor(QPalette::Highlight, colours.accent);
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::Link, colours.accent);
  return palette;
}

}  // namespace

Theme::Theme(const Palette& colours)
    : palette(&colours),
      isDark(colours.isDark),
      window(colours.window),
      card(colours.card),
      inset(colours.inset),
      border(colours.border),
      text(colours.text),
      muted(colours.muted),
      accent(colours.accent),
      accentWash(colours.accentWash),
      good(colours.good),
      bad(colours.bad),
      warning(colours.warning),
      spine(colours.spine),
      server(colours.server),
      wire(colours.wire),
      note(colours.note) {}

const Theme& Theme::light() {
  static const Theme colours(lightPalette);
  return colours;
}

const Theme& Theme::dark() {
  static const Theme colours(darkPalette);
  return colours;
}

QColor Theme::of(Severity severity) const {
  return severity == Severity::Error ? bad : severity == Severity::Warning ? warning : muted;
}

QColor Theme::of(Tone tone) const {
  switch (tone) {
    case Tone::Plain:
      return text;
    case Tone::Muted:
      return muted;
    case Tone::Good:
      return good;
    case Tone::Warning:
      return warning;
    case Tone::Bad:
      return bad;
  }
  return text;
}

const Theme& theme() {
  return current != nullptr ? *current : Theme::light();
}

void applyTheme(const Theme& chosen) {
  if (current == nullptr) {
    QApplication::setStyle(QStyleFactory::create("Fusion"));
    QApplication::setFont(uiFont(13));
  }
  current = &chosen;
  QApplication::setPalette(paletteOf(chosen));
  qApp->setStyleSheet(styleSheet(chosen));
}

QFont uiFont(int pixels, QFont::Weight weight) {
  static const QStringList families{"Inter", QGuiApplication::font().family()};
  QFont font(families);
  font.setPixelSize(pixels);
  font.setWeight(weight);
  return font;
}

QColor withAlpha(QColor colour, double alpha) {
  colour.setAlphaF(static_cast<float>(alpha));
  return colour;
}

}  // namespace weft
