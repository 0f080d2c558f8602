#include "views/canvas/wire_source.h"

#include <QThread>
#include <QThreadPool>

#include "model/core/thread_fence.h"

namespace weft {

void WireSource::update() {
  const Evaluation& latest = document_.evaluator().latest();
  const ViewOptions& view = document_.view();
  if (latest.inventory == requested_.inventory && latest.simulation == requested_.simulation &&
      view.overlay == overlay_ && view.custom == custom_)
    return;
  requested_ = latest;
  overlay_ = view.overlay;
  custom_ = view.custom;
  if (!latest.inventory) {
    task_.cancel();
    wires_.reset();
    return onArrival_();
  }
  // The simulation is usually moments behind; waiting for it spares a flash of cold wires.
  const bool waits = !latest.simulation && wires_ && !wires_->values.ofLink.empty();
  task_.start(
      [latest, waits, overlay = overlay_, custom = custom_](const CancelToken& cancel) {
        for (int slice = 0; waits && slice < 30; ++slice) {
          QThread::msleep(5);
          cancel.throwIfCancelled();
        }
        if (!custom && overlay) return packWires(latest, *overlay, cancel);
        WireSet wires = packWires(latest, custom ? custom->values : LinkValues{}, cancel);
        if (custom) {
          wires.title = custom->title;
          wires.fullScaleText = custom->format(custom->values.fullScale);
        }
        return wires;
      },
      [this](WireSet wires) {
        // The old wires may be the last to hold a large fabric, which takes a while to free.
        releaseToThread([this] {
          QThreadPool::globalInstance()->start([old = wires_.release()] {
            acquireFromThread();
            delete old;
          });
        });
        wires_ = std::make_unique<WireSet>(std::move(wires));
        onArrival_();
      });
}

}  // namespace weft
