#include "simengine/transport/back_pressure.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <unordered_map>

#include "model/core/integers.h"

namespace weft {
namespace {

constexpr double noLimit = std::numeric_limits<double>::infinity();

/// Finds the waits by turns: demands are passed downstream, and waits upstream. A wait is in
/// seconds for each byte of threshold, so it is the inverse of a rate.
class BackPressure {
 public:
  BackPressure(const std::vector<double>& capacities, const std::vector<PathFlow>& flows)
      : rates_(flows.size()) {
    std::unordered_map<int, int> queueOf;
    for (const PathFlow& flow : flows) {
      firstHop_.push_back(countOf(hops_));
      for (int i = 0; i < countOf(flow.links); ++i) {
        const auto [entry, isNew] = queueOf.try_emplace(flow.links[i], countOf(queues_));
        if (isNew) queues_.push_back({.capacity = capacities[flow.links[i]]});
        queues_[entry->second].depth = std::max(queues_[entry->second].depth, i);
        if (i > 0) hops_.back().next = entry->second;
        hops_.push_back({.queue = entry->second, .previous = i > 0 ? hops_.back().queue : -1});
      }
    }
    firstHop_.push_back(countOf(hops_));
  }

  void balance(const std::vector<int>& running, const CancelToken& cancel) {
    constexpr int mostRounds = 20;
    constexpr double tolerance = 2e-3;
    enter(running);
    for (int round = 0; round < mostRounds; ++round) {
      cancel.throwIfCancelled();
      for (const int queue : busy_) passDemand(queues_[queue]);
      for (int i = countOf(busy_) - 1; i >= 0; --i) passWait(queues_[busy_[i]]);
      if (updateRates(running) < tolerance && round > 0) break;
    }
  }

  [[nodiscard]] double rate(int flow) const { return rates_[flow]; }

 private:
  struct Hop {
    int queue = 0;
    int previous = -1;
    int next = -1;
    double part = 0;  ///< of what the link carries
  };
  struct Input {
    int queue = 0;
    double part = 0;       ///< of what that link carries, what comes here
    double otherWait = 0;  ///< its mean wait, less what this queue adds
  };
  struct Queue {
    double capacity = 0;
    int depth = 0;
    std::vector<int> hops;
    std::vector<Input> inputs;
    double wait = 0;
    double waitBeyond = 0;  ///< the mean of its flows, in the next switch
    double demand = 0;      ///< what it would carry if it were not paused
    int inputSlot = -1;     ///< scratch, while a later queue gathers its inputs

    /// A cycle of waits would grow without end; it is reported as a deadlock elsewhere.
    [[nodiscard]] double limit(double rate, double meanWait) const {
      return meanWait * rate > 1 ? std::max(1 / meanWait, 1e-9 * capacity) : rate;
    }
  };

  void enter(const std::vector<int>& running) {
    for (const int queue : busy_) queues_[queue].hops.clear();
    busy_.clear();
    for (const int flow : running) {
      for (int hop = firstHop_[flow]; hop < firstHop_[flow + 1]; ++hop) {
        Queue& queue = queues_[hops_[hop].queue];
        if (queue.hops.empty()) busy_.push_back(hops_[hop].queue);
        queue.hops.push_back(hop);
      }
    }
    std::ranges::stable_sort(busy_, {}, [&](int queue) { return queues_[queue].depth; });
    for (const int index : busy_) {
      Queue& queue = queues_[index];
      queue.demand = queue.capacity;
      for (const int hop : queue.hops) hops_[hop].part = 1.0 / countOf(queue.hops);
    }
  }

  void passDemand(Queue& queue) {
    queue.inputs.clear();
    if (queue.depth > 0) {
      double total = 0;
      for (const int hop : queue.hops) {
        Queue& from = queues_[hops_[hop].previous];
        if (from.inputSlot < 0) {
          from.inputSlot = countOf(queue.inputs);
          queue.inputs.push_back({hops_[hop].previous});
        }
        queue.inputs[from.inputSlot].part += hops_[hop - 1].part;
        total += hops_[hop].part = hops_[hop - 1].part * from.limit(from.demand, from.waitBeyond);
      }
      for (const int hop : queue.hops) hops_[hop].part /= total;
      for (const Input& input : queue.inputs) queues_[input.queue].inputSlot = -1;
      noteOtherWaits(queue);
      queue.demand = std::min(queue.capacity, arriving(queue, 0));
    }
    queue.waitBeyond = 0;
    for (const int hop : queue.hops) {
      if (hops_[hop].next >= 0) queue.waitBeyond += hops_[hop].part * queues_[hops_[hop].next].wait;
    }
  }

