#pragma once

#include "model/core/quantity.h"
#include "model/core/settings/job_lists.h"
#include "model/core/settings/settings.h"

namespace weft {

enum class Placement { Packed, Scattered };
constexpr auto enumNames(Placement /*unused*/) {
  return std::array{"packed", "scattered"};
}

enum class Precision { Fp16, Bf16, Fp8, Mxfp8, Fp4 };
constexpr auto enumNames(Precision /*unused*/) {
  return std::array{"fp16", "bf16", "fp8", "mxfp8", "fp4"};
}

enum class SoftwareStack { Megatron, MegatronCore, Nemo, Fsdp };
constexpr auto enumNames(SoftwareStack /*unused*/) {
  return std::array{"megatron", "megatron-core", "nemo", "fsdp"};
}

enum class Recompute { None, Selective, Full };
constexpr auto enumNames(Recompute /*unused*/) {
  return std::array{"none", "selective", "full"};
}

enum class Offload { None, Optimiser, Activations };
constexpr auto enumNames(Offload /*unused*/) {
  return std::array{"none", "optimiser", "activations"};
}

enum class OuterAxis { Pipeline, Data };
constexpr auto enumNames(OuterAxis /*unused*/) {
  return std::array{"pipeline", "data"};
}

enum class StoragePath { Separate, Priority, Shared };
constexpr auto enumNames(StoragePath /*unused*/) {
  return std::array{"separate", "priority", "shared"};
}

}  // namespace weft

namespace weft::setting {

inline const Setting<Placement> placement({
    .key = "placement",
    .topic = SettingTopic::Placement,
    .label = QT_TRANSLATE_NOOP("Weft", "Placement"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "With packed, neighbouring ranks get neighbouring servers. With scattered, the job's "
        "servers are in random order, as on a busy cluster."),
    .fallback = "packed",
});

inline const Setting<double> fragmentation({
    .key = "fragmentation",
    .topic = SettingTopic::Placement,
    .label = QT_TRANSLATE_NOOP("Weft", "Fragmentation"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "The share of a packed job's servers that trade places with others at random. At 100% the "
        "job is scattered."),
    .fallback = "0",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<int> jobGpus({
    .key = "job-gpus",
    .topic = SettingTopic::Placement,
    .label = QT_TRANSLATE_NOOP("Weft", "GPUs for the job"),
    .help = QT_TRANSLATE_NOOP("Weft", "By default the job gets all that other jobs leave."),
    .least = 1,
    .most = 1 << 20,
});

inline const Setting<ServerList> jobServers({
    .key = "job-servers",
    .topic = SettingTopic::Placement,
    .label = QT_TRANSLATE_NOOP("Weft", "Servers for the job"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "Names and ranges in the order of the ranks, as in server-1..server-8, server-12."),
});

inline const Setting<OuterAxis> outerAxis({
    .key = "outer-axis",
    .topic = SettingTopic::Placement,
    .label = QT_TRANSLATE_NOOP("Weft", "Axis across rooms"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "The axis whose ranks lie farthest apart, so that its traffic crosses pods and rooms."),
    .fallback = "pipeline",
});

inline const Setting<OtherJobs> otherJobs({
    .key = "other-jobs",
    .topic = SettingTopic::Placement,
    .label = QT_TRANSLATE_NOOP("Weft", "Other jobs"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Jobs that run at the same time, each a preset and its GPUs, as in mixtral-8x7b:256, "
        "busy:128. The GPUs of a busy one send to each other at line rate without pause."),
});

inline const Setting<StoragePath> storagePath({
    .key = "storage-path",
    .topic = SettingTopic::Placement,
    .label = QT_TRANSLATE_NOOP("Weft", "Storage traffic"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "With separate, it has its own network. With priority, it gets what training leaves of the "
        "compute network. With shared, it is in the same queues. By default it follows the "
        "design."),
});

inline const Setting<QString> model({
    .key = "model",
    .topic = SettingTopic::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "AI model"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "A preset, or the path of a Hugging Face config.json, whose shape is "
                              "copied into the project."),
    .fallback = "llama-3.1-70b",
    .lookup = Lookup::Model,
});

inline const Setting<qint64> tokens({
    .key = "tokens",
    .topic = SettingTopic::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Tokens"),
    .help = QT_TRANSLATE_NOOP("Weft", "How many tokens the job trains on."),
    .fallback = "1T",
    .least = 1,
    .most = 1e15,
});

inline const Setting<int> sequence({
    .key = "seq",
    .topic = SettingTopic::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Sequence length"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Tokens in a sequence. By default it is 8,192, or 4,096 for the "
                              "presets of DeepSeek-V3, Kimi K2 and Qwen3, as they were trained."),
    .least = 1,
    .most = 1 << 24,
});

inline const Setting<int> batch({
    .key = "batch",
    .topic = SettingTopic::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Global batch"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Sequences in a step, over all GPUs. By default it is 512, or one "
                              "for every two GPUs if that is more. DeepSeek-V3 and Kimi K2 have at "
                              "least the tokens of the batch that they were trained with."),
    .least = 1,
    .most = 1 << 24,
});

