#include "views/widgets/pictures.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QSvgGenerator>

#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/tr.h"
#include "views/style/theme.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

QImage sharpImage(QWidget& widget) {
  QImage image(widget.size() * 2, QImage::Format_RGB32);
  image.setDevicePixelRatio(2);
  image.fill(theme().card);
  widget.render(&image, {}, {}, QWidget::DrawChildren);
  return image;
}

}  // namespace

void savePicture(QWidget& widget, const QString& path) {
  QBuffer bytes;
  bytes.open(QIODevice::WriteOnly);
  if (path.endsWith(".svg", Qt::CaseInsensitive)) {
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setResolution(widget.logicalDpiX());
    svg.setSize(widget.size());
    svg.setViewBox(widget.rect());
    QPainter painter(&svg);
    painter.fillRect(widget.rect(), theme().card);
    widget.render(&painter, {}, {}, QWidget::DrawChildren);
  } else {
    sharpImage(widget).save(&bytes, "PNG");
  }
  writeFileAtomically(path, bytes.data());
}

void askToSavePicture(QWidget& widget) {
  const QString path =
      askSavePath(&widget, Tr::tr("Save as picture"), Tr::tr("Pictures (*.png *.svg)"),
                  widget.accessibleName() + ".png");
  try {
    if (!path.isEmpty()) savePicture(widget, path);
  } catch (const InputError& error) {
    showError(&widget, Tr::tr("The picture was not saved"), error.message());
  }
}

void copyPicture(QWidget& widget) {
  QGuiApplication::clipboard()->setImage(sharpImage(widget));
}

void offerAsPicture(QWidget& widget) {
  widget.setContextMenuPolicy(Qt::ActionsContextMenu);
  widget.addAction(Tr::tr("Copy as picture"), &widget, [&widget] { copyPicture(widget); });
  widget.addAction(Tr::tr("Save as PNG or SVG…"), &widget, [&widget] { askToSavePicture(widget); });
}

}  // namespace weft
