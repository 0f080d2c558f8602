#pragma once

#include "model/core/quantity.h"
#include "model/core/settings/settings.h"

namespace weft {

/// With `Either`, each is simulated as if it had the cluster to itself. With `Both`, they share it.
enum class WorkloadChoice { Training, Serving, Either, Both };
constexpr auto enumNames(WorkloadChoice /*unused*/) {
  return std::array{"training", "serving", "either", "both"};
}

enum class RequestProfile { Chat, Finance, Legal, Healthcare, Academia };
constexpr auto enumNames(RequestProfile /*unused*/) {
  return std::array{"chat", "finance", "legal", "healthcare", "academia"};
}

enum class Percentile { Median, P95, P99 };
constexpr auto enumNames(Percentile /*unused*/) {
  return std::array{"p50", "p95", "p99"};
}

enum class Admission { Preempt, Reserve };
constexpr auto enumNames(Admission /*unused*/) {
  return std::array{"preempt", "reserve"};
}

inline constexpr int mostRequestTokens = 1 << 21;
inline constexpr int mostUsers = 100'000'000;

}  // namespace weft

namespace weft::setting {

inline const Setting<WorkloadChoice> workload({
    .key = "workload",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Workload"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "With either, training and serving each get the whole cluster in turn. "
                          "With both, they share it. By default it is both if serving-gpus is set, "
                          "either if a demand is set, and otherwise training."),
});

inline const Setting<int> concurrency({
    .key = "concurrency",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Concurrent users"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Over all replicas. Each sends a new request as soon as the last is "
                              "answered. Without a demand, the figures are those at the ceiling."),
    .least = 1,
    .most = mostUsers,
});

inline const Setting<double> arrivalRate({
    .key = "arrival-rate",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Requests a second"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "In place of users: requests that arrive at random, at this rate between bursts."),
    .least = 1e-3,
    .most = 1e7,
});

inline const Setting<double> burst({
    .key = "burst",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Burst factor"),
    .help = QT_TRANSLATE_NOOP("Weft", "How many times as fast requests arrive during a burst."),
    .fallback = "1",
    .least = 1,
    .most = 1000,
});

inline const Setting<Seconds> burstLength({
    .key = "burst-seconds",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "A burst lasts"),
    .help = QT_TRANSLATE_NOOP("Weft", "How long each burst lasts."),
    .fallback = "10",
    .least = 0.1,
    .most = 3600,
    .unit = "s",
});

inline const Setting<Seconds> burstPeriod({
    .key = "burst-every-seconds",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Bursts every"),
    .help = QT_TRANSLATE_NOOP("Weft", "From the start of one burst to the start of the next."),
    .fallback = "120",
    .least = 1,
    .most = 3600,
    .unit = "s",
});

inline const Setting<RequestProfile> requestProfile({
    .key = "profile",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Profile"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Assumed lengths of prompts and answers, and a target for the first "
                              "token. The settings below edit it."),
    .fallback = "chat",
});

inline const Setting<int> promptTokens({
    .key = "prompt-tokens",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Prompt tokens"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the profile's mean length of a prompt."),
    .least = 1,
    .most = mostRequestTokens,
});

inline const Setting<int> outputTokens({
    .key = "output-tokens",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Answer tokens"),
    .help = QT_TRANSLATE_NOOP("Weft", "Replaces the profile's mean length of an answer."),
    .least = 1,
    .most = mostRequestTokens,
});

inline const Setting<double> lengthSpread({
    .key = "length-spread",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Spread of lengths"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "The standard deviation of the lengths over their mean. By default it is "
                          "the profile's, or 0 if both lengths are set and no profile is."),
    .least = 0,
    .most = 300,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<QString> requestFile({
    .key = "requests",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "File of requests"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "In place of a profile: the path of a CSV file with each request's prompt and answer "
        "tokens, and perhaps its time. The lengths are copied into the project."),
});

inline const Setting<Bytes> requestSize({
    .key = "request-kb",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Sent besides text"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "What a request uploads besides its prompt: headers, and any images or documents."),
    .fallback = "2",
    .least = 0,
    .most = 1e6,
    .unit = "kB",
    .unitInSi = 1e3,
});

inline const Setting<Seconds> ttftTarget({
    .key = "ttft-target-ms",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "First token (TTFT)"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "The target for the time to the first token. By default it is the profile's."),
    .least = 1,
    .most = 1e7,
    .unit = "ms",
    .unitInSi = 1e-3,
});

inline const Setting<Seconds> tpotTarget({
    .key = "tpot-target-ms",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Per output token (TPOT)"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The target for the mean time between the tokens of an answer. The "
                              "default is an assumption: about as fast as people read."),
    .fallback = "200",
    .least = 0.1,
    .most = 1e6,
    .unit = "ms",
    .unitInSi = 1e-3,
});

inline const Setting<Percentile> targetPercentile({
    .key = "target-percentile",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Percentile"),
    .help = QT_TRANSLATE_NOOP("Weft", "The share of requests that must keep each target."),
    .fallback = "p95",
});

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
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The stages of a replica. By default it is pp, if that is set."),
    .least = 1,
    .most = 64,
});

inline const Setting<int> servingExpert({
    .key = "serving-ep",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Expert parallel"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Replicas that share one set of experts. By default it is ep, if "
                              "that is set. A dense model ignores it."),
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

inline const Setting<int> measuredReplicas({
    .key = "measured-replicas",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Replicas measured"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "How many replicas a measured run had. Its users and tokens are scaled to this design's."),
    .fallback = "1",
    .least = 1,
    .most = 1 << 20,
});

inline const Setting<int> firewalls({
    .key = "firewalls",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Firewalls"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "They share the requests to a served model, and have two links each "
                              "to the front-end network."),
    .fallback = "0",
    .least = 0,
    .most = 64,
    .resizes = true,
});

inline const Setting<QString> firewallModel({
    .key = "firewall",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Firewall"),
    .help = QT_TRANSLATE_NOOP("Weft", "A firewall from the catalog."),
    .fallback = "generic-firewall-10g",
    .resizes = true,
    .lookup = Lookup::Firewall,
});

inline const Setting<int> loadBalancers({
    .key = "load-balancers",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Load balancers"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "They share the requests to a served model, and have two links each "
                              "to the front-end network."),
    .fallback = "0",
    .least = 0,
    .most = 64,
    .resizes = true,
});

inline const Setting<QString> loadBalancerModel({
    .key = "load-balancer",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Load balancer"),
    .help = QT_TRANSLATE_NOOP("Weft", "A load balancer from the catalog."),
    .fallback = "generic-load-balancer-20g",
    .resizes = true,
    .lookup = Lookup::LoadBalancer,
});

}  // namespace weft::setting
