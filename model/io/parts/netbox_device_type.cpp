#include "model/io/parts/netbox_device_type.h"

#include <cmath>

#include <QRegularExpression>

#include "model/catalog/generic_parts.h"
#include "model/core/error.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/io/parts/netbox_interfaces.h"
#include "model/io/readers/yaml_tree.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

constexpr qint64 mostDeviceTypeBytes = 1 << 20;
constexpr int fewestSwitchPorts = 16;

class DeviceTypeReader {
 public:
  DeviceTypeReader(const YamlNode& root, QString origin, Catalog catalog)
      : root_(root), origin_(std::move(origin)), catalog_(std::move(catalog)) {}

  ImportedPart read() {
    if (text(root_, "model").isEmpty())
      fail(root_, Tr::tr("this is no NetBox device type, which has a “model”."));
    part_.vendor = text(root_, "manufacturer");
    for (const QString& known : catalog_.switchVendors()) {
      if (known.compare(part_.vendor, Qt::CaseInsensitive) == 0) part_.vendor = known;
    }
    part_.model = text(root_, "model");
    part_.id = "netbox-" +
               part_.name().toLower().replace(
                   QRegularExpression("\\W+", QRegularExpression::UseUnicodePropertiesOption), "-");
    part_.specSource = Tr::tr("NetBox device type");
    part_.rackUnits = static_cast<int>(std::ceil(number(root_, "u_height", 100).value_or(1)));
    readWeight();
    readInterfaces();
    if (!banks_.empty() && banks_.front().cages >= fewestSwitchPorts) {
      makeSwitch();
    } else {
      makeHost();
    }
    if (managementPorts_ > 0)
      part_.banks.push_back({PortUse::Management, 1, "RJ45", gbps(1), gbps(1)});
    if (part_.kind == PartKind::Switch && !items("console-ports").empty())
      part_.banks.push_back({PortUse::Console, 1, "RJ45", BitRate(115'200), BitRate(115'200)});
    readPower();
    notes_ << Tr::tr("A device type has no price. Give it one, or the totals leave it out.");
    return {part_, notes_};
  }

 private:
  [[noreturn]] void fail(const YamlNode& node, const QString& cause) const {
    throw InputError(Tr::tr("%1: %2").arg(placeInFile(origin_, node.line), cause));
  }

  static const YamlNode& field(const YamlNode& map, const char* key) { return map[QString(key)]; }
  static QString text(const YamlNode& map, const char* key) { return field(map, key).text; }

  [[nodiscard]] std::optional<double> number(const YamlNode& map, const char* key,
                                             double most) const {
    if (text(map, key).isEmpty()) return std::nullopt;
    bool isNumber = false;
    const double value = text(map, key).toDouble(&isNumber);
    if (!isNumber || !(value >= 0 && value <= most))
      fail(field(map, key), Tr::tr("“%1” must be a number from 0 to %2.").arg(key).arg(most));
    return value;
  }

  [[nodiscard]] const std::vector<const YamlNode*>& items(const char* key) const {
    const YamlNode& list = field(root_, key);
    if (list.isMap || !list.text.isEmpty() || list.children.size() > limit::portsPerDevice)
      fail(
          list,
          Tr::tr("“%1” must be a list of at most %2 entries.").arg(key).arg(limit::portsPerDevice));
    for (const YamlNode* item : list.children) {
      if (!item->isMap)
        fail(*item, Tr::tr("an entry of “%1” must have a name and a type.").arg(key));
    }
    return list.children;
  }

  void readWeight() {
    static const QHash<QString, double> kilograms{
        {"", 1}, {"kg", 1}, {"g", 1e-3}, {"lb", 0.45359237}, {"oz", 0.028349523}};
    const QString unit = text(root_, "weight_unit").toLower();
    if (!kilograms.contains(unit))
      fail(field(root_, "weight_unit"), Tr::tr("“weight_unit” must be kg, g, lb or oz."));
    const auto weight = number(root_, "weight", 1e5);
    part_.weight = Kilograms(weight ? *weight * kilograms[unit] : 12.0 * part_.rackUnits);
    if (!weight)
      notes_ << Tr::tr("The file has no weight, so 12 kg for each rack unit is assumed.");
  }

