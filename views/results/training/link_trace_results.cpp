#include "views/results/training/link_trace_results.h"

#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/results/training/load_results.h"
#include "views/results/training/training_results.h"

namespace weft {
namespace {

QString linkUserSentence(const LinkUser& user, const Tenant& tenant) {
  const QString connections = formatNumber(user.connections);
  QString sentence = user.axis ? Tr::tr("%1, %2: %3 a step in both directions, connections %4.")
                                     .arg(tenantTitle(tenant), axisTitle(*user.axis).toLower(),
                                          formatBytes(user.perStep), connections)
                               : Tr::tr("%1: connections %2, sending without pause.")
                                     .arg(tenantTitle(tenant), connections);
  QStringList examples;
  for (const auto& [from, to] : user.examples) examples << from + " → " + to;
  if (!examples.isEmpty()) sentence += ' ' + Tr::tr("Among them: %1.").arg(examples.join(", "));
  return sentence;
}

}  // namespace

QStringList traceSentences(const LinkTrace& trace) {
  if (!trace.simulation || !trace.simulation->training) return {};
  if (trace.users.empty()) return {Tr::tr("No job sends anything over it.")};
  QStringList sentences;
  for (const LinkUser& user : trace.users)
    sentences << linkUserSentence(user, trace.simulation->training->tenants[user.tenant]);
  if (const QString peak = peakLoadSentence(trace); !peak.isEmpty()) sentences << peak;
  return sentences;
}

}  // namespace weft
