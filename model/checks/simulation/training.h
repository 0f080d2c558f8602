#pragma once

#include "model/core/tr.h"
#include "model/core/value.h"
#include "model/design/finding.h"

namespace weft {

/// How many ways a job is split along each axis.
struct ParallelDegrees {
  int tensor = 1;
  int context = 1;
  int pipeline = 1;
  int data = 1;
  int expert = 1;
  int expertTensor = 1;
};

/// It reads as "TP 8 × PP 4 × DP 32".
Value layoutValue(const ParallelDegrees& degrees);

}  // namespace weft

namespace weft::finding {

inline constexpr FindingKind unreachable{"unreachable", Severity::Error,
                                         QT_TRANSLATE_NOOP("Weft", "The job cannot run"),
                                         QT_TRANSLATE_NOOP("Weft", "%2 is unreachable from %1.")};
inline constexpr FindingKind invalidJob{"invalid-job", Severity::Error,
                                        QT_TRANSLATE_NOOP("Weft", "The job cannot run"), "%1"};
inline constexpr FindingKind invalidServing{"invalid-serving", Severity::Error,
                                            QT_TRANSLATE_NOOP("Weft", "The model cannot be served"),
                                            "%1"};

inline constexpr FindingKind hashCollisions{
    "hash-collisions", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "Hash collisions cost %1 of the job"),
    QT_TRANSLATE_NOOP("Weft", "There are too few large flows for ECMP to spread."),
    QT_TRANSLATE_NOOP("Weft", "Try spraying")};
inline constexpr FindingKind costlyTaper{
    "oversubscription-cost", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "Oversubscription costs %1 of the job"),
    QT_TRANSLATE_NOOP("Weft",
                      "The job's traffic needs more links between the switches, or a placement "
                      "that keeps it off them.")};
inline constexpr FindingKind storageCutOff{
    "storage-unreachable", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "%1 of the job's servers reach no storage node"),
    QT_TRANSLATE_NOOP("Weft",
                      "They can neither read the dataset nor write a checkpoint. The job's time is "
                      "given as if they could.")};
inline constexpr FindingKind slowCheckpoints{
    "slow-checkpoints", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "A checkpoint takes %1 to write"),
    QT_TRANSLATE_NOOP("Weft",
                      "The storage takes %2. With endless speed it would save %3 of the job.")};
inline constexpr FindingKind outOfMemory{
    "out-of-memory", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "The job does not fit in GPU memory"),
    QT_TRANSLATE_NOOP("Weft", "With %1, a GPU needs %2 and has %3, of which %4 is overhead.")};
inline constexpr FindingKind missingPrecision{
    "precision-unsupported", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "These GPUs cannot multiply in %1"),
    QT_TRANSLATE_NOOP("Weft", "The job is timed in %2.")};
inline constexpr FindingKind unevenHeads{
    "uneven-heads", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "%1 GPUs cannot share %2 heads evenly"),
    QT_TRANSLATE_NOOP("Weft",
                      "Training software refuses such a tp. The job is timed as if they could.")};
inline constexpr FindingKind balancedRouting{
    "balanced-routing", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "Tokens are taken to spread evenly over the experts"),
    QT_TRANSLATE_NOOP("Weft",
                      "Benchmarks force this. With real routing, published jobs ran 9 to 24% "
                      "slower: set expert-imbalance.")};
inline constexpr FindingKind idleGpus{
    "idle-gpus", Severity::Note, QT_TRANSLATE_NOOP("Weft", "%1 of %2 GPUs used"),
    QT_TRANSLATE_NOOP("Weft", "The job runs as %3 with a batch of %4.")};

inline constexpr FindingKind shardedState{
    "sharded-state", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "The model does not fit on one server"),
    QT_TRANSLATE_NOOP("Weft",
                      "Its training state of at least %1 must be sharded over %2 servers or more. "
                      "The job uses %3.")};
inline constexpr FindingKind slowLoader{
    "storage-bound", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "Reading the dataset costs %1 of the job"),
    QT_TRANSLATE_NOOP("Weft",
                      "The storage cannot keep up, or its traffic is in the training's way.")};
inline constexpr FindingKind poorInterval{
    "checkpoint-interval", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "Checkpoints every %1 would finish sooner"),
    QT_TRANSLATE_NOOP("Weft", "At one every %2, checkpoints and failures take %3 of the job."),
    QT_TRANSLATE_NOOP("Weft", "Use the best interval")};
inline constexpr FindingKind pcieBound{
    "pcie-bound", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "PCIe limits the NICs to %1"),
    QT_TRANSLATE_NOOP("Weft", "These GPUs cannot fill a NIC of %2.")};

}  // namespace weft::finding

namespace weft::refusal {

inline constexpr const char* noSuchJobServer =
    QT_TRANSLATE_NOOP("Weft", "job-servers names \"%1\", which is no server of this design.");
inline constexpr const char* jobsNeedMoreGpus =
    QT_TRANSLATE_NOOP("Weft", "The jobs need %1 GPUs, and the design has %2.");
inline constexpr const char* noGpusLeftToTrain =
    QT_TRANSLATE_NOOP("Weft",
                      "Serving takes %1 of %2 GPUs, which leaves none for training. Lower "
                      "serving-gpus, or set workload=serving.");
inline constexpr const char* noJobLayout = QT_TRANSLATE_NOOP(
    "Weft", "No layout of %1 GPUs and a batch of %2 has the given tp, cp, pp, vpp and ep.");
inline constexpr const char* jobLayoutTooWide =
    QT_TRANSLATE_NOOP("Weft", "tp × cp × pp is %1, and the job has %2 GPUs.");
inline constexpr const char* expertLayoutTooWide =
    QT_TRANSLATE_NOOP("Weft", "etp × ep × pp is %1, and the job has %2 GPUs.");
inline constexpr const char* moreStagesThanLayers =
    QT_TRANSLATE_NOOP("Weft", "pp is %1, and the model has %2 layers.");
inline constexpr const char* moreShardsThanHeads =
    QT_TRANSLATE_NOOP("Weft", "tp is %1, and the model has %2 heads.");
inline constexpr const char* expertsDoNotDivide =
    QT_TRANSLATE_NOOP("Weft", "ep is %1, which does not divide the model's %2 experts.");

}  // namespace weft::refusal
