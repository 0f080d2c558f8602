#include "model/project/examples.h"

#include <QDir>

#include "model/base/error.h"
#include "model/base/json_reader.h"

namespace weft {

QStringList exampleNames() {
  return QDir(":/examples").entryList(QDir::Files, QDir::Name).replaceInStrings(".json", "");
}

std::vector<Assignment> exampleSettings(const QString& name) {
  if (!exampleNames().contains(name)) {
    throw InputError(
        Tr::tr("There is no example \"%1\". There are: %2.").arg(name, exampleNames().join(", ")));
  }
  const JsonReader json = JsonReader::fromFile(":/examples/" + name + ".json").object("settings");
  std::vector<Assignment> assignments;
  for (const QString& key : json.keys()) assignments.push_back({key, json.text(key)});
  return assignments;
}

}  // namespace weft
