#pragma once

#include "app/cli/command.h"
#include "model/core/tr.h"
#include "model/io/store/project_file.h"
#include "model/io/store/watched_file.h"

/// Commands that store something go through these. The file is left alone if `change` throws, or if
/// another program wrote it meanwhile.
namespace weft::cli {

/// A what-if makes no sense beside a change that is stored, unless the command stores it too.
enum class SetOption { Refused, ReadByCommand };

inline void editWholeProject(const Invocation& call, const std::function<void(Project&)>& change,
                             SetOption set = SetOption::Refused) {
  if (set == SetOption::Refused && call.has("set"))
    throw InputError(
        Tr::tr("This changes the file, so it does not go with --set. Use \"weft-cli set\" first."));
  WatchedFile file(call.argument(0));
  const Project loaded = loadProject(file.path());
  Project project = loaded;
  change(project);
  call.requireChoicesApplied();
  if (project != loaded) file.save(project);
}

/// Changes the chosen variant.
inline void editProject(const Invocation& call, const std::function<void(Scenario&)>& change,
                        SetOption set = SetOption::Refused) {
  editWholeProject(
      call,
      [&](Project& project) {
        const int variant = call.variantOf(project);
        Scenario scenario = project.scenario(variant);
        change(scenario);
        storeAndResize(project, variant, scenario);
      },
      set);
}

}  // namespace weft::cli
