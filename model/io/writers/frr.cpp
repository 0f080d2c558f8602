#include "model/io/writers/frr.h"

#include <QRegularExpression>

#include "model/core/integers.h"
#include "model/core/settings/addressing_settings.h"
#include "model/core/tr.h"
#include "model/io/writers/address_sheet.h"
#include "model/io/writers/lab_file.h"

namespace weft {
namespace {

constexpr const char* startingPoint =
    "A starting point for the deployment team, written by Weft. It has not run on this hardware.";

/// Containers have these two already.
QString labInterfaceName(const QString& name) {
  return name == "eth0" || name == "lo" ? name + "-data" : interfaceName(name);
}

QString pairAddress(quint64 address) {
  return dottedAddress(address) + "/31";
}

/// What one device has to be told.
struct RouterLines {
  QString interfaces;
  QString neighbours;
  int neighbourCount = 0;
  QStringList commands;  ///< of a host in the lab
};

class FrrWriter {
 public:
  explicit FrrWriter(const ExportInput& input)
      : input_(input),
        fabric_(input.inventory.fabric),
        plan_(addressesToExport(input)),
        names_(input, hostName, labInterfaceName, PortsFor::Frr),
        printed_(input),
        lines_(fabric_.devices.size()) {
    for (const HostAddress& host : plan_.hosts) {
      if (host.isRouted) addHost(host);
    }
    for (const SwitchLinkAddress& entry : plan_.links) {
      for (const bool isUpper : {false, true}) addSession(entry, isUpper);
      links_.push_back(entry.link);
    }
    std::ranges::sort(links_);
  }

  [[nodiscard]] Exported write(const SwitchFiles& moreFiles) const {
    if (plan_.switches.empty()) {
      throw NotApplicable(
          Tr::tr("No switch of this design routes IP. InfiniBand gets its routes "
                 "from the subnet manager."));
    }
    LabFile lab(input_, names_);
    std::vector<FileContent> files;
    for (const SwitchAddress& own : plan_.switches) {
      const QString folder = "switches/" + names_.device(own.device) + '/';
      files.push_back({folder + "frr.conf", configuration(own).toUtf8()});
      for (const FileContent& file : moreFiles(own.device))
        files.push_back({folder + file.path, file.bytes});
      lab.addNode(own.device, {"image: quay.io/frrouting/frr:10.5.1",
                               "binds: [\"daemons:/etc/frr/daemons\", \"" + folder +
                                   "frr.conf:/etc/frr/frr.conf\"]"});
    }
    for (int device = 0; device < countOf(lines_); ++device) {
      if (lines_[device].commands.isEmpty()) continue;
      QStringList fields{"exec:"};
      for (const QString& command : lines_[device].commands) fields << "  - " + yamlText(command);
      lab.addNode(device, fields);
    }
    for (const int link : links_) lab.addLink(link, names_.lowerPort(link), names_.upperPort(link));
    Exported made = lab.finish({startingPoint});
    keepRenamesInUse(made.renames);
    made.notes << addressNotes(plan_);
    if (hasOtherNames_) {
      made.notes << Tr::tr(
          "Some switches name their ports in a way that FRR cannot. Their files "
          "have SONiC's names, or the nearest to those that were imported, with the switch's own "
          "in each description.");
    }
    made.notes.prepend(
        Tr::tr("This is the deployment team's starting point, not a finished "
               "configuration. README.txt says what it leaves out."));
    made.folder = {{"README.txt", readMe(made.notes).toUtf8()},
                   {"topology.clab.yml", std::exchange(made.bytes, {})},
                   {"daemons",
                    "zebra=yes\nbgpd=yes\nvtysh_enable=yes\n"
                    "zebra_options=\"-A 127.0.0.1 -s 90000000\"\n"
                    "bgpd_options=\"-A 127.0.0.1\"\n"}};
    std::ranges::move(files, std::back_inserter(made.folder));
    return made;
  }

 private:
  [[nodiscard]] int deviceAt(int link, bool isUpper) const {
    return (isUpper ? fabric_.links[link].upper : fabric_.links[link].lower).device;
  }

  /// Management ports and their switches are in none of the files.
  void keepRenamesInUse(std::vector<Rename>& renames) const {
    QSet<QString> used;
    for (const SwitchAddress& own : plan_.switches) used << names_.device(own.device);
    for (const int link : links_) {
      for (const bool isUpper : {false, true})
        used << names_.device(deviceAt(link, isUpper)) << names_.port(link, isUpper);
    }
    std::erase_if(renames, [&](const Rename& rename) { return !used.contains(rename.written); });
  }