inline const Setting<int> microBatch({
    .key = "micro-batch",
    .topic = SettingTopic::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Micro-batch"),
    .help = QT_TRANSLATE_NOOP("Weft", "Sequences that a GPU works on at once."),
    .least = 1,
    .most = 4096,
});

inline const Setting<Precision> precision({
    .key = "precision",
    .topic = SettingTopic::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Precision"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "The number format of matrix multiplications. mxfp8 and fp4 have a scale for each small "
        "block. A GPU that lacks a format uses the next wider one."),
    .fallback = "bf16",
});

inline const Setting<SoftwareStack> stack({
    .key = "stack",
    .topic = SettingTopic::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Software"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Sets how efficient the kernels are, and which traffic overlaps "
                              "compute. megatron is that of "
                              "2021 and 2022."),
    .fallback = "megatron-core",
});

inline const Setting<int> predictionLayers({
    .key = "mtp-layers",
    .topic = SettingTopic::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Multi-token prediction"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Further layers that each predict one more token in training, through the output layer."),
    .fallback = "0",
    .least = 0,
    .most = 16,
});
inline const Setting<double> expertImbalance({
    .key = "expert-imbalance",
    .topic = SettingTopic::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Uneven routing"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "How many more tokens the busiest GPU's experts get than the average. Benchmarks force 0. "
        "About 30% gives the slowdown that real routing shows."),
    .fallback = "0",
    .least = 0,
    .most = 1000,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<int> layers({
    .key = "layers",
    .topic = SettingTopic::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "Layers"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the model's number of layers."),
    .least = 1,
    .most = 4096,
});

inline const Setting<int> hidden({
    .key = "hidden",
    .topic = SettingTopic::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "Hidden size"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the model's width."),
    .least = 1,
    .most = 1 << 20,
});

inline const Setting<int> feedForward({
    .key = "ffn",
    .topic = SettingTopic::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "MLP width"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the width of the model's feed-forward block."),
    .least = 1,
    .most = 1 << 22,
});

inline const Setting<int> heads({
    .key = "heads",
    .topic = SettingTopic::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "Heads"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the model's number of attention heads."),
    .least = 1,
    .most = 4096,
});

inline const Setting<int> kvHeads({
    .key = "kv-heads",
    .topic = SettingTopic::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "KV heads"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the model's number of key and value heads."),
    .least = 1,
    .most = 4096,
});

inline const Setting<int> vocabulary({
    .key = "vocab",
    .topic = SettingTopic::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "Vocabulary"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the size of the model's vocabulary."),
    .least = 1,
    .most = 1 << 24,
});

inline const Setting<bool> gated({
    .key = "gated",
    .topic = SettingTopic::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "Gated MLP"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Whether the feed-forward block has three matrices, not two."),
});

inline const Setting<int> tensorParallel({
    .key = "tp",
    .topic = SettingTopic::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "Tensor parallel"),
    .help = QT_TRANSLATE_NOOP("Weft", "GPUs that share each layer."),
    .least = 1,
    .most = 1024,
});

