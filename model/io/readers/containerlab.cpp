#include <QRegularExpression>

#include "model/core/tr.h"
#include "model/io/readers/readers.h"
#include "model/io/readers/yaml_tree.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

void readLabNodes(const YamlNode& topology, CablePlan& plan, DeviceIndex& index) {
  const YamlNode& defaults = topology[u"defaults"];
  const QString defaultKind = defaults[u"kind"].text;
  QHash<QString, QString> typeOfKind;
  for (const auto& [name, kind] : topology[u"kinds"].entries()) {
    typeOfKind.insert(name->text, (*kind)[u"type"].text);
  }
  QHash<QString, QString> kindOfGroup;
  for (const auto& [name, group] : topology[u"groups"].entries()) {
    kindOfGroup.insert(name->text, (*group)[u"kind"].text);
  }
  for (const auto& [name, node] : topology[u"nodes"].entries()) {
    if (const int known = index.find(name->text); known >= 0) {
      failAtLine(plan.origin, name->line,
                 Tr::tr("the node “%1” is already declared on line %2.")
                     .arg(name->text, QString::number(plan.devices[known].line)));
    }
    // A label keeps a name that a container cannot have.
    const YamlNode& labels = (*node)[u"labels"];
    const QString ownName = labels[u"name"].text;
    PlanDevice& device =
        plan.devices[index.add(name->text, ownName.isEmpty() ? name->text : ownName, name->line)];
    for (const YamlNode* source : {node, &labels}) {
      for (const auto& [key, value] : source->entries())
        describeDevice(plan, device, key->text, value->text);
    }
    QString kind = (*node)[u"kind"].text;
    if (kind.isEmpty()) kind = kindOfGroup.value((*node)[u"group"].text);
    if (kind.isEmpty()) kind = defaultKind;
    if (device.model.isEmpty()) device.model = typeOfKind.value(kind);
    const bool isLinux = plainName(kind) == u"linux";
    if (!kind.isEmpty() && !isLinux) device.isServer = false;
    if (isLinux && kind != defaultKind && device.label.isEmpty()) device.label = "linux";
  }
}

/// Nothing for an end that lies outside the lab.
std::optional<CableEnd> readLabEnd(const YamlNode& end, const CablePlan& plan,
                                   const DeviceIndex& index) {
  const QString node = end.isMap ? end[u"node"].text : end.text.section(u':', 0, 0).trimmed();
  const QString port = end.isMap ? end[u"interface"].text : end.text.section(u':', 1).trimmed();
  if (port.isEmpty()) {
    failAtLine(
        plan.origin, end.line,
        Tr::tr("the endpoint “%1” has no port. Write it as \"%1:PORT\".").arg(excerpt(node)));
  }
  if (const int device = index.find(node); device >= 0) return CableEnd{device, port};
  if (node == u"host" || node == u"mgmt-net" || node == u"macvlan") return std::nullopt;
  failAtLine(plan.origin, end.line,
             Tr::tr("the link names “%1”, which is not among the nodes.").arg(excerpt(node)));
}

}  // namespace

bool looksLikeContainerlab(const QString& text) {
  static const QRegularExpression topology(R"(^[ \t]*"?topology"?[ \t]*:[ \t]*($|[{#&]))",
                                           QRegularExpression::MultilineOption);
  return text.left(1 << 20).contains(topology);
}

CablePlan readContainerlab(const QString& text, const QString& origin) {
  CablePlan plan{origin, "containerlab"};
  const YamlTree tree(text, origin);
  const YamlNode& topology = tree.root()[u"topology"];
  DeviceIndex index(plan);
  readLabNodes(topology, plan, index);
  for (const char* key : {"kind", "labels", "name"}) {
    if (plan.ignoredKeys.remove(key)) plan.usedKeys.insert(key);
  }
  for (const YamlNode* link : topology[u"links"].children) {
    const std::vector<const YamlNode*>& ends = (*link)[u"endpoints"].children;
    const bool hasOneEnd = (*link)[u"endpoint"].line > 0;
    if (!hasOneEnd && ends.size() != 2) {
      failAtLine(origin, link->line, Tr::tr("a link needs exactly two endpoints."));
    }
    const auto first = hasOneEnd ? std::nullopt : readLabEnd(*ends[0], plan, index);
    const auto second = hasOneEnd ? std::nullopt : readLabEnd(*ends[1], plan, index);
    if (!first || !second) {
      plan.remark(RemarkKind::Skipped, "outside-link", link->line,
                  Tr::tr("The link leads out of the lab, not to another node."));
      continue;
    }
    PlanCable cable{*first, *second, link->line};
    for (const YamlNode* source : {&(*link)[u"vars"], &(*link)[u"labels"]}) {
      for (const auto& [key, value] : source->entries())
        describeCable(plan, cable, key->text, value->text);
    }
    plan.cables.push_back(cable);
  }
  return plan;
}

}  // namespace weft
