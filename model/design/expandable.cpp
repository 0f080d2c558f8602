#include "model/design/expandable.h"

#include <algorithm>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/design/patterns.h"

namespace weft {
namespace {

void requireWithin(double count, int most, const QString& what) {
  if (count <= most) return;
  throw InputError(
      Tr::tr("The design would have %1 %2; the limit is %3.")
          .arg(formatCount(static_cast<qint64>(std::min(count, 1e18))), what, formatCount(most)));
}

bool canPlay(const Part& part, Role role) {
  if (role == Role::Server) return part.kind == PartKind::Server;
  if (role == Role::Storage) return part.kind == PartKind::Storage;
  if (role == Role::Appliance)
    return part.kind == PartKind::TimeServer || part.kind == PartKind::PacketBroker ||
           part.kind == PartKind::FabricManager || part.kind == PartKind::ManagementNode ||
           part.gateway;
  return part.kind == PartKind::Switch || part.kind == PartKind::ConsoleServer;
}

}  // namespace

void requireExpandable(const Design& design, const Catalog& catalog) {
  double devices = 0;
  double gpus = 0;
  double cages = 0;
  for (const Group& group : design.groups) {
    const Part& part = catalog.at(group.part);
    if (!canPlay(part, group.role)) {
      throw InputError(Tr::tr("%1 cannot be made of the part %2.").arg(group.name, part.name()));
    }
    if (part.server &&
        (!catalog.at(part.server->gpu).gpu || catalog.at(part.server->nic).kind != PartKind::Nic)) {
      throw InputError(Tr::tr("The server %1 names no GPU or no NIC.").arg(part.name()));
    }
    devices += group.places();
    for (const PortBank& bank : part.banks) cages += 1.0 * group.places() * bank.cages;
    gpus += part.server ? 1.0 * group.count * part.server->gpus : 0;
  }
  double links = 0;
  for (const Bundle& bundle : design.bundles) links += linksAskedFor(design, bundle);
  requireWithin(gpus, limit::gpus, Tr::tr("GPUs"));
  requireWithin(devices, limit::devices, Tr::tr("devices"));
  requireWithin(links, limit::links, Tr::tr("links"));
  requireWithin(cages, 16 * limit::links, Tr::tr("cages"));
}

}  // namespace weft
