#include "views/results/purchasing/blueprint_results.h"

#include "model/core/settings/setting.h"
#include "model/core/tr.h"

namespace weft {

Table blueprintTable(const std::vector<Blueprint>& all) {
  Table table{.columns = {Column(Tr::tr("Blueprint"), "id"), Column(Tr::tr("Design"), "title"),
                          Column::field("vendor"), Column::field("source"), Column::field("note"),
                          Column::field("own")},
              .key = "blueprints"};
  for (int row = 0; const Blueprint& blueprint : all) {
    table.add({blueprint.id, blueprint.title, blueprint.vendor, blueprint.source, blueprint.note,
               Value::yesNo(blueprint.isUsers)},
              row++);
  }
  return table;
}

Table blueprintSettingsTable(const Blueprint& blueprint) {
  Table table{.columns = {Column(Tr::tr("Setting"), "key"), Column(Tr::tr("Value"), "value"),
                          Column::field("suggested"), Column()},
              .key = "settings"};
  for (const SettingSpec* spec : allSettings()) {
    const bool isSuggested = blueprint.suggested.contains(spec->key);
    const QString value = (isSuggested ? blueprint.suggested : blueprint.settings).value(spec->key);
    if (value.isEmpty()) continue;
    table.add({spec->key, spec->display(value), Value::yesNo(isSuggested),
               isSuggested ? Tr::tr("unless you chose a server") : QString()});
  }
  return table;
}

Section blueprintDetails(const Blueprint& blueprint) {
  const Metrics facts{{.key = "title", .title = Tr::tr("Design"), .value = blueprint.title},
                      {.key = "source", .title = Tr::tr("Source"), .value = blueprint.source},
                      {.key = "note", .title = Tr::tr("Note"), .value = blueprint.note}};
  return {.items = {facts, blueprintSettingsTable(blueprint)}};
}

}  // namespace weft
