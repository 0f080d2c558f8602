#include "model/core/integers.h"
#include "model/io/writers/names.h"
#include "model/io/writers/topology_formats.h"

namespace weft {
namespace {

/// DOT cannot escape a backslash in a name, and its readers disagree about line breaks.
QString dotName(const QString& name) {
  QString held = name;
  for (qsizetype i = 0; i < name.size(); ++i) {
    if (name[i] == '\\' || name[i].category() == QChar::Other_Control) held[i] = '_';
  }
  return held;
}

QString dotText(const QString& text) {
  return '"' + dotName(text).replace('"', "\\\"") + '"';
}

}  // namespace

Exported graphvizTopology(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const Names names(input, dotName, dotName);
  QString dot = "graph " + dotText(projectKey(input.scenario.settings)) +
                " {\n  rankdir=BT\n  node [shape=box]\n";
  QStringList quoted;
  for (int index = 0; index < countOf(fabric.devices); ++index) {
    const Device& device = fabric.devices[index];
    quoted << dotText(names.device(index));
    dot += "  " + quoted.back() + " [function=\"" + nameOf(device.role) + "\" network=\"" +
           nameOf(device.network) + "\" model=" + dotText(device.part->name()) +
           " rack=" + dotText(names.rackOf(index)) + "]\n";
  }
  for (int index = 0; index < countOf(fabric.links); ++index) {
    const Link& link = fabric.links[index];
    dot += "  " + quoted[link.lower.device] + ':' + dotText(names.lowerPort(index)) + " -- " +
           quoted[link.upper.device] + ':' + dotText(names.upperPort(index)) + " [speed=\"" +
           QString::number(inGbps(link.rate)) + "G\" network=\"" + nameOf(link.network) + "\"]\n";
  }
  return {(dot + "}\n").toUtf8(), names.renames()};
}

}  // namespace weft
