#include <QJsonArray>

#include "app/cli/project_edit.h"
#include "model/checks/waivers.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "simengine/study/evaluation.h"

namespace weft::cli {
namespace {

/// Those with the code, and with the subject if one is given. There is at least one.
Findings findingsNamed(const Scenario& scenario, const QString& code, const QString& subject) {
  Findings findings = evaluate(scenario).findings();
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.code() != code || (!subject.isEmpty() && finding.subject.text != subject);
  });
  if (findings.empty())
    throw InputError(Tr::tr("The design has no such finding as \"%1\".").arg(code.left(60)));
  return findings;
}

void acceptOrReopen(const Invocation& call, Scenario& scenario) {
  const bool accepts = call.has("accept");
  if (accepts && call.value("reason").trimmed().isEmpty())
    throw InputError(Tr::tr("--accept needs a --reason."));
  for (const Finding& finding :
       findingsNamed(scenario, call.value(accepts ? "accept" : "reopen"), call.value("subject")))
    waiveFinding(scenario, finding, accepts ? call.value("reason") : QString());
}

Answer runCheck(const Invocation& call) {
  if (call.has("accept") || call.has("reopen"))
    editProject(call, [&](Scenario& stored) { acceptOrReopen(call, stored); });
  const Scenario scenario = call.scenario();
  const Findings findings = evaluate(scenario).findings();
  QJsonArray list;
  Table table("lll");
  for (const Finding& finding : findings) {
    list.append(QJsonObject{
        {"code", finding.code()},
        {"severity", nameOf(finding.severity())},
        {"subject", finding.subject.text},
        {"message", finding.message()},
        {"fix", finding.fix ? QJsonValue(finding.fixLabel()) : QJsonValue()},
        {"accepted", finding.isWaived() ? QJsonValue(finding.waivedBecause) : QJsonValue()}});
    const QString afterword = finding.isWaived() ? Tr::tr("Accepted: %1").arg(finding.waivedBecause)
                              : finding.fix      ? Tr::tr("Fix: %1.").arg(finding.fixLabel())
                                                 : QString();
    table.add({nameOf(finding.severity()), finding.code(),
               (finding.message() + ' ' + afterword).trimmed()});
  }
  return {{{"findings", list}},
          findings.empty() ? Tr::tr("No findings.") + '\n' : table.text(),
          hasErrors(findings) ? ExitCode::FoundErrors : ExitCode::Answered};
}

const Registration checkCommand([] {
  return Command{
      "check",
      Tr::tr("List the findings; exit with 1 if one is an error that was not accepted."),
      {"PROJECT"},
      {{"accept", Tr::tr("Accept the findings with this code, and save the project."), "CODE"},
       {"reason", Tr::tr("Why they are accepted."), "TEXT"},
       {"reopen", Tr::tr("Take an acceptance back, and save the project."), "CODE"},
       {"subject", Tr::tr("Act only on the finding about this group or bundle."), "ID"}},
      runCheck};
});

}  // namespace
}  // namespace weft::cli
