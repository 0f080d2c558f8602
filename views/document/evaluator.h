#pragma once

#include <optional>

#include "simengine/study/study.h"
#include "views/document/latest_task.h"

namespace weft {

/// Keeps one variant's figures up to date in the background: first the inventory, then the
/// simulation.
class Evaluator {
 public:
  explicit Evaluator(std::function<void()> onProgress) : onProgress_(std::move(onProgress)) {}

  /// Does only the work that the change calls for: none for a move, no simulation for a price.
  void update(const Scenario& scenario);
  void stop();
  void restart();

  [[nodiscard]] const Study& study() const { return *study_; }
  /// The newest inventory, with a simulation only once that of the same design has arrived.
  [[nodiscard]] const Evaluation& latest() const { return latest_; }
  /// The newest inventory and simulation that belong together.
  [[nodiscard]] const Evaluation& complete() const { return complete_; }
  [[nodiscard]] bool isInventoryStale() const { return isInventoryStale_; }
  [[nodiscard]] bool isSimulationStale() const { return isSimulationStale_; }
  [[nodiscard]] bool isBusy() const { return task_.isRunning(); }
  [[nodiscard]] const QString& failure() const { return failure_; }

 private:
  void startInventory();
  void startSimulation();
  void fail(const QString& message);

  std::function<void()> onProgress_;
  std::optional<Study> study_;
  Evaluation latest_;
  Evaluation complete_;
  bool isInventoryStale_ = true;
  bool isSimulationStale_ = true;
  QString failure_;
  LatestTask task_;
};

}  // namespace weft
