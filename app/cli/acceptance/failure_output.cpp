#include "app/cli/acceptance/failure_output.h"

namespace weft::cli {

QJsonObject effectJson(const FailureEffect& effect) {
  const auto unlessStopped = [&](double value) {
    return effect.impact == JobImpact::Stops ? QJsonValue() : QJsonValue(value);
  };
  return {
      {"fate", nameOf(effect.impact)},
      {"recovery_s", unlessStopped(effect.outage.total().value())},
      {"detection_s", effect.outage.detection.value()},
      {"rerouting_s", effect.outage.rerouting.value()},
      {"timeout_s", effect.outage.timeout.value()},
      {"restart_s", effect.outage.restart.value()},
      {"lost_work_s", effect.outage.lostWork.value()},
      {"slowdown", unlessStopped(effect.slowdown.median)},
      {"least_slowdown", unlessStopped(effect.slowdown.least)},
      {"most_slowdown", unlessStopped(effect.slowdown.most)},
      {"hash_seeds", effect.slowdown.seeds},
      {"servers_lost", effect.serversLost},
      {"overloaded_links", effect.overloadedLinks},
      {"may_deadlock", effect.mayDeadlock},
      {"bystander_loss", effect.bystanderLoss ? QJsonValue(*effect.bystanderLoss) : QJsonValue()},
      {"unmanaged_devices", effect.unmanagedDevices},
      {"harm_s", effect.harm.value()}};
}

QJsonArray rankingJson(const FailureRanking& ranking) {
  QJsonArray all;
  for (const RankedFailure& ranked : ranking.failures) {
    QJsonObject json = effectJson(ranked.effect);
    json["kind"] = ranked.kind;
    json["example"] = ranked.example;
    json["part"] = nameOf(ranked.failure.part);
    json["mode"] = nameOf(ranked.failure.mode);
    json["alike"] = ranked.alike;
    all << json;
  }
  return all;
}

}  // namespace weft::cli
