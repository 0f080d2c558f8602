#include "tests/simengine/flow/water_filling.h"

#include <algorithm>
#include <limits>

namespace weft::test {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

std::vector<double> waterFill(const FlowProblem& problem, std::vector<int> rising) {
  std::vector<double> rates(problem.transferCount());
  std::vector<double> spare = problem.capacities();
  while (!rising.empty()) {
    std::vector<double> demand(spare.size());
    for (const int i : rising) {
      for (const auto [resource, share] : problem.footprint(i))
        demand[resource] += share * problem.transfer(i).weight;
    }
    double rise = infinity;
    for (int r = 0; r < countOf(spare); ++r) {
      if (demand[r] > 0) rise = std::min(rise, spare[r] / demand[r]);
    }
    for (int r = 0; r < countOf(spare); ++r) spare[r] -= rise * demand[r];
    for (const int i : rising) rates[i] += rise * problem.transfer(i).weight;
    const auto isFull = [&](Share share) {
      return spare[share.resource] <= 1e-12 * problem.capacities()[share.resource];
    };
    std::erase_if(rising, [&](int i) { return std::ranges::any_of(problem.footprint(i), isFull); });
  }
  return rates;
}

}  // namespace

std::vector<double> plainFinishTimes(const FlowProblem& problem) {
  const int count = problem.transferCount();
  std::vector<double> finish(count, infinity);
  std::vector<double> sent(count);
  for (double now = 0; std::ranges::count(finish, infinity) > 0;) {
    std::vector<int> running;
    double next = infinity;
    for (int i = 0; i < count; ++i) {
      if (problem.transfer(i).start > now) {
        next = std::min(next, problem.transfer(i).start);
      } else if (finish[i] == infinity) {
        running.push_back(i);
      }
    }
    const std::vector<double> rates = waterFill(problem, running);
    const auto due = [&](int i) { return now + (problem.transfer(i).size - sent[i]) / rates[i]; };
    for (const int i : running) next = std::min(next, due(i));
    for (const int i : running) {
      if (due(i) <= next) finish[i] = next;
      sent[i] += rates[i] * (next - now);
    }
    now = next;
  }
  return finish;
}

}  // namespace weft::test
