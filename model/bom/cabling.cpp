#include "model/bom/cabling.h"

#include <map>

#include "model/base/integers.h"
#include "model/bom/harness.h"
#include "model/settings/fabric_settings.h"

namespace weft {
namespace {

/// What a transceiver or cable must be.
struct MediaQuery {
  PartKind kind = PartKind::Cable;
  Medium medium = Medium::Dac;
  const PortBank* cage = nullptr;  ///< null for a fibre
  BitRate rate;
  Metres length;
  bool isSplitter = false;

  auto operator<=>(const MediaQuery&) const = default;
};

bool matches(const Part& part, const MediaQuery& query) {
  if (part.kind != query.kind) return false;
  const MediaSpec& media = *part.media;
  if (media.medium != query.medium || media.reach < query.length ||
      media.isSplitter != query.isSplitter)
    return false;
  return query.cage == nullptr ||
         ((media.cageType.isEmpty() || media.cageType == query.cage->cageType) &&
          media.ports == query.cage->portsPerCage(query.rate) && media.portRate >= query.rate);
}

/// A part without a price is chosen only where nothing else fits.
qint64 priceRank(const Part& part, Metres length) {
  constexpr qint64 unpriced = 100'000'000'000;
  const auto price = unitPrice(part, length);
  return price ? price->cents() : unpriced;
}

class CablingChooser {
 public:
  CablingChooser(const Fabric& fabric, const Facility& facility, MediaPolicy policy)
      : fabric_(fabric), facility_(facility), policy_(policy) {}

  Cabling choose() {
    forEachHarness(fabric_, [this](const Harness& harness) { chooseFor(harness); });
    return std::move(cabling_);
  }

 private:
  using Items = std::vector<MediaItem>;

  void chooseFor(const Harness& harness) {
    rate_ = fabric_.links[harness.links.front()].rate;
    longest_ = Metres();
    for (const int link : harness.links)
      longest_ = std::max(longest_, facility_.lengthOfLink[link]);
    best_.clear();
    if (fabric_.bankOf(harness.cages.front().port).cageType == "RJ45") {
      offerOneCable(harness, Medium::TwistedPair);
    } else {
      if (policy_ == MediaPolicy::Cheapest) offerOneCable(harness, Medium::Dac);
      offerOptics(harness, Medium::Multimode);
      offerOptics(harness, Medium::SingleMode);
    }
    cabling_.items.insert(cabling_.items.end(), best_.begin(), best_.end());
    if (best_.empty()) {
      cabling_.linksWithoutMedia.insert(cabling_.linksWithoutMedia.end(), harness.links.begin(),
                                        harness.links.end());
    }
  }

  /// A cable with its own ends joins two alike cages, or splits one cage among single-port ones.
  void offerOneCable(const Harness& harness, Medium medium) {
    const auto width = [&](const HarnessCage& cage) {
      return fabric_.bankOf(cage.port).portsPerCage(rate_);
    };
    const HarnessCage wide = std::ranges::max(harness.cages, {}, width);
    const auto wideCages =
        std::ranges::count_if(harness.cages, [&](const auto& cage) { return width(cage) > 1; });
    const bool isStraight =
        harness.cages.size() == 2 && width(harness.cages[0]) == width(harness.cages[1]);
    if (!isStraight && wideCages != 1) return;
    const Part* cable = cheapest(
        {PartKind::Cable, medium, &fabric_.bankOf(wide.port), rate_, longest_, !isStraight});
    offer_.assign(1, {cable, wide.link, wide.port, longest_});
    keepIfCheaper();
  }

  void offerOptics(const Harness& harness, Medium fibre) {
    offer_.clear();
    for (const HarnessCage& cage : harness.cages) {
      offer_.push_back(
          {cheapest({PartKind::Transceiver, fibre, &fabric_.bankOf(cage.port), rate_, longest_}),
           cage.link, cage.port});
    }
    for (const int link : harness.links) {
      const Metres length = facility_.lengthOfLink[link];
      offer_.push_back({cheapest({PartKind::Cable, fibre, nullptr, BitRate(), length}), link,
                        fabric_.links[link].lower, length});
    }
    keepIfCheaper();
  }

  void keepIfCheaper() {
    qint64 rank = 0;
    for (const MediaItem& item : offer_) {
      if (item.part == nullptr) return;
      rank += priceRank(*item.part, item.length);
    }
    if (best_.empty() || rank < bestRank_) {
      std::swap(best_, offer_);
      bestRank_ = rank;
    }
  }

  const Part* cheapest(const MediaQuery& query) {
    const auto [known, isNew] = cheapestByQuery_.try_emplace(query, nullptr);
    const Part*& best = known->second;
    if (!isNew) return best;
    for (const Part* part : fabric_.catalog.all()) {
      if (matches(*part, query) &&
          (best == nullptr || priceRank(*part, query.length) < priceRank(*best, query.length))) {
        best = part;
      }
    }
    return best;
  }

  const Fabric& fabric_;
  const Facility& facility_;
  MediaPolicy policy_;
  std::map<MediaQuery, const Part*> cheapestByQuery_;
  Cabling cabling_;
  BitRate rate_;
  Metres longest_;
  Items offer_;
  Items best_;
  qint64 bestRank_ = 0;
};

}  // namespace

Cabling chooseCabling(const Fabric& fabric, const Facility& facility, const Settings& settings) {
  return CablingChooser(fabric, facility, settings.get(setting::media)).choose();
}

std::optional<Money> unitPrice(const Part& part, Metres length) {
  if (!part.price.value || !part.media) return part.price.value;
  return *part.price.value + part.media->pricePerMetre.scaled(length.value());
}

}  // namespace weft
