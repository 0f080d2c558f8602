#pragma once

#include "model/core/quantity.h"
#include "model/core/settings/replica_settings.h"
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

inline const Setting<int> requestsPerUser({
    .key = "requests-per-user",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Requests in a benchmark"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "A benchmark starts all users at once, and each sends this many "
                              "requests. Its mean time to the first token includes that rush. "
                              "Percentiles and the ceiling are those of the steady state."),
    .fallback = "10",
    .least = 1,
    .most = 100,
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

inline const Setting<double> prefixShare({
    .key = "prefix-cache",
    .topic = SettingTopic::Serving,
    .label = QT_TRANSLATE_NOOP("Weft", "Cached prefix"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "The share of each prompt that is found in a prefix cache, and need not be computed."),
    .fallback = "0",
    .least = 0,
    .most = 99,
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
