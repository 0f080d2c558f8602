#include "simengine/workloads/serving/engine.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>
#include <tuple>

#include "model/core/integers.h"
#include "simengine/workloads/serving/arrival_times.h"

namespace weft {
namespace {

constexpr unsigned eventsBetweenPolls = 4096;

/// The clock over a cell's schedulers: it routes requests, times steps and measures.
class Engine {
 public:
  Engine(const ServingCell& cell, const CellLoad& load, const CancelToken& cancel)
      : cell_(cell), load_(load), cancel_(cancel) {
    if (cell.prefill) addLanes(*cell.prefill);
    addLanes(cell.decode);
  }

  SteadyState runSteadily() {
    // Users start part of the way through their answers, as they would be found at any time.
    // A group's replicas start alike, since requests of one length would never part.
    for (int user = 0; user < load_.users; ++user) {
      const int wave = user / (cell_.prefill ? 1 : cell_.decode.replicasPerGroup);
      issue(std::fmod(wave * std::numbers::phi, 1.0));
    }
    if (load_.arrivals) events_.push({nextArrival(), Event::Send});
    while (ended_ < load_.warmUp + load_.measured) handleNextEvent();
    return summary();
  }

  Seconds runOpening() {
    for (int user = 0; user < load_.users; ++user) issue(0);
    while (openingRequests_ < load_.measured) handleNextEvent();
    return Seconds(openingWait_ / openingRequests_);
  }

 private:
  /// The replicas of a group, which step together.
  struct Lane {
    const CellPool* pool = nullptr;
    std::vector<Scheduler> replicas;
    std::vector<int> assignedTo;
    std::vector<double> linkFree;
    int assigned = 0;
    // The steps under way:
    int stride = 0;
    int version = 0;
    double began = 0;
    StepTime step;
  };
  struct Event {
    enum Kind { Arrive, Enqueue, StepsEnd, Send };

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
    StepTime busy;  ///< times the lanes' weights
    LatencySamples ttft;
    LatencySamples tpot;
    LatencySamples itl;
  };

  void addLanes(const CellPool& pool) {
    const auto replicas = static_cast<std::size_t>(pool.replicasPerGroup);
    lanes_.insert(lanes_.end(), pool.lanes(),
                  {.pool = &pool,
                   .replicas = std::vector(replicas, Scheduler(pool.limits, requests_, news_)),
                   .assignedTo = std::vector<int>(replicas),
                   .linkFree = std::vector<double>(replicas)});
  }

  void handleNextEvent() {
    if (handled_++ % eventsBetweenPolls == 0) cancel_.throwIfCancelled();
    const Event event = events_.top();
    events_.pop();
    sums_.inFlight += (countOf(requests_) - ended_) * (event.time - now_);
    now_ = event.time;
    if (event.kind == Event::Send) {
      issue(0);
      events_.push({nextArrival(), Event::Send});
    } else if (event.kind == Event::Arrive) {
      route(event.subject);
    } else if (event.kind == Event::Enqueue) {
      enqueue(event.subject);
    } else if (event.version == lanes_[event.subject].version) {
      endSteps(lanes_[event.subject]);
      beginSteps(event.subject);
    }
  }

  double nextArrival() { return std::max(now_, arrivalTimes_.next(*load_.arrivals)); }

  void issue(double progress) {
    const int id = countOf(requests_);
    const RequestLengths lengths = cell_.requests[id % countOf(cell_.requests)];
    const int done = static_cast<int>(progress * lengths.answer);
    const int prefix = static_cast<int>(cell_.prefixShare * lengths.prompt);
    requests_.push_back({.lengths = {lengths.prompt + done, lengths.answer - done},
                         .prefix = prefix,
                         .sent = now_,
                         .cached = prefix});
    const double passed = std::max(now_, gateFree_);
    gateFree_ = passed + load_.spacing.value();
    events_.push({passed + (cell_.pathDelay + cell_.requestDelay).value(), Event::Arrive, id});
  }

  /// To the lane with the fewest requests, and there to such a replica.
  void route(int id) {
    ServedRequest& request = requests_[id];
    const auto pool = cell_.prefill && !request.isTransferred
                          ? std::span(lanes_).first(cell_.prefill->lanes())
                          : std::span(lanes_).last(cell_.decode.lanes());
    Lane& lane = *std::ranges::min_element(pool, {}, &Lane::assigned);
    request.group = static_cast<int>(&lane - lanes_.data());
    request.replica =
        static_cast<int>(std::ranges::min_element(lane.assignedTo) - lane.assignedTo.begin());
    ++lane.assigned;
    ++lane.assignedTo[request.replica];
    if (lane.stride == 0 || !cell_.schedulesAhead) return enqueue(id);
    events_.push({now_ + lane.step.total.value(), Event::Enqueue, id});
  }

  void enqueue(int id) {
    const int index = requests_[id].group;
    Lane& lane = lanes_[index];
    const bool isNext = lane.replicas[requests_[id].replica].enqueue(id);
    if (lane.stride == 0) return beginSteps(index);
    const double begun = std::max(1.0, std::ceil((now_ - lane.began) / lane.step.total.value()));
    if (isNext && begun < lane.stride) schedule(index, static_cast<int>(begun));
  }

  void schedule(int index, int stride) {
    Lane& lane = lanes_[index];
    lane.stride = stride;
    events_.push({std::max(now_, lane.began + stride * lane.step.total.value()), Event::StepsEnd,
                  index, ++lane.version});
  }

