#include <QRegularExpression>

#include "model/core/integers.h"
#include "model/io/writers/cable_schedule.h"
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

/// A port is a field of its node's record, and Graphviz takes what follows a colon for a side.
QString dotPort(const QString& name) {
  static const QRegularExpression special(R"([:{}|<>"\s])");
  return dotName(name).replace(special, "_");
}

QString dotText(const QString& text) {
  return '"' + dotName(text).replace('"', "\\\"") + '"';
}

/// The ports that lead up, the name, and the ports that lead down.
std::vector<QString> recordLabels(const Fabric& fabric, const Names& names) {
  std::vector<std::array<QStringList, 2>> fields(fabric.devices.size());
  for (int link = 0; link < countOf(fabric.links); ++link) {
    fields[fabric.links[link].lower.device][0] << '<' + names.lowerPort(link) + '>';
    fields[fabric.links[link].upper.device][1] << '<' + names.upperPort(link) + '>';
  }
  std::vector<QString> labels;
  labels.reserve(fields.size());
  for (const auto& [up, down] : fields) {
    QStringList rows{"\\N"};
    if (!up.isEmpty()) rows.prepend('{' + up.join('|') + '}');
    if (!down.isEmpty()) rows << '{' + down.join('|') + '}';
    labels.push_back("\"{" + rows.join('|') + "}\"");
  }
  return labels;
}

}  // namespace

Exported graphvizTopology(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const Names names(input, dotName, dotPort);
  const Names printed(input, dotName, dotName);
  const std::vector<QString> labels = recordLabels(fabric, names);
  QString dot = "graph " + dotText(projectKey(input.scenario.settings)) +
                " {\n  rankdir=BT\n  node [shape=record]\n";
  QStringList quoted;
  for (int index = 0; index < countOf(fabric.devices); ++index) {
    const Device& device = fabric.devices[index];
    quoted << dotText(names.device(index));
    dot += "  " + quoted.back() + " [function=\"" + nameOf(device.role) + "\" network=\"" +
           nameOf(device.network) + "\" model=" + dotText(device.part->name()) +
           " rack=" + dotText(names.rackOf(index)) +
           " unit=" + QString::number(names.unitOf(index)) + " label=" + labels[index] + "]\n";
  }
  const std::vector<CableRun> runs = cableRuns(input.inventory);
  for (int index = 0; index < countOf(fabric.links); ++index) {
    const Link& link = fabric.links[index];
    dot += "  " + quoted[link.lower.device] + ':' + dotText(names.lowerPort(index)) + " -- " +
           quoted[link.upper.device] + ':' + dotText(names.upperPort(index)) + " [speed=\"" +
           QString::number(inGbps(link.rate)) + "G\" network=\"" + nameOf(link.network) +
           "\" length_m=" + QString::number(runs[index].length.value());
    if (runs[index].trunk > Metres())
      dot += " trunk_m=" + QString::number(runs[index].trunk.value());
    for (const bool isUpper : {false, true}) {
      if (printed.port(index, isUpper) != names.port(index, isUpper))
        dot += (isUpper ? " b_port=" : " a_port=") + dotText(printed.port(index, isUpper));
    }
    dot += "]\n";
  }
  return {(dot + "}\n").toUtf8(), names.renames()};
}

}  // namespace weft
