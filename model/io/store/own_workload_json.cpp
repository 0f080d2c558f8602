#include "model/io/store/own_workload_json.h"

#include <QJsonArray>

#include "model/core/limits.h"
#include "model/core/tr.h"

namespace weft {
namespace {

QJsonObject ownRowJson(const OwnRow& row) {
  QJsonObject json;
  if (row.compute > Seconds()) json["compute_s"] = row.compute.value();
  if (row.collective) {
    json["op"] = nameOf(row.collective->op);
    json["group"] = nameOf(row.collective->group);
    json["bytes"] = row.collective->size.value();
  }
  if (row.overlaps) json["overlap"] = true;
  if (row.repeats > 1) json["repeat"] = row.repeats;
  return json;
}

OwnRow ownRowFromJson(const JsonReader& json) {
  OwnRow row{
      .compute = Seconds(json.numberOr("compute_s", 0, 0, OwnWorkload::longestCompute.value())),
      .overlaps = json.flag("overlap"),
      .repeats = json.integerOr("repeat", 1, 1, OwnWorkload::mostRows)};
  if (json.has("op")) {
    row.collective = {json.choice<OwnOp>("op"), json.choice<OwnGroup>("group"),
                      Bytes(json.number("bytes", 0, OwnWorkload::largestSize.value()))};
  }
  return row;
}

}  // namespace

QJsonObject toJson(const OwnWorkload& workload) {
  QJsonArray rows;
  for (const OwnRow& row : workload.rows) rows << ownRowJson(row);
  QJsonArray caveats;
  for (const OwnCaveat caveat : workload.caveats) caveats << nameOf(caveat);
  QJsonObject json{{"name", workload.name},
                   {"rows", rows},
                   {"tp", workload.tensor},
                   {"cp", workload.context},
                   {"pp", workload.pipeline},
                   {"ep", workload.expert},
                   {"bubble", workload.bubbleShare},
                   {"caveats", caveats},
                   {"ignored", QJsonArray::fromStringList(workload.ignored)}};
  if (workload.data) json["dp"] = *workload.data;
  return json;
}

OwnWorkload ownWorkloadFromJson(const JsonReader& json) {
  const auto degree = [&](const char* key) { return json.integer(key, 1, limit::gpus); };
  OwnWorkload workload{.name = json.text("name"),
                       .tensor = degree("tp"),
                       .context = degree("cp"),
                       .pipeline = degree("pp"),
                       .expert = degree("ep"),
                       .bubbleShare = json.numberOr("bubble", 0, 0, limit::gpus),
                       .ignored = json.texts("ignored")};
  if (json.has("dp")) workload.data = degree("dp");
  for (const JsonReader& row : json.objects("rows")) workload.rows.push_back(ownRowFromJson(row));
  for (const QString& name : json.texts("caveats")) {
    if (const auto caveat = enumFromName<OwnCaveat>(name)) workload.caveats.insert(*caveat);
  }
  if (const QString fault = faultOf(workload); !fault.isEmpty())
    json.fail("rows", Tr::tr("is no workload. %1").arg(fault));
  return workload;
}

}  // namespace weft
