#pragma once

#include <map>

#include "model/catalog/catalog.h"
#include "model/core/settings/settings.h"

namespace weft {

/// The names, besides part ids, that Bundle::media may hold.
QStringList mediaClasses();
QString mediaClassTitle(const QString& name);

/// How the cages of a harness could be joined by one cable with its own ends.
enum class CableShape { None, Straight, Splitter };

struct CageCount {
  const PortBank* bank = nullptr;
  int cages = 0;
  const Part* device = nullptr;  ///< that has the bank

  auto operator<=>(const CageCount&) const = default;
};

/// What the media of one harness must do.
struct MediaNeeds {
  Metres length;  ///< of the longest link
  BitRate rate;
  int links = 0;
  CableShape shape = CableShape::None;
  bool crossesRooms = false;
  double tapLossDb = 0;
  std::vector<CageCount> cages;  ///< the wide end of a splitter first

  auto operator<=>(const MediaNeeds&) const = default;
};

/// What is the same for all links of a bundle.
struct MediaTerms {
  QString wish;    ///< as Bundle::media
  QString vendor;  ///< of the switch
  Transport transport = Transport::Roce;
};

/// One cable with its ends, or modules and fibre. With neither, nothing fits and reaches.
struct MediaChoice {
  const Part* cable = nullptr;
  std::vector<const Part*> modules;  ///< parallel to MediaNeeds::cages

  [[nodiscard]] const Part* mainPart() const { return modules.empty() ? cable : modules.front(); }
};

/// Finds the cheapest media that fit every cage and reach. A vendor's part goes before a generic
/// one, which only stands for a part yet to be found; in the first edition, only within a medium.
class MediaChooser {
 public:
  MediaChooser(const Catalog& catalog, const Settings& settings);

  [[nodiscard]] MediaChoice choose(const MediaNeeds& needs, const MediaTerms& terms) const;
  /// A fibre with the module's connector: straight for one leg, or else a splitter. May be null.
  [[nodiscard]] const Part* fibreFor(const Part& module, int legs, Metres length,
                                     const MediaTerms& terms) const;

 private:
  struct Rank;
  struct Offer;

  [[nodiscard]] QString moduleVendorOf(const CageCount& cage, const MediaTerms& terms) const;
  /// For a cage that takes the media of `vendor`.
  [[nodiscard]] bool mayOrder(const Part& part, const MediaTerms& terms,
                              const QString& vendor) const;
  [[nodiscard]] bool isSoldFor(const Part& part, const MediaNeeds& needs,
                               const MediaTerms& terms) const;
  [[nodiscard]] const Part* moduleFor(const CageCount& cage, const Part& pattern,
                                      const MediaNeeds& needs, const MediaTerms& terms) const;
  [[nodiscard]] Rank rankOf(const Part& part, Metres length, int count) const;
  [[nodiscard]] std::optional<Offer> offerCable(const Part& cable, const MediaNeeds& needs) const;
  [[nodiscard]] std::optional<Offer> offerOptics(const Part& pattern, const MediaNeeds& needs,
                                                 const MediaTerms& terms) const;

  const Catalog& catalog_;
  std::vector<const Part*> cables_;
  std::vector<const Part*> fibres_;
  std::vector<const Part*> modules_;
  QStringList switchVendors_;
  QString country_;
  bool isAllOptical_;
  bool isBranded_;
  bool wantsLinear_;
  bool putsRealFirst_;
};

/// The links that share one fibre connector of the module.
inline int linksPerSocket(const MediaSpec& module, const PortBank& bank, BitRate rate) {
  return std::max(1, bank.portsPerCage(rate) / module.sockets);
}

}  // namespace weft
