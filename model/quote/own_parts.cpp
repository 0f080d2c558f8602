#include "model/quote/own_parts.h"

#include "model/catalog/generic_parts.h"
#include "model/catalog/price_list.h"

namespace weft {
namespace {

/// The ids in a part that name other parts.
std::vector<QString*> referencesIn(Part& part) {
  std::vector<QString*> ids;
  for (PortBank& bank : part.banks) ids.insert(ids.end(), {&bank.adapter, &bank.builtInOptics});
  for (Component& component : part.components) ids.push_back(&component.part);
  if (!part.server) return ids;
  ids.insert(ids.end(), {&part.server->gpu, &part.server->nic});
  if (!part.server->rack) return ids;
  ids.push_back(&part.server->rack->managementSwitch);
  for (Component& component : part.server->rack->contents) ids.push_back(&component.part);
  return ids;
}

}  // namespace

Catalog ownPartsOf(const Catalog& catalog) {
  const auto isShipped = [](const QString& id) { return Catalog::shipped().find(id) != nullptr; };
  Catalog own;
  for (const Part* stored : catalog.all()) {
    if (isShipped(stored->id) || isMadeToMeasure(*stored) || !nameOfOwnLine(stored->id).isEmpty())
      continue;
    Part part = *stored;
    for (const QString* id : referencesIn(part)) {
      if (const Part* named = catalog.find(*id); named != nullptr && !isShipped(*id))
        own.add(*named);
    }
    own.add(part);
  }
  return own;
}

QMap<QString, QString> idsOfOwnParts(const Catalog& parts, const Catalog& other) {
  QMap<QString, QString> ids;
  for (const Part* part : parts.all()) {
    QString& id = ids[part->id];
    for (const Part* there : other.ofKind(part->kind)) {
      if (there->name() != part->name() || Catalog::shipped().find(there->id) != nullptr) continue;
      if (id.isEmpty() || there->id == part->id) id = there->id;
    }
  }
  return ids;
}

void addOwnParts(const Catalog& parts, Catalog& to, SameName sameName) {
  const QMap<QString, QString> known = idsOfOwnParts(parts, to);
  QMap<QString, QString> ids = known;
  int number = 0;
  for (const auto& [old, id] : known.asKeyValueRange()) {
    if (!id.isEmpty()) continue;
    QString fresh = old;
    while (to.find(fresh) != nullptr || (fresh != old && parts.find(fresh) != nullptr))
      fresh = QString("own-%1").arg(++number);
    ids[old] = fresh;
  }
  for (const Part* stored : parts.all()) {
    if (sameName == SameName::Kept && !known[stored->id].isEmpty()) continue;
    Part part = *stored;
    part.id = ids[part.id];
    for (QString* id : referencesIn(part)) *id = ids.value(*id, *id);
    to.add(std::move(part));
  }
}

}  // namespace weft
