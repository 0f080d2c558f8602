#include "views/diagram/node_labels.h"

#include <algorithm>

#include <QSet>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/physical/fabric/given_names.h"
#include "views/diagram/plain_names.h"

namespace weft {
namespace {

/// "hall2-node07.example.net" shortens to "hall2-node07", "node07", "N07" and "07".
QStringList shorteningsOf(const QString& name) {
  const QString host = name.section('.', 0, 0);
  qsizetype stem = host.size();
  while (stem > 0 && host[stem - 1].isDigit()) --stem;
  const QString number = host.mid(stem);
  const QString last = host.section('-', -1);
  if (number.isEmpty()) return {name, host, last};
  if (last == number) return {name, host, host.left(1).toUpper() + number, number};
  return {name, host, last, last.left(1).toUpper() + number, number};
}

/// Each word's first letters, and its digits.
QString abbreviated(const QString& stem, int letters) {
  QString tag;
  for (const QString& word : stem.split('-', Qt::SkipEmptyParts)) {
    tag += word.front().toUpper();
    for (int i = 1; i < word.size(); ++i) {
      if (i < letters || word[i].isDigit()) tag += word[i];
    }
  }
  return !tag.isEmpty() && tag.back().isDigit() ? tag + '-' : tag;
}

QString numberRange(int first, int last) {
  return QString::number(first + 1) + (last > first ? "–" + QString::number(last + 1) : QString());
}

TextStyle styleOfLabel(const NodeMark& node, const QString& text) {
  if (node.isRack) return {10, 0, false};
  return {text.contains('\n') ? 10.0 : 11.0, 0, isSwitch(node.placed->group.role)};
}

bool fitsIn(double room, const NodeMark& node, const QString& text) {
  const TextStyle style = styleOfLabel(node, text);
  return std::ranges::all_of(text.split('\n'),
                             [&](const QString& line) { return textWidth(line, style) <= room; });
}

class NodeNamer {
 public:
  explicit NodeNamer(const Sight& sight) : sight_(sight), given_(sight.scenario) {
    // The compute network's switches get the shortest tags, whatever is in sight.
    for (const bool isFirst : {true, false}) {
      for (const PlacedGroup& placed : sight.arrangement.groups) {
        const Group& group = placed.group;
        if ((group.network == Network::Compute && isSwitch(group.role)) == isFirst)
          tagOf(group.deviceName(0).section('-', 0, -2));
      }
    }
  }

  /// From the fullest to the shortest.
  QStringList namesOf(const NodeMark& node) {
    const Group& group = node.placed->group;
    if (!hasPlainName(group) || node.places.count < group.count) return ownNamesOf(node);
    return plainNamesOf(group, sight_.scenario.design, sight_.scenario.catalog) + ownNamesOf(node);
  }

 private:
  QStringList ownNamesOf(const NodeMark& node) {
    const Group& group = node.placed->group;
    const int first = node.firstOrdinal();
    const int last = node.lastOrdinal();
    if (node.isRack) return rackNames(node);
    const QString name = given_.device(group, first);
    const QString count = "×" + formatCount(node.places.count);
    if (name != group.deviceName(first)) {
      if (node.places.count == 1) return shorteningsOf(name);
      QStringList names;
      for (const QString& brief : shorteningsOf(name)) names << brief + "…\n" + count;
      return names;
    }
    const QString stem = name.section('-', 0, -2);
    if (node.places.count == 1) {
      const QString number = name.section('-', -1);
      QStringList names{name, stem + '\n' + number, tagOf(stem) + number};
      if (group.role == Role::Server) names << number;
      return names;
    }
    const bool isWholeRails = node.placed->rails > 0 && node.places.count % instancesOf(node) == 0;
    if (isWholeRails || last - first + 1 != node.places.count) return namesInPlane(node, count);
    const QString range = numberRange(first, last);
    if (node.places.count == group.count && laneNetworkOf(group) != Network::Compute) {
      QStringList names{stem + " · " + count, stem + '\n' + count};
      if (const QString rest = stem.section('-', 1); !rest.isEmpty())
        names << stem.section('-', 0, 0) + '\n' + rest + ' ' + count << rest + '\n' + count;
      return names << tagOf(stem) + '\n' + count;
    }
    return {stem + ' ' + range, stem + '\n' + range, tagOf(stem) + '\n' + range};
  }

