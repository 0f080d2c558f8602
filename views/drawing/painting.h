#pragma once

#include "views/drawing/drawing.h"

class QImage;
class QPainter;

namespace weft {

void paint(QPainter& painter, const Drawing& drawing);
/// On white, at twice the drawing's size.
QByteArray pngOf(const Drawing& drawing);
QByteArray pngOf(const QImage& image);

}  // namespace weft
