#include <QJsonArray>

#include "app/cli/command.h"
#include "model/core/tr.h"
#include "model/physical/bom/reasons.h"

namespace weft::cli {
namespace {

Answer runWhy(const Invocation& call) {
  const Scenario scenario = call.scenario();
  QJsonArray reasons;
  Table table("ll");
  for (const Reason& reason : reasonsOf(scenario)) {
    reasons.append(QJsonObject{{"subject", reason.subject.text},
                               {"name", subjectName(scenario.design, reason.subject)},
                               {"text", reason.text}});
    table.add({reason.subject.text, reason.text});
  }
  return {{{"reasons", reasons}}, table.text()};
}

const Registration whyCommand([] {
  return Command{"why", Tr::tr("Say why each count is what it is."), {"PROJECT"}, {}, runWhy};
});

}  // namespace
}  // namespace weft::cli