inline const Setting<int> pipelineParallel({
    .key = "pp",
    .topic = SettingTopic::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "Pipeline parallel"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Stages that the layers are divided among. Data parallelism takes the remaining GPUs."),
    .least = 1,
    .most = 4096,
});

inline const Setting<int> pipelineChunks({
    .key = "vpp",
    .topic = SettingTopic::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "Interleaving"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "Chunks of layers on each stage. More of them shrink the bubble and add traffic."),
    .least = 1,
    .most = 256,
});

inline const Setting<int> contextParallel({
    .key = "cp",
    .topic = SettingTopic::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "Context parallel"),
    .help = QT_TRANSLATE_NOOP("Weft", "GPUs that share each sequence."),
    .least = 1,
    .most = 1024,
});

inline const Setting<int> expertParallel({
    .key = "ep",
    .topic = SettingTopic::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "Expert parallel"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Ways in which a layer's experts are divided, among etp × ep GPUs. A "
                              "dense model ignores it."),
    .least = 1,
    .most = 4096,
});

inline const Setting<int> expertTensorParallel({
    .key = "etp",
    .topic = SettingTopic::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "Expert tensor parallel"),
    .help = QT_TRANSLATE_NOOP("Weft", "GPUs that share each expert. By default it is tp."),
    .least = 1,
    .most = 1024,
});
inline const Setting<bool> expertOverlap({
    .key = "expert-overlap",
    .topic = SettingTopic::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "Overlap experts' traffic"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Whether one micro-batch computes while another's tokens travel to "
                              "and from their experts."),
});
inline const Setting<int> zeroStage({
    .key = "zero",
    .topic = SettingTopic::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "ZeRO stage"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "Stage 1 shards the optimiser, 2 the gradients too, and 3 (FSDP) the weights too."),
    .least = 0,
    .most = 3,
});

inline const Setting<Recompute> recompute({
    .key = "recompute",
    .topic = SettingTopic::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "Recomputation"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "What the backward pass computes again to save memory: attention with selective, and the "
        "whole layer with full."),
});

inline const Setting<bool> partialRecompute({
    .key = "partial-recompute",
    .topic = SettingTopic::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "Partial recomputation"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "Whether the backward pass computes the cheap parts again to save "
                          "memory: norms, activation functions and latent attention's expansion."),
});
inline const Setting<Offload> offload({
    .key = "offload",
    .topic = SettingTopic::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "Offloading"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "What waits in the host's memory. It saves the GPU's, and takes time on the link to the "
        "host. Of the activations, as many go as do not fit. By default only GPUs with a Grace "
        "host offload, and only if the job would not fit otherwise."),
});
inline const Setting<bool> sequenceParallel({
    .key = "sequence-parallel",
    .topic = SettingTopic::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "Sequence parallel"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "Whether tensor-parallel ranks also share the norms and their activations."),
});

