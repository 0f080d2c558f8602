#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/score.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/report/phrases.h"
#include "views/report/recommendation.h"
#include "views/report/report.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/compare/scoreboard.h"
#include "views/results/purchasing/bill_results.h"
#include "views/results/serving/serving_results.h"
#include "views/results/training/range_results.h"
#include "views/results/training/training_results.h"

namespace weft::report {
namespace {

QString designSentences(const Inventory& inventory) {
  const Counts& counts = inventory.counts;
  QStringList tiers;
  for (const auto& [count, role] : {std::pair(counts.leaves, Role::Leaf),
                                    {counts.spines, Role::Spine},
                                    {counts.cores, Role::Core}}) {
    if (count > 0) tiers << countedDevices(count, role);
  }
  QStringList sentences;
  if (counts.gpus > 0)
    sentences << Tr::tr("The cluster has %1, in %2.")
                     .arg(clusterHeadline(inventory), countedDevices(counts.servers, Role::Server));
  if (!tiers.isEmpty())
    sentences << Tr::tr("Its compute network is built from %1.").arg(listed(tiers));
  sentences << Tr::tr("The equipment takes %1 in %2, and draws %3.")
                   .arg(counted(countOf(inventory.facility.racks), Tr::tr("%1 rack"),
                                Tr::tr("%1 racks")),
                        counted(inventory.facility.rooms, Tr::tr("%1 room"), Tr::tr("%1 rooms")),
                        formatPower(inventory.bom.power));
  return sentences.join(' ');
}

QString jobSentences(const TrainingResult& training, const Inventory& inventory) {
  const QString time = jobTimeValue(training).text();
  QString text = training.job.given ? Tr::tr("The workload is predicted to take %1.").arg(time)
                                    : Tr::tr("Training %1 on %2 tokens is predicted to take %3.")
                                          .arg(training.job.model.name,
                                               formatLargeCount(training.job.tokens), time);
  text += ' ' + rangeSentence(training) + ' ' + knownErrorSentence() + ' ' +
          Tr::tr("The GPUs spend %1 of each step waiting on transfers.")
              .arg(formatPercent(training.waitingShare()));
  if (training.job.gpus() < inventory.counts.gpus)
    text += ' ' + Tr::tr("The job uses %1 of the %2 GPUs.")
                      .arg(formatCount(training.job.gpus()), formatCount(inventory.counts.gpus));
  return text + ' ' + trainingVerdict(training);
}

QString costSentences(const Inventory& inventory) {
  const Bom& bom = inventory.bom;
  QStringList sentences{Tr::tr("Everything but the servers and storage nodes themselves costs %1.")
                            .arg(formatMoney(bom.cost))};
  if (inventory.counts.gpus > 0)
    sentences << Tr::tr("That is %1 for each GPU.")
                     .arg(formatMoney(bom.cost.scaled(1.0 / inventory.counts.gpus)));
  if (bom.unpricedLines() > 0) {
    sentences << counted(bom.unpricedLines(),
                         Tr::tr("The total leaves out %1 line that has no price."),
                         Tr::tr("The total leaves out %1 lines that have no price."));
  }
  if (!inventory.cabling.linksWithoutMedia.empty())
    sentences << Tr::tr("It leaves out the links for which no cable was found.");
  if (bom.hasEstimates())
    sentences << Tr::tr("It rests on estimated prices, and is not a quotation.");
  return sentences.join(' ');
}

void writeSummary(const Source& source, Section& section) {
  constexpr int mostBars = 11;
  const Evaluation evaluation = source.evaluation();
  const Inventory& inventory = source.inventory();
  if (inventory.fabric.devices.empty()) {
    section.add(Paragraph{Tr::tr("The design has no devices yet.")});
    return;
  }
  section.add(recommendationFor(source));
  Cards cards{scoreboard(evaluation, source.settings())};
  if (const auto tests = acceptanceIfQuick(source.study(), source.cancel())) {
    Metric acceptance = acceptanceMetric(*tests, source.settings());
    acceptance.note =
        scoreText(scoreOf(*tests, source.settings()));  // all that a card has room for
    cards.metrics.push_back(acceptance);
  }
  section.add(cards);
  section.add(Heading{Tr::tr("The design")});
  section.add(Paragraph{designSentences(inventory)});
  if (evaluation.training() != nullptr || evaluation.serving() != nullptr)
    section.add(Heading{Tr::tr("What it delivers")});
  if (const TrainingResult* training = evaluation.training())
    section.add(Paragraph{jobSentences(*training, inventory)});
  if (const ServingResult* serving = evaluation.serving())
    section.add(Paragraph{Tr::tr("It serves %1.").arg(serving->plan.model.name) + ' ' +
                          servingVerdict(*serving)});
  section.add(Heading{Tr::tr("What it costs")});
  section.add(Paragraph{costSentences(inventory)});
  Chart costs = costChart(inventory.bom, mostBars);
  costs.caption = Tr::tr("Where the money goes.");
  if (!costs.isEmpty()) section.add(std::move(costs));
}

const ReportSection summarySection({ReportPart::Summary, QT_TRANSLATE_NOOP("Weft", "Summary"), 100,
                                    writeSummary, true});

}  // namespace
}  // namespace weft::report
