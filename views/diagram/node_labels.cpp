#include "views/diagram/node_labels.h"

#include <algorithm>

#include <QSet>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/physical/fabric/given_names.h"
#include "views/diagram/plain_names.h"
#include "views/diagram/shared_boxes.h"
#include "views/diagram/short_names.h"

namespace weft {
namespace {

/// The usual names of the compute network's groups are words, and so have a language.
QString wordFor(const QString& stem) {
  constexpr std::array words{QT_TRANSLATE_NOOP("Weft", "server"), QT_TRANSLATE_NOOP("Weft", "tray"),
                             QT_TRANSLATE_NOOP("Weft", "leaf"), QT_TRANSLATE_NOOP("Weft", "spine"),
                             QT_TRANSLATE_NOOP("Weft", "core")};
  for (const char* word : words) {
    if (stem == QLatin1String(word)) return Tr::tr(word);
  }
  return stem;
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
  NodeNamer(const Sight& sight, const std::vector<NodeMark>& nodes)
      : sight_(sight), given_(sight.scenario) {
    std::map<double, QStringList> namesOfRow;
    for (const NodeMark& node : nodes) {
      if (given_.covers(node.placed->group))
        namesOfRow[node.rect.top()] << given_.device(node.placed->group, node.firstOrdinal());
    }
    for (const auto& [top, names] : namesOfRow) leadOfRow_[top] = sharedLeadOf(names);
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
    if (!hasPlainName(group) || node.places.count != group.count) return ownNamesOf(node);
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
    if (name != group.deviceName(first) || isShared(node)) {
      const bool isOne = node.places.count == 1;
      QStringList names =
          shorteningsOf(name, given_.covers(group) ? leadOfRow_[node.rect.top()] : 0, isOne);
      names << '#' + QString::number(first + 1);
      for (QString& brief : names) brief += isOne ? QString() : "…\n" + count;
      return names;
    }
    const QString stem = name.section('-', 0, -2);
    const QString word = wordFor(stem);
    if (node.places.count == 1) {
      const QString number = name.section('-', -1);
      QStringList names{word == stem ? name : word + ' ' + number, word + '\n' + number,
                        tagOf(stem) + number};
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
    return {word + ' ' + range, word + '\n' + range, tagOf(stem) + '\n' + range};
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
  std::map<double, qsizetype> leadOfRow_;  ///< by its top
  QHash<QString, QString> tagOfStem_;
  QSet<QString> tags_;
};

/// The first of their forms in which all these nodes' names fit and differ; else the last.
int formFor(const std::vector<int>& kin, const std::vector<NodeMark>& nodes,
            const std::vector<QStringList>& names) {
  int forms = 0;
  for (const int i : kin) forms = std::max(forms, countOf(names[i]));
  for (int form = 0; form + 1 < forms; ++form) {
    QSet<QString> seen;
    for (const int i : kin) {
      const QString& name = names[i][std::min(form, countOf(names[i]) - 1)];
      if (form + 1 < names[i].size() && !fitsIn(nodes[i].room, nodes[i], name)) break;
      seen.insert(name);
    }
    if (countOf(seen) == countOf(kin)) return form;
  }
  return forms - 1;
}

}  // namespace

std::vector<NodeLabel> labelNodes(const Sight& sight, const std::vector<NodeMark>& nodes) {
  NodeNamer namer(sight, nodes);
  std::vector<QStringList> names;
  const auto kindOf = [](const NodeMark& node) {
    return std::pair(node.placed, node.places.count <= std::max(1, node.placed->hostsPerRack));
  };
  using Kind = std::pair<const PlacedGroup*, bool>;
  std::map<Kind, std::vector<int>> nodesOfKind;
  for (const NodeMark& node : nodes) {
    nodesOfKind[kindOf(node)].push_back(countOf(names));
    names.push_back(namer.namesOf(node));
  }
  std::map<Kind, int> formOfKind;
  for (const auto& [kind, kin] : nodesOfKind) formOfKind[kind] = formFor(kin, nodes, names);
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
