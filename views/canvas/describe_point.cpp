#include "model/catalog/catalog_words.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/physical/fabric/given_names.h"
#include "views/canvas/scene.h"
#include "views/diagram/worst_place.h"
#include "views/drawing/link_colours.h"
#include "views/results/traffic/link_results.h"

namespace weft {
namespace {

QString titled(const QString& title, const QString& text) {
  return "<b>" + title.toHtmlEscaped() + "</b><br>" + text.toHtmlEscaped();
}

QString describeNode(const Scene& scene, const NodeMark& node) {
  const Group& group = node.placed->group;
  const Part& part = scene.document.scenario().catalog.at(group.part);
  const GivenNameLookup given(scene.document.scenario());
  const QString first = given.device(group, node.firstOrdinal());
  const QString model = partTitle(part) + " · " + part.portSummary();
  if (node.places.count == 1) return titled(first, model);
  return titled(
      Tr::tr("%1 to %2").arg(first, given.device(group, node.lastOrdinal())),
      formatCount(node.places.count) + " × " + model + ". " + Tr::tr("Zoom in to see each."));
}

QString describeWire(const Scene& scene, const WireMark& wire) {
  if (wire.links == 0) return Tr::tr("None of these links could be laid. The findings say why.");
  const WireSet& set = *scene.wires;
  const ViewOptions& view = scene.document.view();
  const double value = set.valueOf(wire.worstLink);
  QStringList sentences;
  if (wire.links > 1) {
    sentences << (set.values.ofLink.empty() ? Tr::tr("One of %1 links on this line.")
                                            : Tr::tr("The worst of %1 links on this line."))
                     .arg(formatCount(wire.links));
  }
  if (view.custom) {
    sentences << view.custom->title + ": " + view.custom->format(value);
  } else if (set.quantity && !set.values.ofLink.empty()) {
    sentences << explainQuantity(set.evaluation, wire.worstLink, *set.quantity, value);
    if (set.quantity == LinkQuantity::Harm && harmBand(value) > 0)
      sentences << harmfulPlace(set, wire.worstLink, scene.scenario.settings).cause;
  }
  const auto [lower, upper] =
      GivenNameLookup(scene.document.scenario()).ends(set.fabric(), wire.worstLink);
  return titled(
      lower + " ↔ " + upper + " · " + formatPortRate(set.fabric().links[wire.worstLink].rate),
      sentences.join(' '));
}

}  // namespace

QString describePoint(const Scene& scene, QPointF pixel) {
  if (scene.marks.noteAt(pixel) != nullptr) return {};
  if (const NodeMark* node = scene.marks.nodeAt(pixel)) return describeNode(scene, *node);
  if (const WireMark* wire = scene.marks.wireAt(pixel)) return describeWire(scene, *wire);
  return {};
}

}  // namespace weft
