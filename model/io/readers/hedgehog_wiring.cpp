#include <QRegularExpression>

#include "model/core/tr.h"
#include "model/io/readers/link_speed.h"
#include "model/io/readers/readers.h"
#include "model/io/readers/yaml_tree.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

class WiringObjects {
 public:
  explicit WiringObjects(CablePlan& plan) : plan_(plan), index_(plan) {}

  /// kubectl wraps the objects in a list.
  void read(const YamlNode& object) {
    for (const YamlNode* item : object[u"items"].children) read(*item);
    const QString kind = object[u"kind"].text;
    const QString plainKind = plainName(kind.normalized(QString::NormalizationForm_KC));
    const QString name = object[u"metadata"][u"name"].text;
    if (plainKind == u"connection") {
      readLinksBelow(object[u"spec"]);
    } else if (plainKind == u"switch" && !name.isEmpty()) {
      readSwitch(index_.add(name, name, object.line), object[u"spec"]);
    } else if (plainKind == u"server" && !name.isEmpty()) {
      plan_.devices[index_.add(name, name, object.line)].isServer = true;
    } else if (!kind.isEmpty() && !kind.endsWith(u"List")) {
      plan_.ignoredKeys.insert(kind);
    }
    if (!kind.isEmpty() && !plan_.ignoredKeys.contains(kind)) plan_.usedKeys.insert(kind);
  }

  /// A switch may be declared after its connections.
  void setSpeeds() {
    for (PlanCable& cable : plan_.cables) {
      const auto lower = rateAt(cable.lower);
      const auto upper = rateAt(cable.upper);
      cable.rate = lower && upper ? std::min(lower, upper) : lower ? lower : upper;
    }
  }

 private:
  void readSwitch(int index, const YamlNode& spec) {
    PlanDevice& device = plan_.devices[index];
    device.isServer = false;
    device.label = spec[u"role"].text.section(u'-', -1);  // "server-leaf" is a leaf
    device.model = spec[u"profile"].text;
    for (const YamlNode* speeds : {&spec[u"portSpeeds"], &spec[u"portBreakouts"]}) {
      for (const auto& [port, speed] : speeds->entries()) {
        if (const auto rate = speeds_.of(speed->text)) rates_.insert({index, port->text}, *rate);
      }
    }
    if (spec[u"portGroupSpeeds"].isMap) plan_.ignoredKeys.insert("portGroupSpeeds");
  }

  /// E1/5/2 is a leg of E1/5.
  [[nodiscard]] std::optional<BitRate> rateAt(const CableEnd& end) const {
    for (const QString& port : {end.port, end.port.section(u'/', 0, 1)}) {
      if (rates_.contains({end.device, port})) return rates_.value({end.device, port});
    }
    return std::nullopt;
  }

  /// Every type of connection nests its links, and a link is a map of ends that each have a port.
  void readLinksBelow(const YamlNode& node) {
    std::vector<CableEnd> ends;
    for (const auto& [side, end] : node.entries()) {
      if (!(*end)[u"port"].text.isEmpty()) ends.push_back(readEnd(side->text, (*end)[u"port"]));
    }
    if (ends.size() > 2)
      failAtLine(plan_.origin, node.line, Tr::tr("a link needs exactly two endpoints."));
    if (ends.size() == 2) plan_.cables.push_back({ends[0], ends[1], node.line});
    if (ends.size() == 1) {
      plan_.remark(RemarkKind::Skipped, "outside-link", node.line,
                   Tr::tr("%1 leads out of the fabric.").arg(plan_.nameOfEnd(ends[0])));
    }
    if (!ends.empty()) return;
    for (const YamlNode* child : node.children) readLinksBelow(*child);
  }

  CableEnd readEnd(const QString& side, const YamlNode& port) {
    const QString name = port.text.section(u'/', 0, 0);
    if (name.isEmpty() || !port.text.contains(u'/')) {
      failAtLine(plan_.origin, port.line,
                 Tr::tr("“%1” is not DEVICE/PORT.").arg(excerpt(port.text)));
    }
    const int index = index_.add(name, name, port.line);
    PlanDevice& device = plan_.devices[index];
    device.isServer = side == u"server" || side == u"gateway";
    if (side == u"gateway") device.network = Network::Frontend;
    if (device.label.isEmpty() && (side == u"spine" || side.startsWith(u"leaf")))
      device.label = side;
    return {index, port.text.section(u'/', 1)};
  }

  CablePlan& plan_;
  DeviceIndex index_;
  LinkSpeeds speeds_;
  QHash<CableEnd, BitRate> rates_;
};

}  // namespace

bool looksLikeHedgehogWiring(const QString& text) {
  static const QRegularExpression version(R"(apiVersion"?\s*:\s*["']?wiring\.githedgehog\.com/)");
  return text.left(1 << 20).contains(version);
}

CablePlan readHedgehogWiring(const QString& text, const QString& origin) {
  CablePlan plan{origin, "hedgehog"};
  const YamlTree tree(text, origin, YamlTree::Documents::All);
  WiringObjects objects(plan);
  for (const YamlNode* document : tree.documents()) objects.read(*document);
  objects.setSpeeds();
  return plan;
}

}  // namespace weft
