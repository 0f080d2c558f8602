#include "model/design/layout_json.h"

namespace weft {
namespace {

QPointF readPoint(const JsonReader& json) {
  constexpr double farthest = 1e9;
  return {json.number("x", -farthest, farthest), json.number("y", -farthest, farthest)};
}

}  // namespace

Layout layoutFromJson(const JsonReader& json) {
  Layout layout;
  for (const JsonReader& offset : json.objects("offsets")) {
    layout.offsets[{offset.text("id")}] = readPoint(offset);
  }
  for (const JsonReader& note : json.objects("notes")) {
    layout.notes[{note.text("id")}] = {note.text("text"), readPoint(note)};
  }
  return layout;
}

QJsonObject toJson(const Layout& layout) {
  QJsonArray offsets;
  for (const auto& [id, offset] : layout.offsets) {
    offsets.append(QJsonObject{{"id", id.text}, {"x", offset.x()}, {"y", offset.y()}});
  }
  QJsonArray notes;
  for (const auto& [id, note] : layout.notes) {
    notes.append(QJsonObject{
        {"id", id.text}, {"text", note.text}, {"x", note.position.x()}, {"y", note.position.y()}});
  }
  return {{"offsets", offsets}, {"notes", notes}};
}

}  // namespace weft
