#include "simengine/workloads/serving/engine.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numbers>
#include <span>
#include <tuple>

#include <queue>

#include "model/core/integers.h"
#include "simengine/workloads/serving/arrival_times.h"

namespace weft {
namespace {

/// The share of the cache that admission leaves free, so that answers can grow for a while.
constexpr double cacheWatermark = 0.01;
/// Steps without a change in the batch are taken together, while contexts grow by this share.
constexpr double strideGrowth = 1.0 / 32;
constexpr unsigned eventsBetweenPolls = 4096;

template <class T>
using MinHeap = std::priority_queue<T, std::vector<T>, std::greater<>>;

class Engine {
 public:
  Engine(const ServingCell& cell, const CellLoad& load, const CancelToken& cancel)
      : cell_(cell), load_(load), cancel_(cancel), lanes_(cell.prefillLanes + cell.decodeLanes) {}

  SteadyState run() {
    // Users start part of the way through their answers, as they would be found at any time.
    for (int user = 0; user < load_.users; ++user) issue(std::fmod(user * std::numbers::phi, 1.0));
    if (load_.arrivals) events_.push({nextArrival(), Event::Send});
    for (unsigned count = 0; ended_ < load_.warmUp + load_.measured; ++count) {
      if (count % eventsBetweenPolls == 0) cancel_.throwIfCancelled();
      const Event event = events_.top();
      events_.pop();
      sums_.inFlight += (countOf(requests_) - ended_) * (event.time - now_);
      now_ = event.time;
      if (event.kind == Event::Send) {
        issue(0);
        events_.push({nextArrival(), Event::Send});
      } else if (event.kind == Event::Arrive) {
        arrive(event.subject);
      } else if (event.version == lanes_[event.subject].version) {
        endSteps(event.subject);
        beginSteps(event.subject);
      }
    }
    return summary();
  }

 private:
  struct Request {
    RequestLengths lengths;
    double sent = 0;
    double firstTokenAt = -1;
    double prefillFrom = 0;
    int answered = 0;  ///< as of its last admission
    int cached = 0;
    qint64 lastStep = 0;
    int stay = 0;  ///< counts its stays in a batch, so that entries of earlier ones can be told
    bool isTransferred = false;

    [[nodiscard]] int tokens() const { return lengths.prompt + answered; }
  };
  struct Entry {
    qint64 lastStep;
    int request;
    int stay;

    auto operator<=>(const Entry&) const = default;
  };
  struct Lane {
    std::deque<int> waiting;
    std::deque<int> prefilling;  ///< admitted, and not yet cached in full
    MinHeap<Entry> byEnd;        ///< the answers under way
    std::vector<Entry> byAge;
    int assigned = 0;
    int decodes = 0;
    double context = 0;
    double held = 0;  ///< tokens of cache
    double reserved = 0;
    qint64 steps = 0;
    double linkFree = 0;
    // The steps under way:
    int stride = 0;
    int version = 0;
    double began = 0;
    StepTime step;
  };
  struct Event {
    enum Kind { Arrive, StepsEnd, Send };

    double time;
    Kind kind;
    int subject = 0;
    int version = 0;

    bool operator>(const Event& other) const {
      return std::tie(time, kind, subject) > std::tie(other.time, other.kind, other.subject);
    }
  };
  struct Sums {
    double since = 0;
    double tokens = 0;
    double inFlight = 0;
    double running = 0;
    double held = 0;
    double preemptions = 0;
    StepTime busy;
    LatencySamples ttft;
    LatencySamples tpot;
    LatencySamples itl;
  };

  [[nodiscard]] bool isPrefillLane(int lane) const { return lane < cell_.prefillLanes; }

  double nextArrival() { return std::max(now_, arrivalTimes_.next(*load_.arrivals)); }

  void issue(double progress) {
    const int id = countOf(requests_);
    RequestLengths lengths = cell_.requests[id % countOf(cell_.requests)];
    const int done = static_cast<int>(progress * lengths.answer);
    requests_.push_back({{lengths.prompt + done, lengths.answer - done}, now_});
    const double passed = std::max(now_, gateFree_);
    gateFree_ = passed + load_.spacing.value();
    events_.push({passed + cell_.pathDelay.value(), Event::Arrive, id});
  }

  void arrive(int id) {
    const bool isForPrefill = cell_.prefillLanes > 0 && !requests_[id].isTransferred;
    const auto pool = isForPrefill ? std::span(lanes_).first(cell_.prefillLanes)
                                   : std::span(lanes_).last(cell_.decodeLanes);
    Lane& lane = *std::ranges::min_element(pool, {}, &Lane::assigned);
    const int index = static_cast<int>(&lane - lanes_.data());
    ++lane.assigned;
    lane.waiting.push_back(id);
    if (lane.stride == 0) return beginSteps(index);
    const double begun = std::max(1.0, std::ceil((now_ - lane.began) / lane.step.total.value()));
    if (lane.waiting.size() == 1 && begun < lane.stride) schedule(index, static_cast<int>(begun));
  }

