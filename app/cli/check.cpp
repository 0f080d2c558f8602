#include <QJsonArray>

#include "app/cli/command.h"
#include "app/cli/table.h"
#include "model/base/tr.h"
#include "simengine/study/evaluation.h"

namespace weft::cli {
namespace {

Answer runCheck(const Invocation& call) {
  const Findings findings = evaluate(call.scenario()).findings();
  QJsonArray list;
  Table table("lll");
  for (const Finding& finding : findings) {
    list.append(QJsonObject{{"code", finding.code()},
                            {"severity", nameOf(finding.severity())},
                            {"subject", finding.subject.text},
                            {"message", finding.message()}});
    table.add({nameOf(finding.severity()), finding.code(), finding.message()});
  }
  return {{{"findings", list}},
          findings.empty() ? Tr::tr("No findings.") + '\n' : table.text(),
          hasErrors(findings) ? ExitCode::FoundErrors : ExitCode::Answered};
}

const Registration checkCommand([] {
  return Command{"check",
                 Tr::tr("List the findings; exit with 1 if one is an error."),
                 {"PROJECT"},
                 {},
                 runCheck};
});

}  // namespace
}  // namespace weft::cli