  /// Finds the wait at which just as much arrives as can leave.
  void passWait(Queue& queue) {
    noteOtherWaits(queue);
    const double leaving = queue.limit(queue.capacity, queue.waitBeyond);
    queue.wait = 0;
    if (arriving(queue, 0) > leaving * (1 + 1e-6)) {
      double low = 0;
      queue.wait = countOf(queue.inputs) / leaving;
      for (int i = 0; i < 40 && queue.wait - low > 1e-5 * queue.wait; ++i) {
        const double middle = (low + queue.wait) / 2;
        (arriving(queue, middle) > leaving ? low : queue.wait) = middle;
      }
    }
    for (const Input& input : queue.inputs)
      queues_[input.queue].waitBeyond = input.otherWait + input.part * queue.wait;
  }

  void noteOtherWaits(Queue& queue) const {
    for (Input& input : queue.inputs)
      input.otherWait = std::max(0.0, queues_[input.queue].waitBeyond - input.part * queue.wait);
  }

  [[nodiscard]] double arriving(const Queue& queue, double wait) const {
    double sum = 0;
    for (const Input& input : queue.inputs) {
      const Queue& from = queues_[input.queue];
      sum += input.part * from.limit(from.demand, input.otherWait + input.part * wait);
    }
    return sum;
  }

  /// A flow gets its least part along the path, so no link is overfull even before the waits agree.
  /// Returns the largest relative change.
  double updateRates(const std::vector<int>& running) {
    double change = 0;
    for (const int flow : running) {
      double least = noLimit;
      for (int hop = firstHop_[flow]; hop < firstHop_[flow + 1]; ++hop) {
        const Queue& queue = queues_[hops_[hop].queue];
        least = std::min(least, hops_[hop].part * queue.limit(queue.demand, queue.waitBeyond));
      }
      change = std::max(change, std::abs(rates_[flow] / least - 1));
      rates_[flow] = least;
    }
    return change;
  }

  std::vector<Hop> hops_;
  std::vector<int> firstHop_;
  std::vector<Queue> queues_;
  std::vector<int> busy_;  ///< upstream first
  std::vector<double> rates_;
};

}  // namespace

std::vector<double> finishUnderBackPressure(const std::vector<double>& capacities,
                                            const std::vector<PathFlow>& flows,
                                            const CancelToken& cancel) {
  // Finishes this close together, as a share of the time since the last start, make one event.
  constexpr double closeTogether = 0.002;
  BackPressure network(capacities, flows);
  std::vector<int> waiting(flows.size());
  std::iota(waiting.begin(), waiting.end(), 0);
  std::ranges::stable_sort(waiting, std::greater(), [&](int flow) { return flows[flow].start; });
  std::vector<double> left(flows.size());
  std::vector<double> finish(flows.size());
  std::vector<int> running;
  double now = 0;
  double lastStart = 0;
  while (!waiting.empty() || !running.empty()) {
    if (running.empty()) now = flows[waiting.back()].start;
    for (; !waiting.empty() && flows[waiting.back()].start <= now; waiting.pop_back()) {
      running.push_back(waiting.back());
      left[waiting.back()] = flows[waiting.back()].size;
      lastStart = now;
    }
    network.balance(running, cancel);
    double step = noLimit;
    for (const int flow : running) step = std::min(step, left[flow] / network.rate(flow));
    step += closeTogether * (now + step - lastStart);
    const double nextStart = waiting.empty() ? noLimit : flows[waiting.back()].start;
    step = std::min(step, nextStart - now);
    std::erase_if(running, [&](int flow) {
      const double needed = left[flow] / network.rate(flow);
      finish[flow] = now + needed;
      left[flow] -= step * network.rate(flow);
      return needed <= step;
    });
    now = step == nextStart - now ? nextStart : now + step;
  }
  return finish;
}

}  // namespace weft
