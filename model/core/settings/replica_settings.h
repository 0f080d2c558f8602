#pragma once

#include "model/core/settings/workload_settings.h"

/// How a served model lies on its GPUs, and the engine that runs it.
namespace weft {

enum class ServingEngine { Vllm, Sglang, TensorRt };
constexpr auto enumNames(ServingEngine /*unused*/) {
  return std::array{"vllm", "sglang", "trtllm"};
}

enum class Admission { Preempt, Reserve };
constexpr auto enumNames(Admission /*unused*/) {
  return std::array{"preempt", "reserve"};
}

}  // namespace weft

namespace weft::setting {

inline const Setting<int> servingGpus({
    .key = "serving-gpus",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "GPUs that serve"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "By default all, or a quarter where training shares the cluster."),
    .least = 1,
    .most = 1 << 20,
});

inline const Setting<int> servingTensor({
    .key = "serving-tp",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Tensor parallel"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "GPUs that share each layer of a replica. By default it is tp, if that is set."),
    .least = 1,
    .most = 1024,
});

inline const Setting<int> servingPipeline({
    .key = "serving-pp",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Pipeline parallel"),
    .help = QT_TRANSLATE_NOOP("Weft", "The stages of a replica."),
    .least = 1,
    .most = 64,
});

inline const Setting<int> servingExpert({
    .key = "serving-ep",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Expert parallel"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Replicas that share one set of experts, and so step together. Each "
                              "attends to its own requests. A dense model ignores it."),
    .least = 1,
    .most = 4096,
});

inline const Setting<int> servingExpertTensor({
    .key = "serving-etp",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "GPUs to an expert"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "GPUs of a replica that share each expert. By default all do. With "
                              "1, each holds whole experts."),
    .least = 1,
    .most = 1024,
});

inline const Setting<int> prefillGpus({
    .key = "prefill-gpus",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Prefill GPUs"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "A pool that only reads prompts, and sends the KV cache to the other "
                              "GPUs, which decode. It replaces prefill-replicas."),
    .least = 0,
    .most = 1 << 20,
});

inline const Setting<int> prefillTensor({
    .key = "prefill-tp",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Prefill tensor parallel"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "As serving-tp, for the prefill pool. By default it is the decode pool's."),
    .least = 1,
    .most = 1024,
});

inline const Setting<int> prefillPipeline({
    .key = "prefill-pp",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Prefill pipeline parallel"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "As serving-pp, for the prefill pool. By default it is the decode pool's."),
    .least = 1,
    .most = 64,
});

inline const Setting<int> prefillExpert({
    .key = "prefill-ep",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Prefill expert parallel"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "As serving-ep, for the prefill pool. By default it is the decode "
                              "pool's, as far as the pool has room."),
    .least = 1,
    .most = 4096,
});

inline const Setting<int> prefillReplicas({
    .key = "prefill-replicas",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Prefill replicas"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Replicas that only read prompts, and send the KV cache to the "
                              "others. With 0, every replica does both."),
    .fallback = "0",
    .least = 0,
    .most = 1 << 20,
});

inline const Setting<ServingEngine> engine({
    .key = "engine",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Engine"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The software that serves. By default it is TensorRT-LLM on NVIDIA's "
                              "GPUs, and SGLang on others."),
});

inline const Setting<Precision> cachePrecision({
    .key = "kv-precision",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "KV cache precision"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "The number format of the KV cache. By default it follows precision, down to 8 bits."),
});

inline const Setting<int> draftTokens({
    .key = "draft-tokens",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Draft tokens"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Speculative decoding: tokens that one further layer guesses for "
                              "each answer, and the next step checks."),
    .fallback = "0",
    .least = 0,
    .most = 16,
});

inline const Setting<double> draftAcceptance({
    .key = "draft-acceptance",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Drafts accepted"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The chance that a draft token is right, if those before it were. "
                              "The default is an assumption."),
    .fallback = "70",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<int> stepTokens({
    .key = "max-batched-tokens",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Tokens in a step"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The most that a step takes: one for each answer under way, and the "
                              "rest in chunks of prompts."),
    .fallback = "8192",
    .least = 64,
    .most = 1 << 17,
});

inline const Setting<int> stepSequences({
    .key = "max-sequences",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Requests in a step"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The most that a replica works on at once. By default as many as the "
                              "KV cache holds, up to 4,096."),
    .least = 1,
    .most = 1 << 14,
});

inline const Setting<double> servingMemory({
    .key = "kv-memory-use",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Memory for the cache"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "The KV cache's share of the GPU memory that weights and workspace leave."),
    .fallback = "90",
    .least = 5,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<Admission> admission({
    .key = "kv-admission",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Admission"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "With preempt, a request starts once its prompt fits, and the newest is "
                          "computed again if the cache fills. With reserve, its answer must fit "
                          "too. By default it is reserve only where all answers have one length."),
});

}  // namespace weft::setting
