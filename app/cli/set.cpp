#include "app/cli/summary.h"
#include "model/base/tr.h"
#include "model/store/project_file.h"

namespace weft::cli {
namespace {

Answer runSet(const Invocation& call) {
  const Project project = call.project();
  Answer answer = summarise(project.scenario(call.variantOf(project)), false);
  saveProject(project, call.argument(0));
  return answer;
}

const Registration setCommand([] {
  return Command{"set", Tr::tr("Store the settings given with --set."), {"PROJECT"}, {}, runSet};
});

}  // namespace
}  // namespace weft::cli
