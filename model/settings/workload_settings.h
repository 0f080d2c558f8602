#pragma once

#include "model/settings/settings.h"

namespace weft {

enum class Placement { Packed, Scattered };
constexpr auto enumNames(Placement /*unused*/) {
  return std::array{"packed", "scattered"};
}

enum class Precision { Fp16, Bf16, Fp8 };
constexpr auto enumNames(Precision /*unused*/) {
  return std::array{"fp16", "bf16", "fp8"};
}

}  // namespace weft

namespace weft::setting {

inline const Setting<Placement> placement({
    .key = "placement",
    .section = Section::Placement,
    .label = QT_TRANSLATE_NOOP("Weft", "Placement"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "With packed, neighbouring ranks get neighbouring servers. With scattered, the job's "
        "servers are in random order, as on a busy cluster."),
    .fallback = "packed",
});

inline const Setting<QString> model({
    .key = "model",
    .section = Section::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Model"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "A preset, or the path of a Hugging Face config.json, whose shape is "
                              "copied into the project."),
    .fallback = "llama-3.1-70b",
    .lookup = Lookup::Model,
});

inline const Setting<qint64> tokens({
    .key = "tokens",
    .section = Section::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Tokens"),
    .help = QT_TRANSLATE_NOOP("Weft", "How many tokens the job trains on."),
    .fallback = "1T",
    .least = 1,
    .most = 1e15,
});

inline const Setting<int> sequence({
    .key = "seq",
    .section = Section::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Sequence length"),
    .help = QT_TRANSLATE_NOOP("Weft", "Tokens in a sequence."),
    .fallback = "8192",
    .least = 1,
    .most = 1 << 24,
});

inline const Setting<int> batch({
    .key = "batch",
    .section = Section::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Global batch"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Sequences in a step, over all GPUs. By default it is 512, or one "
                              "for every two GPUs if that is more."),
    .least = 1,
    .most = 1 << 24,
});

inline const Setting<int> microBatch({
    .key = "micro-batch",
    .section = Section::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Micro-batch"),
    .help = QT_TRANSLATE_NOOP("Weft", "Sequences that a GPU works on at once."),
    .least = 1,
    .most = 4096,
});

inline const Setting<Precision> precision({
    .key = "precision",
    .section = Section::Job,
    .label = QT_TRANSLATE_NOOP("Weft", "Precision"),
    .help = QT_TRANSLATE_NOOP("Weft", "The number format of matrix multiplications."),
    .fallback = "bf16",
});

inline const Setting<int> layers({
    .key = "layers",
    .section = Section::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "Layers"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the model's number of layers."),
    .least = 1,
    .most = 4096,
});

inline const Setting<int> hidden({
    .key = "hidden",
    .section = Section::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "Hidden size"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the model's width."),
    .least = 1,
    .most = 1 << 20,
});

inline const Setting<int> feedForward({
    .key = "ffn",
    .section = Section::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "MLP width"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the width of the model's feed-forward block."),
    .least = 1,
    .most = 1 << 22,
});

inline const Setting<int> heads({
    .key = "heads",
    .section = Section::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "Heads"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the model's number of attention heads."),
    .least = 1,
    .most = 4096,
});

inline const Setting<int> kvHeads({
    .key = "kv-heads",
    .section = Section::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "KV heads"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the model's number of key and value heads."),
    .least = 1,
    .most = 4096,
});

inline const Setting<int> vocabulary({
    .key = "vocab",
    .section = Section::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "Vocabulary"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the size of the model's vocabulary."),
    .least = 1,
    .most = 1 << 24,
});

inline const Setting<bool> gated({
    .key = "gated",
    .section = Section::ModelShape,
    .label = QT_TRANSLATE_NOOP("Weft", "Gated MLP"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Whether the feed-forward block has three matrices, not two."),
});

inline const Setting<int> tensorParallel({
    .key = "tp",
    .section = Section::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "Tensor parallel"),
    .help = QT_TRANSLATE_NOOP("Weft", "GPUs that share each layer."),
    .least = 1,
    .most = 1024,
});

inline const Setting<int> pipelineParallel({
    .key = "pp",
    .section = Section::Parallelism,
    .label = QT_TRANSLATE_NOOP("Weft", "Pipeline parallel"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Stages that the layers are divided among. Data parallelism takes the remaining GPUs."),
    .least = 1,
    .most = 4096,
});

}  // namespace weft::setting
