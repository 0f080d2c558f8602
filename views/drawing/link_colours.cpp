#include "views/drawing/link_colours.h"

#include <algorithm>

#include "model/core/tr.h"

namespace weft {

int harmBand(double share) {
  return static_cast<int>(std::count_if(harmBands.begin() + 1, harmBands.end(),
                                        [&](double least) { return share >= least; }));
}

Colour harmColour(const Palette& palette, int band) {
  constexpr std::array<double, harmBands.size()> places{0, 1 / 3.0, 0.54, 0.77, 1};
  return palette.heat(places.at(band));
}

Colour harmTextColour(const Palette& palette, int band) {
  const bool isOnDark = (band >= 3) != palette.isDark;
  return isOnDark ? lightPalette.card : lightPalette.text;
}

QString harmLabel(int band) {
  const int percent = qRound(100 * harmBands.at(std::max(band, 1)));
  return (band == 0 ? QString("<") : QString()) + Tr::tr("%1 %").arg(percent);
}

Colour calmColour(const Palette& palette, double fraction) {
  const Colour full = blend(palette.of(Hue::Sky), palette.text, 0.3);
  return blend(palette.wire, full, std::clamp(fraction, 0.0, 1.0));
}

}  // namespace weft
