#include "views/results/loss_share.h"

#include "model/core/language.h"
#include "model/core/tr.h"

namespace weft {

QString lossShareText(double share) {
  const auto percent = [](double fraction) {
    return Tr::tr("%1 %").arg(
        textLocale().toString(100 * fraction, 'f', fraction < 0.0995 ? 1 : 0));
  };
  return share < leastLossShown ? "< " + percent(leastLossShown) : percent(share);
}

}  // namespace weft
