#include <QHash>
#include <QRegularExpression>

#include "model/io/readers/lldp_neighbours.h"
#include "model/io/readers/yaml_tree.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

/// Without quotes, and without the subtype that lldpd puts before an id.
QString bareLldpValue(QString value) {
  static const QRegularExpression subtype("^(ifname|ifalias|mac|local|ip) ");
  return value.remove(u'"').trimmed().remove(subtype);
}

/// lldpd's "json0" wraps each value in a list, and in a map with the key "value".
const YamlNode& unwrapped(const YamlNode* node) {
  return !node->isMap && !node->children.empty() ? *node->children.front() : *node;
}

QString valueInLldpJson(const YamlNode& node) {
  return unwrapped(&node).isMap ? unwrapped(&node)[u"value"].text : unwrapped(&node).text;
}

LldpNeighbour neighbourOfLldpd(const QString& port, const YamlNode& entry) {
  LldpNeighbour neighbour{.port = port, .line = entry.line};
  const YamlNode* chassis = &unwrapped(&entry[u"chassis"]);
  neighbour.peer = valueInLldpJson((*chassis)[u"name"]);
  // Plain "json" files a chassis that has a name under that name.
  if (chassis->isMap && chassis->children.size() == 2 && chassis->children[0]->text != u"id") {
    neighbour.peer = chassis->children[0]->text;
    chassis = chassis->children[1];
  }
  neighbour.peerChassis = valueInLldpJson((*chassis)[u"id"]);
  neighbour.peerPort = valueInLldpJson(unwrapped(&entry[u"port"])[u"id"]);
  neighbour.peerPortDescription = valueInLldpJson(unwrapped(&entry[u"port"])[u"descr"]);
  return neighbour;
}

void collectLldpJson(const YamlNode& node, const QString& key, std::vector<LldpNeighbour>& all) {
  if (node[u"chassis"].line > 0 && node[u"port"].line > 0) {
    all.push_back(neighbourOfLldpd(node[u"name"].text.isEmpty() ? key : node[u"name"].text, node));
  } else if (node[u"neighborDevice"].line > 0) {
    all.push_back({.port = node[u"port"].text,
                   .peer = node[u"neighborDevice"].text,
                   .peerPort = node[u"neighborPort"].text,
                   .line = node.line});
  } else if (node[u"l_port_id"].line > 0) {
    all.push_back({.port = node[u"l_port_id"].text,
                   .peer = node[u"sys_name"].text,
                   .peerChassis = node[u"chassis_id"].text,
                   .peerPort = node[u"port_id"].text,
                   .line = node.line});
  } else if (node.isMap) {
    for (const auto& [name, value] : node.entries()) collectLldpJson(*value, name->text, all);
  } else {
    for (const YamlNode* child : node.children) collectLldpJson(*child, key, all);
  }
}

}  // namespace

std::optional<LldpDetail> lldpDetailIn(const QString& row) {
  // Of lldpd, its key-value form, Arista, Huawei and H3C.
  static const QRegularExpression portHeading(
      R"(^\s*(?|Interface:\s*([^\s,]+), via:|lldp\.(\S+)\.via=|Interface (\S+) detected \d)"
      R"(|(\S+) has \d+ neighbor|LLDP neighbor-information of port \d+\[(\S+)\]))",
      QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression keyed(
      R"(^(?|lldp\.\S+?\.((?:chassis|port)\.\w+)=|[\s-]*([A-Za-z][A-Za-z -]{2,24}+):)(.*))");
  static const QHash<QString, LldpField> fields{
      {"localportid", &LldpNeighbour::port},
      {"localintf", &LldpNeighbour::port},
      {"localinterface", &LldpNeighbour::port},
      {"sysname", &LldpNeighbour::peer},
      {"systemname", &LldpNeighbour::peer},
      {"chassisname", &LldpNeighbour::peer},
      {"chassisid", &LldpNeighbour::peerChassis},
      {"chassismac", &LldpNeighbour::peerChassis},
      {"portid", &LldpNeighbour::peerPort},
      {"portifname", &LldpNeighbour::peerPort},
      {"portlocal", &LldpNeighbour::peerPort},
      {"portmac", &LldpNeighbour::peerPort},
      {"portdescr", &LldpNeighbour::peerPortDescription},
      {"portdescription", &LldpNeighbour::peerPortDescription}};
  if (const auto heading = portHeading.match(row); heading.hasMatch())
    return LldpDetail{&LldpNeighbour::port, heading.captured(1), true};
  const QRegularExpressionMatch match = keyed.match(row);
  const LldpField field = fields.value(plainName(match.captured(1)));
  if (field == nullptr) return std::nullopt;
  return LldpDetail{field, bareLldpValue(match.captured(2))};
}

std::vector<LldpNeighbour> lldpNeighboursInJson(const QString& text, const QString& origin) {
  std::vector<LldpNeighbour> all;
  collectLldpJson(YamlTree(text, origin).root(), {}, all);
  return all;
}

}  // namespace weft
