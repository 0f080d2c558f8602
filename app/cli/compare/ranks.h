#pragma once

#include <memory>

#include <QJsonObject>

#include "app/mpi/bridge.h"
#include "simengine/analysis/sweep/runner.h"

namespace weft::cli {

/// The processes that mpirun or srun started for one sweep. Rank 0 hands designs to the others as
/// they fall free, and evaluates some itself.
class Ranks {
 public:
  /// Null unless a launcher started several. Throws InputError if MPI support is missing.
  static std::unique_ptr<Ranks> join(const SweepPlan& plan);
  Ranks(const MpiBridge& mpi, const SweepPlan& plan);
  Ranks(const Ranks&) = delete;
  Ranks& operator=(const Ranks&) = delete;
  /// On rank 0, sends the others home.
  ~Ranks();

  [[nodiscard]] bool isFirst() const { return rank_ == 0; }
  /// On rank 0.
  void run(std::span<const int> designs, Depth depth, const OnOutcome& onOutcome);
  [[nodiscard]] const std::vector<int>& designsByRank() const { return designsByRank_; }
  /// On the others: evaluates designs until sent home.
  void serve();

 private:
  void send(int rank, const QJsonObject& message) const;
  std::optional<QJsonObject> poll(int& rank) const;

  const MpiBridge& mpi_;
  const SweepPlan& plan_;
  QString fingerprint_;
  int rank_ = 0;
  int busyRanks_ = 0;
  std::vector<int> designsByRank_;
};

}  // namespace weft::cli
