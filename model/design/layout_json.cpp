#include "model/design/layout_json.h"

namespace weft {
namespace {

QPointF readPoint(const JsonReader& json) {
  constexpr double farthest = 1e9;
  return {json.number("x", -farthest, farthest), json.number("y", -farthest, farthest)};
}

std::vector<Attachment> readAttachments(const JsonReader& note, const QString& key) {
  constexpr int highest = std::numeric_limits<int>::max() - 1;
  std::vector<Attachment> attachments;
  for (const JsonReader& json : note.objects(key)) {
    Attachment& attachment = attachments.emplace_back(Attachment{{json.text("item")}});
    if (json.has("first"))
      attachment.devices = {json.integer("first", 0, highest), json.integer("second", 0, highest)};
  }
  return attachments;
}

Note readNote(const JsonReader& json) {
  return {json.text("text"),
          readPoint(json),
          json.has("kind") ? json.choice<NoteKind>("kind") : NoteKind::Text,
          readAttachments(json, "on"),
          json.has("end") ? readPoint(json.object("end")) : QPointF(),
          readAttachments(json, "end_on")};
}

QJsonArray attachmentsJson(const std::vector<Attachment>& attachments) {
  QJsonArray list;
  for (const Attachment& attachment : attachments) {
    QJsonObject json{{"item", attachment.item.text}};
    if (attachment.devices) {
      json["first"] = attachment.devices->first;
      json["second"] = attachment.devices->second;
    }
    list.append(json);
  }
  return list;
}

QJsonObject noteJson(const ItemId& id, const Note& note) {
  QJsonObject json{
      {"id", id.text}, {"text", note.text}, {"x", note.position.x()}, {"y", note.position.y()}};
  if (note.kind != NoteKind::Text) json["kind"] = nameOf(note.kind);
  if (!note.on.empty()) json["on"] = attachmentsJson(note.on);
  if (!note.end.isNull()) json["end"] = QJsonObject{{"x", note.end.x()}, {"y", note.end.y()}};
  if (!note.endOn.empty()) json["end_on"] = attachmentsJson(note.endOn);
  return json;
}

}  // namespace

Layout layoutFromJson(const JsonReader& json) {
  Layout layout;
  for (const JsonReader& offset : json.objects("offsets")) {
    layout.offsets[{offset.text("id")}] = readPoint(offset);
  }
  for (const JsonReader& note : json.objects("notes")) {
    layout.notes[{note.text("id")}] = readNote(note);
  }
  return layout;
}

QJsonObject toJson(const Layout& layout) {
  QJsonArray offsets;
  for (const auto& [id, offset] : layout.offsets) {
    offsets.append(QJsonObject{{"id", id.text}, {"x", offset.x()}, {"y", offset.y()}});
  }
  QJsonArray notes;
  for (const auto& [id, note] : layout.notes) notes.append(noteJson(id, note));
  return {{"offsets", offsets}, {"notes", notes}};
}

}  // namespace weft
