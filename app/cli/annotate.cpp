#include <cmath>

#include "app/cli/project_edit.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/editing/annotating.h"
#include "views/diagram/viewport.h"

namespace weft::cli {
namespace {

/// From "X,Y", in percent of the drawing's width and height.
QPointF placeOnPage(const QString& typed) {
  const auto shareAt = [&](int index) {
    bool isNumber = false;
    const double percent = typed.section(',', index, index).toDouble(&isNumber);
    if (!isNumber || typed.count(',') != 1 || std::isnan(percent) || percent < 0 || percent > 100)
      throw InputError(
          Tr::tr("\"%1\" is no place. Give two percentages, as in 80,10.").arg(typed.left(60)));
    return percent / 100;
  };
  return {(shareAt(0) - 0.5) * nominalPage.width(), shareAt(1) * nominalPage.height()};
}

Note noteAskedFor(const Invocation& call, const Design& design) {
  const std::optional<NoteKind> kind = enumFromName<NoteKind>(call.value("add"));
  if (!kind)
    throw InputError(Tr::tr("--add takes one of %1.").arg(allNames<NoteKind>().join(", ")));
  Note note{.text = call.value("text"), .kind = *kind};
  for (const QString& name : call.values("on")) note.on.push_back(attachmentNamed(design, name));
  const QStringList places = call.values("at");
  const bool hasTwoPoints = kind == NoteKind::Zone || kind == NoteKind::Arrow;
  if (places.size() != (!note.on.empty() ? 0 : hasTwoPoints ? 2 : 1))
    throw InputError(Tr::tr("Give either --on or --at. A zone or an arrow takes --at twice."));
  if (!places.isEmpty()) {
    note.position = placeOnPage(places.front());
    if (hasTwoPoints) note.end = placeOnPage(places.back());
  } else if (kind == NoteKind::Text) {
    note.position = {40, -76};
  } else if (kind == NoteKind::Arrow) {
    note.endOn = std::exchange(note.on, {});
    note.position = {110, -56};
  }
  return note;
}

Table annotationTable(const Scenario& scenario) {
  Table table{.columns = {{Tr::tr("Annotation"), "id"},
                          {Tr::tr("Kind"), "kind"},
                          {Tr::tr("Attached to"), "on"},
                          {Tr::tr("Text"), "text"}},
              .key = "annotations"};
  for (const auto& [id, note] : scenario.layout.notes) {
    QStringList names;
    for (const auto* attachments : {&note.on, &note.endOn}) {
      for (const Attachment& one : *attachments) names << attachmentName(scenario.design, one);
    }
    table.add({id.text, nameOf(note.kind), names.join(", "), note.text});
  }
  return table;
}

Answer runAnnotate(const Invocation& call) {
  if (!call.has("add") && (call.has("text") || call.has("on") || call.has("at")))
    throw InputError(Tr::tr("--text, --on and --at go with --add."));
  if (call.has("add") || call.has("remove")) {
    editProject(call, [&](Scenario& stored) {
      for (const QString& id : call.values("remove")) removeNote(stored, {id});
      if (call.has("add"))
        storeNote(stored, stored.layout.newNoteId(), noteAskedFor(call, stored.design));
    });
  }
  const Scenario scenario = call.scenario();
  Answer answer = Answer::of({.items = {annotationTable(scenario)}});
  if (scenario.layout.notes.empty()) answer.text = Tr::tr("No annotations.") + '\n';
  return answer;
}

const Registration annotateCommand([] {
  return Command{
      "annotate",
      Tr::tr("List the drawing's annotations, or add or remove one and save the project."),
      {"PROJECT"},
      {{"add", Tr::tr("Add a text, zone, arrow or link-label."), "KIND"},
       {"text", Tr::tr("What it says."), "TEXT"},
       {"on", Tr::tr("What it follows, as in spine, leaf-3, server-1..8 or leaf:spine."), "NAME"},
       {"at", Tr::tr("Or its place, in percent from the top left."), "X,Y"},
       {"remove", Tr::tr("Remove this annotation."), "ID"}},
      runAnnotate};
});

}  // namespace
}  // namespace weft::cli