  void schedule(int index, int stride) {
    Lane& lane = lanes_[index];
    lane.stride = stride;
    events_.push({std::max(now_, lane.began + stride * lane.step.total.value()), Event::StepsEnd,
                  index, ++lane.version});
  }

  [[nodiscard]] double reservationOf(int lane, const Request& request) const {
    return request.lengths.prompt + (isPrefillLane(lane) ? 0 : request.lengths.answer);
  }

  [[nodiscard]] bool fits(int index, const Request& request) const {
    const Lane& lane = lanes_[index];
    if (lane.decodes == 0 && lane.prefilling.empty()) return true;
    if (lane.decodes + countOf(lane.prefilling) >= cell_.stepSequences) return false;
    return cell_.admission == Admission::Reserve
               ? lane.reserved + reservationOf(index, request) <= cell_.cacheTokens
               : lane.held + lane.decodes + request.tokens() <=
                     cell_.cacheTokens * (1 - cacheWatermark);
  }

  void release(int index, Request& request) {
    lanes_[index].held -= request.tokens();
    lanes_[index].reserved -= reservationOf(index, request);
    ++request.stay;
  }

  void stopDecoding(Lane& lane, Request& request) {
    request.answered = request.lengths.answer - static_cast<int>(request.lastStep - lane.steps);
    --lane.decodes;
    lane.context -= request.tokens();
  }

  /// The newest request gives up its cache, and is prefilled again with what it has answered so
  /// far.
  void preempt(int index) {
    Lane& lane = lanes_[index];
    int id = 0;
    if (lane.prefilling.empty()) {
      while (requests_[lane.byAge.back().request].stay != lane.byAge.back().stay)
        lane.byAge.pop_back();
      id = lane.byAge.back().request;
      stopDecoding(lane, requests_[id]);
    } else {
      id = lane.prefilling.back();
      lane.prefilling.pop_back();
    }
    release(index, requests_[id]);
    requests_[id].cached = 0;
    lane.waiting.push_front(id);
    ++sums_.preemptions;
  }

  /// Its context is cached, and gives its next token.
  void startDecoding(int index, int id) {
    Lane& lane = lanes_[index];
    Request& request = requests_[id];
    if (request.firstTokenAt < 0) {
      request.firstTokenAt = now_;
      sums_.ttft.add(now_ - request.sent);
    }
    ++request.answered;
    ++lane.held;
    ++sums_.tokens;
    if (request.answered == request.lengths.answer) return end(index, id);
    request.lastStep = lane.steps + request.lengths.answer - request.answered;
    lane.byEnd.push({request.lastStep, id, request.stay});
    lane.byAge.push_back({request.lastStep, id, request.stay});
    ++lane.decodes;
    lane.context += request.tokens();
  }

  /// The cache streams out layer by layer during prefill, if the link keeps up.
  void transferKv(int index, int id) {
    Lane& lane = lanes_[index];
    Request& request = requests_[id];
    const double transfer = cell_.cost.kvTransfer(request.tokens()).value();
    // The lanes of a replica share its links.
    const double occupied = transfer * cell_.lanesPerReplica;
    lane.linkFree = std::max(std::max(lane.linkFree, request.prefillFrom) + occupied,
                             now_ + transfer / cell_.cost.layers());
    release(index, request);
    --lane.assigned;
    request.isTransferred = true;
    events_.push({lane.linkFree, Event::Arrive, id});
  }

  void end(int index, int id) {
    Request& request = requests_[id];
    release(index, request);
    --lanes_[index].assigned;

    if (request.lengths.answer > 1)
      sums_.tpot.add((now_ - request.firstTokenAt) / (request.lengths.answer - 1));
    if (++ended_ == load_.warmUp) sums_ = {.since = now_};
    if (!load_.arrivals) issue(0);
  }

  /// Spends what the answers leave of the step's tokens on prompts, oldest first.
  Batch fillBatch(int index, bool mayAdmit) {
    Lane& lane = lanes_[index];
    Batch batch;
    const auto room = [&] {
      return cell_.stepTokens - lane.decodes - static_cast<int>(batch.prefillTokens);
    };
    const auto prefill = [&](Request& request) {
      const int chunk = std::clamp(room(), 0, request.tokens() - request.cached);
      batch.prefillTokens += chunk;
      batch.prefillPairs += chunk * (request.cached + chunk / 2.0);
      request.cached += chunk;
      batch.prefillsEnded += request.cached == request.tokens() ? 1 : 0;
    };
    for (const int id : lane.prefilling) prefill(requests_[id]);
    while (mayAdmit && !lane.waiting.empty() && room() > 0 &&
           fits(index, requests_[lane.waiting.front()])) {
      const int id = lane.waiting.front();
      Request& request = requests_[id];
      lane.waiting.pop_front();
      lane.held += request.tokens();
      lane.reserved += reservationOf(index, request);
      if (request.cached == request.tokens()) {
        startDecoding(index, id);
      } else {
        request.prefillFrom = now_;
        lane.prefilling.push_back(id);
        prefill(request);
      }
    }
    batch.decodes = lane.decodes;
    batch.context = lane.context;
    return batch;
  }

