#include "views/results/transport/configuration.h"

#include <cmath>

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "model/core/tr.h"
#include "model/io/writers/csv_writer.h"
#include "model/physical/fabric/given_names.h"
#include "model/physical/fabric/port_names.h"

namespace weft {
namespace {

/// Whole bytes, by Gb/s and whole metres.
std::map<std::pair<int, int>, double> headroomByCable(const TransportAnalysis& analysis,
                                                      const TransportConfig& config) {
  std::map<std::pair<int, int>, double> headrooms;
  const Fabric& fabric = analysis.inventory->fabric;
  for (int i = 0; i < countOf(fabric.links); ++i) {
    if (fabric.links[i].network != Network::Compute) continue;
    const BitRate rate = fabric.links[i].rate;
    const double metres = std::ceil(analysis.inventory->facility.lengthOfLink[i].value());
    headrooms[{static_cast<int>(inGbps(rate)), static_cast<int>(metres)}] = std::ceil(
        config.fixedHeadroom.value_or(headroomFor(rate, Metres(metres), config.mtu)).value());
  }
  return headrooms;
}

QString wholeBytes(Bytes size) {
  return QString::number(std::llround(size.value()));
}

/// SONiC's static buffer manager has profiles for these lengths only.
QString sonicCableLength(Metres length) {
  constexpr std::array usual{5.0, 40.0, 300.0};
  const auto* found = std::ranges::lower_bound(usual, length.value());
  return QString::number(std::llround(found != usual.end() ? *found : std::ceil(length.value()))) +
         'm';
}

/// By link. A switch that was imported with SONiC's names keeps them: its cables need not be in
/// the cages that Weft counts.
std::map<int, QString> sonicPorts(const Fabric& fabric, int device, std::span<const int> links,
                                  const QStringList& givenPorts) {
  static const QRegularExpression ofSonic(R"(\AEthernet\d+\z)");
  std::map<int, QString> given;
  std::map<int, QString> counted;
  for (const int index : links) {
    const Link& link = fabric.links[index];
    const bool isUpper = link.lower.device != device;
    const Port end = isUpper ? link.upper : link.lower;
    if (fabric.bankOf(end).use != PortUse::Data) continue;
    counted[index] = portName(*fabric.devices[device].part, end, link.rate, PortNaming::Sonic);
    const QString& name = givenPorts.at(2 * index + (isUpper ? 1 : 0));
    if (ofSonic.match(name).hasMatch()) given[index] = name;
  }
  return given.size() == counted.size() ? given : counted;
}

/// Binds the profiles to one switch's ports. From each cable's length the platform works out the
/// port's buffers, which depend on its chip.
void bindPorts(QJsonObject& tables, const Inventory& inventory, const TransportConfig& config,
               const std::map<int, QString>& ports) {
  QStringList priorities{QString::number(config.trainingPriority)};
  if (config.storagePriority) priorities << QString::number(*config.storagePriority);
  QJsonObject maps;
  QJsonObject lengths;
  QJsonObject queues;
  for (const auto& [index, port] : ports) {
    lengths[port] = sonicCableLength(inventory.facility.lengthOfLink[index]);
    maps[port] = QJsonObject{{"dscp_to_tc_map", "ROCE"},
                             {"tc_to_queue_map", "ROCE"},
                             {"tc_to_pg_map", "ROCE"},
                             {"pfc_to_queue_map", "ROCE"},
                             {"pfc_enable", priorities.join(',')}};
    for (const QString& priority : priorities)
      queues[port + '|' + priority] = QJsonObject{{"scheduler", "ROCE"}, {"wred_profile", "ROCE"}};
    if (config.hasNotificationClass)
      queues[port + '|' + QString::number(notificationPriority)] =
          QJsonObject{{"scheduler", "CNP"}};
  }
  tables["PORT_QOS_MAP"] = maps;
  tables["CABLE_LENGTH"] = QJsonObject{{"AZURE", lengths}};  // the list that SONiC itself fills
  tables["QUEUE"] = queues;
}

}  // namespace

QByteArray parameterSheet(const TransportAnalysis& analysis, const TransportConfig& config) {
  CsvWriter csv;
  csv.texts({Tr::tr("Where"), Tr::tr("Parameter"), Tr::tr("Value"), Tr::tr("Unit"), Tr::tr("Note")})
      .endRow();
  const auto add = [&](const QString& where, const QString& name, double value, const QString& unit,
                       const QString& note = {}) {
    csv.text(where).text(name).number(std::round(value * 1e3) / 1e3).text(unit).text(note).endRow();
  };
  const QString switches = Tr::tr("Switches");
  const QString both = Tr::tr("Switches and NICs");
  add(switches, "ECN Kmin", config.marking.kmin.value(), "B",
      Tr::tr("Modelled: validate on the hardware"));
  add(switches, "ECN Kmax", config.marking.kmax.value(), "B");
  add(switches, "ECN Pmax", config.marking.pmax * 100, "%");
  add(switches, "PFC Xoff", std::floor(config.xoff.value()), "B",
      Tr::tr("For each input, when all are full"));
  add(switches, Tr::tr("Buffer"), config.buffer.size.value(), "B",
      config.isBufferEstimated ? Tr::tr("Estimate") : QString());
  for (const auto& [cable, bytes] : headroomByCable(analysis, config)) {
    add(switches, Tr::tr("Headroom, %1G over %2 m").arg(cable.first).arg(cable.second), bytes, "B",
        Tr::tr("The cable's share only: the platform's own profile, with the chip's delays, is "
               "several times larger"));
  }
  const auto addClass = [&](const QString& name, int priority, const QString& note) {
    add(both, Tr::tr("%1 priority").arg(name), priority, {}, note);
    add(both, Tr::tr("%1 DSCP").arg(name), dscpOf(priority), {});
  };
  addClass(Tr::tr("Training"), config.trainingPriority, Tr::tr("Lossless"));
  if (config.storagePriority)
    addClass(Tr::tr("Storage"), *config.storagePriority, Tr::tr("Lossless"));
  if (config.hasNotificationClass)
    addClass(Tr::tr("Notification"), notificationPriority, Tr::tr("Strict priority"));
  add(both, Tr::tr("RoCE MTU"), config.mtu.value(), "B");
  add(Tr::tr("NICs"), Tr::tr("Notification interval"), notificationInterval.value() * 1e6, "µs",
      Tr::tr("Assumed, as in the DCQCN paper"));
  return csv.bytes();
}

std::vector<std::vector<int>> computeLinksByDevice(const Fabric& fabric) {
  std::vector<std::vector<int>> links(fabric.devices.size());
  for (int index = 0; index < countOf(fabric.links); ++index) {
    const Link& link = fabric.links[index];
    if (link.network != Network::Compute) continue;
    for (const Port end : {link.lower, link.upper}) links[end.device].push_back(index);
  }
  return links;
}

QByteArray sonicConfiguration(const TransportAnalysis& analysis, const TransportConfig& config) {
  const int device = config.buffer.device;
  const Fabric& fabric = analysis.inventory->fabric;
  return sonicQos(*analysis.inventory, config, device,
                  device < 0 ? std::vector<int>() : computeLinksByDevice(fabric)[device],
                  givenNames(analysis.study.scenario(), fabric).ports);
}

QByteArray sonicQos(const Inventory& inventory, const TransportConfig& config, int device,
                    std::span<const int> links, const QStringList& givenPorts) {
  QJsonObject classOfDscp;
  QJsonObject sameNumber{{"0", "0"}};
  QJsonObject groupOfClass{{"0", "0"}};
  const auto addClass = [&](int priority, bool isLossless) {
    const QString number = QString::number(priority);
    classOfDscp[QString::number(dscpOf(priority))] = number;
    sameNumber[number] = number;
    groupOfClass[number] = isLossless ? number : "0";
  };
  addClass(config.trainingPriority, true);
  if (config.storagePriority) addClass(*config.storagePriority, true);
  if (config.hasNotificationClass) addClass(notificationPriority, false);
  const auto named = [](const QString& name, const QJsonObject& fields) {
    return QJsonObject{{name, fields}};
  };
  QJsonObject tables{
      {"WRED_PROFILE",
       named("ROCE", {{"ecn", "ecn_all"},
                      {"wred_green_enable", "true"},
                      {"green_min_threshold", wholeBytes(config.marking.kmin)},
                      {"green_max_threshold", wholeBytes(config.marking.kmax)},
                      {"green_drop_probability",
                       QString::number(std::ceil(config.marking.pmax * 100 - 1e-6))}})},
      {"DSCP_TO_TC_MAP", named("ROCE", classOfDscp)},
      {"TC_TO_QUEUE_MAP", named("ROCE", sameNumber)},
      {"TC_TO_PRIORITY_GROUP_MAP", named("ROCE", groupOfClass)},
      {"MAP_PFC_PRIORITY_TO_QUEUE", named("ROCE", sameNumber)},
      {"SCHEDULER", QJsonObject{{"ROCE", QJsonObject{{"type", "DWRR"}, {"weight", "50"}}},
                                {"CNP", QJsonObject{{"type", "STRICT"}}}}}};
  bindPorts(tables, inventory, config, sonicPorts(inventory.fabric, device, links, givenPorts));
  return QJsonDocument(tables).toJson();
}

QByteArray counterSheet(const TransportAnalysis& analysis) {
  CsvWriter csv;
  csv.texts({"device", "peer", "link", "priority"})
      .texts(allNames<PortCounter>())
      .text("pause_origin")
      .endRow();
  const Cluster& cluster = *analysis.cluster;
  for (int link = 0; link < cluster.directedLinks(); ++link) {
    for (const auto& [queue, counters] : analysis.queues) {
      const PortCounters& port = counters[link];
      if (std::ranges::max(port.values) == 0) continue;
      csv.text(cluster.fabric->deviceName(cluster.senderOn(link)))
          .text(cluster.fabric->deviceName(cluster.receiverOn(link)));
      csv.number(linkOf(link)).number(priorityOf(queue, analysis.config));
      for (const float value : port.values) csv.number(std::round(value * 1e4) / 1e4);
      csv.text(port.pauseOrigin >= 0 ? cluster.linkName(port.pauseOrigin) : QString()).endRow();
    }
  }
  return csv.bytes();
}

}  // namespace weft
