#include "simengine/analysis/sweep/sweep_plan.h"

#include <algorithm>
#include <cmath>

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>
#include <QRegularExpression>

#include "model/checks/simulation/sweep.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/editing/apply_settings.h"
#include "model/editing/variants.h"
#include "model/io/store/fingerprint.h"
#include "model/sizing/drawn_shape.h"

namespace weft {
namespace {

[[noreturn]] void refuseSize() {
  refuse(refusal::sweepTooLarge, {Value::count(mostSweepDesigns)});
}

QStringList rangeValues(const SettingSpec& spec, const QRegularExpressionMatch& range) {
  const bool isGeometric = range.captured(3) == "*";
  const double first = spec.canonical(range.captured(1)).toDouble();
  const double last = spec.canonical(range.captured(2)).toDouble();
  const double step = range.captured(3).isEmpty() ? 1 : range.captured(4).toDouble();
  if (last < first || !(step > (isGeometric ? 1 : 0)) || !std::isfinite(step) ||
      (isGeometric && first <= 0))
    refuse(refusal::notARisingRange, {range.captured()});
  const double steps =
      isGeometric ? std::log(last / first) / std::log(step) : (last - first) / step;
  if (steps >= mostSweepDesigns) refuseSize();
  QStringList values;
  for (int i = 0; i <= steps + 1e-9; ++i)
    values << QString::number(isGeometric ? first * std::pow(step, i) : first + step * i, 'g', 12);
  return values;
}

}  // namespace

SweepAxis SweepAxis::parse(const SettingSpec& spec, const QString& values, const Catalog& catalog) {
  SweepAxis axis{&spec};
  const bool isNumber = spec.kind == ValueKind::Integer || spec.kind == ValueKind::Number ||
                        spec.kind == ValueKind::Ratio;
  const QRegularExpression rangeForm(R"(^(.+?)\.\.(.+?)(?:([+*])([\d.]+))?$)");
  for (const QString& typed : values.split(values.contains(';') ? ';' : ',', Qt::SkipEmptyParts)) {
    const QString item = typed.trimmed();
    QStringList meant{item};
    if (const auto range = rangeForm.match(item); isNumber && range.hasMatch())
      meant = rangeValues(spec, range);
    if (item == "all" && !everyValue(spec, catalog).isEmpty()) meant = everyValue(spec, catalog);
    for (const QString& value : meant) axis.values << spec.canonical(value);
    if (axis.values.size() > mostSweepDesigns) refuseSize();
  }
  axis.values.removeDuplicates();
  if (axis.values.isEmpty()) refuse(refusal::axisWithoutValues, {spec.key});
  return axis;
}

bool SweepAxis::changesTheWork() const {
  return spec == &setting::model || spec == &setting::tokens ||
         spec->topic == SettingTopic::ModelShape;
}

SweepPlan::SweepPlan(Scenario base, std::vector<SweepAxis> axes, std::vector<Assignment> fixed)
    : base_(std::move(base)), axes_(std::move(axes)), fixed_(std::move(fixed)) {
  if (axes_.empty()) refuse(refusal::sweepWithoutAxes);
  for (const SweepAxis& axis : axes_) {
    if (std::ranges::count(axes_, axis.spec, &SweepAxis::spec) > 1)
      refuse(refusal::variedTwice, {axis.spec->key});
    if (axis.spec == &setting::currency) refuse(refusal::currencyVaried);
    if (axis.spec->resizes && !base_.design.isSized && !isDrawing(base_.design))
      refuse(refusal::axisNeedsSizedDesign, {axis.spec->key});
    if (size_ * axis.values.size() > mostSweepDesigns) refuseSize();
    size_ *= countOf(axis.values);
  }
}

bool SweepPlan::variesTheWork() const {
  return std::ranges::any_of(axes_, &SweepAxis::changesTheWork);
}

std::vector<Assignment> SweepPlan::varied(int design) const {
  std::vector<Assignment> chosen(axes_.size());
  for (int i = countOf(axes_) - 1; i >= 0; --i) {
    chosen[i] = {axes_[i].spec->key, axes_[i].values[design % countOf(axes_[i].values)]};
    design /= countOf(axes_[i].values);
  }
  return chosen;
}

std::vector<Assignment> SweepPlan::assignments(int design) const {
  std::vector<Assignment> all = fixed_;
  std::ranges::move(varied(design), std::back_inserter(all));
  return all;
}

Scenario SweepPlan::scenarioOf(int design) const {
  Scenario scenario = base_;
  applySettings(scenario, assignments(design));
  return scenario;
}

Outcome SweepPlan::evaluateDesign(int design, Depth depth, const CancelToken& cancel) const {
  return outcomeAfter(
      base_, [&](Scenario& scenario) { applySettings(scenario, assignments(design)); }, cancel,
      depth);
}

QString SweepPlan::fingerprint() const {
  constexpr int digits = 32;
  QByteArray content;
  QDataStream stream(&content, QIODevice::WriteOnly);
  stream.setVersion(QDataStream::Qt_6_0);
  stream << fingerprintOf(base_);
  for (const auto& [key, value] : fixed_) stream << key << value;
  for (const SweepAxis& axis : axes_) stream << QString(axis.spec->key) << axis.values;
  return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(digits);
}

std::vector<SweepAxis> usualSearchAxes(const Catalog& catalog) {
  return {SweepAxis::parse(setting::vendor, "all", catalog),
          SweepAxis::parse(setting::transport, "all", catalog),
          SweepAxis::parse(setting::wiring, "rail,tor", catalog),
          SweepAxis::parse(setting::oversubscription, "1..4", catalog)};
}

}  // namespace weft
