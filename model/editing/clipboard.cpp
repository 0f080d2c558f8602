#include "model/editing/clipboard.h"

#include "model/catalog/part_json.h"
#include "model/core/error.h"
#include "model/design/design_json.h"
#include "model/design/expandable.h"
#include "model/design/layout_json.h"
#include "model/editing/drawing.h"
#include "model/editing/moving.h"
#include "model/sizing/soundness.h"

namespace weft {

QByteArray copyItems(const Scenario& scenario, const std::vector<ItemId>& ids) {
  const auto isCopied = [&](const ItemId& id) { return std::ranges::count(ids, id) > 0; };
  Design design{scenario.design.blocks, scenario.design.groups, scenario.design.bundles};
  std::erase_if(design.groups, [&](const Group& group) { return !isCopied(group.id); });
  std::erase_if(design.bundles, [&](const Bundle& bundle) {
    return !isCopied(bundle.lower) || !isCopied(bundle.upper);
  });
  const Design whole = design;
  std::erase_if(design.blocks,
                [&](const Block& block) { return whole.instancesOf(block.id) == 0; });

  Layout layout{.notes = scenario.layout.notes};
  std::erase_if(layout.notes, [&](const auto& note) { return !isCopied(note.first); });
  std::set<QString> partIds;
  for (const Group& group : design.groups) {
    partIds.insert(group.part);
    const Part& part = scenario.catalog.at(group.part);
    if (part.server) partIds.insert({part.server->gpu, part.server->nic});
    for (const PortBank& bank : part.banks) partIds.insert(bank.adapter);
  }
  for (const Bundle& bundle : design.bundles) partIds.insert(bundle.media);
  std::erase_if(partIds, [&](const QString& id) { return scenario.catalog.find(id) == nullptr; });
  QJsonArray parts;
  for (const QString& id : partIds) parts.append(toJson(scenario.catalog.at(id)));
  return compactJson({{"design", toJson(design)}, {"layout", toJson(layout)}, {"parts", parts}});
}

std::vector<ItemId> pasteItems(Scenario& scenario, const QByteArray& copied) {
  const JsonReader json = JsonReader::parse(copied, Tr::tr("The clipboard"));
  for (const JsonReader& item : json.objects("parts")) {
    Part part = partFromJson(item);
    requireSoundPart(part);
    if (scenario.catalog.find(part.id) == nullptr) scenario.catalog.add(std::move(part));
  }
  Design& design = scenario.design;
  const Design pasted = designFromJson(json.object("design"));
  std::map<ItemId, ItemId> renamed;
  std::vector<ItemId> added;
  for (Block block : pasted.blocks) {
    block.id = renamed[block.id] = design.newId();
    block.parent = renamed[block.parent];
    design.blocks.push_back(block);
  }
  for (Group group : pasted.groups) {
    group.id = renamed[group.id] = design.newId();
    group.name = unusedName(design, group.name);
    group.block = renamed[group.block];
    group.pins.clear();
    if (group.instance) group.instance = 0;
    design.groups.push_back(group);
    added.push_back(group.id);
  }
  for (Bundle bundle : pasted.bundles) {
    bundle.id = design.newId();
    bundle.lower = renamed[bundle.lower];
    bundle.upper = renamed[bundle.upper];
    bundle.pins.clear();
    design.bundles.push_back(bundle);
  }
  for (const auto& [id, note] : layoutFromJson(json.object("layout")).notes) {
    added.push_back(scenario.layout.newNoteId());
    scenario.layout.notes[added.back()] = note;
    moveItem(scenario, added.back(), {20, 20});
  }
  requireExpandable(design, scenario.catalog);
  return added;
}

}  // namespace weft
