#include "app/cli/command.h"

#include <QTextStream>

#include "app/cli/reading_options.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/editing/apply_settings.h"
#include "model/io/sheets/remembered_choices.h"
#include "model/io/store/project_file.h"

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
  for (const QString& lost : applySettings(edited, assignments(), files())) printError(lost);
  for (const QString& ignored : ignoredIn(edited)) printError(ignored);
  storeAndResize(loaded, variant, edited);
  return loaded;
}

Scenario Invocation::scenario() const {
  const Project loaded = project();
  return loaded.scenario(variantOf(loaded));
}

FileReading Invocation::reading(bool takesChoices) const {
  return readings_.emplace_back(takesChoices ? readChoicesOf(*this) : ReadChoices(),
                                has("forget") ? RememberedChoices() : rememberedChoices());
}

std::vector<FileReading> Invocation::readings() const {
  std::vector<FileReading> last;
  for (const FileReading& one : readings_) {
    std::erase_if(last, [&](const FileReading& earlier) {
      return earlier.account().origin == one.account().origin;
    });
    last.push_back(one);
  }
  return last;
}

void Invocation::requireChoicesApplied() const {
  if (readings_.empty() && readChoicesOf(*this) != ReadChoices())
    throw InputError(Tr::tr("An option says how to read a file, but this command reads none."));
  weft::requireChoicesApplied(readings_);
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
