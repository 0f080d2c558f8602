#include "app/cli/command.h"

#include <QTextStream>

#include "model/io/store/project_file.h"
#include "model/editing/apply_settings.h"

namespace weft::cli {
namespace {

std::vector<Command (*)()>& describers() {
  static std::vector<Command (*)()> all;
  return all;
}

}  // namespace

std::vector<Assignment> Invocation::assignments() const {
  std::vector<Assignment> all;
  for (const QString& text : parser_.values("set")) all.push_back(Assignment::parse(text));
  return all;
}

Project Invocation::project() const {
  Project loaded = loadProject(argument(0));
  const int variant = variantOf(loaded);
  Scenario edited = loaded.scenario(variant);
  for (const QString& lost : applySettings(edited, assignments())) printError(lost);
  for (const QString& ignored : ignoredIn(edited)) printError(ignored);
  storeAndResize(loaded, variant, edited);
  return loaded;
}

Scenario Invocation::scenario() const {
  const Project loaded = project();
  return loaded.scenario(variantOf(loaded));
}

Registration::Registration(Command (*describe)()) {
  describers().push_back(describe);
}

std::vector<Command> Registration::commands() {
  std::vector<Command> all;
  for (const auto describe : describers()) all.push_back(describe());
  std::ranges::sort(all, {}, &Command::name);
  return all;
}

void printError(const QString& message) {
  QTextStream(stderr) << "weft-cli: " << message << '\n';
}

}  // namespace weft::cli
