#pragma once

#include <map>

#include "model/physical/bom/bom.h"

namespace weft {

/// Where a line's parts go and what they are for.
struct LinePlace {
  Network network = Network::Compute;
  int room = -1;
  ItemId subject;
};

/// Sums parts into lines, and prices them.
class LineCollector {
 public:
  LineCollector(const Scenario& scenario, Catalog atSellingPrices);

  /// `variant` is the cage to order a generic part for, or how else it differs.
  BomLine& add(const Part& part, const LinePlace& place, qint64 quantity,
               const QString& variant = {}, Metres length = {});
  /// Listed, but in the price of the server or system that it comes in.
  void addIncluded(const Part& part, const LinePlace& place, qint64 quantity);
  /// A share of each part of these kinds, rounded up, for the whole site.
  void addSpares(std::initializer_list<PartKind> kinds, double share);
  Bom finish();

 private:
  using Key = std::tuple<Network, PartKind, QString, QString, double, int>;

  Currency currency_;
  Airflow airflow_;
  Supply supply_;
  Catalog list_;
  Catalog buying_;
  Catalog selling_;
  std::map<Key, BomLine> lines_;
};

/// Cabinets, CDUs, cords, and what a rack-scale system holds besides its hosts.
void addRackParts(LineCollector& lines, const Settings& settings, const Fabric& fabric,
                  const Facility& facility);

/// Those, and PDUs, trunks, taps, licences, support, services and spares.
void addExtras(LineCollector& lines, const Settings& settings, const Fabric& fabric,
               const Facility& facility, const Cabling& cabling);

}  // namespace weft
