#include "model/design/design_json.h"

#include "model/core/limits.h"

namespace weft {
namespace {

constexpr int mostPlaces = 100'000;

RackMove readMove(const JsonReader& json) {
  return {{json.text("group")},
          json.integer("device", 0, limit::devices),
          json.integer("room", 0, mostPlaces),
          json.integer("row", 0, mostPlaces),
          json.integer("column", 0, mostPlaces)};
}

std::optional<CagePlace> readCagePlace(const JsonReader& pair, const char* key) {
  if (!pair.has(key)) return std::nullopt;
  const JsonReader json = pair.object(key);
  const auto index = [&](const char* name) {
    return static_cast<std::int16_t>(json.integer(name, 0, limit::cagesPerDevice));
  };
  return CagePlace{index("bank"), index("cage"), index("lane")};
}

StatedFloor readFloor(const JsonReader& json) {
  constexpr int highestUnit = 1000;
  constexpr double longestRun = 1e6;
  StatedFloor floor;
  for (const JsonReader& place : json.objects("places"))
    floor.places.push_back({readMove(place), place.integerOr("unit", 0, 0, highestUnit)});
  const int last = static_cast<int>(floor.places.size()) - 1;
  for (const JsonReader& run : json.objects("runs")) {
    floor.runs.push_back({run.integer("lower", 0, last), run.integer("upper", 0, last),
                          Metres(run.number("length_m", 0, longestRun))});
  }
  if (json.has("core_room")) floor.coreRoom = json.integer("core_room", 0, mostPlaces);
  return floor;
}

std::set<Pin> readPins(const JsonReader& json) {
  std::set<Pin> pins;
  for (const QString& name : json.texts("pins")) {
    const auto pin = enumFromName<Pin>(name);
    if (!pin) json.fail("pins", Tr::tr("names an unknown field"));
    pins.insert(*pin);
  }
  return pins;
}

QJsonArray pinsJson(const std::set<Pin>& pins) {
  QJsonArray names;
  for (const Pin pin : pins) names.append(nameOf(pin));
  return names;
}

class DesignReader {
 public:
  Design read(const JsonReader& json) {
    // A parent comes before its children, which also rules out cycles.
    for (const JsonReader& item : json.objects("blocks")) design_.blocks.push_back(readBlock(item));
    for (const JsonReader& item : json.objects("groups")) design_.groups.push_back(readGroup(item));
    for (const JsonReader& item : json.objects("bundles"))
      design_.bundles.push_back(readBundle(item));
    for (const QString& id : json.texts("deleted")) design_.deleted.insert({id});
    for (const JsonReader& move : json.objects("moves")) design_.moves.push_back(readMove(move));
    if (json.has("floor")) design_.floor = readFloor(json.object("floor"));
    design_.isSized = json.flag("sized");
    design_.hasCoreRoom = json.flag("core_room", true);
    design_.lastDrawnNumber = json.integerOr("last_drawn", 0, 0, 1 << 30);
    return design_;
  }

 private:
  ItemId readId(const JsonReader& json) {
    ItemId id{json.text("id")};
    if (id.isNull() || !ids_.insert(id).second) json.fail("id", Tr::tr("is empty or used twice"));
    return id;
  }

  [[nodiscard]] ItemId blockReference(const JsonReader& json, const QString& key) const {
    ItemId id{json.textOr(key)};
    if (!id.isNull() && design_.block(id) == nullptr) json.fail(key, Tr::tr("names no block"));
    return id;
  }

  [[nodiscard]] ItemId groupReference(const JsonReader& json, const QString& key) const {
    ItemId id{json.text(key)};
    if (design_.group(id) == nullptr) json.fail(key, Tr::tr("names no group"));
    return id;
  }

  Block readBlock(const JsonReader& json) {
    return {readId(json), json.text("name"), blockReference(json, "parent"),
            json.integerOr("per_parent", 1, 1, limit::devices),
            json.has("enclosure") ? json.choice<Enclosure>("enclosure") : Enclosure::None};
  }

  Group readGroup(const JsonReader& json) {
    return {.id = readId(json),
            .name = json.text("name"),
            .role = json.choice<Role>("role"),
            .network = json.choice<Network>("network"),
            .part = json.text("part"),
            .count = json.integer("count", 1, limit::devices),
            .block = blockReference(json, "block"),
            .perBlock = json.integerOr("per_block", 1, 1, limit::devices),
            .pins = readPins(json),
            .instance = json.has("instance")
                            ? std::optional(json.integer("instance", 0, limit::devices))
                            : std::nullopt,
            .planned = json.integerOr("planned", 0, 0, limit::devices)};
  }

