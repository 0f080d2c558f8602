#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/drawing/link_colours.h"
#include "views/report/narrative.h"
#include "views/report/open_points.h"
#include "views/report/phrases.h"
#include "views/report/report.h"
#include "views/results/traffic/harm_text.h"
#include "views/results/traffic/link_results.h"
#include "views/results/training/job_results.h"
#include "views/results/training/step_results.h"

namespace weft::report {
namespace {

/// The range and the network's share are in the text, and the rest of the notes are for tuning.
Metrics jobForCustomer(const Evaluation& evaluation, const Settings& settings) {
  Metrics metrics = jobMetrics(evaluation, settings);
  std::erase_if(metrics, [](const Metric& metric) {
    return metric.key.isEmpty() || metric.key == "fabric_loss";
  });
  for (Metric& metric : metrics) {
    if (metric.key == "step_s")
      metric.note = Tr::tr("rounded; the simulated parts add up to %1")
                        .arg(formatDuration(evaluation.training()->step));
    if (metric.key == "step_s" && metric.text() == formatDuration(evaluation.training()->step))
      metric.note.clear();
    if (metric.key == "mfu")
      metric.note = Tr::tr("the share of the GPUs' peak that does useful work");
  }
  return metrics;
}

Metrics interruptions(const TrainingResult& training) {
  Metrics metrics = runMetrics(training);
  std::erase_if(metrics, [](const Metric& metric) { return metric.key == "run.training_s"; });
  for (Metric& metric : metrics) {
    if (metric.key == "run.restarts_s" && training.run.failures >= 2)
      metric.note = Tr::tr("about %1 failures are expected").arg(roughCount(training.run.failures));
  }
  return metrics;
}

/// The worst links are listed only where they do harm, and those that read alike only once.
void addHarmfulLinks(Section& section, const Evaluation& evaluation) {
  constexpr int firstFigureColumn = 2;
  for (Item& item : busyLinksSection(evaluation).items) {
    if (auto* table = std::get_if<Table>(&item)) {
      if (harmBand(worstHarm(evaluation)) == 0) continue;
      const auto repeats = std::ranges::unique(table->rows, {}, [](const Table::Row& row) {
        return row.texts().mid(firstFigureColumn);
      });
      table->rows.erase(repeats.begin(), repeats.end());
    }
    section.add(std::move(item));
  }
}

void writeTraining(const Source& source, Section& section) {
  if (!trains(source.settings())) return;
  const Evaluation evaluation = source.evaluation();
  const TrainingResult* training = evaluation.training();
  if (training == nullptr) {
    for (const Finding& finding : evaluation.simulation->findings) {
      if (hasErrors({finding}))
        section.add(Paragraph{openPointOf(finding, source.scenario().design).message()});
    }
    return;
  }
  section.add(Paragraph{paragraphOf({whatItDelivers(source).front(), howSure(source).front()})});
  section.add(tableOf(jobForCustomer(evaluation, source.settings()), Tr::tr("The job")));
  section.add(tableOf(interruptions(*training), Tr::tr("Checkpoints and failures")));
  const Chart breakdown = breakdownChart(*training);
  section.add(Heading{breakdown.title});
  section.add(Paragraph{bottlenecks(source).front()});
  section.add(breakdown);
  addHarmfulLinks(section, evaluation);
}

const ReportSection trainingSection({ReportPart::Training,
                                     QT_TRANSLATE_NOOP("Weft", "Job completion time"), 500,
                                     writeTraining});

}  // namespace
}  // namespace weft::report
