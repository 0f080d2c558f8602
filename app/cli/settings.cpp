#include <optional>
#include <utility>

#include "app/cli/command.h"
#include "model/core/tr.h"

namespace weft::cli {
namespace {

QString valuesText(const SettingSpec& spec) {
  return spec.kind == ValueKind::Text ? Tr::tr("text") : spec.allowedValues();
}

QString defaultText(const SettingSpec& spec) {
  return spec.display(Settings().text(spec));
}

QString settingsMarkdown() {
  QString page =
      "# Settings\n\n"
      "Give these to `weft-cli` as `--set KEY=VALUE`, or edit them in the window. Numbers may "
      "carry their\n"
      "unit (`400G`, `3:1`, `40 kW`, `15.6T`). An empty value or `auto` goes back to the default, "
      "and where\n"
      "no default is shown, Weft chooses. `weft-cli settings --markdown` prints this page.\n";
  std::optional<SettingTopic> topic;
  for (const SettingSpec* spec : allSettings()) {
    if (std::exchange(topic, spec->topic) != spec->topic) {
      page += "\n## " + topicTitle(spec->topic) +
              "\n\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n";
    }
    page += QString("| `%1` | %2 | %3 | %4 |\n")
                .arg(spec->key, defaultText(*spec), valuesText(*spec), Tr::tr(spec->help));
  }
  return page;
}

Answer runSettings(const Invocation& call) {
  Table table{.columns = {Column({}, "key"), Column(), Column(), Column({}, "values"),
                          Column::field("default"), Column::field("unit"), Column::field("help")},
              .key = "settings"};
  for (const SettingSpec* spec : allSettings()) {
    table.add({spec->key, Tr::tr(spec->label), defaultText(*spec), valuesText(*spec),
               Settings().text(*spec), spec->unit, Tr::tr(spec->help)});
  }
  Answer answer = Answer::of({.items = {table}});
  if (call.has("markdown")) answer.text = settingsMarkdown();
  return answer;
}

const Registration settingsCommand([] {
  return Command{"settings",
                 Tr::tr("List every setting with its default and its values."),
                 {},
                 {{"markdown", Tr::tr("Print the reference page, with each setting's meaning.")}},
                 runSettings};
});

}  // namespace
}  // namespace weft::cli
