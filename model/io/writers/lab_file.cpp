#include "model/io/writers/lab_file.h"

#include <bit>

#include "model/core/format.h"
#include "model/core/settings/address_range.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// Docker's network for containerlab is a /24 unless the lab has its own.
QString managementNetwork(const QString& lab, int nodes) {
  constexpr unsigned reserved = 3;
  constexpr int usualPrefix = 24;
  const int prefix = addressBits - std::countr_zero(std::bit_ceil(nodes + reserved));
  if (prefix >= usualPrefix) return {};
  return "mgmt:\n  network: " + yamlText("clab-" + lab) + "\n  ipv4-subnet: 172.24.0.0/" +
         QString::number(prefix) + '\n';
}

}  // namespace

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

LabFile::LabFile(const ExportInput& input, const Names& names)
    : input_(input), names_(names), printed_(input), runs_(cableRuns(input.inventory)) {}

void LabFile::addNode(int device, const QStringList& fields) {
  const Device& node = input_.inventory.fabric.devices[device];
  ++nodeCount_;
  nodes_ += "    " + yamlText(names_.device(device)) +
            ":\n      labels: {role: " + nameOf(node.role) + ", network: " + nameOf(node.network) +
            ", model: " + yamlText(node.part->name()) +
            ", rack: " + yamlText(names_.rackOf(device)) +
            ", unit: " + yamlText(QString::number(names_.unitOf(device)));
  if (names_.ownName(device) != names_.device(device))
    nodes_ += ", name: " + yamlText(names_.ownName(device));
  nodes_ += "}\n";
  for (const QString& field : fields) nodes_ += "      " + field + '\n';
}

void LabFile::addLink(int link, const QString& lowerInterface, const QString& upperInterface) {
  const Link& laid = input_.inventory.fabric.links[link];
  const CableRun& run = runs_[link];
  links_ += "    - endpoints: [\"" + names_.device(laid.lower.device) + ':' + lowerInterface +
            "\", \"" + names_.device(laid.upper.device) + ':' + upperInterface +
            "\"]\n      vars: {a_port: " + yamlText(printed_.lowerPort(link)) +
            ", b_port: " + yamlText(printed_.upperPort(link)) +
            ", speed: " + QString::number(inGbps(laid.rate)) +
            "G, network: " + nameOf(laid.network) +
            ", length_m: " + QString::number(run.length.value());
  if (run.trunk > Metres()) links_ += ", trunk_m: " + QString::number(run.trunk.value());
  links_ += "}\n";
}

Exported LabFile::finish(const QStringList& remarks) const {
  constexpr int portsOfLinuxBridge = 1023;
  const QString lab = hostName(projectKey(input_.scenario.settings)).toLower();
  QString yaml;
  for (const QString& remark : remarks) yaml += "# " + remark + '\n';
  yaml += "name: " + yamlText(lab) + '\n' + managementNetwork(lab, nodeCount_) +
          "topology:\n  defaults:\n    kind: linux\n    image: alpine:3\n";
  yaml += nodes_.isEmpty() ? QString("  nodes: {}\n") : "  nodes:\n" + nodes_;
  yaml += links_.isEmpty() ? QString("  links: []\n") : "  links:\n" + links_;
  Exported file{yaml.toUtf8(), names_.renames()};
  if (nodeCount_ > portsOfLinuxBridge) {
    file.notes << Tr::tr(
                      "The lab has %1 nodes, and one Linux bridge manages at most %2. Start a "
                      "part of it with containerlab's --node-filter.")
                      .arg(formatCount(nodeCount_), formatCount(portsOfLinuxBridge));
  }
  return file;
}

}  // namespace weft
