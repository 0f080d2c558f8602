#include "model/catalog/generic_parts.h"
#include "model/catalog/part_json.h"
#include "model/core/error.h"
#include "model/design/expandable.h"
#include "model/editing/part_editing.h"
#include "model/io/parts/netbox_device_type.h"
#include "model/sizing/sizing.h"
#include "model/sizing/soundness.h"

namespace weft {
namespace {

std::vector<Component> componentsOf(const Part& part) {
  std::vector<Component> all = part.components;
  if (part.server && part.server->rack)
    std::ranges::copy(part.server->rack->contents, std::back_inserter(all));
  return all;
}

void requireReferences(const Part& part, const Catalog& catalog) {
  const auto require = [&](const QString& id, PartKind kind) {
    if (catalog.at(id).kind != kind)
      throw InputError(Tr::tr("%1 names %2, which is no %3.").arg(part.name(), id, nameOf(kind)));
  };
  for (const PortBank& bank : part.banks) {
    if (!bank.adapter.isEmpty()) require(bank.adapter, PartKind::Nic);
    if (!bank.builtInOptics.isEmpty()) require(bank.builtInOptics, PartKind::Transceiver);
  }
  for (const Component& component : componentsOf(part))
    require(component.part, catalog.at(component.part).kind);
  if (!part.server) return;
  require(part.server->gpu, PartKind::Gpu);
  require(part.server->nic, PartKind::Nic);
}

}  // namespace

Part copyOfPart(const Part& part, const Catalog& catalog) {
  Part copy = part;
  int number = 1;
  while (catalog.find(QString("own-%1").arg(number)) != nullptr) ++number;
  copy.id = QString("own-%1").arg(number);
  copy.model = Tr::tr("%1 (copy)").arg(part.model);
  copy.specSource.clear();
  copy.codes.clear();
  copy.codeSource.clear();
  copy.price.source = copy.power.source = Tr::tr("As %1").arg(part.name());
  copy.price.isEstimate = copy.power.isEstimate = true;
  return partFromJson(JsonReader(toJson(copy), copy.name()));
}

void storePart(Scenario& scenario, const Part& part) {
  const Part* old = scenario.catalog.find(part.id);
  if (part.kind == PartKind::Spare || (old != nullptr && old->kind != part.kind))
    throw InputError(
        Tr::tr("The part %1 cannot be of the kind %2.").arg(part.id, nameOf(part.kind)));
  requireSoundPart(part);
  const Catalog before = scenario.catalog;
  scenario.catalog.add(part);
  requireReferences(part, scenario.catalog);
  if (needsSizingAgain(scenario.design, before, scenario.catalog))
    keepHandEdits(scenario.design, sizeDesign(scenario.settings, scenario.catalog));
  requireExpandable(scenario.design, scenario.catalog);
}

void removePart(Project& project, const QString& id) {
  const QString name = project.catalog.at(id).name();
  if (Catalog::shipped().find(id) != nullptr)
    throw InputError(Tr::tr("%1 comes with Weft, so it can be changed but not removed.").arg(name));
  for (const Variant& variant : project.variants) {
    if (std::ranges::count(variant.design.groups, id, &Group::part) +
            std::ranges::count(variant.design.bundles, id, &Bundle::media) >
        0)
      throw InputError(Tr::tr("Variant %1 uses %2.").arg(variant.name, name));
  }
  for (const Part* part : project.catalog.all()) {
    if ((part->server && (part->server->gpu == id || part->server->nic == id)) ||
        std::ranges::count(componentsOf(*part), id, &Component::part) > 0 ||
        std::ranges::count(part->banks, id, &PortBank::builtInOptics) > 0 ||
        std::ranges::count(part->banks, id, &PortBank::adapter) > 0)
      throw InputError(Tr::tr("%1 is part of %2.").arg(name, part->name()));
  }
  project.catalog.remove(id);
}

QStringList importParts(Scenario& scenario, const QString& path, const FileReading& reading) {
  reading.account().origin = path;
  std::vector<ImportedPart> imported;
  if (path.endsWith(".json", Qt::CaseInsensitive)) {
    reading.setFormat("JSON");
    for (const JsonReader& json : JsonReader::fromFile(path).objects("parts"))
      imported.push_back({partFromJson(json)});
    if (imported.empty()) throw InputError(Tr::tr("%1 has no list \"parts\".").arg(path));
    std::ranges::stable_partition(imported,
                                  [](const ImportedPart& item) { return item.part.banks.empty(); });
  } else {
    imported.push_back(readNetBoxDeviceType(path, scenario.catalog, reading));
    // This adds the generic NIC that the server names.
    if (const Part& part = imported.front().part; part.server)
      genericNic(scenario.catalog, part.mainBank().portRate);
  }
  QStringList lines;
  for (const auto& [part, notes] : imported) {
    const bool isNew = scenario.catalog.find(part.id) == nullptr;
    storePart(scenario, part);
    lines << (isNew ? Tr::tr("Added %1 as %2.") : Tr::tr("Replaced %1 as %2."))
                 .arg(part.name(), part.id)
          << notes;
  }
  return lines;
}

}  // namespace weft
