#include <QJsonArray>

#include "app/cli/command.h"
#include "app/cli/table.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/units/format.h"
#include "simengine/study/evaluation.h"

namespace weft::cli {
namespace {

void addHottestLinks(Answer& answer, const Fabric& fabric, const LinkLoads& loads) {
  constexpr int shown = 5;
  QJsonArray links;
  Table table("llrr");
  table.add({Tr::tr("Hottest links"), {}, Tr::tr("Busy"), Tr::tr("Flows")});
  for (const int link : hottestLinks(fabric, loads, shown)) {
    const QString lower = fabric.deviceName(fabric.links[link].lower.device);
    const QString upper = fabric.deviceName(fabric.links[link].upper.device);
    links.append(QJsonObject{{"lower", lower},
                             {"upper", upper},
                             {"utilisation", loads.utilisation(link)},
                             {"flows", loads.mostFlows(link)}});
    table.add({lower, upper, formatPercent(loads.utilisation(link)),
               formatNumber(loads.mostFlows(link))});
  }
  answer.json["hottest_links"] = links;
  answer.text +=
      '\n' + (links.isEmpty() ? Tr::tr("No bytes cross the fabric.") + '\n' : table.text());
}

QJsonArray heatmapJson(const Heatmap& map) {
  QJsonArray rows;
  for (int row = 0; row < map.rows; ++row) {
    QJsonArray cells;
    for (int column = 0; column < map.columns; ++column) {
      const Heatmap::Cell& cell = map.at(column, row);
      cells.append(cell.link < 0 ? QJsonValue()
                                 : QJsonValue(std::round(cell.utilisation * 1e3) / 1e3));
    }
    rows.append(cells);
  }
  return rows;
}

Answer runTrain(const Invocation& call) {
  const Evaluation evaluation = evaluate(call.scenario());
  const Findings& findings = evaluation.simulation->findings;
  if (evaluation.training() == nullptr) {
    throw InputError(findings.empty() ? Tr::tr("The design has no servers.")
                                      : findings.front().message());
  }
  for (const Finding& finding : findings) printError(finding.message());
  const TrainingResult& training = *evaluation.training();
  const Job& job = training.job;

  Table figures("ll");
  figures.add(
      {Tr::tr("Model"),
       Tr::tr("%1, %2 parameters").arg(job.model.name, formatLargeCount(job.model.parameters()))});
  figures.add({Tr::tr("Layout"), job.layoutText()});
  figures.add({Tr::tr("Job completion time"), formatDuration(training.completion)});
  figures.add({Tr::tr("Step"), formatDuration(training.step)});
  figures.add({Tr::tr("MFU"), formatPercent(training.mfu)});
  QJsonObject breakdown;
  Table parts("lrr");
  for (const auto& [part, time] : training.breakdown) {
    breakdown[nameOf(part)] = time.value();
    parts.add({stepPartTitle(part), formatDuration(time), formatPercent(time / training.step)});
  }
  Answer answer{{{"parameters", job.model.parameters()},
                 {"gpus_used", job.gpus()},
                 {"tp", job.tensor},
                 {"pp", job.pipeline},
                 {"dp", job.data},
                 {"step_s", training.step.value()},
                 {"jct_s", training.completion.value()},
                 {"mfu", training.mfu},
                 {"breakdown", breakdown}},
                figures.text() + '\n' + parts.text()};
  addHottestLinks(answer, evaluation.inventory->fabric, training.loads);
  if (call.has("heatmap")) answer.json["heatmap"] = heatmapJson(evaluation.simulation->heatmap);
  return answer;
}

const Registration trainCommand([] {
  return Command{"train",
                 Tr::tr("Simulate the training job and say where its time goes."),
                 {"PROJECT"},
                 {{"heatmap", Tr::tr("Add the leaf × spine heatmap to the JSON.")}},
                 runTrain};
});

}  // namespace
}  // namespace weft::cli
