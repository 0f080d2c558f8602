#include "views/report/phrases.h"

#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft::report {

QString counted(qint64 count, const QString& one, const QString& many) {
  return (count == 1 ? one : many).arg(formatCount(count));
}

QString listed(const QStringList& items) {
  if (items.size() < 2) return items.value(0);
  return Tr::tr("%1 and %2").arg(items.first(items.size() - 1).join(", "), items.back());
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

QString clusterHeadline(const Inventory& inventory) {
  const Fabric& fabric = inventory.fabric;
  QStringList models;
  for (const Group& group : fabric.design.groups) {
    if (const auto& server = fabric.catalog.at(group.part).server)
      models << fabric.catalog.at(server->gpu).model;
  }
  models.removeDuplicates();
  if (models.isEmpty()) return {};
  return (inventory.counts.gpus == 1 ? Tr::tr("%1 %2 GPU on %3") : Tr::tr("%1 %2 GPUs on %3"))
      .arg(formatCount(inventory.counts.gpus), listed(models),
           fabric.transport() == Transport::InfiniBand ? Tr::tr("InfiniBand")
                                                       : Tr::tr("RoCE Ethernet"));
}

}  // namespace weft::report