  void readInterfaces() {
    static const QRegularExpression managementName(
        "^(m(ana)?g(e)?m(en)?t|ma\\d|meth|fnm|bmc|ipmi|idrac|ilo)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList skipped;
    for (const YamlNode* entry : items("interfaces")) {
      const YamlNode& item = *entry;
      const QString type = text(item, "type").toLower();
      const auto cage = cageOfInterfaceType(type);
      if (QStringList{"true", "yes"}.contains(text(item, "mgmt_only").toLower()) ||
          text(item, "name").contains(managementName)) {
        ++managementPorts_;
      } else if (!cage) {
        skipped << type;
      } else {
        const auto known = std::ranges::find_if(banks_, [&](const PortBank& bank) {
          return bank.cageType == cage->bank.cageType && bank.cageRate == cage->bank.cageRate;
        });
        ++(known != banks_.end() ? *known : banks_.emplace_back(cage->bank)).cages;
        namesOfBank_[{cage->bank.cageType, cage->bank.cageRate}] << text(item, "name");
        if (cage->isAssumed) {
          notes_ << Tr::tr("The type %1 names no cage, so %2 is assumed.")
                        .arg(excerpt(type), cage->bank.cageType);
        }
        isInfiniBand_ |= type.startsWith("infiniband");
      }
    }
    std::ranges::stable_sort(banks_, std::greater(), [](const PortBank& bank) {
      return std::pair(bank.cages, bank.cageRate);
    });
    skipped.removeDuplicates();
    notes_.removeDuplicates();
    if (!skipped.isEmpty())
      notes_
          << Tr::tr("Interfaces of these types are left out: %1.").arg(excerpt(skipped.join(", ")));
  }

  void shareCages(PortBank& bank) {
    const int ports = portsSharingCage(namesOfBank_[{bank.cageType, bank.cageRate}], isInfiniBand_);
    if (ports > 1) {
      bank.cages /= ports;
      bank.cageRate = bank.portRate * ports;
      bank.mostPortsPerCage = ports;
      notes_ << Tr::tr("By their names, the interfaces are taken as %1 cages of %2 ports each.")
                    .arg(bank.cages)
                    .arg(ports);
    } else if (isInfiniBand_ && bank.cageType == "OSFP") {
      notes_ << Tr::tr(
                    "Each of %1 interfaces is taken as a cage with one port, although such "
                    "switches mostly have twin-port cages. Check this in the parts editor.")
                    .arg(bank.cages);
    }
  }

  void makeSwitch() {
    part_.kind = PartKind::Switch;
    part_.transport = isInfiniBand_ ? Transport::InfiniBand : Transport::Roce;
    part_.banks = banks_;
    double totalGbps = 0;
    for (PortBank& bank : part_.banks) {
      shareCages(bank);
      if (bank.cageType == "OSFP") bank.cageType = "OSFP finned";
      totalGbps += bank.cages * inGbps(bank.cageRate);
    }
    if (part_.mainBank().cageRate >= gbps(400) && !isInfiniBand_ &&
        part_.mainBank().mostPortsPerCage == 1) {
      part_.banks.front().mostPortsPerCage = 4;
      notes_ << Tr::tr("The file does not say how a cage splits, so up to four ports are assumed.");
    }
    constexpr double leastWatts = 50;
    part_.power = {
        Watts(std::max(leastWatts, std::round(switchPowerPerTbps.value() * totalGbps / 1000))),
        Tr::tr("By throughput, between an SN5600 and a QM9700")};
  }

  void makeHost() {
    const QString words = part_.model + ' ' + text(root_, "comments");
    const Part* gpu = nullptr;
    for (const Part* candidate : catalog_.ofKind(PartKind::Gpu)) {
      if (gpu == nullptr && words.contains(QRegularExpression(
                                "\\b" + QRegularExpression::escape(candidate->model) + "\\b")))
        gpu = candidate;
    }
    if (banks_.empty()) {
      banks_.push_back({PortUse::Data, 2, "QSFP28", gbps(100), gbps(100)});
      notes_ << Tr::tr("The file lists no data interface, so a NIC with 2 × 100G is assumed.");
    }
    PortBank data = banks_.front();
    if (data.cageType == "OSFP") data.cageType = "OSFP flat";
    part_.kind = gpu != nullptr ? PartKind::Server : PartKind::Storage;
    if (gpu != nullptr) {
      constexpr int usualGpus = 8;
      data.cages = std::min(data.cages, usualGpus);
      const Part& alike = genericServer(catalog_, *gpu, usualGpus, data.cages, data.portRate);
      part_.server = alike.server;
      part_.server->nicsBuiltIn = true;
      part_.power = {alike.power.value, Tr::tr("As a generic server with these GPUs")};
      notes_ << Tr::tr(
                    "Taken as a server with 8 × %1 and %2 built-in NICs, each with its own cage. "
                    "Check these in the parts editor.")
                    .arg(gpu->model)
                    .arg(data.cages);
    } else {
      notes_ << Tr::tr("The file names no GPU, so this is taken as a storage node.");
    }
    part_.banks = {data};
  }

  /// `maximum_draw` is the rating of a supply, and each of two supplies can carry the whole device.
  void readPower() {
    double allocated = 0;
    for (const YamlNode* port : items("power-ports"))
      allocated = std::max(allocated, number(*port, "allocated_draw", 1e6).value_or(0));
    if (allocated > 0 && part_.kind != PartKind::Server) {
      part_.power = {Watts(allocated),
                     Tr::tr("The allocated draw of one supply, in its NetBox device type")};
    } else {
      notes_ << (part_.power.value ? Tr::tr("The file has no draw, only ratings of supplies at "
                                            "most, so the power is an estimate.")
                                   : Tr::tr("The file has no draw. Give the part a power figure."));
    }
  }

  const YamlNode& root_;
  QString origin_;
  Catalog catalog_;
  Part part_;
  QStringList notes_;
  std::vector<PortBank> banks_;
  std::map<std::pair<QString, BitRate>, QStringList> namesOfBank_;
  int managementPorts_ = 0;
  bool isInfiniBand_ = false;
};

}  // namespace