  Bundle readBundle(const JsonReader& json) {
    Bundle bundle{.id = readId(json),
                  .lower = groupReference(json, "lower"),
                  .upper = groupReference(json, "upper"),
                  .network = json.choice<Network>("network"),
                  .pattern = json.choice<Pattern>("pattern"),
                  .links = json.integer("links", 1, limit::portsPerDevice * 8),
                  .pins = readPins(json),
                  .planes = json.integerOr("planes", 1, 1, limit::portsPerDevice),
                  .takesLastCages = json.flag("last_cages"),
                  .media = json.textOr("media"),
                  .stripes = json.integerOr("stripes", 0, 0, limit::devices)};
    if (json.has("gbps")) bundle.rate = gbps(json.number("gbps", 1e-6, 1e5));
    for (const JsonReader& pair : json.objects("pairs")) {
      bundle.pairs.push_back(
          {pair.integer("lower", 0, limit::devices), pair.integer("upper", 0, limit::devices)});
      if (pair.has("nic")) bundle.pairs.back().nic = pair.integer("nic", 0, limit::portsPerDevice);
      bundle.pairs.back().lowerPort = readCagePlace(pair, "lower_port");
      bundle.pairs.back().upperPort = readCagePlace(pair, "upper_port");
    }
    return bundle;
  }

  Design design_;
  std::set<ItemId> ids_;
};

QJsonObject blockJson(const Block& block) {
  return {{"id", block.id.text},
          {"name", block.name},
          {"parent", block.parent.text},
          {"per_parent", block.perParent},
          {"enclosure", nameOf(block.enclosure)}};
}

QJsonObject moveJson(const RackMove& move) {
  return {{"group", move.group.text},
          {"device", move.ordinal},
          {"room", move.room},
          {"row", move.row},
          {"column", move.column}};
}

QJsonObject floorJson(const StatedFloor& floor) {
  QJsonArray places;
  for (const StatedPlace& place : floor.places) {
    QJsonObject json = moveJson(place.rack);
    json["unit"] = place.lowestUnit;
    places.append(json);
  }
  QJsonArray runs;
  for (const StatedRun& run : floor.runs)
    runs.append(
        QJsonObject{{"lower", run.lower}, {"upper", run.upper}, {"length_m", run.length.value()}});
  QJsonObject json{{"places", places}, {"runs", runs}};
  if (floor.coreRoom) json["core_room"] = *floor.coreRoom;
  return json;
}

QJsonObject groupJson(const Group& group) {
  QJsonObject json{{"id", group.id.text},         {"name", group.name},
                   {"role", nameOf(group.role)},  {"network", nameOf(group.network)},
                   {"part", group.part},          {"count", group.count},
                   {"block", group.block.text},   {"per_block", group.perBlock},
                   {"pins", pinsJson(group.pins)}};
  if (group.instance) json["instance"] = *group.instance;
  if (group.planned > 0) json["planned"] = group.planned;
  return json;
}

QJsonObject bundleJson(const Bundle& bundle) {
  QJsonObject json{{"id", bundle.id.text},
                   {"lower", bundle.lower.text},
                   {"upper", bundle.upper.text},
                   {"network", nameOf(bundle.network)},
                   {"pattern", nameOf(bundle.pattern)},
                   {"links", bundle.links},
                   {"pins", pinsJson(bundle.pins)}};
  if (bundle.rate) json["gbps"] = inGbps(*bundle.rate);
  if (bundle.planes > 1) json["planes"] = bundle.planes;
  if (bundle.stripes > 0) json["stripes"] = bundle.stripes;
  if (bundle.takesLastCages) json["last_cages"] = true;
  if (!bundle.media.isEmpty()) json["media"] = bundle.media;
  QJsonArray pairs;
  for (const DevicePair& pair : bundle.pairs) {
    QJsonObject ends{{"lower", pair.lower}, {"upper", pair.upper}};
    if (pair.nic) ends["nic"] = *pair.nic;
    for (const auto& [key, port] :
         {std::pair("lower_port", pair.lowerPort), {"upper_port", pair.upperPort}}) {
      if (port)
        ends[key] = QJsonObject{{"bank", port->bank}, {"cage", port->cage}, {"lane", port->lane}};
    }
    pairs.append(ends);
  }
  if (!pairs.isEmpty()) json["pairs"] = pairs;
  return json;
}

template <class Items, class ToJson>
QJsonArray arrayOf(const Items& items, ToJson itemJson) {
  QJsonArray array;
  for (const auto& item : items) array.append(itemJson(item));
  return array;
}

}  // namespace

Design designFromJson(const JsonReader& json) {
  return DesignReader().read(json);
}

QJsonObject toJson(const Design& design) {
  QJsonObject json{{"blocks", arrayOf(design.blocks, blockJson)},
                   {"groups", arrayOf(design.groups, groupJson)},
                   {"bundles", arrayOf(design.bundles, bundleJson)},
                   {"deleted", arrayOf(design.deleted, [](const ItemId& id) { return id.text; })},
                   {"moves", arrayOf(design.moves, moveJson)},
                   {"sized", design.isSized},
                   {"last_drawn", design.lastDrawnNumber}};
  if (!design.floor.places.empty()) json["floor"] = floorJson(design.floor);
  if (!design.hasCoreRoom) json["core_room"] = false;
  return json;
}

}  // namespace weft
