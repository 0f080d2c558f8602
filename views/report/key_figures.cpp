#include "views/report/key_figures.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/suite.h"
#include "simengine/workloads/serving/serving.h"
#include "views/report/phrases.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/compare/key_metrics.h"
#include "views/results/training/range_results.h"

namespace weft::report {

Cards keyFigures(const Source& source) {
  const Evaluation evaluation = source.evaluation();
  const Inventory& inventory = source.inventory();
  const TrainingResult* training = evaluation.training();
  Cards cards;
  const auto add = [&](const QString& title, const Value& value, const QString& note) {
    cards.metrics.push_back({.title = title, .value = value, .note = note});
  };
  add(Tr::tr("GPUs"), Value::count(inventory.counts.gpus), countedServers(inventory));
  if (training != nullptr)
    add(Tr::tr("Job completion time"), jobTimeValue(*training),
        training->job.fitsIn(training->gpu) ? rangeMetric(*training).value.text()
                                            : Tr::tr("only if it fitted in GPU memory"));
  if (const ServingResult* serving = evaluation.serving()) {
    add(Tr::tr("Users at once"), roughCount(serving->ceiling),
        Tr::tr("predicted, within the latency targets"));
    if (training == nullptr && serving->service.fits)
      add(Tr::tr("Tokens a second"), Value::in(Unit::LargeCount, serving->atDemand.tokensPerSecond),
          Tr::tr("predicted"));
  } else if (training != nullptr) {
    add(Tr::tr("Time lost to the network"), lossShareText(training->fabricLoss),
        Tr::tr("against unlimited bandwidth"));
  }
  const Bom& bom = inventory.bom;
  QString price =
      bom.hasEstimates() ? Tr::tr("estimated, without servers") : Tr::tr("without servers");
  if (bom.unpricedLines() > 0 || !inventory.cabling.linksWithoutMedia.empty())
    price = Tr::tr("leaves out parts with no price");
  add(Tr::tr("Network price"), bom.hasNoPrice() ? Value(Tr::tr("no price")) : Value(bom.cost),
      price);
  add(Tr::tr("Power"), bom.power,
      counted(countOf(inventory.facility.racks), Tr::tr("%1 rack"), Tr::tr("%1 racks")));
  if (const auto tests = acceptanceIfQuick(source.study(), source.cancel()))
    add(Tr::tr("Acceptance tests"), passedText(scoreOf(*tests, source.settings())),
        Tr::tr("in simulation"));
  return cards;
}

}  // namespace weft::report