  void addInterface(int link, bool isUpper, std::optional<quint64> address) {
    static const QRegularExpression notPlain("[^A-Za-z0-9_./:-]");
    const auto printed = [&](bool end) { return printed_.port(link, end).replace(notPlain, "_"); };
    const QString name = names_.port(link, isUpper);
    const bool isOther = name != printed_.port(link, isUpper);
    hasOtherNames_ |= isOther;
    QString& text = lines_[deviceAt(link, isUpper)].interfaces;
    text += "interface " + name + "\n description " +
            (isOther ? printed(isUpper) + ' ' : QString()) + "to " +
            names_.device(deviceAt(link, !isUpper)) + ' ' + printed(!isUpper) + '\n';
    if (address) text += " ip address " + pairAddress(*address) + '\n';
    text += "exit\n!\n";
  }

  void addHost(const HostAddress& host) {
    links_.push_back(host.link);
    addInterface(host.link, !host.isUpper, host.gateway());
    const QString device = " dev " + names_.port(host.link, host.isUpper);
    lines_[deviceAt(host.link, host.isUpper)].commands
        << "ip address add " + pairAddress(host.address) + device
        << "ip route append " + plan_.subnets[host.subnet].range.text() + " via " +
               dottedAddress(host.gateway()) + device;
  }

  void addSession(const SwitchLinkAddress& entry, bool isUpper) {
    const auto addressAt = [&](bool end) {
      return entry.lower ? std::optional(*entry.lower + (end ? 1 : 0)) : std::nullopt;
    };
    addInterface(entry.link, isUpper, addressAt(isUpper));
    const std::optional<quint64> peer = addressAt(!isUpper);
    RouterLines& lines = lines_[deviceAt(entry.link, isUpper)];
    ++lines.neighbourCount;
    lines.neighbours +=
        " neighbor " +
        (peer ? dottedAddress(*peer) : names_.port(entry.link, isUpper) + " interface") +
        " peer-group FABRIC\n";
  }

  [[nodiscard]] QString configuration(const SwitchAddress& own) const {
    constexpr int mostPathsOfUsualBuilds = 256;
    const Settings& settings = input_.scenario.settings;
    const RouterLines& lines = lines_[own.device];
    QString aggregates;
    for (const AddressRange& route : own.hostRoutes) {
      if (route.size() > 2) aggregates += "  aggregate-address " + route.text() + " summary-only\n";
    }
    const QString loopback = dottedAddress(own.loopback);
    return QString("! ") + startingPoint + "\nfrr defaults datacenter\nhostname " +
           names_.device(own.device) +
           "\nip forwarding\nipv6 forwarding\nservice integrated-vtysh-config\n!\n"
           "interface lo\n ip address " +
           loopback + "/32\nexit\n!\n" + lines.interfaces + "ip prefix-list OWN seq 10 permit " +
           loopback + "/32\nip prefix-list OWN seq 20 permit " +
           settings.get(setting::hostPool).text() +
           " le 31\n!\nroute-map OWN permit 10\n match ip address prefix-list OWN\nexit\n!\n"
           "router bgp " +
           QString::number(own.asNumber) + "\n bgp router-id " + loopback +
           "\n no bgp ebgp-requires-policy\n bgp bestpath as-path multipath-relax\n"
           " neighbor FABRIC peer-group\n neighbor FABRIC remote-as external\n" +
           lines.neighbours +
           " address-family ipv4 unicast\n  redistribute connected route-map OWN\n" + aggregates +
           "  maximum-paths " +
           QString::number(std::clamp(lines.neighbourCount, 1, mostPathsOfUsualBuilds)) +
           "\n exit-address-family\nexit\n";
  }

  static QString readMe(const QStringList& notes) {
    const QStringList paragraphs{
        Tr::tr("These files are the deployment team's starting point. They have not run on this "
               "hardware: review them before any goes on a switch."),
        Tr::tr("switches/NAME/frr.conf has a switch's addresses and its BGP sessions. qos.json "
               "beside it, on a compute network with PFC, has the QoS tables for SONiC."),
        Tr::tr("qos.json always has SONiC's port names. To run SONiC on a switch that comes with "
               "another system, set port-names to sonic, so that frr.conf has them too. If a "
               "switch was imported with other names, check the ports in its qos.json."),
        Tr::tr("To try the routing in containers, run \"containerlab deploy\" in this folder."),
        Tr::tr("Left out: breakouts, speeds and MTU; load balancing beyond ECMP; management, "
               "passwords and access lists; routes to the outside; and the hosts' own settings."),
        Tr::tr("On SONiC, set docker_routing_config_mode to split-unified, and enter the addresses "
               "in its configuration database too, with lo as Loopback0. On Cumulus Linux, NVUE "
               "overwrites frr.conf unless it is told to ignore that file.")};
    return (paragraphs + notes.mid(1)).join("\n\n") + '\n';
  }

  const ExportInput& input_;
  const Fabric& fabric_;
  FabricAddresses plan_;
  Names names_;
  Names printed_;
  std::vector<RouterLines> lines_;  ///< by device
  std::vector<int> links_;          ///< those of the lab
  bool hasOtherNames_ = false;
};

}  // namespace

Exported frrFolder(const ExportInput& input, const SwitchFiles& moreFiles) {
  return FrrWriter(input).write(moreFiles);
}

}  // namespace weft
