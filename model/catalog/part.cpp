#include "model/catalog/part.h"

#include <algorithm>

#include "model/units/format.h"

namespace weft {

bool PortBank::supports(BitRate rate) const {
  constexpr int mostLanesPerCage = 8;
  return rate <= portRate && rate * mostLanesPerCage >= cageRate;
}

int PortBank::portsPerCage(BitRate rate) const {
  // A cage splits in halves, so a speed in between takes the next larger share.
  int count = 1;
  while (count * 2 <= mostPortsPerCage && rate * (count * 2) <= cageRate) count *= 2;
  return count;
}

int Part::ports(PortUse use, BitRate rate) const {
  int count = 0;
  for (const PortBank& bank : banks) count += bank.use == use ? bank.ports(rate) : 0;
  return count;
}

QString Part::portSummary() const {
  const PortBank& bank = mainBank();
  return QString("%1 × %2").arg(bank.ports(bank.portRate)).arg(formatPortRate(bank.portRate));
}

}  // namespace weft
