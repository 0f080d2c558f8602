#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/physical/racks/facility.h"

namespace weft {

void moveDevice(Design& design, const RackMove& move) {
  std::erase_if(design.moves, [&](const RackMove& old) {
    return old.group == move.group && old.ordinal == move.ordinal;
  });
  design.moves.push_back(move);
}

RackMove moveNamed(const Fabric& fabric, const Facility& facility, const QString& device,
                   const QString& rack) {
  static const QRegularExpression form(R"(^(?:(?:H(\d{1,5})|(C))-)?([A-Z]{1,3})0*([1-9]\d{0,2})$)");
  const auto place = form.match(rack.trimmed().toUpper());
  const int room = place.hasCaptured(2)   ? facility.rooms - 1
                   : place.hasCaptured(1) ? place.captured(1).toInt() - 1
                   : facility.rooms > 1   ? -1
                                          : 0;
  if (!place.hasMatch() || room < 0 || room >= facility.rooms) {
    throw InputError(
        Tr::tr("\"%1\" is no place for a rack. Write it as in %2.")
            .arg(rack.left(60), facility.racks.empty() ? "A01" : facility.racks.front().name));
  }
  int row = 0;
  for (const QChar letter : place.captured(3)) row = row * 26 + letter.unicode() - 'A' + 1;
  for (int i = 0; i < countOf(fabric.devices); ++i) {
    if (fabric.deviceName(i) == device)
      return {fabric.groupOf(i).id, fabric.devices[i].ordinal, room, row - 1,
              place.captured(4).toInt() - 1};
  }
  throw InputError(Tr::tr("The design has no device \"%1\".").arg(device.left(60)));
}

}  // namespace weft
