#include "simengine/analysis/sweep/sweep_plan.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include "model/catalog/model_json.h"
#include "model/catalog/part_json.h"
#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "model/design/design_json.h"
#include "model/editing/variants.h"

namespace weft {
namespace {

[[noreturn]] void refuseSize() {
  throw InputError(Tr::tr("A sweep holds at most %1 designs.").arg(formatCount(mostSweepDesigns)));
}

QStringList rangeValues(const SettingSpec& spec, const QRegularExpressionMatch& range) {
  const bool isGeometric = range.captured(3) == "*";
  const double first = spec.canonical(range.captured(1)).toDouble();
  const double last = spec.canonical(range.captured(2)).toDouble();
  const double step = range.captured(3).isEmpty() ? 1 : range.captured(4).toDouble();
  if (last < first || !(step > (isGeometric ? 1 : 0)) || !std::isfinite(step) ||
      (isGeometric && first <= 0))
    throw InputError(Tr::tr("\"%1\" is not a rising range such as 1..4, 100..400+100 or 1..16*2.")
                         .arg(range.captured()));
  const double steps =
      isGeometric ? std::log(last / first) / std::log(step) : (last - first) / step;
  if (steps >= mostSweepDesigns) refuseSize();
  QStringList values;
  for (int i = 0; i <= steps + 1e-9; ++i)
    values << QString::number(isGeometric ? first * std::pow(step, i) : first + step * i, 'g', 12);
  return values;
}

}  // namespace

SweepAxis SweepAxis::parse(const QString& key, const QString& values, const Catalog& catalog) {
  SweepAxis axis{&settingByKey(key)};
  const SettingSpec& spec = *axis.spec;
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
  if (axis.values.isEmpty())
    throw InputError(Tr::tr("Give the values that %1 is to take.").arg(spec.key));
  return axis;
}

bool SweepAxis::changesTheWork() const {
  return spec == &setting::model || spec == &setting::tokens ||
         spec->topic == SettingTopic::ModelShape;
}

SweepPlan::SweepPlan(Scenario base, std::vector<SweepAxis> axes, std::vector<Assignment> fixed)
    : base_(std::move(base)), axes_(std::move(axes)), fixed_(std::move(fixed)) {
  if (axes_.empty()) throw InputError(Tr::tr("Name at least one setting to vary."));
  for (const SweepAxis& axis : axes_) {
    if (std::ranges::count(axes_, axis.spec, &SweepAxis::spec) > 1)
      throw InputError(Tr::tr("%1 is varied twice.").arg(axis.spec->key));
    if (axis.spec == &setting::currency)
      throw InputError(Tr::tr("Costs in different currencies cannot be compared."));
    if (axis.spec->resizes && !base_.design.isSized)
      throw InputError(Tr::tr("This design was drawn or imported, so %1 does not change it.")
                           .arg(axis.spec->key));
    if (size_ * axis.values.size() > mostSweepDesigns) refuseSize();
    size_ *= countOf(axis.values);
  }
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

Outcome SweepPlan::evaluateDesign(int design, Depth depth, const CancelToken& cancel) const {
  return outcomeAfter(
      base_, [&](Scenario& scenario) { applySettings(scenario, assignments(design)); }, cancel,
      depth == Depth::Simulated);
}

QString SweepPlan::fingerprint() const {
  QCryptographicHash hash(QCryptographicHash::Sha256);
  const auto add = [&](const QJsonObject& json) { hash.addData(compactJson(json)); };
  add(toJson(base_.design));
  add(toJson(base_.model));
  for (const Part* part : base_.catalog.all()) add(toJson(*part));
  for (const auto& [key, content] : base_.attachments.asKeyValueRange()) add({{key, content}});
  for (const auto& [key, value] : base_.settings.stored().asKeyValueRange()) add({{key, value}});
  for (const auto& [key, value] : fixed_) add({{key, value}});
  for (const SweepAxis& axis : axes_)
    add({{axis.spec->key, QJsonArray::fromStringList(axis.values)}});
  return hash.result().toHex().left(32);
}

std::vector<SweepAxis> usualSearchAxes(const Catalog& catalog) {
  std::vector<SweepAxis> axes;
  for (const auto& [key, values] :
       {std::pair("vendor", "all"), std::pair("transport", "all"), std::pair("wiring", "rail,tor"),
        std::pair("oversubscription", "1..4")})
    axes.push_back(SweepAxis::parse(key, values, catalog));
  return axes;
}

}  // namespace weft
