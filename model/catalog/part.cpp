#include "model/catalog/part.h"

#include <algorithm>

#include "model/core/format.h"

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

int scaleUpDomainGpus(const GpuSpec& gpu, int serverGpus, std::optional<int> asked) {
  return std::max(serverGpus, std::min(asked.value_or(gpu.rackScaleGpus), gpu.rackScaleGpus));
}

int Part::ports(PortUse use, BitRate rate) const {
  int count = 0;
  for (const PortBank& bank : banks) count += bank.use == use ? bank.ports(rate) : 0;
  return count;
}

bool Part::isSoldIn(const QString& country) const {
  return country.isEmpty() || (!notSoldIn.contains(country, Qt::CaseInsensitive) &&
                               (soldIn.isEmpty() || soldIn.contains(country, Qt::CaseInsensitive)));
}

std::optional<Metres> Part::soldLength(Metres run) const {
  std::optional<Metres> shortest;
  bool isSoldByLength = false;
  for (const OrderingCode& form : codes) {
    isSoldByLength |= form.length.has_value();
    if (form.length && *form.length >= run && (!shortest || *form.length < *shortest))
      shortest = form.length;
  }
  return isSoldByLength ? shortest : run;
}

const OrderingCode* Part::codeFor(Metres length, Airflow airflow, Supply supply) const {
  const auto found = std::ranges::find_if(codes, [&](const OrderingCode& form) {
    return form.length.value_or(length) == length && form.airflow.value_or(airflow) == airflow &&
           form.supply.value_or(supply) == supply;
  });
  return found == codes.end() ? nullptr : &*found;
}

QString Part::portSummary() const {
  if (banks.empty()) return {};
  const PortBank& bank = mainBank();
  return QString("%1 × %2").arg(bank.ports(bank.portRate)).arg(formatPortRate(bank.portRate));
}

}  // namespace weft
