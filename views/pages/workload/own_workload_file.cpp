#include "views/pages/workload/own_workload_file.h"

#include <QFile>
#include <QRegularExpression>

#include "model/core/settings/schedule_settings.h"
#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/pages/workload/named_file.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

void useOwnWorkload(Document& document, QWidget* window, const QString& path) {
  setWithPreview(document, window, Tr::tr("Load your own workload"),
                 {{setting::workloadFile.key, path}});
}

bool openDroppedWorkload(Document& document, QWidget* window, const QString& path) {
  static const QRegularExpression workload(
      R"(\bcomm_type\b|^HYBRID_TRANSFORMER|\bcompute_[mu]?s\b)");
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly) || !QString::fromUtf8(file.read(1024)).contains(workload))
    return false;
  useOwnWorkload(document, window, path);
  return true;
}

const Extension<DropSpec> ownWorkloadDrop({14, openDroppedWorkload});
const Extension<CommandSpec> ownWorkloadCommand(
    {"loadOwnWorkload", QT_TRANSLATE_NOOP("Weft", "Load your own workload…"), Menu::Simulate, 305,
     askForOwnWorkload});

}  // namespace

void askForOwnWorkload(Document& document, QWidget* window) {
  const QString path =
      askOpenPath(window, Tr::tr("Load your own workload"),
                  Tr::tr("A table or an AICB workload (*.csv *.tsv *.txt *.xlsx)"));
  if (!path.isEmpty()) useOwnWorkload(document, window, path);
}

}  // namespace weft
