#pragma once

#include <QString>

#include "model/design/design.h"

/// Every colour of the window and of paper.
namespace weft {

/// 0xRRGGBB.
using Colour = unsigned;

/// The hues that tell the parts of a chart apart. They read on a light and on a dark ground.
enum class Hue {
  Accent,
  Muted,
  Good,
  Bad,
  Orange,
  Teal,
  Violet,
  Gold,
  Pink,
  Sky,
  PaleBlue,
  Steel,
  Crimson,
  Maroon,
  Brown,
  Yellow,
  DarkGrey,
  Grey,
  LightGrey,
  PaleGrey
};

/// For the index-th series of a chart.
Hue seriesHue(int index);
Hue hueOf(Network network);

struct Palette {
  bool isDark = false;
  Colour window = 0;
  Colour card = 0;
  Colour inset = 0;  ///< a panel inside a card
  Colour border = 0;
  Colour text = 0;
  Colour muted = 0;
  Colour accent = 0;
  Colour accentWash = 0;
  Colour good = 0;
  Colour bad = 0;
  Colour warning = 0;
  Colour spine = 0;
  Colour server = 0;
  Colour wire = 0;
  Colour note = 0;
  Colour cold = 0;  ///< the heat scale, from its low end
  Colour warm = 0;
  Colour hot = 0;
  Colour hottest = 0;

  [[nodiscard]] Colour of(Hue hue) const;
  /// Lightness changes steadily along the scale, so it reads without colour vision.
  [[nodiscard]] Colour heat(double fraction) const;
};

/// Paper has this one too.
inline constexpr Palette lightPalette{.window = 0xf4f5f7,
                                      .card = 0xffffff,
                                      .inset = 0xf4f5f7,
                                      .border = 0xdfe3ea,
                                      .text = 0x1b2230,
                                      .muted = 0x626d80,
                                      .accent = 0x2b5fd9,
                                      .accentWash = 0xe7edfc,
                                      .good = 0x0b7d3e,
                                      .bad = 0xb9261c,
                                      .warning = 0xd98500,
                                      .spine = 0x25324a,
                                      .server = 0xaeb8c8,
                                      .wire = 0xbfc8d6,
                                      .note = 0xfff6d6,
                                      .cold = 0xe3e8f0,
                                      .warm = 0xf8d07c,
                                      .hot = 0xe4733a,
                                      .hottest = 0x9e1b32};

/// On a dark ground the hottest must be the brightest.
inline constexpr Palette darkPalette{.isDark = true,
                                     .window = 0x14181f,
                                     .card = 0x1d232d,
                                     .inset = 0x262d39,
                                     .border = 0x343d4c,
                                     .text = 0xe6eaf1,
                                     .muted = 0x9aa5b8,
                                     .accent = 0x5b8af5,
                                     .accentWash = 0x263554,
                                     .good = 0x4cc585,
                                     .bad = 0xff7b70,
                                     .warning = 0xf0a830,
                                     .spine = 0x4d5f82,
                                     .server = 0x5f6b7e,
                                     .wire = 0x475265,
                                     .note = 0x4a3f1c,
                                     .cold = 0x2e3644,
                                     .warm = 0x8a4a5c,
                                     .hot = 0xe8733a,
                                     .hottest = 0xffe08a};

inline constexpr const Palette& ink = lightPalette;
/// Quiet text on the dark band of a cover.
inline constexpr Colour paleOnNavy = 0xc9d5ee;

Colour blend(Colour from, Colour to, double share);
/// As in "#2b5fd9".
QString colourName(Colour colour);

}  // namespace weft
