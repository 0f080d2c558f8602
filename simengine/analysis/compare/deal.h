#pragma once

#include <map>
#include <optional>

#include "simengine/study/study.h"

namespace weft {

/// What is bought up to some phase, and what follows from owning it.
struct DealStage {
  int gpus = 0;
  Money network;  ///< the bill's cost
  Money servers;  ///< with the storage nodes, as far as they have a price
  Money running;  ///< energy and support renewals over the years
  /// What all the GPUs' time over the years is worth: by the hourly price, or else by the servers'.
  std::optional<Money> gpuTime;

  /// As Ownership::totalWithoutServers().
  [[nodiscard]] Money ownership() const { return network + running; }
};

/// All that a deal buys of one part whose price is not firm.
struct OpenPrice {
  QString name;
  double estimated = 0;  ///< the amount, in the deal's currency
  double unpriced = 0;   ///< the quantity
};

/// One variant as a purchase. Phases have no dates, so all are taken as owned for all the years.
struct Deal {
  DealStage today;
  DealStage full;
  int years = 0;
  QString gpu;                              ///< a part id
  QString server;                           ///< a part's name
  std::map<QString, OpenPrice> openPrices;  ///< by part id
  std::optional<int> networkWeeks;          ///< the longest lead time that is known
  std::optional<int> serverWeeks;
  std::optional<Value> laterError;  ///< the first that a later phase would have

  [[nodiscard]] bool grows() const { return full.gpus > today.gpus; }
  [[nodiscard]] double gpuHours() const { return 8760.0 * years * full.gpus; }
  /// In the deal's currency, and no more than leaves room in Money for sums.
  [[nodiscard]] Money money(double amount) const;
};

/// Throws InputError and Cancelled.
Deal dealOf(const Study& study, const CancelToken& cancel = {});

}  // namespace weft
