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

QColor blend(const QColor& from, const QColor& to, double share) {
  const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
  return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QString styleSheet(const Theme& colours) {
  linkStyleResources();
  QFile file(":/style/weft.qss");
  file.open(QIODevice::ReadOnly);
  QString sheet = QString::fromUtf8(file.readAll());
  const std::initializer_list<std::pair<const char*, QColor>> names{
      {"@window", colours.window}, {"@card", colours.card},       {"@inset", colours.inset},
      {"@border", colours.border}, {"@text", colours.text},       {"@muted", colours.muted},
      {"@accent", colours.accent}, {"@wash", colours.accentWash}, {"@good", colours.good},
      {"@bad", colours.bad},       {"@wire", colours.wire}};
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

const Theme& Theme::light() {
  static const Theme colours{false,    0xf4f5f7, 0xffffff, 0xf4f5f7, 0xdfe3ea, 0x1b2230,
                             0x626d80, 0x2b5fd9, 0xe7edfc, 0x0b7d3e, 0xb9261c, 0xd98500,
                             0x25324a, 0xaeb8c8, 0xbfc8d6, 0xe3e8f0};
  return colours;
}

const Theme& Theme::dark() {
  static const Theme colours{true,     0x14181f, 0x1d232d, 0x262d39, 0x343d4c, 0xe6eaf1,
                             0x9aa5b8, 0x5b8af5, 0x263554, 0x4cc585, 0xff7b70, 0xf0a830,
                             0x4d5f82, 0x5f6b7e, 0x475265, 0x2e3644};
  return colours;
}

QColor Theme::heat(double fraction) const {
  // On a dark ground the hottest must be the brightest.
  const std::array<QColor, 4> stops =
      isDark ? std::array<QColor, 4>{cold, 0x8a4a5c, 0xe8733a, 0xffe08a}
             : std::array<QColor, 4>{cold, 0xf8d07c, 0xe4733a, 0x9e1b32};
  // Bent, so that links with room to spare stay quiet and bottlenecks stand out.
  const double position = std::pow(std::clamp(fraction, 0.0, 1.0), 1.8) * 3;
  const int below = std::min(2, static_cast<int>(position));
  return blend(stops[below], stops[below + 1], position - below);
}

QColor Theme::of(Severity severity) const {
  return std::array{bad, warning, muted}[static_cast<int>(severity)];
}

QColor Theme::of(Network network) const {
  return std::array<QColor, 4>{accent, 0x7c5cc4, 0x5d7f99, 0x23968a}[static_cast<int>(network)];
}

QColor Theme::series(int index) const {
  const std::array<QColor, 8> colours{accent,   0xe4733a, 0x23968a, 0x7c5cc4,
                                      0xc9a227, 0xc2477f, 0x56a8d8, 0x8592a6};
  return colours[index % colours.size()];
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
