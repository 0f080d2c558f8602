#include "model/catalog/catalog_words.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/site_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "model/sizing/departures.h"
#include "model/sizing/drawn_shape.h"
#include "simengine/workloads/serving/serving.h"
#include "views/report/narrative.h"
#include "views/report/phrases.h"
#include "views/results/compare/key_metrics.h"

namespace weft::report {
namespace {

QString workloadNeed(const Source& source) {
  const Evaluation evaluation = source.evaluation();
  const TrainingResult* training = evaluation.training();
  const ServingResult* serving = evaluation.serving();
  if (training == nullptr)
    return serving != nullptr ? Tr::tr("The cluster is to serve %1.").arg(serving->plan.model.name)
                              : QString();
  const Job& job = training->job;
  if (job.given) return Tr::tr("The cluster is to run the customer's own training job.");
  const QString tokens = formatLargeCount(job.tokens);
  if (serving != nullptr && serving->plan.model.name == job.model.name)
    return Tr::tr("The cluster is to train %1 on %2 tokens, and to serve it.")
        .arg(job.model.name, tokens);
  if (serving != nullptr)
    return Tr::tr("The cluster is to train %1 on %2 tokens, and to serve %3.")
        .arg(job.model.name, tokens, serving->plan.model.name);
  return (source.settings().isSet(setting::tokens)
              ? Tr::tr("The cluster is to train %1 on %2 tokens.")
              : Tr::tr("The cluster is for training. We judge it by a run of %1, for which we "
                       "assume %2 tokens."))
      .arg(job.model.name, tokens);
}

QStringList siteNeeds(const Source& source) {
  const Settings& settings = source.settings();
  const Facility& facility = source.inventory().facility;
  QStringList needs;
  const auto halls = std::ranges::count_if(facility.roomDetails,
                                           [](const Room& room) { return room.servers > 0; });
  if (halls > 1 && halls < facility.rooms) {
    needs << Tr::tr("It is spread over %1 halls, each %2 from a core room.")
                 .arg(formatCount(halls), formatLength(facility.trunkLength));
  } else if (facility.rooms > 1) {
    needs << Tr::tr("It is spread over %1 rooms, %2 apart.")
                 .arg(formatCount(facility.rooms), formatLength(facility.trunkLength));
  }
  if (const auto power = settings.find(setting::rackPower))
    needs << Tr::tr("A rack may draw %1.").arg(formatPower(*power));
  if (const auto cooling = settings.find(setting::cooling))
    needs << (cooling == Cooling::Air ? Tr::tr("The site is cooled by air.")
                                      : Tr::tr("The site has liquid cooling."));
  return needs;
}

QString departuresFrom(const Blueprint& blueprint, const Scenario& scenario) {
  QStringList subjects;
  for (const Departure& departure : departures(scenario, blueprint))
    subjects << Tr::tr(departure.spec->label);
  if (!subjects.isEmpty()) return Tr::tr("It departs from it in: %1.").arg(listed(subjects));
  return !scenario.design.isSized || hasHandEdits(scenario.design)
             ? Tr::tr("It has been adapted to this site.")
             : QString();
}

QString tiersReason(const DrawnShape& shape) {
  if (shape.wiring == Wiring::RailOnly)
    return Tr::tr(
        "The rails are not joined to each other. That saves switches, and traffic changes rail "
        "inside the servers.");
  if (shape.tiers == 1)
    return Tr::tr("One tier of switches is enough at this size, so no spines are bought.");
  return shape.tiers == 2 ? Tr::tr(
                                "Two tiers of switches, leaves and spines, keep every path to "
                                "three switches at most.")
                          : Tr::tr(
                                "Three tiers of switches, leaves, spines and cores, keep every "
                                "path to five switches at most.");
}

QString bandwidthReason(const Source& source, const DrawnShape& shape) {
  constexpr double rounding = 1.005;
  if (!shape.oversubscription) return {};
  const double worst = std::max(*shape.oversubscription, shape.coreOversubscription.value_or(1));
  if (worst < rounding)
    return Tr::tr(
        "The network is non-blocking (1:1): the links between switches can carry all that the "
        "servers can send.");
  QString reason =
      (*shape.oversubscription < rounding
           ? Tr::tr(
                 "The links to the cores are oversubscribed %1, which saves switches and optics.")
           : Tr::tr("The network is oversubscribed %1, which saves switches and optics."))
          .arg(formatRatio(worst));
  const Evaluation evaluation = source.evaluation();
  const TrainingResult* training = evaluation.training();
  if (training == nullptr) return reason;
  return paragraphOf({reason, Tr::tr("That costs this job %1 of its time.")
                                  .arg(lossShareText(training->timeIn(StepPart::Oversubscription) /
                                                     training->step))});
}

QString wiringReason(const DrawnShape& shape) {
  switch (shape.wiring) {
    case Wiring::Rail:
      return Tr::tr(
          "It is wired in rails: the same NIC of neighbouring servers goes to the same leaf, so "
          "that much of their traffic crosses only one switch.");
    case Wiring::TopOfRack:
      return Tr::tr("All links of a server go to one leaf, which keeps the cables short.");
    case Wiring::LeafPair:
      return Tr::tr(
          "Each server is cabled to a pair of leaves in its rack, which keeps the cables short.");
    case Wiring::RailOnly:
      break;
  }
  return {};
}

QString balancingReason(Balancing balancing) {
  switch (balancing) {
    case Balancing::Ecmp:
      return Tr::tr(
          "The switches choose paths by hashing (ECMP), which any make supports, though large "
          "flows may then share a link.");
    case Balancing::Flowlet:
      return Tr::tr(
          "The switches balance the load dynamically, moving flows away from busy links.");
    case Balancing::Spray:
      return Tr::tr("Packets are sprayed over all paths, so that large flows do not collide.");
    case Balancing::Adaptive:
      return Tr::tr(
          "Adaptive routing spreads packets over the least busy paths, so that large flows do not "
          "collide.");
    case Balancing::Static:
      return Tr::tr("Each flow has a path that is planned in advance.");
  }
  return {};
}

QString transportReason(const Source& source, const DrawnShape& shape) {
  QString transport =
      source.inventory().fabric.transport() == Transport::InfiniBand
          ? Tr::tr("It runs InfiniBand, which is lossless without tuning.")
          : Tr::tr(
                "It runs RDMA over Ethernet (RoCE), and is managed like other Ethernet networks.");
  const Evaluation evaluation = source.evaluation();
  if (shape.tiers < 2 || evaluation.training() == nullptr) return transport;
  return paragraphOf({transport, balancingReason(evaluation.training()->routing.balancing)});
}

}  // namespace

QStringList theNeed(const Source& source) {
  const int gpus = source.inventory().counts.gpus;
  if (gpus == 0) return {};
  const int later = growthPlanOf(source).phases.back().gpus;
  QStringList needs{workloadNeed(source),
                    later > gpus
                        ? Tr::tr("It starts with %1 GPUs, and is to grow to %2.")
                              .arg(formatCount(gpus), formatCount(later))
                        : counted(gpus, Tr::tr("It has %1 GPU."), Tr::tr("It has %1 GPUs."))};
  needs.removeAll(QString());
  return needs + siteNeeds(source);
}

QString architectureFollowed(const Source& source) {
  const auto blueprint = findBlueprint(source.settings().text(setting::blueprint));
  if (!blueprint) return {};
  return paragraphOf(
      {Tr::tr("The design follows the architecture “%1”.").arg(catalogText(blueprint->title)),
       departuresFrom(*blueprint, source.scenario())});
}

QStringList whatIsBuilt(const Source& source) {
  const Inventory& inventory = source.inventory();
  const Counts& counts = inventory.counts;
  QStringList tiers;
  for (const auto& [count, role] : {std::pair(counts.leaves, Role::Leaf),
                                    {counts.spines, Role::Spine},
                                    {counts.cores, Role::Core}}) {
    if (count > 0) tiers << countedDevices(count, role);
  }
  QStringList models;
  for (const Group& group : inventory.fabric.design.groups) {
    if (group.network == Network::Compute && isSwitch(group.role))
      models << partTitle(inventory.fabric.catalog.at(group.part));
  }
  models.removeDuplicates();
  QStringList points;
  if (counts.gpus > 0)
    points << Tr::tr("The cluster has %1, in %2.")
                  .arg(clusterHeadline(inventory), countedServers(inventory));
  if (!tiers.isEmpty())
    points << Tr::tr("Its compute network has %1 (%2).").arg(listed(tiers), listed(models));
  return points << Tr::tr("The equipment takes %1 in %2, and draws %3.")
                       .arg(
                           counted(countOf(inventory.facility.racks), Tr::tr("%1 rack"),
                                   Tr::tr("%1 racks")),
                           counted(inventory.facility.rooms, Tr::tr("%1 room"), Tr::tr("%1 rooms")),
                           formatPower(inventory.bom.power));
}

QStringList whyThisDesign(const Source& source) {
  const Fabric& fabric = source.inventory().fabric;
  const DrawnShape shape = shapeOf(fabric.design, fabric.catalog);
  QStringList reasons{architectureFollowed(source)};
  if (shape.tiers > 0 && shape.gpus > 0) {
    reasons << tiersReason(shape) << bandwidthReason(source, shape);
    if (shape.isRegular && source.inventory().counts.leaves > 1) reasons << wiringReason(shape);
    if (shape.planes > 1)
      reasons << Tr::tr(
                     "Each NIC is split over %1 independent planes. A switch then serves more "
                     "GPUs, and its failure takes only a part of their bandwidth.")
                     .arg(shape.planes);
    reasons << transportReason(source, shape);
  }
  if (!source.inventory().cabling.trunks.empty())
    reasons << Tr::tr(
        "The rooms are joined by fibre trunks on patch panels, so that no single cable has to be "
        "pulled between them.");
  reasons.removeAll(QString());
  return reasons;
}

}  // namespace weft::report
