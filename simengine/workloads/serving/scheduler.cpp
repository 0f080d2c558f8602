#include "simengine/workloads/serving/scheduler.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace weft {
namespace {

/// The share of the cache that admission leaves free, so that answers can grow for a while.
constexpr double cacheWatermark = 0.01;
/// Steps without a change in the batch are taken together, while contexts grow by this share.
constexpr double strideGrowth = 1.0 / 32;

}  // namespace

bool Scheduler::enqueue(int id) {
  waiting_.push_back(id);
  return waiting_.size() == 1;
}

double Scheduler::reservationOf(const ServedRequest& one) const {
  return one.lengths.prompt + (limits_->onlyPrefills ? 0 : one.lengths.answer);
}

bool Scheduler::fits(const ServedRequest& one) const {
  if (running() == 0) return true;
  if (running() >= limits_->stepSequences) return false;
  return limits_->admission == Admission::Reserve
             ? reserved_ + reservationOf(one) <= limits_->cacheTokens
             : held_ + growthPerStep() + one.tokens() <=
                   limits_->cacheTokens * (1 - cacheWatermark);
}

void Scheduler::release(ServedRequest& one) {
  held_ -= one.tokens();
  reserved_ -= reservationOf(one);
  ++one.stay;
}

void Scheduler::startDecoding(int id) {
  ServedRequest& one = request(id);
  news_->begun.push_back(id);
  ++one.answered;
  ++held_;
  if (one.answered >= one.lengths.answer) {
    release(one);
    news_->ended.push_back(id);
    return;
  }
  one.since = steps_;
  const double left = std::ceil((one.lengths.answer - one.answered) / limits_->tokensPerStep);
  const Entry entry{steps_ + static_cast<qint64>(left), id, one.stay};
  byEnd_.push(entry);
  byAge_.push_back(entry);
  ++decodes_;
  context_ += one.tokens();
}

void Scheduler::stopDecoding(ServedRequest& one) {
  one.answered += static_cast<double>(steps_ - one.since) * limits_->tokensPerStep;
  --decodes_;
  context_ -= one.tokens();
}

/// It gives up its cache, and is prefilled again with what it has answered so far.
void Scheduler::preemptNewest() {
  int id = 0;
  if (prefilling_.empty()) {
    while (isStale(byAge_.back())) byAge_.pop_back();
    id = byAge_.back().request;
    stopDecoding(request(id));
  } else {
    id = prefilling_.back();
    prefilling_.pop_back();
  }
  release(request(id));
  request(id).cached = request(id).prefix;
  waiting_.push_front(id);
  ++news_->preempted;
}

void Scheduler::addChunk(Batch& batch, ServedRequest& one) const {
  const int room = limits_->stepTokens - decodes_ - static_cast<int>(batch.prefillTokens);
  const int chunk = std::clamp(room, 0, one.uncached());
  batch.prefillTokens += chunk;
  batch.prefillPairs += chunk * (one.cached + chunk / 2.0);
  one.cached += chunk;
  batch.prefillsEnded += one.uncached() == 0 ? 1 : 0;
}

// What the answers leave of the step's tokens goes to prompts, oldest first.
Batch Scheduler::nextBatch() {
  bool mayAdmit = true;
  while (held_ + growthPerStep() > limits_->cacheTokens && running() > 1) {
    preemptNewest();
    mayAdmit = false;
  }
  Batch batch;
  for (const int id : prefilling_) addChunk(batch, request(id));
  while (mayAdmit && !waiting_.empty() && decodes_ + batch.prefillTokens < limits_->stepTokens &&
         fits(request(waiting_.front()))) {
    const int id = waiting_.front();
    ServedRequest& one = request(id);
    waiting_.pop_front();
    held_ += one.tokens();
    reserved_ += reservationOf(one);
    if (one.uncached() == 0) {
      startDecoding(id);
    } else {
      prefilling_.push_back(id);
      addChunk(batch, one);
    }
  }
  batch.decodes = decodes_;
  batch.context = decodes_ > 0 ? context_ : 0;
  return batch;
}

void Scheduler::dropStale() {
  while (!byEnd_.empty() && isStale(byEnd_.top())) byEnd_.pop();
}

double Scheduler::unchangedSteps() {
  if (decodes_ == 0) return std::numeric_limits<double>::infinity();
  dropStale();
  return std::min({static_cast<double>(byEnd_.top().lastStep - steps_),
                   (limits_->cacheTokens - held_) / growthPerStep(),
                   std::max(1 / strideGrowth, strideGrowth * context_ / growthPerStep())});
}

void Scheduler::finishSteps(int count) {
  steps_ += count;
  held_ += count * growthPerStep();
  context_ += count * growthPerStep();
  for (dropStale(); !byEnd_.empty() && byEnd_.top().lastStep == steps_; dropStale()) {
    const int id = byEnd_.top().request;
    stopDecoding(request(id));
    release(request(id));
    news_->ended.push_back(id);
  }
  while (!prefilling_.empty() && request(prefilling_.front()).uncached() == 0) {
    const int id = prefilling_.front();
    prefilling_.pop_front();
    if (limits_->onlyPrefills) {
      release(request(id));
      news_->prefilled.push_back(id);
    } else {
      startDecoding(id);
    }
  }
}

}  // namespace weft
