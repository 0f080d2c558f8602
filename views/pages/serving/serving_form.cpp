#include "views/pages/serving/serving_form.h"

#include <cmath>
#include <map>

#include "model/core/format.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/pages/serving/serving_files.h"

namespace weft {
namespace {

/// What an empty field stands for now; empty if that is not known.
QString standsFor(const SettingSpec& spec, const Settings& settings, const ServingResult* serving) {
  const auto assumed = [](const QString& value) { return Tr::tr("Assumed: %1").arg(value); };
  const ProfileTraits profile = profileTraits(settings);
  const bool hasFile = settings.isSet(setting::requestFile);
  if (&spec == &setting::ttftTarget) return assumed(formatDuration(profile.ttftTarget));
  if (&spec == &setting::gpuHourPrice) return Tr::tr("From the bill");
  if (&spec == &setting::lengthSpread)
    return hasFile ? Tr::tr("From the file") : assumed(formatPercent(profile.spread));
  if (&spec == &setting::promptTokens)
    return hasFile ? Tr::tr("From the file") : assumed(formatCount(profile.mean.prompt));
  if (&spec == &setting::outputTokens)
    return hasFile ? Tr::tr("From the file") : assumed(formatCount(profile.mean.answer));
  if (serving == nullptr) return {};
  const Demand& demand = serving->demand;
  if (&spec == &setting::concurrency) return demand.arrivals ? "–" : Tr::tr("The ceiling");
  if (&spec == &setting::arrivalRate) return demand.arrivals ? Tr::tr("From the file") : "–";
  const Deployment& plan = serving->plan;
  if (&spec == &setting::engine) return Tr::tr("Auto: %1").arg(choiceTitle(nameOf(plan.engine)));
  if (&spec == &setting::cachePrecision)
    return Tr::tr("Auto: %1").arg(choiceTitle(nameOf(plan.cachePrecision)));
  const Pool& prefill = plan.hasPools() ? plan.prefill : plan.decode;
  const std::map<const SettingSpec*, int> chosen{
      {&setting::servingGpus, plan.gpusGiven},
      {&setting::servingTensor, plan.decode.tensor},
      {&setting::servingPipeline, plan.decode.pipeline},
      {&setting::servingExpert, plan.decode.expert},
      {&setting::servingExpertTensor, plan.decode.tensor},
      {&setting::prefillGpus, plan.prefill.gpuCount()},
      {&setting::prefillTensor, prefill.tensor},
      {&setting::prefillPipeline, prefill.pipeline},
      {&setting::prefillExpert, prefill.expert}};
  return chosen.contains(&spec) ? Tr::tr("Auto: %1").arg(chosen.at(&spec)) : QString();
}

}  // namespace

FieldForm* makeServingForm(Document& document, const std::function<const ServingResult*()>& shown) {
  using namespace setting;
  auto* form = new FieldForm;
  const SettingsSource source = SettingsSource::of(document);
  const auto add = [&](const QString& heading, std::initializer_list<const SettingSpec*> specs) {
    form->addHeading(heading);
    for (const SettingSpec* spec : specs) {
      Field field = settingField(*spec, source);
      if (field.placeholder) {
        field.placeholder = [&document, shown, spec, usual = field.placeholder] {
          const QString value = standsFor(*spec, document.scenario().settings, shown());
          return value.isEmpty() ? usual() : value;
        };
      }
      form->add(std::move(field));
    }
  };
  add(Tr::tr("Serving"), {&workload, &model, &precision});
  add(Tr::tr("Demand"), {&concurrency, &arrivalRate, &burst, &burstLength, &burstPeriod});
  add(Tr::tr("Requests"), {&requestProfile, &promptTokens, &outputTokens, &lengthSpread,
                           &prefixShare, &requestSize, &requestFile});
  QPushButton* load = makeButton(Tr::tr("Load a CSV of requests…"),
                                 [&document, form] { askForRequests(document, form); });
  load->setObjectName("loadRequests");
  form->addWide(load);
  add(Tr::tr("Latency target"), {&ttftTarget, &tpotTarget, &targetPercentile});
  add(Tr::tr("Replicas"),
      {&servingGpus, &servingTensor, &servingPipeline, &servingExpert, &servingExpertTensor});
  add(Tr::tr("Prefill pool"),
      {&prefillGpus, &prefillReplicas, &prefillTensor, &prefillPipeline, &prefillExpert});
  add(Tr::tr("Engine"), {&engine, &cachePrecision, &draftTokens, &draftAcceptance, &stepTokens,
                         &stepSequences, &servingMemory, &admission});
  add(Tr::tr("North-south path"), {&firewalls, &firewallModel, &loadBalancers, &loadBalancerModel});
  add(Tr::tr("Cost and measurements"), {&gpuHourPrice, &measuredReplicas, &requestsPerUser});
  QObject::connect(&document, &Document::changed, form, &FieldForm::refresh);
  return form;
}

}  // namespace weft
