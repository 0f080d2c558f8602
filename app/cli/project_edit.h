#pragma once

#include "app/cli/command.h"
#include "model/keeping/watched_file.h"
#include "model/store/project_file.h"

/// Commands that store something go through these. The file is left alone if `change` throws, or if
/// another program wrote it meanwhile. A --set is not applied.
namespace weft::cli {

inline void editWholeProject(const Invocation& call, const std::function<void(Project&)>& change) {
  WatchedFile file(call.argument(0));
  const Project loaded = loadProject(file.path());
  Project project = loaded;
  change(project);
  if (project != loaded) file.save(project);
}

/// Changes the chosen variant.
inline void editProject(const Invocation& call, const std::function<void(Scenario&)>& change) {
  editWholeProject(call, [&](Project& project) {
    const int variant = call.variantOf(project);
    Scenario scenario = project.scenario(variant);
    change(scenario);
    project.store(variant, scenario);
  });
}

}  // namespace weft::cli
