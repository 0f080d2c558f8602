#include <QRegularExpression>

#include "model/core/tr.h"
#include "model/io/readers/readers.h"
#include "model/io/readers/yaml_tree.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

void readAirNodes(const YamlNode& nodes, CablePlan& plan, DeviceIndex& index) {
  static const QRegularExpression switchSystem("cumulus|sonic|onyx|nvos",
                                               QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression hostSystem("ubuntu|debian|centos|rocky|rhel",
                                             QRegularExpression::CaseInsensitiveOption);
  for (const auto& [name, node] : nodes.entries()) {
    PlanDevice& device = plan.devices[index.add(name->text, name->text, name->line)];
    for (const YamlNode* source : {node, &(*node)[u"labels"]}) {
      for (const auto& [key, value] : source->entries())
        describeDevice(plan, device, key->text, value->text);
    }
    const QString system = (*node)[u"os"].text;
    if (system.contains(switchSystem)) device.isServer = false;
    if (system.contains(hostSystem) && device.label.isEmpty()) device.label = "linux";
  }
}

/// Lines keep their numbers.
QString withoutCommentsAbove(const QString& text) {
  static const QRegularExpression comments(R"(\A(?:\s*+(?://|#).*+){0,50})");
  const QString above = comments.match(text).captured();
  return QString(above.count(u'\n'), u'\n') + text.mid(above.size());
}

}  // namespace

bool looksLikeAirTopology(const QString& text) {
  static const QRegularExpression nodes(R"("nodes"\s*:\s*\{)");
  static const QRegularExpression links(R"("links"\s*:\s*\[\s*[\[\]])");
  return withoutCommentsAbove(text.left(1 << 14)).trimmed().startsWith(u'{') &&
         text.contains(nodes) && text.contains(links);
}

CablePlan readAirTopology(const QString& text, const QString& origin) {
  CablePlan plan{origin, "air"};
  // JSON is YAML, and this way each item has its line.
  const YamlTree tree(withoutCommentsAbove(text), origin);
  const YamlNode& content = tree.root()[u"content"].isMap ? tree.root()[u"content"] : tree.root();
  DeviceIndex index(plan);
  readAirNodes(content[u"nodes"], plan, index);
  for (const char* key : {"os", "labels"}) {
    if (plan.ignoredKeys.remove(key)) plan.usedKeys.insert(key);
  }
  const auto endAt = [&](const YamlNode& end) {
    const int device = index.find(end[u"node"].text);
    if (device < 0) {
      failAtLine(origin, end.line,
                 Tr::tr("the link names “%1”, which is not among the nodes.")
                     .arg(excerpt(end[u"node"].text)));
    }
    return CableEnd{device, end[u"interface"].text};
  };
  for (const YamlNode* link : content[u"links"].children) {
    if (link->isMap || link->children.size() != 2)
      failAtLine(origin, link->line, Tr::tr("a link needs exactly two endpoints."));
    const YamlNode& first = *link->children[0];
    const YamlNode& second = *link->children[1];
    if (first.isMap && second.isMap) {
      plan.cables.push_back({endAt(first), endAt(second), link->line});
      continue;
    }
    plan.remark(RemarkKind::Skipped, "outside-link", link->line,
                Tr::tr("The link ends at “%1”, not at another node.")
                    .arg(excerpt(first.text + second.text)));
  }
  return plan;
}

}  // namespace weft
