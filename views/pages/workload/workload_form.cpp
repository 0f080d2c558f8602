#include "views/pages/workload/workload_form.h"

#include <QFileInfo>

#include "model/core/error.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/schedule_settings.h"
#include "model/core/tr.h"
#include "simengine/network/placement.h"
#include "views/document/extensions.h"
#include "views/pages/workload/named_file.h"
#include "views/pages/workload/own_workload_file.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

/// The file's shape replaces any dimensions that were typed in.
void useModelFile(Document& document, QWidget* window, const QString& path) {
  std::vector<Assignment> assignments{{setting::model.key, path}};
  for (const SettingSpec* spec : allSettings()) {
    if (spec->topic == SettingTopic::ModelShape) assignments.push_back({spec->key, {}});
  }
  setWithPreview(document, window, Tr::tr("Load a model"), assignments);
}

void askForModelFile(Document& document, QWidget* window) {
  const QString path =
      askOpenPath(window, Tr::tr("Load a model"), Tr::tr("Hugging Face configuration (*.json)"));
  if (!path.isEmpty()) useModelFile(document, window, path);
}

void addSelectedServers(Document& document, QWidget* /*window*/) {
  document.attempt([&] {
    const std::shared_ptr<const Fabric> fabric = document.currentFabric();
    const Selection& selection = document.selection();
    std::vector<int> devices;
    for (int device = 0; device < countOf(fabric->devices); ++device) {
      if (fabric->devices[device].role == Role::Server &&
          selection.contains(fabric->groupOf(device).id) &&
          selection.member.value_or(fabric->devices[device].ordinal) ==
              fabric->devices[device].ordinal)
        devices.push_back(device);
    }
    if (devices.empty())
      throw InputError(Tr::tr("Select a server or a group of servers on the canvas first."));
    ServerList servers = document.scenario().settings.get(setting::jobServers);
    const ServerList added = serverList(*fabric, devices);
    servers.ranges.insert(servers.ranges.end(), added.ranges.begin(), added.ranges.end());
    const QString list = servers.text();
    document.set(Tr::tr("Give the job servers"), {{setting::jobServers.key, list}});
    emit document.notice(Tr::tr("The job runs on %1.").arg(list), false);
  });
}

const Extension<DropSpec> modelDrop({20,
                                     [](Document& document, QWidget* window, const QString& path) {
                                       if (!QFileInfo(path).fileName().contains(
                                               "config", Qt::CaseInsensitive) ||
                                           !path.endsWith(".json", Qt::CaseInsensitive))
                                         return false;
                                       useModelFile(document, window, path);
                                       return true;
                                     }});
const Extension<CommandSpec> loadModelCommand(
    {"loadModel", QT_TRANSLATE_NOOP("Weft", "Load a model's config.json…"), Menu::Simulate, 300,
     askForModelFile});
const Extension<CommandSpec> jobServersCommand(
    {"giveJobServers", QT_TRANSLATE_NOOP("Weft", "Run the job on the selected servers"),
     Menu::Simulate, 310, addSelectedServers});

}  // namespace

FieldForm* makeWorkloadForm(Document& document) {
  auto* form = new FieldForm;
  const SettingsSource source = SettingsSource::of(document);
  const auto addButton = [&](const char* name, const QString& text,
                             void (*run)(Document&, QWidget*)) {
    QPushButton* button = makeButton(text, [&document, form, run] { run(document, form); });
    button->setObjectName(name);
    form->addWide(button);
  };
  for (const SettingTopic topic :
       {SettingTopic::Job, SettingTopic::Parallelism, SettingTopic::Placement, SettingTopic::Run,
        SettingTopic::ModelShape}) {
    form->addHeading(topicTitle(topic));
    for (const SettingSpec* spec : allSettings()) {
      if (spec->topic != topic) continue;
      form->add(settingField(*spec, source));
      if (spec == &setting::model)
        addButton("loadConfig", Tr::tr("Load a config.json…"), askForModelFile);
      if (spec == &setting::workloadFile)
        addButton("loadWorkload", Tr::tr("Load your own workload…"), askForOwnWorkload);
      if (spec == &setting::jobServers)
        addButton("addServers", Tr::tr("Add the selected servers"), addSelectedServers);
    }
    if (topic == SettingTopic::Run) form->add(settingField(setting::gpuHourPrice, source));
  }
  QObject::connect(&document, &Document::changed, form, &FieldForm::refresh);
  QObject::connect(&document, &Document::resultsChanged, form, &FieldForm::refresh);
  return form;
}

}  // namespace weft
