#include "model/physical/bom/media_choice.h"

#include <algorithm>
#include <set>

#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"

namespace weft {
namespace {

/// Older QSFP plugs go into newer QSFP cages. Finned and flat OSFP are different parts.
bool fitsCage(const QString& plug, const QString& cage) {
  static const QStringList generations{"QSFP28", "QSFP56", "QSFP112"};
  if (plug.isEmpty() || plug.compare(cage, Qt::CaseInsensitive) == 0) return true;
  const qsizetype age = generations.indexOf(plug);
  return age >= 0 && (age < generations.indexOf(cage) || (cage == "QSFP-DD" && plug != "QSFP112"));
}

/// A vendor's part runs its own speed only; a generic one is ordered for the speed in use.
bool carries(const Part& part, const PortBank& bank, BitRate rate) {
  const MediaSpec& media = *part.media;
  const bool runs = part.vendor.isEmpty() || media.medium == Medium::TwistedPair
                        ? media.portRate >= rate
                        : media.portRate == rate;
  return runs && media.ports == bank.portsPerCage(rate) &&
         fitsCage(media.cageType, bank.cageType) &&
         (media.medium == Medium::TwistedPair) == (bank.cageType == "RJ45");
}

int electricalLanes(const PortBank& bank) {
  if (bank.cageType.startsWith("SFP")) return 1;
  if (bank.cageType.startsWith("OSFP")) return bank.cageRate > gbps(400) ? 8 : 4;
  return bank.cageType.startsWith("QSFP-DD") ? 8 : 4;
}

/// Copper without a gearbox runs at the slower end's lane speed, and each end needs the lanes.
bool lanesMatch(const MediaNeeds& needs) {
  BitRate lane = needs.rate;
  for (const CageCount& cage : needs.cages)
    lane = std::min(lane, cage.bank->cageRate / electricalLanes(*cage.bank));
  return std::ranges::all_of(needs.cages, [&](const CageCount& cage) {
    return needs.rate / lane <=
           1.0 * electricalLanes(*cage.bank) / cage.bank->portsPerCage(needs.rate) + 1e-9;
  });
}

/// Against the channel insertion loss that IEEE 802.3 allows. ZR links are amplified.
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

QString classOf(const Part& part) {
  return part.kind == PartKind::Transceiver ? part.media->optic.toLower()
                                            : nameOf(part.media->medium);
}

}  // namespace

/// Lower is better.
struct MediaChooser::Rank {
  int unsold = 0;
  int unpriced = 0;
  int generic = 0;
  qint64 cents = 0;

