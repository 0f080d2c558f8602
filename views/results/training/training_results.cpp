#include "views/results/training/training_results.h"

#include "model/core/format.h"
#include "model/core/language.h"
#include "model/core/tr.h"

namespace weft {

QString stepPartTitle(StepPart part) {
  switch (part) {
    case StepPart::Compute:
      return Tr::tr("Compute at peak");
    case StepPart::Kernels:
      return Tr::tr("Kernels and memory");
    case StepPart::Recomputation:
      return Tr::tr("Recomputation");
    case StepPart::Bubble:
      return Tr::tr("Pipeline bubble");
    case StepPart::Tensor:
      return axisTitle(ParallelAxis::Tensor);
    case StepPart::Context:
      return axisTitle(ParallelAxis::Context);
    case StepPart::Expert:
      return axisTitle(ParallelAxis::Expert);
    case StepPart::Pipeline:
      return axisTitle(ParallelAxis::Pipeline);
    case StepPart::Data:
      return axisTitle(ParallelAxis::Data);
    case StepPart::Oversubscription:
      return Tr::tr("Oversubscription");
    case StepPart::HashCollisions:
      return Tr::tr("Hash collisions");
    case StepPart::PausesAndLoss:
      return Tr::tr("Pauses and loss");
    case StepPart::Failures:
      return Tr::tr("Failed links and switches");
    case StepPart::Distance:
      return Tr::tr("Distance");
    case StepPart::OtherJobs:
      return Tr::tr("Other jobs");
    case StepPart::Storage:
      return Tr::tr("Storage");
    case StepPart::Stragglers:
      return Tr::tr("Stragglers");
  }
  return {};
}

Hue hueOf(StepPart part) {
  switch (part) {
    case StepPart::Compute:
      return Hue::Grey;
    case StepPart::Kernels:
      return Hue::LightGrey;
    case StepPart::Recomputation:
      return Hue::DarkGrey;
    case StepPart::Bubble:
      return Hue::PaleGrey;
    case StepPart::Tensor:
      return Hue::PaleBlue;
    case StepPart::Context:
      return Hue::Teal;
    case StepPart::Expert:
      return Hue::Violet;
    case StepPart::Pipeline:
      return Hue::Sky;
    case StepPart::Data:
      return Hue::Accent;
    case StepPart::Oversubscription:
      return Hue::Crimson;
    case StepPart::HashCollisions:
      return Hue::Orange;
    case StepPart::PausesAndLoss:
      return Hue::Maroon;
    case StepPart::Failures:
      return Hue::Gold;
    case StepPart::Distance:
      return Hue::Steel;
    case StepPart::OtherJobs:
      return Hue::Pink;
    case StepPart::Storage:
      return Hue::Brown;
    case StepPart::Stragglers:
      return Hue::Yellow;
  }
  return Hue::Muted;
}

QString axisTitle(ParallelAxis axis) {
  switch (axis) {
    case ParallelAxis::Tensor:
      return Tr::tr("Tensor parallel");
    case ParallelAxis::Context:
      return Tr::tr("Context parallel");
    case ParallelAxis::Expert:
      return Tr::tr("Expert parallel");
    case ParallelAxis::Pipeline:
      return Tr::tr("Pipeline sends");
    case ParallelAxis::Data:
      return Tr::tr("Data parallel");
    case ParallelAxis::ExpertTensor:
      return Tr::tr("Expert tensor parallel");
    case ParallelAxis::ExpertData:
      return Tr::tr("Experts' gradients");
  }
  return {};
}

QString scopeTitle(Scope scope) {
  switch (scope) {
    case Scope::ScaleUpDomain:
      return Tr::tr("one scale-up domain");
    case Scope::Pod:
      return Tr::tr("one pod of leaves");
    case Scope::SpineSet:
      return Tr::tr("one set of spines");
    case Scope::Room:
      return Tr::tr("one room");
  }
  return {};
}

QString tenantTitle(const Tenant& tenant) {
  return tenant.job ? tenant.job->model.name : Tr::tr("Busy servers");
}

QString layoutText(const Job& job) {
  return layoutValue(job.degrees()).text();
}

QString detailText(const Job& job) {
  QStringList parts{Tr::tr("micro-batch %1").arg(job.microBatch)};
  if (job.chunks > 1) parts << Tr::tr("%1 chunks").arg(job.chunks);
  if (job.zero > 0) parts << Tr::tr("ZeRO %1").arg(job.zero);
  if (job.isSequenceParallel) parts << Tr::tr("sequence parallel");
  if (job.recompute == Recompute::Selective) parts << Tr::tr("selective recomputation");
  if (job.recompute == Recompute::Full) parts << Tr::tr("full recomputation");
  return parts.join(writesChinese() ? "，" : ", ");
}

QString trainingVerdict(const TrainingResult& training) {
  constexpr double negligible = 0.01;
  const StepShare worst = training.largestLoss();
  const QString blame =
      training.fabricShare() < negligible
          ? Tr::tr(
                "Contention in the fabric is not the cause: perfect switching would save under 1% "
                "of a step.")
          : Tr::tr("Contention in the fabric costs %1 of a step.")
                .arg(formatPercent(training.fabricShare()));
  return blame + ' ' +
         Tr::tr("The largest loss is %1, at %2.")
             .arg(stepPartTitle(worst.part).toLower(), formatPercent(worst.time / training.step));
}

Stack stepStack(const QString& name, const TrainingResult& training) {
  constexpr double leastVisible = 5e-4;
  Stack stack{.title = (name + "  " + formatDuration(training.step)).trimmed()};
  for (const auto& [part, time] : training.breakdown) {
    if (const double share = time / training.step; share >= leastVisible)
      stack.parts.push_back(
          {stepPartTitle(part), Value(time).shownAs(formatPercent(share)), hueOf(part)});
  }
  return stack;
}

}  // namespace weft