inline const Setting<double> jitter({
    .key = "jitter",
    .topic = SettingTopic::Run,
    .label = QT_TRANSLATE_NOOP("Weft", "Jitter"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "The standard deviation of one GPU's compute time in a step. The slowest sets the pace."),
    .fallback = "0.5",
    .least = 0,
    .most = 25,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<double> slowGpu({
    .key = "slow-gpu",
    .topic = SettingTopic::Run,
    .label = QT_TRANSLATE_NOOP("Weft", "One slow GPU"),
    .help = QT_TRANSLATE_NOOP("Weft", "The speed of one of the job's GPUs, against the others."),
    .fallback = "100",
    .least = 1,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<double> slowLink({
    .key = "slow-link",
    .topic = SettingTopic::Run,
    .label = QT_TRANSLATE_NOOP("Weft", "One slow link"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The speed of the link of the job's first GPU, against the others."),
    .fallback = "100",
    .least = 1,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<ByteRate> storageRate({
    .key = "storage-gbs",
    .topic = SettingTopic::Run,
    .label = QT_TRANSLATE_NOOP("Weft", "Storage rate"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "What the storage system reads or writes for this job, in place of the nodes' own rates. "
        "Where a design has no storage nodes, it is by default 0.15 GB/s for each GPU, as when "
        "BLOOM was trained."),
    .least = 0.01,
    .most = 1e6,
    .unit = "GB/s",
    .unitInSi = 1e9,
});

inline const Setting<ByteRate> storageNodeWrite({
    .key = "storage-node-write-gbs",
    .topic = SettingTopic::Run,
    .label = QT_TRANSLATE_NOOP("Weft", "A storage node writes"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "If its links allow. The default is an assumption: what BLOOM's "
                              "storage wrote for every 128 GPUs."),
    .fallback = "20",
    .least = 0.01,
    .most = 1e4,
    .unit = "GB/s",
    .unitInSi = 1e9,
});

inline const Setting<ByteRate> storageNodeRead({
    .key = "storage-node-read-gbs",
    .topic = SettingTopic::Run,
    .label = QT_TRANSLATE_NOOP("Weft", "A storage node reads"),
    .help = QT_TRANSLATE_NOOP("Weft", "If its links allow. The default is an assumption."),
    .fallback = "40",
    .least = 0.01,
    .most = 1e4,
    .unit = "GB/s",
    .unitInSi = 1e9,
});

inline const Setting<double> tokenBytes({
    .key = "token-bytes",
    .topic = SettingTopic::Run,
    .label = QT_TRANSLATE_NOOP("Weft", "Bytes read for a token"),
    .help = QT_TRANSLATE_NOOP("Weft", "Text takes about 4. Images and video take thousands."),
    .fallback = "4",
    .least = 0,
    .most = 1e9,
});

inline const Setting<Seconds> checkpointInterval({
    .key = "checkpoint-minutes",
    .topic = SettingTopic::Run,
    .label = QT_TRANSLATE_NOOP("Weft", "Checkpoint every"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Training time between checkpoints. By default it is what finishes the job soonest."),
    .least = 0.1,
    .most = 1e6,
    .unit = "min",
    .unitInSi = 60,
});

inline const Setting<bool> asyncCheckpoints({
    .key = "async-checkpoint",
    .topic = SettingTopic::Run,
    .label = QT_TRANSLATE_NOOP("Weft", "Write while training"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "With yes, training stops only while a checkpoint is copied to the "
                              "hosts. With no, it waits "
                              "for the storage."),
    .fallback = "yes",
});

inline const Setting<Seconds> gpuMtbf({
    .key = "gpu-mtbf-hours",
    .topic = SettingTopic::Run,
    .label = QT_TRANSLATE_NOOP("Weft", "GPU-hours a failure"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Between interruptions of any cause. Llama 3's training saw 50,000. "
                              "With 0, nothing fails."),
    .fallback = "50000",
    .least = 0,
    .most = 1e9,
    .unit = "h",
    .unitInSi = 3600,
});

inline const Setting<Seconds> restartTime({
    .key = "restart-minutes",
    .topic = SettingTopic::Run,
    .label = QT_TRANSLATE_NOOP("Weft", "Restart"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "From a failure until a spare server has joined, without reading the "
                              "checkpoint. The default "
                              "is an assumption."),
    .fallback = "5",
    .least = 0,
    .most = 1e4,
    .unit = "min",
    .unitInSi = 60,
});

inline const Setting<double> gpuHourPrice({
    .key = "gpu-hour-price",
    .topic = SettingTopic::Prices,
    .label = QT_TRANSLATE_NOOP("Weft", "Price of a GPU-hour"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "Without energy. If it is given, the cost of a job counts its GPUs' time too."),
    .least = 0,
    .most = 1e6,
});

}  // namespace weft::setting