  Rank& operator+=(const Rank& other) {
    return *this = {unsold + other.unsold, unpriced + other.unpriced, generic + other.generic,
                    cents + other.cents};
  }
  auto operator<=>(const Rank&) const = default;
};

struct MediaChooser::Offer {
  MediaChoice choice;
  Rank rank;
};

MediaChooser::MediaChooser(const Catalog& catalog, const Settings& settings)
    : catalog_(catalog),
      modules_(catalog.ofKind(PartKind::Transceiver)),
      switchVendors_(catalog.switchVendors()),
      country_(settings.get(setting::country)),
      isAllOptical_(settings.get(setting::media) == MediaPolicy::Optics),
      isBranded_(settings.get(setting::brandedMedia)) {
  for (const Part* part : catalog.ofKind(PartKind::Cable))
    (isFibre(part->media->medium) ? fibres_ : cables_).push_back(part);
}

bool MediaChooser::mayOrder(const Part& part, const MediaTerms& terms) const {
  if (part.id == terms.wish) return true;
  if (part.transport.value_or(terms.transport) != terms.transport) return false;
  return part.vendor.isEmpty() || !switchVendors_.contains(part.vendor, Qt::CaseInsensitive) ||
         (isBranded_ && part.vendor.compare(terms.vendor, Qt::CaseInsensitive) == 0);
}

MediaChooser::Rank MediaChooser::rankOf(const Part& part, Metres length, int count) const {
  const auto price = unitPrice(part, length);
  return {part.isSoldIn(country_) ? 0 : count, price ? 0 : count, part.vendor.isEmpty() ? count : 0,
          price ? price->cents() * count : 0};
}

std::optional<MediaChooser::Offer> MediaChooser::offerCable(const Part& cable,
                                                            const MediaNeeds& needs) const {
  const MediaSpec& media = *cable.media;
  if (needs.shape != (media.isSplitter ? CableShape::Splitter : CableShape::Straight) ||
      media.reach < needs.length || needs.crossesRooms || needs.tapLossDb > 0)
    return std::nullopt;
  if ((media.medium == Medium::Dac || media.medium == Medium::Acc) && !lanesMatch(needs))
    return std::nullopt;
  const auto joins = [&](const PortBank& near, const PortBank& far) {
    return carries(cable, near, needs.rate) &&
           (far.cageType == "RJ45") == (near.cageType == "RJ45") &&
           fitsCage(media.farCageType.isEmpty() ? media.cageType : media.farCageType, far.cageType);
  };
  const PortBank& first = *needs.cages.front().bank;
  const auto fromFirst = [&](const CageCount& far) { return joins(first, *far.bank); };
  const bool fits = needs.cages.size() == 1
                        ? joins(first, first)
                        : std::all_of(needs.cages.begin() + 1, needs.cages.end(), fromFirst);
  if (!fits && (media.isSplitter || !joins(*needs.cages.back().bank, first))) return std::nullopt;
  return Offer{{&cable}, rankOf(cable, needs.length, 1)};
}

const Part* MediaChooser::fibreFor(const Part& module, int legs, Metres length,
                                   const MediaTerms& terms) const {
  const Part* best = nullptr;
  for (const Part* fibre : fibres_) {
    const MediaSpec& media = *fibre->media;
    if (media.medium != module.media->medium || media.connector != module.media->connector ||
        media.ports != legs || media.reach < length || !mayOrder(*fibre, terms))
      continue;
    if (fibre->id == terms.wish) return fibre;
    if (best == nullptr || rankOf(*fibre, length, 1) < rankOf(*best, length, 1)) best = fibre;
  }
  return best;
}

/// Modules for every cage that mate with `pattern`.
std::optional<MediaChooser::Offer> MediaChooser::offerOptics(const Part& pattern,
                                                             const MediaNeeds& needs,
                                                             const MediaTerms& terms) const {
  if (!isWithinLossBudget(*pattern.media, needs)) return std::nullopt;
  Offer offer;
  for (const CageCount& cage : needs.cages) {
    const Part* best = nullptr;
    for (const Part* module : modules_) {
      if (module->media->reach < needs.length || !mate(*pattern.media, *module->media) ||
          !carries(*module, *cage.bank, needs.rate) || !mayOrder(*module, terms))
        continue;
      if (best == nullptr || module->id == terms.wish ||
          (best->id != terms.wish && rankOf(*module, {}, 1) < rankOf(*best, {}, 1)))
        best = module;
    }
    if (best == nullptr ||
        fibreFor(*best, linksPerSocket(*best->media), needs.length, terms) == nullptr)
      return std::nullopt;
    offer.choice.modules.push_back(best);
    offer.rank += rankOf(*best, {}, cage.cages);
  }
  const Part* fibre = fibreFor(pattern, 1, needs.length, terms);
  if (fibre == nullptr) return std::nullopt;
  // Between rooms only the cords are such fibre; the trunk is priced apart.
  constexpr Metres usualCords(30);
  offer.rank += rankOf(*fibre, needs.crossesRooms ? usualCords : needs.length, needs.links);
  const Part* wished = catalog_.find(terms.wish);
  if (wished != nullptr && wished != fibre && std::ranges::count(offer.choice.modules, wished) == 0)
    return std::nullopt;
  return offer;
}

MediaChoice MediaChooser::choose(const MediaNeeds& needs, const MediaTerms& terms) const {
  std::map<QString, Offer> bestOfClass;
  const auto consider = [&](const Part& part, const std::optional<Offer>& offer) {
    if (!offer) return;
    Offer& best = bestOfClass.try_emplace(classOf(part), *offer).first->second;
    if (offer->rank < best.rank) best = *offer;
  };
  const QString& wish = terms.wish;
  for (const Part* cable : cables_) {
    const bool isWanted = wish.isEmpty()
                              ? !isAllOptical_ || cable->media->medium == Medium::TwistedPair
                              : wish == cable->id || wish == classOf(*cable);
    if (isWanted && mayOrder(*cable, terms)) consider(*cable, offerCable(*cable, needs));
  }
  std::set<std::tuple<Medium, QString, QString, BitRate>> tried;
  const bool takesAnyOptic = wish.isEmpty() || wish == "optics" || catalog_.find(wish) != nullptr;
  for (const Part* module : modules_) {
    const MediaSpec& media = *module->media;
    if (media.portRate >= needs.rate && media.reach >= needs.length &&
        (takesAnyOptic || wish == classOf(*module)) && mayOrder(*module, terms) &&
        tried.emplace(media.medium, media.optic, media.connector, media.laneRate).second)
      consider(*module, offerOptics(*module, needs, terms));
  }
  const auto cheapest = std::ranges::min_element(bestOfClass, {}, [](const auto& entry) {
    const Rank& rank = entry.second.rank;
    // Without prices, the medium of the shortest reach is the likeliest to be cheapest.
    return std::tuple(rank.unsold, rank.unpriced, rank.cents,
                      entry.second.choice.mainPart()->media->reach);
  });
  return cheapest == bestOfClass.end() ? MediaChoice() : cheapest->second.choice;
}

QStringList mediaClasses() {
  return {"dac", "acc", "aec", "aoc", "optics", "sr", "dr", "fr", "lr", "zr"};
}

QString mediaClassTitle(const QString& name) {
  if (name.isEmpty()) return Tr::tr("Automatic");
  if (name == "optics") return Tr::tr("Any transceivers and fibre");
  return name.size() == 2 ? Tr::tr("%1 transceivers").arg(name.toUpper()) : name.toUpper();
}

}  // namespace weft
