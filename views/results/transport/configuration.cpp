#include "views/results/transport/configuration.h"

#include <cmath>

#include <QJsonDocument>
#include <QJsonObject>

#include "model/core/tr.h"
#include "model/io/writers/csv_writer.h"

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

/// The usual code points: 26 for priority 3, and 48 for notifications.
int dscpOf(int priority) {
  return 8 * priority + (priority == notificationPriority ? 0 : 2);
}

QString wholeBytes(Bytes size) {
  return QString::number(std::llround(size.value()));
}

QString lossless(int gbps, int metres) {
  return QString("pg_lossless_%1_%2m_profile").arg(gbps * 1000).arg(metres);
}

/// SONiC names a port after its first lane. Cages of 400G and more have eight, and others four.
QString sonicPort(const Fabric& fabric, Port port, BitRate rate) {
  const auto lanesOf = [](const PortBank& bank) { return bank.cageRate >= gbps(400) ? 8 : 4; };
  const std::vector<PortBank>& banks = fabric.devices[port.device].part->banks;
  const PortBank& own = banks[port.bank];
  int lane = port.cage * lanesOf(own) + port.lane * lanesOf(own) / own.portsPerCage(rate);
  for (int i = 0; i < port.bank; ++i)
    lane += banks[i].use == PortUse::Data ? banks[i].cages * lanesOf(banks[i]) : 0;
  return "Ethernet" + QString::number(lane);
}

/// Binds SONiC's profiles to the compute ports of the switch that the thresholds were chosen for.
void bindPorts(QJsonObject& tables, const TransportAnalysis& analysis,
               const TransportConfig& config) {
  const Fabric& fabric = analysis.inventory->fabric;
  QStringList priorities{QString::number(config.trainingPriority)};
  if (config.storagePriority) priorities << QString::number(*config.storagePriority);
  QJsonObject maps;
  QJsonObject groups;
  QJsonObject queues;
  for (int i = 0; i < countOf(fabric.links); ++i) {
    const Link& link = fabric.links[i];
    const Port end = link.lower.device == config.buffer.device ? link.lower : link.upper;
    if (link.network != Network::Compute || end.device != config.buffer.device) continue;
    const QString port = sonicPort(fabric, end, link.rate);
    const double metres = std::ceil(analysis.inventory->facility.lengthOfLink[i].value());
    maps[port] = QJsonObject{{"dscp_to_tc_map", "ROCE"},
                             {"tc_to_queue_map", "ROCE"},
                             {"tc_to_pg_map", "ROCE"},
                             {"pfc_to_queue_map", "ROCE"},
                             {"pfc_enable", priorities.join(',')}};
    for (const QString& priority : priorities) {
      groups[port + '|' + priority] = QJsonObject{
          {"profile", lossless(static_cast<int>(inGbps(link.rate)), static_cast<int>(metres))}};
      queues[port + '|' + priority] = QJsonObject{{"scheduler", "ROCE"}, {"wred_profile", "ROCE"}};
    }
    if (config.hasNotificationClass)
      queues[port + '|' + QString::number(notificationPriority)] =
          QJsonObject{{"scheduler", "CNP"}};
  }
  tables["PORT_QOS_MAP"] = maps;
  tables["BUFFER_PG"] = groups;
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
        Tr::tr("Add the chip's MAC, PHY and cell overhead"));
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

QByteArray sonicConfiguration(const TransportAnalysis& analysis, const TransportConfig& config) {
  QJsonObject profiles;
  for (const auto& [cable, bytes] : headroomByCable(analysis, config)) {
    const Bytes xon = config.mtu * 2;
    profiles[lossless(cable.first, cable.second)] =
        QJsonObject{{"pool", "ingress_lossless_pool"},
                    {"xon", wholeBytes(xon)},
                    {"xoff", wholeBytes(Bytes(bytes))},
                    {"size", wholeBytes(xon + Bytes(bytes))},
                    {"dynamic_th", "0"}};
  }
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
      {"BUFFER_POOL",
       named("ingress_lossless_pool", {{"type", "ingress"},
                                       {"mode", "dynamic"},
                                       {"size", wholeBytes(config.buffer.shared())}})},
      {"BUFFER_PROFILE", profiles},
      {"DSCP_TO_TC_MAP", named("ROCE", classOfDscp)},
      {"TC_TO_QUEUE_MAP", named("ROCE", sameNumber)},
      {"TC_TO_PRIORITY_GROUP_MAP", named("ROCE", groupOfClass)},
      {"MAP_PFC_PRIORITY_TO_QUEUE", named("ROCE", sameNumber)},
      {"SCHEDULER", QJsonObject{{"ROCE", QJsonObject{{"type", "DWRR"}, {"weight", "50"}}},
                                {"CNP", QJsonObject{{"type", "STRICT"}}}}}};
  bindPorts(tables, analysis, config);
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
