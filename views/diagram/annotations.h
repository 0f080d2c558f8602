#pragma once

#include "views/diagram/marks.h"

/// Between annotations as they are stored, and as they stand in one frame.
namespace weft {

TextStyle noteStyle(NoteKind kind);
/// Between an annotation's outline and its text.
inline constexpr QPointF notePadding(8, 4);

/// Those whose devices are hidden or out of sight are left out. One whose devices have been deleted
/// stands in the corner.
std::vector<NoteMark> layNotes(const Sight& sight, const Marks& marks);
/// Nothing if it is out of sight.
std::optional<NoteMark> markOfNote(const Note& note, const Sight& sight, const Marks& marks);

/// The annotation that a gesture from one pixel to another makes, attached to what lies there.
/// Throws InputError for a link label that points at no link.
Note noteBetween(NoteKind kind, QPointF from, QPointF to, const Sight& sight, const Marks& marks);
/// The same annotation after it was taken at `from` and dropped at `to`. An arrow that was taken by
/// one end moves that end alone.
Note noteDragged(const Note& note, QPointF from, QPointF to, const Sight& sight,
                 const Marks& marks);

}  // namespace weft
