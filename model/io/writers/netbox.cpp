#include "model/core/integers.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "model/io/writers/cable_schedule.h"
#include "model/io/writers/csv_writer.h"
#include "model/io/writers/topology_formats.h"

namespace weft {
namespace {

QString netBoxSite(const ExportInput& input) {
  return singleLineName(projectKey(input.scenario.settings));
}

QString netBoxSlug(const QString& name) {
  return hostName(name).toLower();
}

/// What tells this design's devices and types from another's.
QString netBoxTag(const ExportInput& input) {
  constexpr int longest = 20;
  constexpr int checksumDigits = 4;
  const QString title = projectKey(input.scenario.settings);
  QString slug = netBoxSlug(title);
  if (slug.size() <= longest) return slug;
  return slug.left(longest - checksumDigits) + QString::number(qChecksum(title.toUtf8()), 16);
}

/// NetBox finds an interface's device by its name alone, among those of all sites. Imported
/// devices have real names, and keep them.
class NetBoxNames : public Names {
 public:
  explicit NetBoxNames(const ExportInput& input) : Names(input, singleLineName, singleLineName) {
    const Fabric& fabric = input.inventory.fabric;
    const QString prefix = netBoxTag(input) + '-';
    QStringList wanted;
    for (int index = 0; index < countOf(fabric.devices); ++index) {
      const Device& own = fabric.devices[index];
      const bool isImported = own.group < countOf(fabric.givenNames) &&
                              own.ordinal < fabric.givenNames[own.group].size();
      wanted << (isImported ? device(index) : prefix + device(index));
    }
    changes_ = renames();
    unique_ = distinctNames(wanted, singleLineName, changes_);
  }

  [[nodiscard]] const QString& unique(int index) const { return unique_.at(index); }
  [[nodiscard]] const std::vector<Rename>& changes() const { return changes_; }

