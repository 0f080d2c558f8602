#include "views/diagram/plain_names.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/physical/bom/bom.h"
#include "model/sizing/sizing.h"
#include "views/diagram/lanes.h"

namespace weft {
namespace {

QString whereTheyStand(const Block* block) {
  if (block->enclosure == Enclosure::Rack) return Tr::tr("in racks");
  if (block->enclosure == Enclosure::Room) return Tr::tr("in halls");
  return block->id == sized::zone ? Tr::tr("in zones") : Tr::tr("in pods");
}

QString applianceWords(const Group& group, PartKind kind) {
  const bool isOne = group.count == 1;
  if (kind == PartKind::FabricManager && group.network == Network::Storage)
    return isOne ? Tr::tr("Storage manager") : Tr::tr("Storage managers");
  if (isOne) return kindTitle(kind);
  if (kind == PartKind::FabricManager) return Tr::tr("Fabric managers");
  if (kind == PartKind::ManagementNode) return Tr::tr("Management nodes");
  return kindTitle(kind);
}

/// What it belongs to, which may be empty, and what it is.
std::pair<QString, QString> wordsFor(const Group& group, const Design& design, PartKind kind) {
  if (group.role == Role::Storage) return {{}, roleTitle(group.role)};
  if (!isSwitch(group.role)) return {{}, applianceWords(group, kind)};
  const Block* block = design.block(group.block);
  const bool hasOthers = std::ranges::any_of(design.groups, [&](const Group& other) {
    return other.part == group.part && other.network == group.network && !other.block.isNull();
  });
  if (kind == PartKind::ConsoleServer) {
    if (block != nullptr) return {Tr::tr("Consoles"), whereTheyStand(block)};
    return {{}, hasOthers ? Tr::tr("Central consoles") : Tr::tr("Consoles")};
  }
  if (group.network == Network::OutOfBand) {
    if (group.role != Role::Leaf) return {{}, Tr::tr("Aggregation")};
    if (block != nullptr) return {Tr::tr("Access"), whereTheyStand(block)};
    return {{}, hasOthers ? Tr::tr("Central access") : Tr::tr("Access")};
  }
  const QString network = networkTitle(group.network);
  if (group.role != Role::Leaf) return {network, Tr::tr("spines")};
  if (group.id.text.endsWith(".border-leaves")) return {{}, Tr::tr("Border leaves")};
  if (group.id.text.endsWith(".node-leaves")) return {network, Tr::tr("node leaves")};
  return {network, Tr::tr("leaves")};
}

}  // namespace

bool hasPlainName(const Group& group) {
  return laneNetworkOf(group) != Network::Compute && !group.id.isDrawn() &&
         !group.pins.contains(Pin::Name);
}

QStringList plainNamesOf(const Group& group, const Design& design, const Catalog& catalog) {
  const PartKind kind = catalog.at(group.part).kind;
  const auto [owner, words] = wordsFor(group, design, kind);
  const QString count = "×" + formatCount(group.count);
  QStringList names;
  if (group.count == 1) names << (owner.isEmpty() ? words : owner + ' ' + words);
  if (!owner.isEmpty())
    names << owner + ' ' + words + " · " + count << owner + '\n' + words + ' ' + count;
  const QString rest = words.section(' ', 1);
  // "In pods" alone does not say what stands there.
  if (group.network == Network::OutOfBand && !owner.isEmpty()) {
    if (!rest.isEmpty()) names << owner + '\n' + rest + ' ' + count;
    return names << owner + '\n' + count;
  }
  const QString alone = words.left(1).toUpper() + words.mid(1);
  names << alone + " · " + count << alone + '\n' + count;
  if (!rest.isEmpty()) names << alone.section(' ', 0, 0) + '\n' + rest + ' ' + count;
  if (kind == PartKind::ConsoleServer) names << Tr::tr("Consoles") + '\n' + count;
  if (kind == PartKind::ManagementNode) names << Tr::tr("Mgmt") + '\n' + count;
  return names;
}

}  // namespace weft