ImportedPart parseNetBoxDeviceType(const QString& yaml, const QString& origin,
                                   const Catalog& catalog, const FileReading& reading) {
  const YamlTree tree(yaml, origin);
  reading.setFormat(Tr::tr("NetBox device type"));
  const QHash<QString, QString> meanings{
      {"manufacturer", Tr::tr("Vendor")}, {"model", Tr::tr("Part")},
      {"u_height", Tr::tr("Rack units")}, {"weight", Tr::tr("Weight")},
      {"weight_unit", Tr::tr("Weight")},  {"interfaces", Tr::tr("Ports")},
      {"console-ports", Tr::tr("Ports")}, {"power-ports", Tr::tr("Power")},
      {"comments", Tr::tr("GPU")}};
  for (const auto& entry : tree.root().entries()) {
    const QString& key = entry.first->text;
    reading.ignoreColumn(key);
    if (meanings.contains(key)) reading.use(key, meanings[key]);
  }
  ImportedPart imported = DeviceTypeReader(tree.root(), origin, catalog).read();
  for (const QString& note : imported.notes) reading.assume(note);
  return imported;
}

ImportedPart readNetBoxDeviceType(const QString& path, const Catalog& catalog,
                                  const FileReading& reading) {
  return parseNetBoxDeviceType(decodeText(readFileBytes(path, mostDeviceTypeBytes), path, reading),
                               path, catalog, reading);
}

}  // namespace weft