 private:
  std::vector<Rename> changes_;
  QStringList unique_;
};

/// As NetBox's library of device types spells it.
QString netBoxMaker(const Part& part) {
  if (part.vendor.isEmpty()) return "Generic";
  return part.vendor == "NVIDIA" ? "Nvidia" : singleLineName(part.vendor);
}

/// A type of the library comes with ports of its own, which would collide with the design's.
QString netBoxType(const Part& part, const QString& tag) {
  return singleLineName(part.model) + " (" + tag + ')';
}

QString netBoxRole(const Device& device) {
  return device.network == Network::Compute ? nameOf(device.role)
                                            : nameOf(device.network) + '-' + nameOf(device.role);
}

QString netBoxPortKind(const Fabric& fabric, Port port) {
  if (fabric.bankOf(port).use != PortUse::Console) return "dcim.interface";
  return fabric.devices[port.device].part->kind == PartKind::ConsoleServer
             ? "dcim.consoleserverport"
             : "dcim.consoleport";
}

QString netBoxInterfaceType(const Fabric& fabric, Port port, const Link& link) {
  static const QHash<int, QString> infiniBand{{100, "infiniband-edr"},
                                              {200, "infiniband-hdr"},
                                              {400, "infiniband-ndr"},
                                              {800, "infiniband-xdr"}};
  static const QHash<QString, QString> ethernet{{"1 RJ45", "1000base-t"},
                                                {"10 RJ45", "10gbase-t"},
                                                {"10 SFP+", "10gbase-x-sfpp"},
                                                {"25 SFP28", "25gbase-x-sfp28"},
                                                {"100 QSFP28", "100gbase-x-qsfp28"},
                                                {"200 QSFP56", "200gbase-x-qsfp56"},
                                                {"400 QSFP112", "400gbase-x-qsfp112"},
                                                {"400 QSFP-DD", "400gbase-x-qsfpdd"},
                                                {"400 OSFP", "400gbase-x-osfp"},
                                                {"800 QSFP-DD", "800gbase-x-qsfpdd"},
                                                {"800 OSFP", "800gbase-x-osfp"}};
  const auto runsInfiniBand = [&](Port end) {
    return fabric.bankOf(end).use == PortUse::Data &&
           fabric.devices[end.device].part->transport == Transport::InfiniBand;
  };
  const int speed = qRound(inGbps(link.rate));
  if (runsInfiniBand(link.lower) || runsInfiniBand(link.upper))
    return infiniBand.value(speed, "other");
  return ethernet.value(
      QString::number(speed) + ' ' + fabric.bankOf(port).cageType.section(' ', 0, 0), "other");
}

QString netBoxCableType(const CableRun& run) {
  static const QHash<QString, QString> types{{"dac", "dac-passive"},
                                             {"acc", "dac-active"},
                                             {"aec", "dac-active"},
                                             {"twisted-pair", "cat6"}};
  if (run.lower.cable == nullptr) return {};
  const QString medium = nameOf(run.lower.cable->part->media->medium);
  return types.value(medium, medium);
}

QByteArray netBoxSheet(const QStringList& headings, const std::set<QStringList>& rows) {
  CsvWriter csv(CsvFor::Program);
  csv.texts(headings).endRow();
  for (const QStringList& row : rows) csv.texts(row).endRow();
  return csv.bytes();
}

/// The site, makers, roles and types that the other sheets name.
std::vector<FileContent> netBoxFoundations(const ExportInput& input) {
  const QString tag = netBoxTag(input);
  const Fabric& fabric = input.inventory.fabric;
  std::set<QStringList> makers;
  std::set<QStringList> roles;
  std::map<std::pair<QString, QString>, const Part*> partOfType;
  for (const IndexRange group : fabric.devicesOfGroup) {
    if (group.count == 0) continue;
    const Device& device = fabric.devices[group.first];
    const QString maker = netBoxMaker(*device.part);
    makers.insert({maker, netBoxSlug(maker)});
    roles.insert({netBoxRole(device), netBoxRole(device), "9e9e9e"});
    partOfType.try_emplace({maker, netBoxType(*device.part, tag)}, device.part);
  }
  std::set<QStringList> types;
  for (const auto& [type, part] : partOfType) {
    const Settings& settings = input.scenario.settings;
    const OrderingCode* form =
        part->codeFor(Metres(), settings.get(setting::airflow), settings.get(setting::supply));
    types.insert({type.first, type.second, tag + '-' + QString::number(types.size() + 1),
                  QString::number(part->rackUnits), form != nullptr ? form->code : QString()});
  }
  return {{"01-sites.csv",
           netBoxSheet({"name", "slug", "status"}, {{netBoxSite(input), tag, "planned"}})},
          {"02-manufacturers.csv", netBoxSheet({"name", "slug"}, makers)},
          {"03-device-roles.csv", netBoxSheet({"name", "slug", "color"}, roles)},
          {"04-device-types.csv",
           netBoxSheet({"manufacturer", "model", "slug", "u_height", "part_number"}, types)}};
}

/// Empty if the design has no port of the kind.
QByteArray netBoxConsoles(const ExportInput& input, const QString& kind) {
  const Fabric& fabric = input.inventory.fabric;
  const NetBoxNames names(input);
  std::set<QStringList> rows;
  for (int index = 0; index < countOf(fabric.links); ++index) {
    for (const bool isUpper : {false, true}) {
      const Port port = isUpper ? fabric.links[index].upper : fabric.links[index].lower;
      if (netBoxPortKind(fabric, port) == kind)
        rows.insert({names.unique(port.device), names.port(index, isUpper), "rj-45"});
    }
  }
  return rows.empty() ? QByteArray() : netBoxSheet({"device", "name", "type"}, rows);
}

QString netBoxFolderNote() {
  return Tr::tr(
      "The export netbox also writes the site, makers, roles, types and console ports "
      "that this sheet needs.");
}

}  // namespace

Exported netBoxRacks(const ExportInput& input) {
  const Facility& facility = input.inventory.facility;
  CsvWriter csv(CsvFor::Program);
  csv.texts({"site", "name", "status", "width", "u_height", "description"}).endRow();
  for (const Rack& rack : facility.racks) {
    csv.texts({netBoxSite(input), singleLineName(rack.name), "planned", "19"});
    csv.number(std::max(rack.units, rack.unitsUsed)).text(facility.roomName(rack.room)).endRow();
  }
  return {csv.bytes()};
}

Exported netBoxDevices(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const NetBoxNames names(input);
  const QString site = netBoxSite(input);
  const QString tag = netBoxTag(input);
  CsvWriter csv(CsvFor::Program);
  csv.texts({"name", "role", "manufacturer", "device_type", "site", "rack", "position", "face",
             "status"})
      .endRow();
  for (int index = 0; index < countOf(fabric.devices); ++index) {
    const Device& device = fabric.devices[index];
    const bool takesUnits = device.part->rackUnits > 0;
    csv.texts({names.unique(index), netBoxRole(device), netBoxMaker(*device.part),
               netBoxType(*device.part, tag), site, singleLineName(names.rackOf(index)),
               takesUnits ? QString::number(names.unitOf(index)) : QString(),
               takesUnits ? "front" : "", "planned"})
        .endRow();
  }
  Exported file{csv.bytes(), names.changes(), {netBoxFolderNote()}};
  if (const QString title = projectKey(input.scenario.settings); title != site)
    file.renames.push_back({title, site});
  return file;
}

Exported netBoxInterfaces(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const NetBoxNames names(input);
  CsvWriter csv(CsvFor::Program);
  csv.texts({"device", "name", "type", "speed", "mgmt_only"}).endRow();
  for (int index = 0; index < countOf(fabric.links); ++index) {
    const Link& link = fabric.links[index];
    for (const bool isUpper : {false, true}) {
      const Port port = isUpper ? link.upper : link.lower;
      const PortUse use = fabric.bankOf(port).use;
      if (use == PortUse::Console) continue;
      csv.texts({names.unique(port.device), names.port(index, isUpper),
                 netBoxInterfaceType(fabric, port, link)});
      csv.number(std::round(link.rate.value() / 1e3));  // whole kb/s
      csv.text(use == PortUse::Management ? "true" : "false").endRow();
    }
  }
  return {csv.bytes(), names.changes()};
}

Exported netBoxCables(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const NetBoxNames names(input);
  const QString site = netBoxSite(input);
  const std::vector<CableRun> runs = cableRuns(input.inventory);
  CsvWriter csv(CsvFor::Program);
  csv.texts({"side_a_device", "side_a_type", "side_a_name", "side_b_device", "side_b_type",
             "side_b_name", "type", "status", "label", "length", "length_unit", "description",
             "side_a_site", "side_b_site"})
      .endRow();
  for (int index = 0; index < countOf(fabric.links); ++index) {
    const Link& link = fabric.links[index];
    csv.texts({names.unique(link.lower.device), netBoxPortKind(fabric, link.lower),
               names.lowerPort(index), names.unique(link.upper.device),
               netBoxPortKind(fabric, link.upper), names.upperPort(index),
               netBoxCableType(runs[index]), "planned", runs[index].lower.label()});
    csv.number(runs[index].length.value());
    const QString description =
        fabric.bankOf(link.lower).use == PortUse::Console
            ? "console"
            : QString::number(inGbps(link.rate)) + "G " + nameOf(link.network);
    csv.texts({"m", description, site, site}).endRow();
  }
  return {csv.bytes(), names.changes(), {netBoxFolderNote()}};
}

Exported netBoxFolder(const ExportInput& input) {
  const Exported devices = netBoxDevices(input);
  Exported made{.renames = devices.renames, .folder = netBoxFoundations(input)};
  made.folder.insert(
      made.folder.end(),
      {{"05-racks.csv", netBoxRacks(input).bytes},
       {"06-devices.csv", devices.bytes},
       {"07-interfaces.csv", netBoxInterfaces(input).bytes},
       {"08-console-ports.csv", netBoxConsoles(input, "dcim.consoleport")},
       {"09-console-server-ports.csv", netBoxConsoles(input, "dcim.consoleserverport")},
       {"10-cables.csv", netBoxCables(input).bytes}});
  std::erase_if(made.folder, [](const FileContent& file) { return file.bytes.isEmpty(); });
  made.notes << Tr::tr(
      "Import the sheets in the order of their numbers, without the rows of makers "
      "and roles that NetBox has already.");
  if (input.scenario.settings.get(setting::name).isEmpty()) {
    made.notes << Tr::tr(
        "The project has no name. Give it one to keep it apart from other designs "
        "in NetBox.");
  }
  return made;
}

}  // namespace weft
