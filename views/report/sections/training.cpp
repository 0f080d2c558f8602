#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/report/report.h"
#include "views/results/traffic/link_results.h"
#include "views/results/training/job_results.h"
#include "views/results/training/range_results.h"
#include "views/results/training/step_results.h"
#include "views/results/training/training_results.h"

namespace weft::report {
namespace {

void writeTraining(const Source& source, Section& section) {
  if (!trains(source.settings())) return;
  const Evaluation evaluation = source.evaluation();
  const TrainingResult* training = evaluation.training();
  if (training == nullptr) {
    for (const Finding& finding : evaluation.simulation->findings)
      section.add(Paragraph{finding.message()});
    return;
  }
  section.add(Paragraph{Tr::tr("The job is predicted to finish in %1. One step takes %2, in which "
                               "the GPUs wait on transfers for %3 of the time.")
                            .arg(jobTimeValue(*training).text(), stepValue(*training).text(),
                                 formatPercent(training->waitingShare())) +
                        ' ' + rangeSentence(*training)});
  section.add(tableOf(jobMetrics(evaluation, source.settings()), Tr::tr("The job")));
  section.add(tableOf(runMetrics(*training), Tr::tr("The whole run")));
  const Chart breakdown = breakdownChart(*training);
  section.add(Heading{breakdown.title});
  section.add(Paragraph{trainingVerdict(*training)});
  section.add(breakdown);
  section.addAll(busyLinksSection(evaluation));
}

const ReportSection trainingSection({ReportPart::Training,
                                     QT_TRANSLATE_NOOP("Weft", "Job completion time"), 500,
                                     writeTraining});

}  // namespace
}  // namespace weft::report
