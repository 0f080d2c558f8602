#include "views/pages/workload/named_file.h"

#include "model/editing/apply_settings.h"
#include "views/widgets/file_preview.h"

namespace weft {

void setWithPreview(Document& document, QWidget* window, const QString& title,
                    const std::vector<Assignment>& assignments) {
  const auto choices = previewFile(
      window, title, [assignments, before = document.scenario()](const FileReading& reading) {
        Scenario tried = before;
        return applySettings(tried, assignments, [reading] { return reading; }).join(' ');
      });
  if (!choices) return;
  const auto apply = [&](Scenario& scenario) {
    applySettings(scenario, assignments, [&] { return FileReading(*choices); });
  };
  if (document.tryEdit(title, apply)) emit document.pageRequested("workload");
}

}  // namespace weft
