#include "views/document/evaluator.h"

#include "model/editing/alike.h"

namespace weft {

void Evaluator::update(const Scenario& scenario) {
  Scenario next = scenario;
  next.layout = {};
  if (study_ && study_->scenario() == next) return;
  isSimulationStale_ |= !study_ || !simulateAlike(study_->scenario(), next);
  const Evaluation known{.simulation = isSimulationStale_ ? nullptr : complete_.simulation};
  study_.emplace(std::move(next), known);
  startInventory();
}

void Evaluator::stop() {
  task_.cancel();
  onProgress_();
}

void Evaluator::restart() {
  study_ = Study(study_->scenario());
  isSimulationStale_ = true;
  startInventory();
  onProgress_();
}

void Evaluator::startInventory() {
  isInventoryStale_ = true;
  failure_.clear();
  task_.start(
      [study = *study_](const CancelToken& cancel) { return study.counted(cancel).inventory; },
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
      [study = *study_](const CancelToken& cancel) { return study.evaluation(cancel).simulation; },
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
