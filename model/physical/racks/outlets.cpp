#include "model/physical/racks/outlets.h"

#include <algorithm>
#include <cmath>

#include "model/core/integers.h"

namespace weft {

int powerCordsOf(const Part& part) {
  constexpr Watts mostOnACord(3600);  // 16 A at 230 V
  if (part.isWholeRack || (part.server && part.server->rack)) return 0;
  if (part.powerInlets > 0) return part.powerInlets;
  return 2 * static_cast<int>(std::ceil(plannedDraw(part) / mostOnACord));
}

const Part* pduFor(const Catalog& catalog, const Feed& feed) {
  return catalog.cheapest(PartKind::Pdu,
                          [&](const Part& part) { return part.capacity >= feed.amperes; });
}

int pdusForCords(const Part* pdu, int cords) {
  return pdu == nullptr || pdu->outlets == 0 ? 0 : 2 * ceilDiv(cords, 2 * pdu->outlets);
}

}  // namespace weft