  static int instancesOf(const NodeMark& node) {
    return node.placed->group.count / node.placed->group.perInstance();
  }

  /// "spine" is "S", and then "server" is "Se" and "storage-leaf" is "SL".
  QString tagOf(const QString& stem) {
    constexpr int mostLetters = 4;
    if (const auto known = tagOfStem_.constFind(stem); known != tagOfStem_.cend()) return *known;
    QString tag = abbreviated(stem, 1);
    for (int letters = 2; tags_.contains(tag) && letters <= mostLetters; ++letters)
      tag = abbreviated(stem, letters);
    if (tags_.contains(tag)) tag = stem + '-';
    tags_.insert(tag);
    tagOfStem_.insert(stem, tag);
    return tag;
  }

  /// A rack goes by its place on the floor, once that is known.
  [[nodiscard]] QStringList rackNames(const NodeMark& node) const {
    const int first = node.places.first / node.placed->hostsPerRack;
    const int last = (node.places.end() - 1) / node.placed->hostsPerRack;
    const QString range = numberRange(first, last);
    if (last > first) return {Tr::tr("racks %1").arg(range), range};
    QStringList names{Tr::tr("rack %1").arg(range), range};
    if (sight_.wires == nullptr) return names;
    const Inventory& inventory = *sight_.wires->evaluation.inventory;
    const IndexRange devices = inventory.fabric.devicesOf(node.placed->group.id);
    if (devices.count == node.placed->group.count)
      names.prepend(inventory.facility.rackOf(devices.first + node.places.first).name);
    return names;
  }

  /// Of switches that stand together in a plane, but whose numbers do not follow each other.
  static QStringList namesInPlane(const NodeMark& node, const QString& count) {
    const PlacedGroup& placed = *node.placed;
    const auto [plane, within] = std::div(node.places.first, placed.group.count / placed.planes);
    const int instances = instancesOf(node);
    const int perInstance = placed.group.perInstance();
    const QString lead = Tr::tr("P%1").arg(plane + 1);
    const QString blocks =
        placed.blockTitle.toLower() + ' ' +
        numberRange(node.firstOrdinal() / perInstance, node.lastOrdinal() / perInstance);
    if (placed.rails == 0)
      return {lead + ' ' + blocks + " · " + count, lead + ' ' + blocks + '\n' + count,
              lead + ' ' + count + '\n' + blocks};
    const QString rails = Tr::tr("rail %1").arg(
        numberRange(within / instances, (within + node.places.count - 1) / instances));
    const QString rail = lead + ' ' + rails;
    if (node.places.count < instances) return {rail + '\n' + blocks};
    return {rail + " · " + count, rail + '\n' + count, lead + ' ' + count + '\n' + rails};
  }

  const Sight& sight_;
  GivenNameLookup given_;
  QHash<QString, QString> tagOfStem_;
  QSet<QString> tags_;
};

}  // namespace

std::vector<NodeLabel> labelNodes(const Sight& sight, const std::vector<NodeMark>& nodes) {
  NodeNamer namer(sight);
  std::vector<QStringList> names;
  const auto kindOf = [](const NodeMark& node) {
    return std::pair(node.placed, node.places.count <= std::max(1, node.placed->hostsPerRack));
  };
  std::map<std::pair<const PlacedGroup*, bool>, int> formOfKind;
  for (const NodeMark& node : nodes) {
    const QStringList& own = names.emplace_back(namer.namesOf(node));
    int& form = formOfKind[kindOf(node)];
    while (form + 1 < own.size() && !fitsIn(node.room, node, own[form])) ++form;
  }
  std::vector<NodeLabel> labels(nodes.size());
  QSet<QString> taken;
  for (int i = 0; i < countOf(nodes); ++i) {
    const NodeMark& node = nodes[i];
    const double room = node.room - (node.whole.width() - node.rect.width());
    const int first = std::min(formOfKind[kindOf(node)], countOf(names[i]) - 1);
    for (const QString& name : names[i].mid(first)) {
      if (taken.contains(name.simplified()) || !fitsIn(room, node, name)) continue;
      taken.insert(name.simplified());
      labels[i] = {name, styleOfLabel(node, name)};
      break;
    }
  }
  return labels;
}

}  // namespace weft
