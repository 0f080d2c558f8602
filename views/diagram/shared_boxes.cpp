#include "views/diagram/shared_boxes.h"

#include <algorithm>
#include <span>

#include "model/core/integers.h"

namespace weft {
namespace {

constexpr double narrowestOwnBox = 30;
constexpr double roomOfSharedBox = 90;

bool continuesRun(const NodeMark& first, const NodeMark& last, const NodeMark& next) {
  const Group& one = last.placed->group;
  const Group& other = next.placed->group;
  const bool entersBlock = one.block != other.block || one.instance != other.instance;
  return next.rect.top() == last.rect.top() && one.role == other.role &&
         one.network == other.network && next.rect.left() - last.rect.right() < narrowestOwnBox &&
         !(entersBlock && last.rect.right() - first.rect.left() >= roomOfSharedBox / 2);
}

void putInOneBox(std::span<NodeMark*> members) {
  QRectF box = members.front()->rect | members.back()->rect;
  const double margin = std::min(5.0, box.width() * 0.05);
  box.adjust(margin, 0, -margin, 0);
  const double slice = box.width() / static_cast<double>(members.size());
  double left = box.left();
  for (NodeMark* member : members) {
    member->rect = {left, box.top(), slice, box.height()};
    member->whole = box;
    member->room = box.width() - 6;
    left += slice;
  }
}

void shareAmong(std::span<NodeMark*> run) {
  const double width = run.back()->rect.right() - run.front()->rect.left();
  const std::size_t boxes =
      std::clamp<std::size_t>(std::lround(width / roomOfSharedBox - 0.5), 1, run.size());
  for (std::size_t box = 0; box < boxes; ++box) {
    const std::size_t first = box * run.size() / boxes;
    const std::size_t count = (box + 1) * run.size() / boxes - first;
    if (count > 1) putInOneBox(run.subspan(first, count));
  }
}

}  // namespace

void shareBoxes(std::vector<NodeMark>& nodes, const Viewport& viewport) {
  std::vector<NodeMark*> small;
  for (NodeMark& node : nodes) {
    if (node.whole.width() < narrowestOwnBox && node.places.count == node.placed->group.count &&
        !node.isRack && viewport.plot().contains(node.whole))
      small.push_back(&node);
  }
  std::ranges::sort(small, {}, [](const NodeMark* node) {
    return std::pair(node->rect.top(), node->rect.left());
  });
  for (auto first = small.begin(); first != small.end();) {
    auto end = first + 1;
    while (end != small.end() && continuesRun(**first, **(end - 1), **end)) ++end;
    shareAmong({first, end});
    first = end;
  }
}

Boxes boxesOf(const std::vector<NodeMark>& nodes) {
  Boxes boxes;
  std::map<std::array<double, 3>, int> boxAt;
  for (const NodeMark& node : nodes) {
    int index = countOf(boxes.list);
    if (node.rect.width() < node.whole.width())
      index = boxAt.try_emplace({node.whole.left(), node.whole.right(), node.whole.top()}, index)
                  .first->second;
    boxes.ofNode.push_back(index);
    if (index == countOf(boxes.list)) {
      boxes.list.push_back(node);
      continue;
    }
    boxes.list[index].rect = node.whole;
    boxes.list[index].places.count += node.places.count;
  }
  return boxes;
}

}  // namespace weft
