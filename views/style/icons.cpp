#include "views/style/icons.h"

#include <map>

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include "views/style/theme.h"

namespace weft {
namespace {

class StrokeIcon : public QIconEngine {
 public:
  explicit StrokeIcon(QByteArray svg) : svg_(std::move(svg)) {}

  [[nodiscard]] QIconEngine* clone() const override { return new StrokeIcon(svg_); }

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
    painter->drawPixmap(rect,
                        pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    const QColor colour = mode == QIcon::Disabled ? theme().wire
                          : state == QIcon::On    ? theme().accent
                                                  : theme().muted;
    QPixmap& picture = drawn_[{size.width(), colour.rgb()}];
    if (picture.isNull()) {
      picture = QPixmap(size);
      picture.fill(Qt::transparent);
      QPainter painter(&picture);
      QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1()))
          .render(&painter);
    }
    return picture;
  }

 private:
  QByteArray svg_;
  std::map<std::pair<int, QRgb>, QPixmap> drawn_;
};

}  // namespace

QIcon iconNamed(const QString& name) {
  QFile file(":/style/icons/" + name + ".svg");
  return file.open(QIODevice::ReadOnly) ? QIcon(new StrokeIcon(file.readAll())) : QIcon();
}

}  // namespace weft
