#include "views/pages/serving/serving_files.h"

#include <QFile>
#include <QRegularExpression>

#include "model/core/format.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/tr.h"
#include "model/editing/apply_settings.h"
#include "model/io/measurements/measured_serving.h"
#include "model/io/measurements/request_file.h"
#include "views/document/extensions.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/file_preview.h"
#include "views/widgets/task_status.h"

namespace weft {
namespace {

constexpr const char* fileStatusName = "servingFiles";

/// `read` runs in the background, and gives the edit that stores what it has read.
void readOnServingPage(Document& document, QWidget* window, const char* title,
                       const std::function<Document::Edit()>& read) {
  emit document.pageRequested("serving");
  auto* status = dynamic_cast<TaskStatus*>(window->window()->findChild<QWidget*>(fileStatusName));
  if (status == nullptr) return;
  status->start(
      Tr::tr("Reading…"), [read](const CancelToken& /*cancel*/) { return read(); },
      [&document, title](const Document::Edit& edit) { document.tryEdit(Tr::tr(title), edit); });
}

void loadMeasuredRun(Document& document, QWidget* window, const QString& path) {
  const char* title = QT_TRANSLATE_NOOP("Weft", "Overlay a measured run");
  const auto choices = previewFile(window, Tr::tr(title), [path](const FileReading& reading) {
    return Tr::tr("Measured points: %1").arg(readMeasuredServing(path, reading).points.size());
  });
  if (!choices) return;
  readOnServingPage(document, window, title, [path, chosen = *choices] {
    return [run = readMeasuredServing(path, FileReading(chosen))](Scenario& scenario) {
      storeMeasurement(scenario, run);
    };
  });
}

void loadRequests(Document& document, QWidget* window, const QString& path) {
  const char* title = QT_TRANSLATE_NOOP("Weft", "Load requests");
  const auto choices = previewFile(window, Tr::tr(title), [path](const FileReading& reading) {
    const RequestLog log = readRequestLog(path, reading);
    return log.perSecond > 0 ? Tr::tr("Requests a second: %1").arg(formatNumber(log.perSecond))
                             : QString();
  });
  if (!choices) return;
  readOnServingPage(document, window, title, [path, chosen = *choices] {
    return [log = readRequestLog(path, FileReading(chosen))](Scenario& scenario) {
      applySettings(scenario, {{setting::requestProfile.key, {}},
                               {setting::promptTokens.key, {}},
                               {setting::outputTokens.key, {}},
                               {setting::lengthSpread.key, {}}});
      storeRequests(scenario, log);
    };
  });
}

bool openDroppedForServing(Document& document, QWidget* window, const QString& path) {
  static const QRegularExpression measured(
      R"("total_output_tokens"|vllm:|num_requests_running|DCGM_FI_(PROF|DEV_POWER))");
  static const QRegularExpression requests(R"((prompt|input|context|request)[ _]?(tokens|len))",
                                           QRegularExpression::CaseInsensitiveOption);
  QFile file(path);
  const QString start =
      QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray())
          .remove(QChar());
  const bool isMeasured = start.contains(measured);
  const bool isLog =
      path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".jsonl", Qt::CaseInsensitive);
  if (!isMeasured && !(isLog && start.contains(requests))) return false;
  (isMeasured ? loadMeasuredRun : loadRequests)(document, window, path);
  return true;
}

const Extension<DropSpec> servingDrop({15, openDroppedForServing});
const Extension<CommandSpec> requestsCommand({"loadServingRequests",
                                              QT_TRANSLATE_NOOP("Weft", "Load a CSV of requests…"),
                                              Menu::Simulate, 320, askForRequests});
const Extension<CommandSpec> overlayCommand(
    {"overlayServing", QT_TRANSLATE_NOOP("Weft", "Overlay a measured serving run…"), Menu::Simulate,
     330, askForMeasuredRun});

}  // namespace

QWidget* makeServingFileStatus() {
  auto* status = new TaskStatus;
  status->setObjectName(fileStatusName);
  return status;
}

void askForRequests(Document& document, QWidget* window) {
  const QString path = askOpenPath(window, Tr::tr("Load requests"),
                                   Tr::tr("Requests (*.csv *.tsv *.txt *.xlsx *.jsonl *.json)"));
  if (!path.isEmpty()) loadRequests(document, window, path);
}

void askForMeasuredRun(Document& document, QWidget* window) {
  const QString path = askOpenPath(window, Tr::tr("Overlay a measured run"),
                                   Tr::tr("vLLM benchmark, or vLLM or DCGM metrics (*.json *.jsonl "
                                          "*.csv *.tsv *.xlsx *.prom *.txt)"));
  if (!path.isEmpty()) loadMeasuredRun(document, window, path);
}

}  // namespace weft
