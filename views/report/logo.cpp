#include "views/report/logo.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/tr.h"
#include "views/drawing/painting.h"

namespace weft::report {
namespace {

constexpr QSize logoSpace(200, 64);
constexpr QSize storedLogoSize(1000, 320);
constexpr qint64 mostLogoFileBytes = 16 << 20;

}  // namespace

QByteArray readLogo(const QString& path) {
  const auto blank = [](QSize size) {
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
  };
  QImage logo;
  if (QFileInfo(path).suffix().toLower() == "svg") {
    QSvgRenderer svg(readTextFile(path, mostLogoFileBytes));
    if (!svg.isValid())
      throw InputError(Tr::tr("The logo %1 is not a valid SVG picture.").arg(path));
    logo = blank(svg.defaultSize().scaled(storedLogoSize, Qt::KeepAspectRatio));
    QPainter painter(&logo);
    svg.render(&painter);
  } else {
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    QImage read = reader.read();
    if (read.isNull())
      throw InputError(Tr::tr("Cannot read the logo %1: %2.").arg(path, reader.errorString()));
    if (read.size().boundedTo(storedLogoSize) != read.size())
      read = read.scaled(storedLogoSize, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    logo = blank(read.size());
    QPainter(&logo).drawImage(logo.rect(), read);
  }
  return pngOf(logo);
}

void addLogo(Cover& cover, const QByteArray& png) {
  if (png.isEmpty()) return;
  cover.logoPng = png;
  QBuffer stored(&cover.logoPng);
  const QSize size = QImageReader(&stored, "png").size();
  if (size.isEmpty() || size.boundedTo(storedLogoSize) != size)
    throw InputError(Tr::tr("The project's logo is damaged. Choose it again."));
  cover.logoSize = QSizeF(size).scaled(logoSpace, Qt::KeepAspectRatio);
}

}  // namespace weft::report
