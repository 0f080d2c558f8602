#pragma once

#include <deque>
#include <functional>
#include <vector>

#include <queue>

#include "model/design/request_mix.h"
#include "simengine/workloads/serving/step_cost.h"

namespace weft {

template <class T>
using MinHeap = std::priority_queue<T, std::vector<T>, std::greater<>>;

/// A request on its way through the engine. Times are in seconds.
struct ServedRequest {
  RequestLengths lengths;
  int prefix = 0;  ///< tokens of the prompt that a prefix cache has
  double sent = 0;
  double firstTokenAt = -1;
  double answered = 0;  ///< as of the step `since`
  qint64 since = 0;
  int cached = 0;
  int stay = 0;     ///< counts its stays in a batch, so that entries of earlier ones can be told
  int replica = 0;  ///< in its group
  int group = 0;
  bool isTransferred = false;

  [[nodiscard]] double tokens() const { return lengths.prompt + answered; }
  [[nodiscard]] int uncached() const { return static_cast<int>(tokens()) - cached; }
};

/// What a replica may take on. With several stages, these are of one batch in flight.
struct SchedulerLimits {
  double cacheTokens = 0;
  int stepTokens = 0;
  int stepSequences = 0;
  Admission admission = Admission::Preempt;
  double tokensPerStep = 1;  ///< of an answer
  bool onlyPrefills = false;
};

/// What became of requests, by their index. Whoever reads a list clears it.
struct RequestNews {
  std::vector<int> prefilled;  ///< they have left, to be decoded elsewhere
  std::vector<int> begun;      ///< their context is cached, and has given a token
  std::vector<int> ended;
  int preempted = 0;
};

/// One replica's continuous batching with chunked prefill. It knows no time.
class Scheduler {
 public:
  /// All three must outlive it.
  Scheduler(const SchedulerLimits& limits, std::vector<ServedRequest>& requests, RequestNews& news)
      : limits_(&limits), requests_(&requests), news_(&news) {}

  /// True if no other request is waiting.
  bool enqueue(int id);
  /// Makes room in the cache, admits what fits, and spends the step's tokens.
  Batch nextBatch();
  /// How many steps can follow with the same answers and no prompts.
  double unchangedSteps();
  void finishSteps(int count);

  [[nodiscard]] int decodes() const { return decodes_; }
  [[nodiscard]] int running() const { return decodes_ + static_cast<int>(prefilling_.size()); }
  [[nodiscard]] double heldTokens() const { return held_; }

 private:
  struct Entry {
    qint64 lastStep;
    int request;
    int stay;

    auto operator<=>(const Entry&) const = default;
  };

  [[nodiscard]] ServedRequest& request(int id) const { return (*requests_)[id]; }
  [[nodiscard]] bool isStale(const Entry& entry) const {
    return request(entry.request).stay != entry.stay;
  }
  [[nodiscard]] double growthPerStep() const { return decodes_ * limits_->tokensPerStep; }
  [[nodiscard]] double reservationOf(const ServedRequest& one) const;
  [[nodiscard]] bool fits(const ServedRequest& one) const;
  void addChunk(Batch& batch, ServedRequest& one) const;
  void startDecoding(int id);
  void stopDecoding(ServedRequest& one);
  void release(ServedRequest& one);
  void preemptNewest();
  void dropStale();

  const SchedulerLimits* limits_;
  std::vector<ServedRequest>* requests_;
  RequestNews* news_;
  std::deque<int> waiting_;
  std::deque<int> prefilling_;  ///< admitted, and not yet cached in full
  MinHeap<Entry> byEnd_;        ///< the answers under way
  std::vector<Entry> byAge_;
  int decodes_ = 0;
  double context_ = 0;
  double held_ = 0;
  double reserved_ = 0;
  qint64 steps_ = 0;
};

}  // namespace weft
