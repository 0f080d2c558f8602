#include "views/drawing/palette.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace weft {

Hue seriesHue(int index) {
  constexpr std::array hues{Hue::Accent, Hue::Orange, Hue::Teal, Hue::Violet,
                            Hue::Gold,   Hue::Pink,   Hue::Sky,  Hue::Grey};
  return hues[index % hues.size()];
}

Hue hueOf(Network network) {
  switch (network) {
    case Network::Compute:
      return Hue::Accent;
    case Network::Storage:
      return Hue::Violet;
    case Network::Frontend:
      return Hue::Steel;
    case Network::OutOfBand:
      return Hue::Teal;
  }
  return Hue::Muted;
}

Colour Palette::of(Hue hue) const {
  switch (hue) {
    case Hue::Accent:
      return accent;
    case Hue::Muted:
      return muted;
    case Hue::Good:
      return good;
    case Hue::Bad:
      return bad;
    case Hue::Orange:
      return 0xea843c;
    case Hue::Teal:
      return 0x23968a;
    case Hue::Violet:
      return 0x7c5cc4;
    case Hue::Gold:
      return 0xc9a227;
    case Hue::Pink:
      return 0xc2477f;
    case Hue::Sky:
      return 0x56a8d8;
    case Hue::PaleBlue:
      return 0x86a5ee;
    case Hue::Steel:
      return 0x5d7f99;
    case Hue::Crimson:
      return 0xb9364a;
    case Hue::Maroon:
      return 0x7f1d2d;
    case Hue::Brown:
      return 0x9a6b3f;
    case Hue::Yellow:
      return 0xe0c04e;
    case Hue::DarkGrey:
      return 0x566278;
    case Hue::Grey:
      return 0x76849b;
    case Hue::LightGrey:
      return 0xa3aebf;
    case Hue::PaleGrey:
      return 0xcdd4df;
  }
  return muted;
}

Colour Palette::heat(double fraction) const {
  const std::array stops{cold, warm, hot, hottest};
  const double position = std::isfinite(fraction) ? std::clamp(fraction, 0.0, 1.0) * 3 : 0;
  const int below = std::min(2, static_cast<int>(position));
  return blend(stops[below], stops[below + 1], position - below);
}

Colour blend(Colour from, Colour to, double share) {
  Colour mixed = 0;
  for (const int shift : {0, 8, 16})
    mixed |= qRound(std::lerp((from >> shift) & 0xffU, (to >> shift) & 0xffU, share)) << shift;
  return mixed;
}

QString colourName(Colour colour) {
  return '#' + QString::number(colour, 16).rightJustified(6, '0');
}

}  // namespace weft
