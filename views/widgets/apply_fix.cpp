#include "views/widgets/apply_fix.h"

#include "model/core/error.h"
#include "model/editing/drawn_changes.h"
#include "model/sizing/drawn_shape.h"

namespace weft {

void applyFixTo(Document& document, const QString& title, const Document::Edit& fix,
                LatestTask& task, QWidget& control) {
  const auto finish = [&document, &control, title,
                       before = document.scenario()](const Document::Edit& change) {
    control.setEnabled(true);
    if (document.scenario() != before || !document.tryEdit(title, change) ||
        !isDrawing(before.design))
      return;
    if (const QStringList changes = changesToDrawing(before, document.scenario());
        !changes.isEmpty())
      emit document.notice(changes.join(' '), false);
  };
  control.setEnabled(false);
  task.start(
      [fix, scenario = document.scenario()](const CancelToken& /*cancel*/) {
        Scenario fixed = scenario;
        fix(fixed);
        return fixed;
      },
      [finish](const Scenario& fixed) { finish([&](Scenario& edited) { edited = fixed; }); },
      [finish](const QString& message) {
        finish([&](Scenario& /*edited*/) { throw InputError(message); });
      });
}

}  // namespace weft
