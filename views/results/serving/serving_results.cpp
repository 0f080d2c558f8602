#include "views/results/serving/serving_results.h"

#include <algorithm>
#include <cmath>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "model/physical/bom/ownership.h"

namespace weft {
namespace {

QString roundedCount(double count) {
  return formatCount(std::llround(count));
}

QString targetText(const LatencyTarget& target) {
  return Tr::tr("%1 to the first token and %2 between tokens (%3)")
      .arg(formatDuration(target.firstToken), formatDuration(target.betweenTokens),
           choiceTitle(nameOf(target.percentile)).toLower());
}

QString demandText(const ServingResult& serving) {
  const Demand& demand = serving.demand;
  if (!demand.arrivals)
    return serving.atDemand.users == 1
               ? Tr::tr("1 user")
               : Tr::tr("%1 users").arg(roundedCount(serving.atDemand.users));
  return Tr::tr("%1 requests a second").arg(formatNumber(demand.arrivals->perSecond));
}

QString ceilingSentence(const ServingResult& serving) {
  if (!serving.service.fits)
    return Tr::tr(
        "No user can be served: the weights leave no room in GPU memory for a request's KV cache.");
  const LatencyTarget& target = serving.service.target;
  const bool isFirstToken =
      serving.pastCeiling.firstToken.at(target.percentile) / target.firstToken >=
      serving.pastCeiling.strain;
  const QString breaks =
      serving.sensitivities.empty() ? Tr::tr("further sessions are refused")
      : isFirstToken
          ? Tr::tr("the first token takes longer than %1").arg(formatDuration(target.firstToken))
          : Tr::tr("tokens come more than %1 apart").arg(formatDuration(target.betweenTokens));
  return serving.ceiling == 0
             ? Tr::tr("Even for one user, %1. The limit: %2.").arg(breaks, limitText(serving))
             : Tr::tr("Past %1 concurrent users, %2. The limit: %3.")
                   .arg(formatCount(serving.ceiling), breaks, limitText(serving));
}

JobFigure latencyFigure(const QString& title, const Latency& latency) {
  return {title, formatDuration(latency.median),
          Tr::tr("median; 95th percentile %1, 99th %2")
              .arg(formatDuration(latency.p95), formatDuration(latency.p99))};
}

JobFigure demandFigure(const ServingResult& serving) {
  const Demand& demand = serving.demand;
  QStringList notes{Tr::tr("%1 tokens in and %2 out on average (%3)")
                        .arg(roundedCount(demand.mix.meanPrompt()),
                             roundedCount(demand.mix.meanAnswer()), demand.mix.origin)};
  if (!demand.isStated()) notes.prepend(Tr::tr("none is set, so this is the ceiling"));
  if (const auto& arrivals = demand.arrivals) {
    if (arrivals->burst > 1)
      notes << Tr::tr("%1 times as many for %2 in every %3")
                   .arg(formatNumber(arrivals->burst), formatDuration(arrivals->burstLength),
                        formatDuration(arrivals->period));
    notes << (serving.atDemand.isOverloaded
                  ? Tr::tr("the queue grows without end, and times are those after %1")
                        .arg(formatDuration(overloadHorizon))
                  : Tr::tr("in flight on average: %1").arg(formatNumber(serving.atDemand.users)));
  }
  return {Tr::tr("Demand"), demandText(serving), notes.join("; ")};
}

QString servingAxisTitle(ServingAxis axis) {
  if (axis == ServingAxis::KvTransfer) return Tr::tr("KV transfer");
  return axisTitle(axis == ServingAxis::Tensor   ? ParallelAxis::Tensor
                   : axis == ServingAxis::Expert ? ParallelAxis::Expert
                                                 : ParallelAxis::Pipeline);
}

QString signedPercent(double change) {
  return std::abs(change) < 5e-5 ? Tr::tr("no change")
                                 : signedText(change, formatPercent(std::abs(change)));
}

}  // namespace

RunningCost runningCost(const Evaluation& evaluation, const Settings& settings) {
  constexpr double hour = 3600;
  constexpr double year = 8760 * hour;
  const Inventory& inventory = *evaluation.inventory;
  const int gpus = evaluation.serving()->plan.gpusGiven;
  const double share = 1.0 * gpus / inventory.counts.gpus;
  const Ownership sums = ownershipOf(inventory.bom, settings);
  RunningCost cost{inventory.bom.power * share, sums.energyCostPerYear.amount() / year * share,
                   inventory.bom.cost.currency()};
  if (const auto price = settings.find(setting::gpuHourPrice)) {
    cost.perSecond += *price * gpus / hour;
    cost.basis = Tr::tr("GPU-hours and energy");
  } else {
    const double bought = (sums.purchase + sums.supportRenewals).amount() +
                          (sums.servers ? sums.servers->amount() : 0);
    cost.perSecond += bought / (sums.years * year) * share;
    cost.basis =
        (sums.servers ? Tr::tr("servers and fabric over %1 years, and energy")
                      : Tr::tr("the fabric over %1 years, and energy; the servers have no price"))
            .arg(sums.years);
  }
  return cost;
}

QString formatTokenPrice(double amount, Currency currency) {
  if (amount >= 1) return formatMoney(Money::fromAmount(std::min(amount, 1e15), currency));
  const Money one = Money::fromAmount(1, currency);
  return formatMoney(one).replace(formatNumber(1), formatNumber(amount));
}

QString limitTitle(Limit limit) {
  return QStringList{Tr::tr("Compute"),           Tr::tr("HBM bandwidth"), Tr::tr("KV cache"),
                     Tr::tr("Interconnect"),      Tr::tr("Load balancer"), Tr::tr("Firewall"),
                     Tr::tr("Requests in a step")}
      .at(static_cast<int>(limit));
}

QString limitText(const ServingResult& serving) {
  const QString title = limitTitle(serving.limit);
  return serving.limitDetail.isEmpty() ? title : QString("%1 (%2)").arg(title, serving.limitDetail);
}

QString servingVerdict(const ServingResult& serving) {
  QString text = ceilingSentence(serving);
  if (!serving.demand.isStated() || !serving.service.fits) return text;
  const int used = countOf(serving.plan.gpus);
  const QString demand = demandText(serving);
  if (!serving.gpusNeeded)
    return text + ' ' + Tr::tr("No number of such replicas meets the demand of %1.").arg(demand);
  if (serving.meetsDemand())
    return text + ' ' +
           Tr::tr("The demand of %1 is met. GPUs needed: %2 of %3.")
               .arg(demand, formatCount(*serving.gpusNeeded), formatCount(used));
  if (*serving.gpusNeeded <= used)
    return text + ' ' +
           Tr::tr(
               "The demand of %1 is not met, though %2 GPUs would do with a wider path to the "
               "users.")
               .arg(demand, formatCount(*serving.gpusNeeded));
  return text + ' ' +
         Tr::tr("The demand of %1 is not met: it needs %2 GPUs, and has %3.")
             .arg(demand, formatCount(*serving.gpusNeeded), formatCount(used));
}

std::vector<JobFigure> servingFigures(const Evaluation& evaluation, const Settings& settings) {
  const ServingResult& serving = *evaluation.serving();
  const LoadPoint& point = serving.atDemand;
  const RunningCost cost = runningCost(evaluation, settings);
  std::vector<JobFigure> figures{
      {Tr::tr("Concurrency ceiling"), formatCount(serving.ceiling),
       Tr::tr("users within %1").arg(targetText(serving.service.target))},
      demandFigure(serving),
      latencyFigure(Tr::tr("First token"), point.firstToken),
      latencyFigure(Tr::tr("Between tokens"), point.betweenTokens),
      latencyFigure(Tr::tr("Single gaps"), point.gaps),
      {Tr::tr("Tokens a second"), formatLargeCount(point.tokensPerSecond),
       Tr::tr("of answers; %1 for each GPU")
           .arg(formatNumber(point.tokensPerSecond / countOf(serving.plan.gpus)))},
      {Tr::tr("KV cache in use"), formatPercent(point.cacheUse),
       Tr::tr("requests running: %1; preemptions for each 100: %2")
           .arg(formatNumber(point.running), formatNumber(point.preemptions * 100))},
      {Tr::tr("A million tokens"), formatTokenPrice(cost.perMillionTokens(point), cost.currency),
       Tr::tr("of answers, with their prompts; %1").arg(cost.basis)},
      {Tr::tr("Their energy"), formatEnergy(cost.energyPerMillion(point)),
       Tr::tr("at an IT load of %1, with servers at their maximum draw")
           .arg(formatPower(cost.power))}};
  if (serving.mostArrivals)
    figures.insert(figures.begin() + 1,
                   {Tr::tr("Highest rate"), formatNumber(*serving.mostArrivals),
                    Tr::tr("requests a second within the target, with such bursts")});
  if (serving.gpusNeeded)
    figures.push_back({Tr::tr("GPUs needed"), formatCount(*serving.gpusNeeded),
                       Tr::tr("for this demand, in replicas like these")});
  return figures;
}

std::vector<JobFigure> deploymentFigures(const ServingResult& serving) {
  const Deployment& plan = serving.plan;
  QString pools = Tr::tr("%1 in %2, each %3, on %4 GPUs in all")
                      .arg(plan.model.name, choiceTitle(nameOf(plan.precision)), plan.layoutText(),
                           formatCount(countOf(plan.gpus)));
  if (plan.prefillReplicas > 0)
    pools += "; " + Tr::tr("on prefill: %1").arg(formatCount(plan.prefillReplicas));
  std::vector<JobFigure> figures{
      {Tr::tr("Replicas"), formatCount(plan.replicas), pools},
      {Tr::tr("KV cache"), formatLargeCount(std::max(0.0, plan.cacheTokens())),
       Tr::tr("tokens on a replica; a GPU has %1 for it beside %2 of weights")
           .arg(formatBytes(std::max(Bytes(), plan.cacheMemory())), formatBytes(plan.weights()))}};
  for (const AxisTimes& axis : serving.service.cell.cost.axes()) {
    const double prompt = serving.demand.mix.meanPrompt();
    figures.push_back(
        {servingAxisTitle(axis.axis), formatDuration(axis.at(prompt) * axis.perPass),
         axis.crossesFabric
             ? Tr::tr("for a mean prompt, across servers; busiest: %1").arg(axis.bottleneck)
             : Tr::tr("for a mean prompt, on scale-up links")});
  }
  const NorthSouth& path = serving.service.path;
  const double requests = serving.atDemand.tokensPerSecond / serving.demand.mix.meanAnswer();
  for (const Limit kind : {Limit::Firewall, Limit::LoadBalancer, Limit::Interconnect}) {
    JobFigure& figure = figures.emplace_back(
        JobFigure{kind == Limit::Interconnect ? Tr::tr("Front-end network") : limitTitle(kind), "–",
                  Tr::tr("not in the design, so it sets no limit")});
    const Gate* gate = path.find(kind);
    if (gate == nullptr) continue;
    figure.value = formatPercent(requests / path.requestsPerSecond(*gate));
    figure.note = Tr::tr("of %1, adding %2")
                      .arg(formatBitRate(gate->throughput), formatDuration(gate->latency * 2));
    if (gate->sessions)
      figure.note +=
          "; " + Tr::tr("%1 of %2 sessions")
                     .arg(roundedCount(serving.atDemand.users), roundedCount(*gate->sessions));
  }
  return figures;
}

std::vector<JobFigure> sharingFigures(const Evaluation& evaluation) {
  const ServingResult& serving = *evaluation.serving();
  if (!serving.sharing || evaluation.training() == nullptr) return {};
  const Sharing& sharing = *serving.sharing;
  const Seconds completion = evaluation.training()->completion;
  const auto change = [](double now, double before) {
    return signedPercent(before > 0 ? now / before - 1 : 0);
  };
  return {
      {Tr::tr("Job completion time"), change(completion.value(), sharing.completionAlone.value()),
       Tr::tr("%1, against %2 with the whole cluster. Serving's traffic alone: %3.")
           .arg(formatDuration(completion), formatDuration(sharing.completionAlone),
                change(completion.value(), sharing.completionUndisturbed.value()))},
      {Tr::tr("Concurrency ceiling"), change(serving.ceiling, sharing.ceilingAlone),
       Tr::tr("%1, against %2 with the whole cluster. Training's traffic alone: %3.")
           .arg(formatCount(serving.ceiling), formatCount(sharing.ceilingAlone),
                change(serving.ceiling, sharing.ceilingUndisturbed))},
      {Tr::tr("Tokens a second"),
       change(serving.atDemand.tokensPerSecond, sharing.tokensUndisturbed),
       Tr::tr("under the same load, from training's traffic alone")}};
}

ServingOutcome servingOutcome(const Evaluation& evaluation, const Settings& settings) {
  const ServingResult& serving = *evaluation.serving();
  const LoadPoint& point = serving.atDemand;
  const RunningCost cost = runningCost(evaluation, settings);
  const Percentile percentile = serving.service.target.percentile;
  return {serving.ceiling,
          nameOf(serving.limit),
          point.tokensPerSecond,
          point.firstToken.at(percentile),
          point.betweenTokens.at(percentile),
          cost.perMillionTokens(point),
          cost.energyPerMillion(point),
          serving.gpusNeeded,
          serving.meetsDemand()};
}

void addServingCards(std::vector<ScoreCard>& cards, const Evaluation& evaluation,
                     const Settings& settings) {
  if (!serves(settings)) return;
  const auto blank = [](Score score, const QString& title) {
    return ScoreCard{score, title, "–", {}, {}, true};
  };
  ScoreCard ceiling = blank(Score::Ceiling, Tr::tr("Concurrency ceiling"));
  ScoreCard firstToken = blank(Score::FirstToken, Tr::tr("First token"));
  ScoreCard price = blank(Score::TokenCost, Tr::tr("A million tokens"));
  if (const ServingResult* serving = evaluation.inventory ? evaluation.serving() : nullptr) {
    const ServingOutcome outcome = servingOutcome(evaluation, settings);
    ceiling = {ceiling.score,
               ceiling.title,
               formatCount(outcome.ceiling),
               Tr::tr("limit: %1").arg(limitText(*serving)),
               1 / (1.0 + outcome.ceiling),
               true};
    firstToken = {
        firstToken.score,
        firstToken.title,
        formatDuration(outcome.firstToken),
        Tr::tr("%1 at %2").arg(nameOf(serving->service.target.percentile), demandText(*serving)),
        outcome.firstToken.value(),
        true};
    price = {price.score,
             price.title,
             formatTokenPrice(outcome.costPerMillion, evaluation.inventory->bom.cost.currency()),
             Tr::tr("and %1").arg(formatEnergy(outcome.energyPerMillion)),
             outcome.costPerMillion,
             true};
  } else if (evaluation.simulation && evaluation.inventory) {
    ceiling.note =
        evaluation.inventory->counts.gpus == 0 ? Tr::tr("no servers yet") : Tr::tr("cannot run");
  }
  const auto at = [&](Score score) { return std::ranges::find(cards, score, &ScoreCard::score); };
  if (trains(settings)) {
    cards.insert(at(Score::Cost), {ceiling, price});
  } else {
    *at(Score::CompletionTime) = ceiling;
    *at(Score::Waiting) = firstToken;
    *at(Score::JobEnergy) = price;
  }
}

}  // namespace weft