  void beginSteps(int index) {
    Lane& lane = lanes_[index];
    GroupBatch batch;
    for (Scheduler& replica : lane.replicas) batch.add(replica.nextBatch());
    takeNews(lane);
    lane.stride = 0;
    if (batch.all.decodes + batch.all.prefillTokens == 0) return;
    double stride = 1;
    if (batch.all.prefillTokens == 0) {
      stride = std::numeric_limits<int>::max();
      for (Scheduler& replica : lane.replicas) stride = std::min(stride, replica.unchangedSteps());
      stride = std::max(1.0, std::floor(stride));
      for (Batch* part : {&batch.most, &batch.all})
        part->context += part->decodes * lane.pool->limits.tokensPerStep * (stride - 1) / 2;
    }
    lane.began = now_;
    lane.step = lane.pool->cost.of(batch);
    schedule(index, static_cast<int>(stride));
  }

  void endSteps(Lane& lane) {
    const SchedulerLimits& limits = lane.pool->limits;
    const double seconds = now_ - std::max(lane.began, sums_.since);
    const double steps = seconds / lane.step.total.value();
    double decodes = 0;
    for (Scheduler& replica : lane.replicas) {
      const double growth = lane.stride * limits.tokensPerStep * replica.decodes();
      decodes += replica.decodes();
      sums_.running += replica.running() * seconds;
      if (!limits.onlyPrefills)
        sums_.held += std::min(replica.heldTokens() + growth / 2, limits.cacheTokens) * seconds;
      replica.finishSteps(lane.stride);
    }
    const double weighted = steps * lane.pool->replicasPerGroup;
    sums_.tokens += steps * decodes * limits.tokensPerStep;
    sums_.busy.atPeakCompute += lane.step.atPeakCompute * weighted;
    sums_.busy.atPeakMemory += lane.step.atPeakMemory * weighted;
    sums_.busy.onLinks += lane.step.onLinks * weighted;
    if (decodes > 0) sums_.itl.add(lane.step.total.value(), decodes * lane.stride);
    takeNews(lane);
  }

  void takeNews(Lane& lane) {
    sums_.preemptions += std::exchange(news_.preempted, 0);
    for (const int id : news_.begun) noteToken(id);
    for (const int id : news_.prefilled) transferKv(lane, id);
    for (const int id : news_.ended) end(lane, id);
    news_.begun.clear();
    news_.prefilled.clear();
    news_.ended.clear();
  }

  void noteToken(int id) {
    ServedRequest& request = requests_[id];
    ++sums_.tokens;
    if (request.firstTokenAt >= 0) return;
    request.firstTokenAt = now_;
    sums_.ttft.add(now_ - request.sent);
    if (id >= load_.measured) return;
    openingWait_ += now_ - request.sent;
    ++openingRequests_;
  }

  static void leave(Lane& lane, const ServedRequest& request) {
    --lane.assigned;
    --lane.assignedTo[request.replica];
  }

  /// A replica sends one cache at a time, each once its prompt is done. Its lanes share its links.
  void transferKv(Lane& lane, int id) {
    ServedRequest& request = requests_[id];
    const double transfer = lane.pool->cost.kvTransfer(request.tokens()).value();
    double& free = lane.linkFree[request.replica];
    const double start = std::max(free, now_);
    free = start + transfer * lane.pool->lanesPerGroup;
    leave(lane, request);
    request.isTransferred = true;
    events_.push({start + transfer + cell_.handover.value(), Event::Arrive, id});
  }

  void end(Lane& lane, int id) {
    const ServedRequest& request = requests_[id];
    leave(lane, request);
    // Drafts beyond an answer's end are no tokens.
    sums_.tokens -= request.answered - request.lengths.answer;
    if (request.lengths.answer > 1)
      sums_.tpot.add((now_ - request.firstTokenAt) / (request.lengths.answer - 1));
    if (++ended_ == load_.warmUp) sums_ = {.since = now_};
    if (!load_.arrivals) issue(0);
  }

  SteadyState summary() {
    const double seconds = std::max(now_ - sums_.since, 1e-9);
    const CellPool& decode = cell_.decode;
    const Seconds ofAll(seconds *
                        (decode.schedulers() + (cell_.prefill ? cell_.prefill->schedulers() : 0)));
    return {.tokensPerSecond = sums_.tokens / seconds,
            .ttft = sums_.ttft.takeSummary(),
            .tpot = sums_.tpot.takeSummary(),
            .itl = sums_.itl.takeSummary(),
            .inFlight = sums_.inFlight / seconds,
            .running = sums_.running / seconds,
            .cacheUse = std::min(
                1.0, sums_.held / seconds / (decode.limits.cacheTokens * decode.schedulers())),
            .preemptions = sums_.preemptions / load_.measured,
            .computeUse = sums_.busy.atPeakCompute / ofAll,
            .memoryUse = sums_.busy.atPeakMemory / ofAll,
            .linkShare = sums_.busy.onLinks / ofAll};
  }

  const ServingCell& cell_;
  const CellLoad& load_;
  const CancelToken& cancel_;
  std::vector<ServedRequest> requests_;
  RequestNews news_;
  std::vector<Lane> lanes_;
  MinHeap<Event> events_;
  ArrivalTimes arrivalTimes_{cell_.seed};
  Sums sums_;
  double now_ = 0;
  double gateFree_ = 0;
  double openingWait_ = 0;
  int openingRequests_ = 0;
  int ended_ = 0;
  unsigned handled_ = 0;
};

}  // namespace

SteadyState runEngine(const ServingCell& cell, const CellLoad& load, const CancelToken& cancel) {
  return Engine(cell, load, cancel).runSteadily();
}

Seconds openingTtft(const ServingCell& cell, const CellLoad& load, const CancelToken& cancel) {
  return Engine(cell, load, cancel).runOpening();
}

}  // namespace weft
