#include "model/physical/bom/media_fit.h"

#include <algorithm>

namespace weft {
namespace {

int electricalLanes(const PortBank& bank) {
  if (bank.cageType.startsWith("SFP")) return 1;
  if (bank.cageType.startsWith("OSFP")) return bank.cageRate > gbps(400) ? 8 : 4;
  return bank.cageType.startsWith("QSFP-DD") ? 8 : 4;
}

BitRate electricalLaneRate(const PortBank& bank) {
  return bank.cageRate / electricalLanes(bank);
}

/// Parallel optics have a fibre for each lane, so a splitter can share them out among slower links.
bool runsOnSplitter(const MediaSpec& module, const PortBank& bank, BitRate rate) {
  if (!module.connector.startsWith("MPO") || rate >= module.portRate || rate < module.laneRate)
    return false;
  const BitRate whole = module.portRate * module.ports;
  const int links = bank.portsPerCage(rate);
  // NVIDIA sells no 200G module with 100G lanes: its 400G one lights half of them.
  const bool isHalfLit = bank.cageType == "QSFP112" && module.cageType == bank.cageType &&
                         links == 1 && rate * 2 == whole;
  return isHalfLit || (rate * links == whole && whole == bank.cageRate);
}

}  // namespace

bool fitsCage(const QString& plug, const QString& cage) {
  static const QStringList generations{"QSFP28", "QSFP56", "QSFP112"};
  if (plug.isEmpty() || plug.compare(cage, Qt::CaseInsensitive) == 0) return true;
  const qsizetype age = generations.indexOf(plug);
  return age >= 0 && (age < generations.indexOf(cage) || (cage == "QSFP-DD" && plug != "QSFP112"));
}

bool carries(const Part& part, const PortBank& bank, BitRate rate, Edition edition) {
  const MediaSpec& media = *part.media;
  if (!bank.builtInOptics.isEmpty()) return part.id == bank.builtInOptics;
  if (!fitsCage(media.cageType, bank.cageType) ||
      (media.medium == Medium::TwistedPair) != (bank.cageType == "RJ45"))
    return false;
  // A vendor's part runs its own speed; a generic one is ordered for the speed in use.
  const bool hasAnySpeed =
      (part.vendor.isEmpty() && (edition == Edition::First || media.laneRate == BitRate())) ||
      media.medium == Medium::TwistedPair;
  if (media.ports == bank.portsPerCage(rate) &&
      (hasAnySpeed ? media.portRate >= rate : media.portRate == rate))
    return true;
  if (edition == Edition::First || part.vendor.isEmpty()) return false;
  const bool runsAsOne =
      media.connector.startsWith("MPO") && fibresPerLink(media, rate) == 2 && rate == bank.cageRate;
  return runsAsOne || runsOnSplitter(media, bank, rate);
}

bool lanesMatch(const MediaNeeds& needs) {
  BitRate lane = needs.rate;
  for (const CageCount& cage : needs.cages) lane = std::min(lane, electricalLaneRate(*cage.bank));
  return std::ranges::all_of(needs.cages, [&](const CageCount& cage) {
    return needs.rate / lane <=
           1.0 * electricalLanes(*cage.bank) / cage.bank->portsPerCage(needs.rate) + 1e-9;
  });
}

bool hasFibresFor(const MediaSpec& module, const MediaSpec& peer, const PortBank& bank,
                  const MediaNeeds& needs) {
  if (!module.connector.startsWith("MPO")) return true;
  BitRate lane = peer.laneRate;
  if (lane == BitRate()) {
    lane = gbps(100);  // a gearbox makes them from slower ones
    for (const CageCount& cage : needs.cages) lane = std::max(lane, electricalLaneRate(*cage.bank));
  }
  const int lanesInConnector = module.connector.startsWith("MPO-16") ? 8 : 4;
  return needs.rate >= peer.laneRate &&
         needs.rate * linksPerSocket(module, bank, needs.rate) <=
             lane * lanesInConnector * fibresPerLink(module, needs.rate);
}

bool isWithinLossBudget(const MediaSpec& module, const MediaNeeds& needs) {
  static const QHash<QString, double> budgetDb{{"SR", 1.8}, {"DR", 3.0}, {"FR", 4.0}, {"LR", 6.3}};
  const double fibreDbPerKm = module.medium == Medium::Multimode ? 3.0 : 0.4;
  const double connectorDb = module.connector.startsWith("MPO") ? 0.35 : 0.25;
  const double loss = needs.length.value() / 1000 * fibreDbPerKm +
                      (needs.crossesRooms ? 2 * connectorDb : 0) + needs.tapLossDb;
  return loss <= budgetDb.value(module.optic, loss);
}

bool mate(const MediaSpec& a, const MediaSpec& b) {
  return a.medium == b.medium && a.optic == b.optic && a.connector == b.connector &&
         (a.laneRate == b.laneRate || b.laneRate == BitRate());
}

bool isUnsoldStandIn(const Part& media, const Part& device, const PortBank& bank) {
  const Medium medium = media.media->medium;
  return media.vendor.isEmpty() && device.kind == PartKind::Switch && !device.vendor.isEmpty() &&
         bank.cageType.startsWith("OSFP") && electricalLaneRate(bank) >= gbps(200) &&
         (medium == Medium::Multimode || medium == Medium::Aoc || medium == Medium::Dac);
}

}  // namespace weft
