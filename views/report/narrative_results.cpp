#include <algorithm>

#include "model/catalog/catalog_words.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "simengine/workloads/serving/serving.h"
#include "views/report/narrative.h"
#include "views/report/phrases.h"
#include "views/results/compare/key_metrics.h"
#include "views/results/serving/serving_results.h"
#include "views/results/training/range_results.h"
#include "views/results/training/training_results.h"

namespace weft::report {
namespace {

QString trainingDelivered(const TrainingResult& training, int gpus) {
  const QString time = jobTimeValue(training).text();
  if (!training.job.fitsIn(training.gpu))
    return Tr::
        tr("The job does not fit in the memory of these GPUs. If it did, it would take about %1.")
            .arg(time);
  return paragraphOf(
      {training.job.given
           ? Tr::tr("The job is predicted to take about %1.").arg(time)
           : Tr::tr("Training %1 on %2 tokens is predicted to take about %3.")
                 .arg(training.job.model.name, formatLargeCount(training.job.tokens), time),
       training.job.gpus() < gpus ? Tr::tr("The job uses %1 of the %2 GPUs.")
                                        .arg(formatCount(training.job.gpus()), formatCount(gpus))
                                  : QString()});
}

QString servingDelivered(const ServingResult& serving, const Settings& settings) {
  if (!serving.service.fits || serving.ceiling == 0) return servingVerdict(serving);
  QString demand;
  if (serving.demand.isStated()) {
    demand = (serving.meetsDemand() ? Tr::tr("That meets the demand of %1.")
                                    : Tr::tr("That does not meet the demand of %1."))
                 .arg(demandText(serving));
  }
  return paragraphOf(
      {Tr::tr("The cluster serves %1 to about %2 users at once, within targets of %3 to the first "
              "token and %4 between tokens.")
           .arg(serving.plan.model.name, roughCount(serving.ceiling),
                formatDuration(serving.service.target.ttft),
                formatDuration(serving.service.target.tpot)),
       demand,
       workloadOf(settings) == WorkloadChoice::Either
           ? Tr::tr("It trains and serves by turns, and not at the same time.")
           : QString()});
}

QString trainingBottleneck(const TrainingResult& training) {
  constexpr double leastNamedShare = 0.01;
  constexpr std::array causes{StepPart::Oversubscription, StepPart::HashCollisions,
                              StepPart::PausesAndLoss,    StepPart::Failures,
                              StepPart::Distance,         StepPart::OtherJobs};
  const StepPart worst =
      std::ranges::max(causes, {}, [&](StepPart part) { return training.timeIn(part); });
  const double share = training.timeIn(worst) / training.step;
  const double lost = std::max(training.fabricLoss, training.fabricShare());
  const QString loss = lossShareText(lost);
  if (share >= leastNamedShare)
    return Tr::tr(
               "The network costs the job %1 of its time. The largest cause in the network is %2, "
               "at %3.")
        .arg(loss, stepPartTitle(worst).toLower(), lossShareText(share));
  if (lost < leastLossShown)
    return Tr::tr(
        "The network is no bottleneck for training: more bandwidth would save next to no time.");
  return (training.fabricLoss < mostUsualFabricLoss
              ? Tr::tr("The network is no bottleneck for training: even unlimited bandwidth would "
                       "save only %1 of the time.")
              : Tr::tr("The switches are no bottleneck for training, but the speed of the NICs is: "
                       "unlimited bandwidth would save %1 of the time."))
      .arg(loss);
}

QString sureOfTime(const TrainingResult& training, const Fabric& fabric) {
  const PredictionRange range = rangeOf(training);
  const QString ends =
      rangeText(range.low(training.completion), range.high(training.completion), true);
  if (range.isChecked())
    return Tr::tr(
               "The job's time is simulated, and is likely to lie in the range of %1. Four in five "
               "similar published runs fall within such a range.")
        .arg(ends);
  const Part* gpu = gpuOf(fabric);
  return paragraphOf(
      {gpu != nullptr && training.gpu.family == GpuFamily::Other
           ? Tr::tr("Job time on the %1 has not been checked against measurements.")
                 .arg(partTitle(*gpu))
           : Tr::tr("The time of a job of this kind has not been checked against measurements."),
       Tr::tr("Our largest error on other hardware and jobs would allow %1. We advise a trial run "
              "before a date is promised.")
           .arg(ends)});
}

/// In whole percent, which is 100 only if it is all.
QString shareOfTotal(double part, double whole) {
  return wholeShare(std::clamp(part / whole, 0.01, 0.99));
}

QStringList sureOfBill(const Bom& bom) {
  constexpr double all = 1 - 1e-9;
  double money = 0;
  Watts power;
  for (const BomLine& line : bom.lines) {
    if (line.billing == Billing::Billed && line.isPriceEstimate())
      money += line.total().value_or(Money()).amount();
    if (line.part->power.isEstimate) power += line.power;
  }
  QStringList points;
  if (money > 0) {
    points << (money >= bom.cost.amount() * all
                   ? Tr::tr("All prices are estimates, to be confirmed before an order.")
                   : Tr::tr("%1 of the price rests on estimates, to be confirmed before an order.")
                         .arg(shareOfTotal(money, bom.cost.amount())));
  }
  if (power > Watts()) {
    points << (power >= bom.power * all
                   ? Tr::tr("All power figures are estimates, and not from data sheets.")
                   : Tr::tr("%1 of the power is estimated, and not from data sheets.")
                         .arg(shareOfTotal(power.value(), bom.power.value())));
  }
  return points;
}

}  // namespace

QStringList whatItDelivers(const Source& source) {
  const Evaluation evaluation = source.evaluation();
  QStringList points;
  if (const TrainingResult* training = evaluation.training())
    points << trainingDelivered(*training, source.inventory().counts.gpus);
  if (const ServingResult* serving = evaluation.serving())
    points << servingDelivered(*serving, source.settings());
  return points;
}

QStringList bottlenecks(const Source& source) {
  const Evaluation evaluation = source.evaluation();
  QStringList points;
  if (const TrainingResult* training = evaluation.training())
    points << trainingBottleneck(*training);
  if (const ServingResult* serving = evaluation.serving();
      serving != nullptr && serving->service.fits)
    points << Tr::tr("What limits the number of users: %1.").arg(limitText(*serving));
  return points;
}

QStringList whatItCosts(const Source& source) {
  const Inventory& inventory = source.inventory();
  const Bom& bom = inventory.bom;
  const int gpus = inventory.counts.gpus;
  if (bom.hasNoPrice()) return {Tr::tr("The parts of the network have no price yet.")};
  QStringList points{paragraphOf(
      {Tr::tr("The network, with its racks and services, costs %1 before tax.")
           .arg(formatMoney(bom.cost)),
       gpus > 0 ? Tr::tr("That is %1 for each GPU.").arg(formatMoney(bom.cost.scaled(1.0 / gpus)))
                : QString(),
       Tr::tr("The servers and storage nodes are not included.")})};
  if (bom.unpricedLines() > 0) {
    points << counted(bom.unpricedLines(),
                      Tr::tr("The total leaves out %1 line that has no price."),
                      Tr::tr("The total leaves out %1 lines that have no price."));
  }
  if (!inventory.cabling.linksWithoutMedia.empty())
    points << Tr::tr("It leaves out the links for which no cable was found.");
  return points;
}

QStringList howSure(const Source& source) {
  const Evaluation evaluation = source.evaluation();
  QStringList points;
  if (const TrainingResult* training = evaluation.training())
    points << sureOfTime(*training, source.inventory().fabric);
  if (evaluation.serving() != nullptr)
    points << Tr::tr(
        "The number of users is simulated, and depends strongly on the length of the requests.");
  return points + sureOfBill(source.inventory().bom);
}

}  // namespace weft::report
