#include "views/results/traffic/harm_text.h"

#include <algorithm>

#include "model/core/tr.h"
#include "simengine/study/harm.h"
#include "views/drawing/link_colours.h"
#include "views/results/loss_share.h"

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

bool nicsHurtMost(const Evaluation& evaluation) {
  constexpr double rounding = 1.001;
  const TrainingResult* training = evaluation.training();
  return training != nullptr && training->nicLoss >= mostUsualFabricLoss &&
         worstHarm(evaluation) <= training->nicLoss * rounding;
}

QString harmVerdict(const Evaluation& evaluation) {
  const TrainingResult* training = evaluation.training();
  if (training == nullptr) return {};
  const double worst = worstHarm(evaluation);
  if (nicsHurtMost(evaluation))
    return Tr::tr("The NICs' rate costs %1").arg(lossShareText(training->nicLoss));
  if (harmBand(worst) > 0) return Tr::tr("The worst link costs %1").arg(lossShareText(worst));
  // Distance and other jobs cost time that no one link is charged with.
  if (const double loss = std::max(training->fabricLoss, training->fabricShare());
      loss >= mostUsualFabricLoss)
    return Tr::tr("The fabric as a whole costs %1").arg(lossShareText(loss));
  return evaluation.serving() != nullptr ? Tr::tr("No bottleneck for training")
                                         : Tr::tr("No bottleneck");
}

}  // namespace weft
