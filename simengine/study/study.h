#pragma once

#include <memory>
#include <typeindex>

#include "simengine/study/evaluation.h"

namespace weft {

/// A scenario with its inventory and its cluster, failures in force included. It is the only way
/// to a simulation, so no page or command can forget a failure or a setting.
///
/// Each result is worked out when it is first asked for. Copies are cheap and share their results,
/// and any thread may use one. Whatever takes a CancelToken throws InputError and Cancelled.
class Study {
 public:
  /// `known` holds what has been worked out for this scenario already.
  explicit Study(Scenario scenario, const Evaluation& known = {});

  [[nodiscard]] const Scenario& scenario() const;
  [[nodiscard]] const Settings& settings() const { return scenario().settings; }

  [[nodiscard]] const Inventory& inventory(const CancelToken& cancel = {}) const;
  /// What is left of the failures in force once the job has got over them, or been stopped.
  [[nodiscard]] const FaultMask& faults(const CancelToken& cancel = {}) const;
  /// As a job finds it that starts after the failures in force.
  [[nodiscard]] const Cluster& cluster(const CancelToken& cancel = {}) const;
  /// Of the scenario's workloads. One that cannot run is a finding, not an error.
  [[nodiscard]] const Simulation& simulation(const CancelToken& cancel = {}) const;

  /// What has been worked out by now. It never waits.
  [[nodiscard]] Evaluation soFar() const;
  /// With the inventory alone.
  [[nodiscard]] Evaluation counted(const CancelToken& cancel = {}) const;
  [[nodiscard]] Evaluation evaluation(const CancelToken& cancel = {}) const;

  /// The design as it was drawn: without the failures in force.
  [[nodiscard]] Study healthy() const;
  /// The same hardware and failures under other settings, none of which may size it again.
  [[nodiscard]] Study with(Settings settings) const;

  /// An analysis may keep its result here, so that all who hold this study run it once between
  /// them. Null until one has, and the first stays. A result must not hold this study, or neither
  /// is ever freed.
  template <class Result>
  [[nodiscard]] std::shared_ptr<const Result> known() const {
    return std::static_pointer_cast<const Result>(recall(typeid(Result)));
  }
  template <class Result>
  void remember(std::shared_ptr<const Result> result) const {
    keep(typeid(Result), std::move(result));
  }

 private:
  struct State;

  explicit Study(std::shared_ptr<State> state) : state_(std::move(state)) {}

  [[nodiscard]] std::shared_ptr<const void> recall(std::type_index type) const;
  void keep(std::type_index type, std::shared_ptr<const void> result) const;

  std::shared_ptr<State> state_;
};

}  // namespace weft
