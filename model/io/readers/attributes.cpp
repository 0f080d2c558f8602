#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/readers/link_speed.h"
#include "model/io/readers/name_clues.h"
#include "model/io/readers/readers.h"
#include "model/io/sheets/text_file.h"

namespace weft {

void describeDevice(CablePlan& plan, PlanDevice& device, const QString& key, const QString& value) {
  static const QSet<QString> used{"role", "function", "group", "model", "type", "network"};
  (used.contains(key) ? plan.usedKeys : plan.ignoredKeys).insert(key);
  if (key == u"role" || key == u"function") device.label = value;
  if (key == u"group" && device.label.isEmpty()) device.label = value;
  if (key == u"model" || (key == u"type" && device.model.isEmpty())) device.model = value;
  if (key == u"network") device.network = networkNamed(value);
}

void describeCable(CablePlan& plan, PlanCable& cable, const QString& key, const QString& value) {
  static const QSet<QString> used{"network", "speed", "bandwidth", "tailport", "headport"};
  (used.contains(key) ? plan.usedKeys : plan.ignoredKeys).insert(key);
  if (key == u"network") cable.network = networkNamed(value);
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
