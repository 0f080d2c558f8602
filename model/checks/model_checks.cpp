#include "model/checks/checks.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

constexpr FindingKind unknownModelParts{
    "model-not-understood", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "Parts of the model are not understood"),
    QT_TRANSLATE_NOOP("Weft",
                      "Its config.json has %1. Weft counts ordinary layers in their place, so "
                      "sizes and times may be far off.")};
constexpr FindingKind quantisedModel{
    "quantised-model", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "The model's weights are quantised to %1 bits"),
    QT_TRANSLATE_NOOP("Weft",
                      "Serving keeps them as narrow as they are. Training sizes and times them as "
                      "precision=%2.")};

int bitsOf(Precision precision) {
  switch (precision) {
    case Precision::Fp4:
      return 4;
    case Precision::Fp8:
    case Precision::Mxfp8:
      return 8;
    case Precision::Fp16:
    case Precision::Bf16:
      break;
  }
  return 16;
}

}  // namespace

void checkModel(const Scenario& scenario, const Inventory& /*inventory*/, Findings& findings) {
  const ModelShape& model = scenario.model;
  if (!model.unknown.isEmpty())
    findings.push_back({&unknownModelParts, {}, {model.unknown.join(", ")}});
  const Precision precision = scenario.settings.get(setting::precision);
  if (model.weightBits > 0 && model.weightBits != bitsOf(precision))
    findings.push_back({&quantisedModel, {}, {Value::count(model.weightBits), nameOf(precision)}});
}

}  // namespace weft
