#pragma once

#include <array>
#include <optional>
#include <set>
#include <vector>

#include <QString>
#include <QStringList>

#include "model/core/enum_names.h"
#include "model/core/quantity.h"

/// A user's own training step, in place of one that follows from a model: see docs/formats.md.
namespace weft {

enum class OwnOp { AllReduce, AllGather, ReduceScatter, AllToAll, SendRecv, Broadcast };
constexpr auto enumNames(OwnOp /*unused*/) {
  return std::array{"allreduce", "allgather", "reducescatter", "alltoall", "sendrecv", "broadcast"};
}

/// The ranks that take part. All groups of a kind run at once.
enum class OwnGroup { Tensor, Context, Expert, Pipeline, Data, ExpertData };
constexpr auto enumNames(OwnGroup /*unused*/) {
  return std::array{"tp", "cp", "ep", "pp", "dp", "edp"};
}

struct OwnCollective {
  OwnOp op = OwnOp::AllReduce;
  OwnGroup group = OwnGroup::Data;
  Bytes size;  ///< as nccl-tests counts it

  bool operator==(const OwnCollective&) const = default;
};

/// Every GPU computes, and then takes part in the collective.
struct OwnRow {
  Seconds compute;
  std::optional<OwnCollective> collective;
  bool overlaps = false;  ///< later rows do not wait for the collective; the step's end does
  int repeats = 1;

  bool operator==(const OwnRow&) const = default;
};

/// What the reader had to assume or leave out.
enum class OwnCaveat {
  NoCompute,
  ShapesIgnored,
  SetUpIgnored,
  LaterStepsIgnored,
  OpsIgnored,
  ReduceAsBroadcast,
  ColumnsIgnored,
  TimesIgnored,
  NoBubble,
  RecomputationIgnored,
  StagesAssumed,
  TensorAssumed
};
constexpr auto enumNames(OwnCaveat /*unused*/) {
  return std::array{
      "no-compute",  "shapes-ignored",        "set-up-ignored",  "later-steps-ignored",
      "ops-ignored", "reduce-as-broadcast",   "columns-ignored", "times-ignored",
      "no-bubble",   "recomputation-ignored", "stages-assumed",  "tensor-assumed"};
}

struct OwnWorkload {
  static constexpr int mostRows = 200'000;  ///< with their repeats
  static constexpr Seconds longestCompute{1e5};
  static constexpr Bytes largestSize{1e13};

  QString name;              ///< of the file
  std::vector<OwnRow> rows;  ///< one step, in order
  int tensor = 1;
  int context = 1;
  int pipeline = 1;
  int expert = 1;           ///< divides the ranks that hold the same weights
  std::optional<int> data;  ///< empty: as many as the job's GPUs allow
  /// What filling and draining the pipeline adds, as a share of the rest of the step's passes.
  double bubbleShare = 0;
  std::set<OwnCaveat> caveats;
  QStringList ignored;  ///< the names of the columns and operations that the caveats speak of

  /// The ranks of a group, where the job has `dataRanks` copies of the model.
  [[nodiscard]] int ranksOf(OwnGroup group, int dataRanks) const;
  bool operator==(const OwnWorkload&) const = default;
};

/// What the workload breaks of the limits and rules above, as a sentence; empty if it is sound.
QString faultOf(const OwnWorkload& workload);

}  // namespace weft
