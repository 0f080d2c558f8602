#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/readers/link_speed.h"
#include "model/io/readers/name_clues.h"
#include "model/io/readers/readers.h"
#include "model/io/sheets/text_file.h"

namespace weft {

std::optional<Metres> lengthIn(CablePlan& plan, int line, const QString& text) {
  constexpr double longest = 1e6;
  if (text.isEmpty()) return std::nullopt;
  // A comma before three digits groups thousands; any other is a decimal mark.
  static const QRegularExpression padding(R"(\s*m$|,(?=\d{3}\b))");
  bool isNumber = false;
  const double metres = QString(text).remove(padding).replace(',', '.').toDouble(&isNumber);
  if (isNumber && metres >= 0 && metres <= longest)
    return metres > 0 ? std::optional(Metres(metres)) : std::nullopt;
  plan.remark(RemarkKind::Skipped, "unreadable-length", line,
              Tr::tr("“%1” is not a length in metres; the link is kept.").arg(excerpt(text)));
  return std::nullopt;
}

void describeDevice(CablePlan& plan, PlanDevice& device, const QString& key, const QString& value) {
  static const QSet<QString> used{"role", "function", "group", "model",
                                  "type", "network",  "rack",  "unit"};
  (used.contains(key) ? plan.usedKeys : plan.ignoredKeys).insert(key);
  if (key == u"role" || key == u"function") device.label = value;
  if (key == u"group" && device.label.isEmpty()) device.label = value;
  if (key == u"model" || (key == u"type" && device.model.isEmpty())) device.model = value;
  if (key == u"network") device.network = networkNamed(value);
  if (key == u"rack") device.rack = value;
  constexpr int highestUnit = 1000;
  if (key == u"unit") device.lowestUnit = std::clamp(value.toInt(), 1, highestUnit) - 1;
}

void describeCable(CablePlan& plan, PlanCable& cable, const QString& key, const QString& value) {
  static const QSet<QString> used{"network", "speed",  "bandwidth", "tailport", "headport",
                                  "a_port",  "b_port", "length_m",  "trunk_m"};
  (used.contains(key) ? plan.usedKeys : plan.ignoredKeys).insert(key);
  if (key == u"network") cable.network = networkNamed(value);
  if (key == u"a_port" && !value.isEmpty()) cable.lower.port = value;
  if (key == u"b_port" && !value.isEmpty()) cable.upper.port = value;
  if (key == u"length_m") cable.length = lengthIn(plan, cable.line, value);
  if (key == u"trunk_m") cable.trunk = lengthIn(plan, cable.line, value);
  if (key != u"speed" && key != u"bandwidth") return;
  cable.rate = parseLinkSpeed(value);
  if (cable.rate) return;
  plan.remark(RemarkKind::Skipped, "unreadable-speed", cable.line,
              Tr::tr("“%1” is not a link speed; the link is kept.").arg(excerpt(value)));
}

void failAtLine(const QString& origin, int line, const QString& cause) {
  throw InputError(Tr::tr("%1: %2").arg(placeInFile(origin, line), cause));
}

}  // namespace weft
