#include "views/report/phrases.h"

#include <set>

#include "model/catalog/catalog_words.h"
#include "model/core/format.h"
#include "model/core/language.h"
#include "model/core/tr.h"

namespace weft::report {

QString counted(qint64 count, const QString& one, const QString& many) {
  return (count == 1 ? one : many).arg(formatCount(count));
}

QString listed(const QStringList& items) {
  if (items.size() < 2) return items.value(0);
  return Tr::tr("%1 and %2")
      .arg(items.first(items.size() - 1).join(writesChinese() ? "、" : ", "), items.back());
}

QString paragraphOf(QStringList sentences) {
  sentences.removeAll(QString());
  return withoutChineseGaps(sentences.join(' '));
}

QString wholeShare(double fraction) {
  return Tr::tr("%1 %").arg(qRound(fraction * 100));
}

QString tierTitle(Network network, Role role) {
  if (!isSwitch(role)) return roleTitle(role);
  if (network == Network::OutOfBand)
    return role == Role::Leaf ? Tr::tr("Out-of-band: access") : Tr::tr("Out-of-band: aggregation");
  const QString pattern = role == Role::Leaf    ? Tr::tr("%1: leaves")
                          : role == Role::Spine ? Tr::tr("%1: spines")
                                                : Tr::tr("%1: cores");
  return pattern.arg(networkTitle(network));
}

QString countedDevices(qint64 count, Role role) {
  switch (role) {
    case Role::Server:
      return counted(count, Tr::tr("%1 server"), Tr::tr("%1 servers"));
    case Role::Storage:
      return counted(count, Tr::tr("%1 storage node"), Tr::tr("%1 storage nodes"));
    case Role::Leaf:
      return counted(count, Tr::tr("%1 leaf"), Tr::tr("%1 leaves"));
    case Role::Spine:
      return counted(count, Tr::tr("%1 spine"), Tr::tr("%1 spines"));
    case Role::Core:
      return counted(count, Tr::tr("%1 core switch"), Tr::tr("%1 core switches"));
    default:
      return counted(count, Tr::tr("%1 device"), Tr::tr("%1 devices"));
  }
}

QString countedServers(const Inventory& inventory) {
  std::set<QString> models;
  for (const Group& group : inventory.fabric.design.groups) {
    if (group.role == Role::Server) models.insert(group.part);
  }
  const int servers = inventory.counts.servers;
  const Part* part = models.size() == 1 ? inventory.fabric.catalog.find(*models.begin()) : nullptr;
  if (part == nullptr || part->vendor.isEmpty() || !part->server)
    return countedDevices(servers, Role::Server);
  if (const auto& system = part->server->rack) {
    return (servers == 1 ? Tr::tr("%1 rack of %2") : Tr::tr("%1 racks of %2"))
        .arg(formatCount(servers), part->vendor + ' ' + system->model);
  }
  return (servers == 1 ? Tr::tr("%1 %2 server") : Tr::tr("%1 %2 servers"))
      .arg(formatCount(servers), partTitle(*part));
}

const Part* gpuOf(const Fabric& fabric) {
  for (const Group& group : fabric.design.groups) {
    if (const auto& server = fabric.catalog.at(group.part).server; server && server->gpus > 0)
      return fabric.catalog.find(server->gpu);
  }
  return nullptr;
}

QString clusterHeadline(const Inventory& inventory) {
  const Fabric& fabric = inventory.fabric;
  QStringList models;
  for (const Group& group : fabric.design.groups) {
    if (const auto& server = fabric.catalog.at(group.part).server)
      models << fabric.catalog.at(server->gpu).model;
  }
  models.removeDuplicates();
  if (models.isEmpty()) return {};
  QString pattern =
      inventory.counts.gpus == 1 ? Tr::tr("%1 %2 GPU on %3") : Tr::tr("%1 %2 GPUs on %3");
  if (const Part* gpu = gpuOf(fabric); inventory.counts.gpus > 1 && gpu != nullptr && gpu->gpu &&
                                       gpu->gpu->family == GpuFamily::Other)
    pattern = Tr::tr("%1 %2 accelerators on %3");
  return pattern.arg(
      formatCount(inventory.counts.gpus), listed(models),
      fabric.transport() == Transport::InfiniBand ? Tr::tr("InfiniBand") : Tr::tr("RoCE Ethernet"));
}

}  // namespace weft::report
