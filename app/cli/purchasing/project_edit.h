#pragma once

#include "app/cli/command.h"
#include "model/store/project_file.h"

namespace weft::cli {

/// Changes the chosen variant and saves the project; a --set stays a what-if. If `change` throws,
/// the file is left alone.
inline void editProject(const Invocation& call, const std::function<void(Scenario&)>& change) {
  Project project = loadProject(call.argument(0));
  const int variant = call.variantOf(project);
  Scenario scenario = project.scenario(variant);
  change(scenario);
  project.store(variant, scenario);
  saveProject(project, call.argument(0));
}

}  // namespace weft::cli