  void beginSteps(int index) {
    Lane& lane = lanes_[index];
    bool mayAdmit = true;
    while (lane.held + lane.decodes > cell_.cacheTokens &&
           lane.decodes + countOf(lane.prefilling) > 1) {
      preempt(index);
      mayAdmit = false;
    }
    Batch batch = fillBatch(index, mayAdmit);
    lane.stride = 0;
    if (batch.decodes + batch.prefillTokens == 0) return;
    double stride = 1;
    if (batch.prefillTokens == 0) {
      dropStale(lane);
      stride = std::min({static_cast<double>(lane.byEnd.top().lastStep - lane.steps),
                         (cell_.cacheTokens - lane.held) / lane.decodes,
                         std::max(1 / strideGrowth, strideGrowth * lane.context / lane.decodes)});
      stride = std::max(1.0, std::floor(stride));
      batch.context += lane.decodes * (stride - 1) / 2;
    }
    lane.began = now_;
    lane.step = cell_.cost.of(batch);
    schedule(index, static_cast<int>(stride));
  }

  void dropStale(Lane& lane) {
    while (!lane.byEnd.empty() && requests_[lane.byEnd.top().request].stay != lane.byEnd.top().stay)
      lane.byEnd.pop();
  }

  void endSteps(int index) {
    Lane& lane = lanes_[index];
    const double tokens = 1.0 * lane.stride * lane.decodes;
    const double seconds = now_ - std::max(lane.began, sums_.since);
    const double steps = seconds / lane.step.total.value();
    sums_.tokens += steps * lane.decodes;
    sums_.running += (lane.decodes + countOf(lane.prefilling)) * seconds;
    sums_.held +=
        isPrefillLane(index) ? 0 : std::min(lane.held + tokens / 2, cell_.cacheTokens) * seconds;
    sums_.busy.atPeakCompute += lane.step.atPeakCompute * steps;
    sums_.busy.atPeakMemory += lane.step.atPeakMemory * steps;
    sums_.busy.onLinks += lane.step.onLinks * steps;
    if (tokens > 0) sums_.itl.add(lane.step.total.value(), tokens);
    lane.steps += lane.stride;
    lane.held += tokens;
    lane.context += tokens;
    for (dropStale(lane); !lane.byEnd.empty() && lane.byEnd.top().lastStep == lane.steps;
         dropStale(lane)) {
      const int id = lane.byEnd.top().request;
      stopDecoding(lane, requests_[id]);
      end(index, id);
    }
    while (!lane.prefilling.empty() && requests_[lane.prefilling.front()].cached ==
                                           requests_[lane.prefilling.front()].tokens()) {
      const int id = lane.prefilling.front();
      lane.prefilling.pop_front();
      if (isPrefillLane(index)) {
        transferKv(index, id);
      } else {
        startDecoding(index, id);
      }
    }
  }

  SteadyState summary() {
    const double seconds = std::max(now_ - sums_.since, 1e-9);
    const Seconds ofAllLanes(seconds * countOf(lanes_));
    return {.tokensPerSecond = sums_.tokens / seconds,
            .ttft = sums_.ttft.takeSummary(),
            .tpot = sums_.tpot.takeSummary(),
            .itl = sums_.itl.takeSummary(),
            .inFlight = sums_.inFlight / seconds,
            .running = sums_.running / seconds,
            .cacheUse = sums_.held / seconds / (cell_.cacheTokens * cell_.decodeLanes),
            .preemptions = sums_.preemptions / load_.measured,
            .computeUse = sums_.busy.atPeakCompute / ofAllLanes,
            .memoryUse = sums_.busy.atPeakMemory / ofAllLanes,
            .linkShare = sums_.busy.onLinks / ofAllLanes};
  }

  const ServingCell& cell_;
  const CellLoad& load_;
  const CancelToken& cancel_;
  std::vector<Lane> lanes_;
  std::vector<Request> requests_;
  MinHeap<Event> events_;
  ArrivalTimes arrivalTimes_{cell_.seed};
  Sums sums_;
  double now_ = 0;
  double gateFree_ = 0;
  int ended_ = 0;
};

}  // namespace

SteadyState runEngine(const ServingCell& cell, const CellLoad& load, const CancelToken& cancel) {
  return Engine(cell, load, cancel).run();
}

}  // namespace weft
