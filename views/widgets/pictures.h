#pragma once

#include <QMenu>
#include <QWidget>

/// Any diagram or chart as a picture.
namespace weft {

/// SVG if the path ends so, else PNG at twice the size. Throws InputError.
void savePicture(QWidget& widget, const QString& path);
void askToSavePicture(QWidget& widget);
void copyPicture(QWidget& widget);
/// Gives the widget a context menu that copies and saves it.
void offerAsPicture(QWidget& widget);

}  // namespace weft
