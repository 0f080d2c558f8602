#include "views/document/evaluator.h"

#include "model/editing/alike.h"

namespace weft {

void Evaluator::update(const Scenario& scenario) {
  auto next = std::make_shared<Scenario>(scenario);
  next->layout = {};
  if (scenario_ && *scenario_ == *next) return;
  isSimulationStale_ |= !scenario_ || !simulateAlike(*scenario_, *next);
  scenario_ = std::move(next);
  startInventory();
}

void Evaluator::stop() {
  task_.cancel();
  onProgress_();
}

void Evaluator::restart() {
  isSimulationStale_ = true;
  startInventory();
  onProgress_();
}

void Evaluator::startInventory() {
  isInventoryStale_ = true;
  failure_.clear();
  task_.start(
      [scenario = scenario_](const CancelToken& cancel) {
        return std::make_shared<const Inventory>(takeInventory(*scenario, cancel));
      },
      [this](const std::shared_ptr<const Inventory>& inventory) {
        isInventoryStale_ = false;
        latest_ = {inventory, isSimulationStale_ ? nullptr : complete_.simulation};
        if (isSimulationStale_) {
          startSimulation();
        } else {
          complete_ = latest_;
        }
        onProgress_();
      },
      [this](const QString& message) { fail(message); });
}

void Evaluator::startSimulation() {
  task_.start(
      [scenario = scenario_, inventory = latest_.inventory](const CancelToken& cancel) {
        return std::make_shared<const Simulation>(simulate(*scenario, *inventory, cancel));
      },
      [this](const std::shared_ptr<const Simulation>& simulation) {
        isSimulationStale_ = false;
        latest_.simulation = simulation;
        complete_ = latest_;
        onProgress_();
      },
      [this](const QString& message) { fail(message); });
}

void Evaluator::fail(const QString& message) {
  failure_ = message;
  onProgress_();
}

}  // namespace weft
