#include <QClipboard>
#include <QGuiApplication>

#include "model/core/files.h"
#include "model/core/tr.h"
#include "views/canvas/canvas.h"
#include "views/diagram/annotations.h"
#include "views/document/extensions.h"
#include "views/drawing/painting.h"
#include "views/report/writers/writers.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

Canvas& canvasIn(QWidget* window) {
  return *window->findChild<Canvas*>();
}

/// Under the pointer, if that is on the canvas.
void addNote(Document& document, QWidget* window) {
  emit document.pageRequested("topology");
  Canvas& canvas = canvasIn(window);
  const QRectF plot = canvas.viewport().plot();
  const QPointF pointer = canvas.mapFromGlobal(QCursor::pos());
  const double step = 16.0 * static_cast<double>(document.scenario().layout.notes.size() % 8);
  const QPointF pixel = canvas.underMouse() && plot.contains(pointer)
                            ? pointer
                            : plot.topLeft() + QPointF(90 + step, 6 + step);
  canvas.typeNote(document.scenario().layout.newNoteId(),
                  noteBetween(NoteKind::Text, pixel, pixel, canvas.scene(), canvas.marks()));
}

void saveDiagram(Document& document, QWidget* window) {
  const QString path = askSavePath(window, Tr::tr("Save as picture"),
                                   Tr::tr("Pictures (*.png *.svg)"), document.title() + ".png");
  if (!path.isEmpty()) canvasIn(window).savePicture(path);
}

void copyDiagram(Document& /*document*/, QWidget* window) {
  QGuiApplication::clipboard()->setImage(QImage::fromData(pngOf(canvasIn(window).picture())));
}

const std::array<Extension<CommandSpec>, 3> canvasCommands{{
    {{"addNote", QT_TRANSLATE_NOOP("Weft", "Add a note"), Menu::Design, 140, addNote, "N"}},
    {{"saveDiagram", QT_TRANSLATE_NOOP("Weft", "Canvas as PNG or SVG…"), Menu::Export, 9000,
      saveDiagram}},
    {{"copyDiagram", QT_TRANSLATE_NOOP("Weft", "Copy the canvas as a picture"), Menu::Export, 9010,
      copyDiagram}},
}};

}  // namespace

void Canvas::savePicture(const QString& path) const {
  writeFileAtomically(path, path.endsWith(".svg", Qt::CaseInsensitive)
                                ? report::svgOf(picture(), document_.title()).toUtf8()
                                : pngOf(picture()));
}

}  // namespace weft
