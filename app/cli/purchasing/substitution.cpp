#include "model/editing/substitution.h"

#include <QJsonArray>

#include "app/cli/project_edit.h"
#include "app/cli/summary.h"
#include "model/core/tr.h"
#include "model/physical/bom/media_choice.h"

namespace weft::cli {
namespace {

Answer runVendor(const Invocation& call) {
  QStringList unmatched;
  editProject(call,
              [&](Scenario& scenario) { unmatched = moveToVendor(scenario, call.argument(1)); });
  Answer answer = summarise(call.scenario(), false, false);
  answer.json["unmatched"] = QJsonArray::fromStringList(unmatched);
  answer.text +=
      '\n' + (unmatched.isEmpty() ? Tr::tr("Every switch had a match.") : unmatched.join('\n')) +
      '\n';
  return answer;
}

Answer runMedia(const Invocation& call) {
  editProject(call, [&](Scenario& scenario) {
    chooseMedia(scenario, {call.argument(1)},
                call.argument(2) == "auto" ? QString() : call.argument(2));
  });
  return summarise(call.scenario(), false, false);
}

const Registration vendorCommand([] {
  return Command{"vendor",
                 Tr::tr("Move the design to another vendor, and say what had no match."),
                 {"PROJECT", "VENDOR"},
                 {},
                 runVendor};
});

const Registration mediaCommand([] {
  return Command{
      "media",
      Tr::tr(
          "Cable some links (\"why\" lists their ids) with a part, a medium such as aoc, or auto."),
      {"PROJECT", "LINKS", "MEDIA"},
      {},
      runMedia};
});

}  // namespace
}  // namespace weft::cli
