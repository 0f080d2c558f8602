#include "model/physical/bom/media_choice.h"

#include <algorithm>
#include <set>

#include "model/core/settings/extras_settings.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "model/physical/bom/media_fit.h"

namespace weft {
namespace {

QString classOf(const Part& part) {
  return part.kind == PartKind::Transceiver ? part.media->optic.toLower()
                                            : nameOf(part.media->medium);
}

bool isFrom(const Part& part, const QString& vendor) {
  return part.vendor.compare(vendor, Qt::CaseInsensitive) == 0;
}

int cagesOf(const MediaNeeds& needs) {
  int cages = 0;
  for (const CageCount& cage : needs.cages) cages += cage.cages;
  return cages;
}

/// An estimate displaces a firm price only if it is clearly lower. It does not depend on the
/// discount, which the customer's copy of a design lacks and must choose alike without.
constexpr double doubtOfEstimate = 1.25;

}  // namespace

/// Lower is better.
struct MediaChooser::Rank {
  int unsold = 0;
  int unpriced = 0;
  int generic = 0;
  int retimed = 0;  ///< modules, where linear ones are wanted
  qint64 cents = 0;

  Rank& operator+=(const Rank& other) {
    return *this = {unsold + other.unsold, unpriced + other.unpriced, generic + other.generic,
                    retimed + other.retimed, cents + other.cents};
  }
  auto operator<=>(const Rank&) const = default;
};

struct MediaChooser::Offer {
  MediaChoice choice;
  Rank rank;
  int standInCages = 0;
};

MediaChooser::MediaChooser(const Catalog& catalog, const Settings& settings)
    : catalog_(catalog),
      modules_(catalog.ofKind(PartKind::Transceiver)),
      switchVendors_(catalog.switchVendors()),
      country_(settings.get(setting::country)),
      isAllOptical_(settings.get(setting::media) == MediaPolicy::Optics),
      isBranded_(settings.get(setting::brandedMedia)),
      wantsLinear_(settings.get(setting::linearOptics)),
      putsRealFirst_(catalog.edition() != Edition::First) {
  for (const Part* part : catalog.ofKind(PartKind::Cable))
    (isFibre(part->media->medium) ? fibres_ : cables_).push_back(part);
}

/// A NIC takes any module that fits. So where its maker sells none, it gets those of the first
/// maker of NICs who does.
QString MediaChooser::moduleVendorOf(const CageCount& cage, const MediaTerms& terms) const {
  const Part& device = *cage.device;
  if (!putsRealFirst_) return terms.vendor;
  if (device.kind == PartKind::Switch) return device.vendor;
  const auto sellsModules = [&](const Part* maker) {
    return maker != nullptr && !maker->vendor.isEmpty() &&
           std::ranges::any_of(modules_,
                               [&](const Part* module) { return isFrom(*module, maker->vendor); });
  };
  const bool isOnComputeNic = device.server && cage.bank->use == PortUse::Data;
  const Part* own = catalog_.find(isOnComputeNic ? device.server->nic : cage.bank->adapter);
  if (sellsModules(own)) return own->vendor;
  if (!device.server) return terms.vendor;
  if (const Part* first = catalog_.find(device.server->nic); sellsModules(first))
    return first->vendor;
  const std::vector<const Part*> nics = catalog_.ofKind(PartKind::Nic);
  const auto other = std::ranges::find_if(nics, sellsModules);
  return terms.vendor.isEmpty() || other == nics.end() ? terms.vendor : (*other)->vendor;
}

bool MediaChooser::mayOrder(const Part& part, const MediaTerms& terms,
                            const QString& vendor) const {
  if (part.id == terms.wish || part.media->isBuiltIn) return true;
  if (part.media->isLinear && !wantsLinear_) return false;
  if (part.transport.value_or(terms.transport) != terms.transport) return false;
  // A real price must not lose to the guess for the same module under another code.
  if (putsRealFirst_ && part.price.isEstimate && part.kind == PartKind::Transceiver &&
      std::ranges::any_of(modules_, [&](const Part* twin) {
        return !twin->price.isEstimate && twin->price.value && twin->vendor == part.vendor &&
               twin->media == part.media && twin->isSoldIn(country_) &&
               twin->transport.value_or(terms.transport) == terms.transport;
      }))
    return false;
  return part.vendor.isEmpty() || !switchVendors_.contains(part.vendor, Qt::CaseInsensitive) ||
         (isBranded_ && isFrom(part, vendor));
}

bool MediaChooser::isSoldFor(const Part& part, const MediaNeeds& needs,
                             const MediaTerms& terms) const {
  return !putsRealFirst_ || part.id == terms.wish || classOf(part) == terms.wish ||
         std::ranges::none_of(needs.cages, [&](const CageCount& cage) {
           return isUnsoldStandIn(part, *cage.device, *cage.bank);
         });
}

MediaChooser::Rank MediaChooser::rankOf(const Part& part, Metres length, int count) const {
  const Metres sold = part.soldLength(length).value_or(length);
  auto price = unitPrice(part, sold);
  const bool isFirm = !part.price.isEstimate || part.media->priceByMetres.contains(sold.value());
  if (price && isFirm && putsRealFirst_) price = price->scaled(1 / doubtOfEstimate);
  const bool isRetimed =
      wantsLinear_ && part.kind == PartKind::Transceiver && !part.media->isLinear;
  return {part.isSoldIn(country_) ? 0 : count, price ? 0 : count, part.vendor.isEmpty() ? count : 0,
          isRetimed ? count : 0, price ? price->cents() * count : 0};
}

std::optional<MediaChooser::Offer> MediaChooser::offerCable(const Part& cable,
                                                            const MediaNeeds& needs) const {
  const MediaSpec& media = *cable.media;
  if (needs.shape != (media.isSplitter ? CableShape::Splitter : CableShape::Straight) ||
      media.reach < needs.length || !cable.soldLength(needs.length) || needs.crossesRooms ||
      needs.tapLossDb > 0)
    return std::nullopt;
  // A vendor's splitter names the cages at both its ends, and so their lanes.
  const bool namesItsEnds = putsRealFirst_ && media.isSplitter && !media.farCageType.isEmpty() &&
                            needs.cages.back().bank->cageRate == media.portRate;
  if ((media.medium == Medium::Dac || media.medium == Medium::Acc) && !namesItsEnds &&
      !lanesMatch(needs))
    return std::nullopt;
  const auto joins = [&](const PortBank& near, const PortBank& far) {
    return carries(cable, near, needs.rate, catalog_.edition()) && far.builtInOptics.isEmpty() &&
           (far.cageType == "RJ45") == (near.cageType == "RJ45") &&
           fitsCage(media.farCageType.isEmpty() ? media.cageType : media.farCageType, far.cageType);
  };
  const PortBank& first = *needs.cages.front().bank;
  const auto fromFirst = [&](const CageCount& far) { return joins(first, *far.bank); };
  const bool fits = needs.cages.size() == 1
                        ? joins(first, first)
                        : std::all_of(needs.cages.begin() + 1, needs.cages.end(), fromFirst);
  if (!fits && (media.isSplitter || !joins(*needs.cages.back().bank, first))) return std::nullopt;
  // Nobody buys optics at ten times the price for want of a code for a passive cable.
  const bool givesWay = cable.vendor.isEmpty() && media.medium != Medium::Dac;
  return Offer{{&cable}, rankOf(cable, needs.length, 1), givesWay ? cagesOf(needs) : 0};
}

const Part* MediaChooser::fibreFor(const Part& module, int legs, Metres length,
                                   const MediaTerms& terms) const {
  const Part* best = nullptr;
  for (const Part* fibre : fibres_) {
    const MediaSpec& media = *fibre->media;
    if (media.medium != module.media->medium || media.connector != module.media->connector ||
        media.ports != legs || media.reach < length || !fibre->soldLength(length) ||
        !(mayOrder(*fibre, terms, terms.vendor) ||
          (putsRealFirst_ && mayOrder(*fibre, terms, module.vendor))))
      continue;
    if (fibre->id == terms.wish) return fibre;
    if (best == nullptr || rankOf(*fibre, length, 1) < rankOf(*best, length, 1)) best = fibre;
  }
  return best;
}

const Part* MediaChooser::moduleFor(const CageCount& cage, const Part& pattern,
                                    const MediaNeeds& needs, const MediaTerms& terms) const {
  const QString vendor = moduleVendorOf(cage, terms);
  const bool isSwitch = cage.device->kind == PartKind::Switch;
  // At a host, the switch's vendor goes before another at the same price.
  const auto order = [&](const Part* module) {
    return std::tuple(module->id != terms.wish, rankOf(*module, {}, 1),
                      putsRealFirst_ && !isFrom(*module, terms.vendor));
  };
  const Part* best = nullptr;
  for (const Part* module : modules_) {
    const MediaSpec& media = *module->media;
    const bool fits = media.reach >= needs.length && mate(*pattern.media, media) &&
                      (isSwitch || !media.isLinear) &&
                      carries(*module, *cage.bank, needs.rate, catalog_.edition()) &&
                      (!putsRealFirst_ || hasFibresFor(media, *pattern.media, *cage.bank, needs));
    if (!fits || !isSoldFor(*module, needs, terms) ||
        !(mayOrder(*module, terms, vendor) ||
          (!isSwitch && mayOrder(*module, terms, terms.vendor))))
      continue;
    if (best == nullptr || order(module) < order(best)) best = module;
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
    const Part* best = moduleFor(cage, pattern, needs, terms);
    if (best == nullptr || fibreFor(*best, linksPerSocket(*best->media, *cage.bank, needs.rate),
                                    needs.length, terms) == nullptr)
      return std::nullopt;
    if (best->vendor.isEmpty()) offer.standInCages += cage.cages;
    offer.choice.modules.push_back(best);
    offer.rank += rankOf(*best, {}, cage.cages);
  }
  const Part* fibre =
      fibreFor(putsRealFirst_ ? *offer.choice.modules.front() : pattern, 1, needs.length, terms);
  if (fibre == nullptr) return std::nullopt;
  // A code does not justify optics for kilometres across a hall.
  constexpr Metres parallelReach(500);
  const bool isForKilometres = pattern.media->optic != "SR" && pattern.media->optic != "DR";
  if (isForKilometres && needs.length <= parallelReach) offer.standInCages = cagesOf(needs);
  // Between rooms only the cords are such fibre; the trunk is priced apart.
  constexpr Metres usualCords(30);
  offer.rank +=
      rankOf(*fibre, needs.crossesRooms ? usualCords : needs.length,
             needs.links * fibresPerLink(*offer.choice.modules.front()->media, needs.rate));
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
    if (isWanted && mayOrder(*cable, terms, terms.vendor) && isSoldFor(*cable, needs, terms))
      consider(*cable, offerCable(*cable, needs));
  }
  std::set<std::tuple<Medium, QString, QString, BitRate>> tried;
  const bool takesAnyOptic = wish.isEmpty() || wish == "optics" || catalog_.find(wish) != nullptr;
  for (const Part* module : modules_) {
    const MediaSpec& media = *module->media;
    const int ports = putsRealFirst_ ? fibresPerLink(media, needs.rate) : 1;
    if (media.portRate * ports >= needs.rate && media.reach >= needs.length &&
        (takesAnyOptic || wish == classOf(*module)) &&
        mayOrder(*module, terms, putsRealFirst_ ? module->vendor : terms.vendor) &&
        tried.emplace(media.medium, media.optic, media.connector, media.laneRate).second)
      consider(*module, offerOptics(*module, needs, terms));
  }
  const auto cheapest = std::ranges::min_element(bestOfClass, {}, [this](const auto& entry) {
    const Rank& rank = entry.second.rank;
    // Without prices, the medium of the shortest reach is the likeliest to be cheapest.
    return std::tuple(rank.unsold, rank.unpriced, putsRealFirst_ ? entry.second.standInCages : 0,
                      rank.retimed, rank.cents, entry.second.choice.mainPart()->media->reach);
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
