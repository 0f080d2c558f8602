#include "model/io/store/examples.h"

#include <QDir>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/json_reader.h"
#include "model/design/design_json.h"
#include "model/design/layout_json.h"
#include "model/editing/apply_settings.h"

namespace weft {

namespace {

JsonReader exampleFile(const QString& name) {
  if (!exampleNames().contains(name)) {
    throw InputError(
        Tr::tr("There is no example \"%1\". There are: %2.").arg(name, exampleNames().join(", ")));
  }
  return JsonReader::fromFile(":/examples/" + name + ".json");
}

std::vector<Assignment> assignmentsIn(const JsonReader& owner) {
  const JsonReader json = owner.object("settings");
  std::vector<Assignment> assignments;
  for (const QString& key : json.keys()) assignments.push_back({key, json.text(key)});
  return assignments;
}

/// Its "design" and "layout" are as a project stores them.
Scenario drawnScenario(const JsonReader& json) {
  Scenario scenario = emptyScenario();
  scenario.design = designFromJson(json.object("design"));
  if (json.has("layout")) scenario.layout = layoutFromJson(json.object("layout"));
  applySettings(scenario, assignmentsIn(json));
  return scenario;
}

}  // namespace

QStringList exampleNames() {
  return QDir(":/examples").entryList(QDir::Files, QDir::Name).replaceInStrings(".json", "");
}

std::vector<Assignment> exampleSettings(const QString& name) {
  return assignmentsIn(exampleFile(name));
}

Project exampleProject(const QString& name, const std::vector<Assignment>& changes,
                       const ReadingSource& files) {
  const JsonReader json = exampleFile(name);
  Scenario common = json.has("design") ? drawnScenario(json) : sizedScenario(assignmentsIn(json));
  applySettings(common, changes, files);
  Project project = Project::of(common);
  if (!json.has("variants")) return project;
  project.variants.clear();
  for (const JsonReader& variant : json.objects("variants")) {
    Scenario scenario = common;
    applySettings(scenario, assignmentsIn(variant));
    project.variants.push_back({variant.text("name")});
    project.store(countOf(project.variants) - 1, scenario);
  }
  return project;
}

}  // namespace weft
