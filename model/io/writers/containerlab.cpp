#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/io/writers/names.h"
#include "model/io/writers/topology_formats.h"

namespace weft {
namespace {

/// Always quoted, so that 01, 1/1 and no stay text.
QString yamlText(const QString& text) {
  QString quoted = "\"";
  for (const QChar letter : text) {
    const char16_t code = letter.unicode();
    if (code == '"' || code == '\\') quoted += '\\';
    const bool isUnprintable = letter.category() == QChar::Other_Control || code == 0x2028 ||
                               code == 0x2029 || code >= 0xfffe;
    if (isUnprintable) {
      quoted += "\\u" + QString::number(code, 16).rightJustified(4, '0');
    } else {
      quoted += letter;
    }
  }
  return quoted + '"';
}

/// Linux stops at 15 characters, and containerlab keeps eth0 for itself.
QString linuxInterfaceName(const QString& name) {
  const QString host = hostName(name);
  return host == "eth0" ? "eth0-data" : host.size() > 12 ? host.right(12) : host;
}

}  // namespace

Exported containerlabTopology(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const Names names(input, hostName, linuxInterfaceName);
  QString yaml = "name: " + yamlText(hostName(projectKey(input.scenario.settings)).toLower()) +
                 "\ntopology:\n"
                 "  # Plain containers; give the switches the kind and image of your network OS.\n"
                 "  defaults:\n    kind: linux\n    image: alpine:3\n";
  yaml += fabric.devices.empty() ? "  nodes: {}\n" : "  nodes:\n";
  for (int index = 0; index < countOf(fabric.devices); ++index) {
    const Device& device = fabric.devices[index];
    yaml += "    " + yamlText(names.device(index)) +
            ":\n      labels: {role: " + nameOf(device.role) +
            ", network: " + nameOf(device.network) + ", model: " + yamlText(device.part->name()) +
            ", rack: " + yamlText(names.rackOf(index));
    if (names.ownName(index) != names.device(index))
      yaml += ", name: " + yamlText(names.ownName(index));
    yaml += "}\n";
  }
  yaml += fabric.links.empty() ? "  links: []\n" : "  links:\n";
  for (int index = 0; index < countOf(fabric.links); ++index) {
    const Link& link = fabric.links[index];
    yaml += "    - endpoints: [\"" + names.device(link.lower.device) + ':' +
            names.lowerPort(index) + "\", \"" + names.device(link.upper.device) + ':' +
            names.upperPort(index) +
            "\"]\n      labels: {speed: " + QString::number(inGbps(link.rate)) +
            "G, network: " + nameOf(link.network) + "}\n";
  }
  return {yaml.toUtf8(), names.renames()};
}

}  // namespace weft
