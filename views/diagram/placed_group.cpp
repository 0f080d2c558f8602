#include "views/diagram/placed_group.h"

namespace weft {

int PlacedGroup::placeOf(int ordinal) const {
  if (planes == 1) return ordinal;
  const int share = group.perInstance() / planes;
  const int instances = group.count / group.perInstance();
  const auto [instance, within] = std::div(ordinal, group.perInstance());
  const auto [plane, member] = std::div(within, share);
  return plane * instances * share +
         (rails > 0 ? member * instances + instance : instance * share + member);
}

int PlacedGroup::ordinalAt(int place) const {
  if (planes == 1) return place;
  const int share = group.perInstance() / planes;
  const int instances = group.count / group.perInstance();
  const auto [plane, within] = std::div(place, instances * share);
  const int instance = rails > 0 ? within % instances : within / share;
  const int member = rails > 0 ? within / instances : within % share;
  return instance * group.perInstance() + plane * share + member;
}

QRectF PlacedGroup::span(IndexRange places) const {
  const auto edgeOf = [this](int place, int side) {
    const GroupCell& cell = cells[place / cells.front().places.count];
    return cell.left +
           (cell.right - cell.left) * (place - cell.places.first + side) / cell.places.count;
  };
  const double left = edgeOf(places.first, 0);
  return {left, bounds.top(), edgeOf(places.end() - 1, 1) - left, bounds.height()};
}

}  // namespace weft
