#include "simengine/analysis/audit/fitting.h"

#include <algorithm>
#include <cmath>

#include "model/core/integers.h"
#include "model/core/settings/calibration_settings.h"
#include "model/core/settings/traffic_settings.h"

namespace weft {
namespace {

constexpr Bytes mostLatencyBoundSize(0x1p16);
/// In the mean error, for a change to be worth making.
constexpr double leastGain = 0.01;
/// Outside these, the gap has some other cause than the switches.
constexpr double leastHopMicroseconds = 0.1;
constexpr double mostHopMicroseconds = 20;
constexpr Bytes leastBandwidthBoundSize(0x1p26);
/// A larger loss is a fault to find, such as a dead rail, and a setting would hide it.
constexpr int leastEfficiencyPercent = 60;

class SettingsFitter {
 public:
  SettingsFitter(const RunPredictor& predictor, const NcclRun& run, Settings settings,
                 const CancelToken& cancel)
      : predictor_(predictor), cancel_(cancel), best_(std::move(settings)) {
    for (const NcclRow& row : run.rows) {
      if (row.size >= Bytes(1) && row.size <= largestPredictedSize && row.time > Seconds())
        rows_.push_back(row);
    }
    std::ranges::stable_sort(rows_, {}, &NcclRow::size);
    error_ = errorOf(best_);
  }

  [[nodiscard]] const Settings& best() const { return best_; }
  [[nodiscard]] double error() const { return error_; }

  void consider(const SettingSpec& spec, const QString& value) {
    const Settings trial = with(spec, value);
    const double error = errorOf(trial);
    if (error > error_ - leastGain) return;
    best_ = trial;
    error_ = error;
  }

  /// Time is close to linear in the latency of a hop, so two trials give it.
  void fitHopLatency() {
    std::vector<NcclRow> small;
    std::ranges::copy_if(rows_, std::back_inserter(small),
                         [](const NcclRow& row) { return row.size <= mostLatencyBoundSize; });
    if (small.empty()) return;
    std::ranges::sort(small, {}, &NcclRow::time);
    const NcclRow& row = small[small.size() / 2];
    const auto timeAt = [&](const QString& hop) {
      return predictor_.times(with(setting::hopLatency, hop), {row.size}, cancel_)[0];
    };
    const Seconds atOne = timeAt("1");
    const Seconds slope = timeAt("2") - atOne;
    if (slope <= Seconds()) return;
    const double fitted = 1 + (row.time - atOne) / slope;
    if (fitted < leastHopMicroseconds || fitted > mostHopMicroseconds) return;
    consider(setting::hopLatency, QString::number(fitted, 'g', 3));
  }

  /// By bisection, since PCIe or the scale-up links may set the pace until the network is slower.
  void fitLinkEfficiency() {
    if (rows_.empty() || rows_.back().size < leastBandwidthBoundSize) return;
    const NcclRow& row = rows_.back();
    const auto share = [](int percent) { return QString::number(percent / 100.0); };
    const auto isFastEnough = [&](int percent) {
      return predictor_.times(with(setting::linkEfficiency, share(percent)), {row.size},
                              cancel_)[0] <= row.time;
    };
    int slow = leastEfficiencyPercent - 1;
    int fast = 100;
    if (isFastEnough(slow)) return;
    while (fast - slow > 1) {
      const int middle = (slow + fast) / 2;
      (isFastEnough(middle) ? fast : slow) = middle;
    }
    consider(setting::linkEfficiency, share(fast));
  }

 private:
  [[nodiscard]] Settings with(const SettingSpec& spec, const QString& value) const {
    Settings trial = best_;
    trial.set(spec, value);
    return trial;
  }

  [[nodiscard]] double errorOf(const Settings& settings) const {
    std::vector<Bytes> sizes;
    sizes.reserve(rows_.size());
    for (const NcclRow& row : rows_) sizes.push_back(row.size);
    if (sizes.empty()) return 0;
    const std::vector<Seconds> times = predictor_.times(settings, sizes, cancel_);
    double sum = 0;
    for (int i = 0; i < countOf(rows_); ++i) sum += std::abs(std::log(times[i] / rows_[i].time));
    return std::expm1(sum / countOf(rows_));
  }

  const RunPredictor& predictor_;
  const CancelToken& cancel_;
  std::vector<NcclRow> rows_;
  Settings best_;
  double error_ = 0;
};

}  // namespace

Calibration fitSettings(const RunPredictor& predictor, const NcclRun& run, const Settings& settings,
                        const CancelToken& cancel) {
  SettingsFitter fitter(predictor, run, settings, cancel);
  Calibration calibration{.errorBefore = fitter.error()};
  if (predictor.servers() > 1) {
    fitter.fitHopLatency();
    for (const Balancing balancing : {Balancing::Ecmp, Balancing::Flowlet, Balancing::Spray})
      fitter.consider(setting::balancing, nameOf(balancing));
    fitter.fitLinkEfficiency();
  }
  calibration.errorAfter = fitter.error();
  for (const auto& [key, value] : fitter.best().stored().asKeyValueRange()) {
    if (value != settings.stored().value(key))
      calibration.changes.push_back({key, settings.stored().value(key), value});
  }
  return calibration;
}

}  // namespace weft
