#include "model/catalog/ordering_json.h"

namespace weft {

std::vector<OrderingCode> readCodes(const JsonReader& part) {
  std::vector<OrderingCode> codes;
  for (const JsonReader& json : part.objects("codes")) {
    OrderingCode form{.code = json.text("code"), .alias = json.textOr("alias")};
    if (form.code.trimmed().isEmpty()) json.fail("code", Tr::tr("is empty"));
    if (json.has("length_m")) form.length = Metres(json.number("length_m", 0.1, 1e6));
    if (json.has("airflow")) form.airflow = json.choice<Airflow>("airflow");
    if (json.has("supply")) form.supply = json.choice<Supply>("supply");
    codes.push_back(form);
  }
  return codes;
}

QJsonArray codesJson(const std::vector<OrderingCode>& codes) {
  QJsonArray list;
  for (const OrderingCode& form : codes) {
    QJsonObject json{{"code", form.code}};
    if (!form.alias.isEmpty()) json["alias"] = form.alias;
    if (form.length) json["length_m"] = form.length->value();
    if (form.airflow) json["airflow"] = nameOf(*form.airflow);
    if (form.supply) json["supply"] = nameOf(*form.supply);
    list.append(json);
  }
  return list;
}

std::vector<Component> readComponents(const JsonReader& json, const QString& key) {
  std::vector<Component> components;
  for (const JsonReader& each : json.objects(key))
    components.push_back({each.text("part"), each.integer("count", 1, 1024)});
  return components;
}

QJsonArray componentsJson(const std::vector<Component>& components) {
  QJsonArray list;
  for (const Component& each : components)
    list.append(QJsonObject{{"part", each.part}, {"count", each.count}});
  return list;
}

RackSystem readRackSystem(const JsonReader& json) {
  RackSystem rack{.model = json.text("model"),
                  .hosts = json.integer("hosts", 1, 256),
                  .rackUnits = json.integer("rack_units", 1, 1000),
                  .contents = readComponents(json, "contents"),
                  .managementSwitch = json.textOr("management_switch"),
                  .managementSwitches = json.integerOr("management_switches", 0, 0, 16)};
  if (rack.managementSwitches > 0 && rack.managementSwitch.isEmpty())
    json.fail("management_switch", Tr::tr("is empty"));
  return rack;
}

QJsonObject rackSystemJson(const RackSystem& rack) {
  return {{"model", rack.model},
          {"hosts", rack.hosts},
          {"rack_units", rack.rackUnits},
          {"contents", componentsJson(rack.contents)},
          {"management_switch", rack.managementSwitch},
          {"management_switches", rack.managementSwitches}};
}

NicSpec readNic(const JsonReader& json) {
  const double cageGbps = json.number("gbps", 1, 1e5);
  return {.cageType = json.text("cage"),
          .cages = json.integerOr("cages", 1, 1, 8),
          .cageRate = gbps(cageGbps),
          .ethernetRate = gbps(json.numberOr("ethernet_gbps", 0, 0, cageGbps)),
          .infinibandRate = gbps(json.numberOr("infiniband_gbps", 0, 0, cageGbps)),
          .isDpu = json.flag("dpu")};
}

QJsonObject nicJson(const NicSpec& nic) {
  return {{"cage", nic.cageType},
          {"cages", nic.cages},
          {"gbps", inGbps(nic.cageRate)},
          {"ethernet_gbps", inGbps(nic.ethernetRate)},
          {"infiniband_gbps", inGbps(nic.infinibandRate)},
          {"dpu", nic.isDpu}};
}

}  // namespace weft
