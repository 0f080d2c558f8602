#include "model/editing/annotating.h"

#include <algorithm>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

constexpr int mostNotes = 500;
constexpr int longestNote = 1000;

Attachment devicesNamed(const Design& design, const QString& name) {
  for (const Group& group : design.groups) {
    if (group.name == name) return {group.id};
  }
  const QString numbers = name.section('-', -1);
  const int first = numbers.section("..", 0, 0).toInt();
  const int last = numbers.section("..", -1).toInt();
  for (const Group& group : design.groups) {
    if (group.name == name.section('-', 0, -2) && first >= 1 && first <= last &&
        last <= group.count)
      return {group.id, std::pair(first - 1, last - 1)};
  }
  throw InputError(Tr::tr("The design has no group or device called \"%1\".").arg(name.left(60)));
}

}  // namespace

void storeNote(Scenario& scenario, const ItemId& id, Note note) {
  note.text = note.text.trimmed();
  const bool isWords = note.kind == NoteKind::Text || note.kind == NoteKind::LinkLabel;
  if (isWords && note.text.isEmpty()) throw InputError(Tr::tr("A note needs some text."));
  if (note.text.size() > longestNote)
    throw InputError(
        Tr::tr("An annotation holds at most %1 characters.").arg(formatCount(longestNote)));
  std::map<ItemId, Note>& notes = scenario.layout.notes;
  if (!notes.contains(id)) {
    if (countOf(notes) >= mostNotes)
      throw InputError(Tr::tr("A drawing holds at most %1 annotations.").arg(mostNotes));
    if (note.kind == NoteKind::LinkLabel &&
        (note.on.size() != 1 || scenario.design.bundle(note.on.front().item) == nullptr))
      throw InputError(Tr::tr("A link label goes on a link."));
  }
  notes[id] = std::move(note);
}

void removeNote(Scenario& scenario, const ItemId& id) {
  if (scenario.layout.notes.erase(id) == 0)
    throw InputError(Tr::tr("The drawing has no annotation \"%1\".").arg(id.text.left(60)));
}

Attachment attachmentNamed(const Design& design, const QString& name) {
  if (!name.contains(':') || std::ranges::count(design.groups, name, &Group::name) > 0)
    return devicesNamed(design, name);
  Attachment lower = devicesNamed(design, name.section(':', 0, 0));
  Attachment upper = devicesNamed(design, name.section(':', 1));
  for (const Bundle& bundle : design.bundles) {
    if (bundle.lower == upper.item && bundle.upper == lower.item) std::swap(lower, upper);
    if (bundle.lower != lower.item || bundle.upper != upper.item) continue;
    if (!lower.devices || !upper.devices) return {bundle.id};
    return {bundle.id, std::pair(lower.devices->first, upper.devices->first)};
  }
  throw InputError(Tr::tr("No links join \"%1\".").arg(name.left(60)));
}

QString attachmentName(const Design& design, const Attachment& attachment) {
  const auto [first, last] = attachment.devices.value_or(std::pair(0, 0));
  const auto nameIn = [&](const ItemId& id, int ordinal) {
    return attachment.devices ? design.group(id)->deviceName(ordinal) : design.group(id)->name;
  };
  if (const Bundle* bundle = design.bundle(attachment.item))
    return nameIn(bundle->lower, first) + ':' + nameIn(bundle->upper, last);
  if (design.group(attachment.item) == nullptr) return attachment.item.text;
  return nameIn(attachment.item, first) +
         (last != first ? ".." + QString::number(last + 1) : QString());
}

}  // namespace weft
