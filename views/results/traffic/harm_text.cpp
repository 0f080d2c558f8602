#include "views/results/traffic/harm_text.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/study/harm.h"
#include "views/drawing/link_colours.h"

namespace weft {

double worstHarm(const Evaluation& evaluation) {
  const TrainingResult* training = evaluation.training();
  if (training == nullptr) return 0;
  double worst = 0;
  for (const Heatmap::Cell& cell : evaluation.simulation->heatmap.cells) {
    if (cell.link >= 0) worst = std::max(worst, harmOf(*training, cell.link));
  }
  return worst;
}

QString harmVerdict(const Evaluation& evaluation) {
  // A judgement: even a sound fabric costs a few percent, since NICs have a rate.
  constexpr double mostUsualLoss = 0.05;
  const TrainingResult* training = evaluation.training();
  if (training == nullptr) return {};
  if (const double worst = worstHarm(evaluation); harmBand(worst) > 0)
    return Tr::tr("The worst link costs %1").arg(formatPercent(worst));
  // Distance, other jobs and the NICs' own rate cost time that no one link is charged with.
  const double beyondNics = training->fabricShare();
  if (const double loss = std::max(training->fabricLoss, beyondNics); loss >= mostUsualLoss) {
    return beyondNics < loss / 2
               ? Tr::tr("The NICs' rate costs %1").arg(formatPercent(loss - beyondNics))
               : Tr::tr("The fabric as a whole costs %1").arg(formatPercent(loss));
  }
  return evaluation.serving() != nullptr ? Tr::tr("No bottleneck for training")
                                         : Tr::tr("No bottleneck");
}

}  // namespace weft
