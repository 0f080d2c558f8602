#include "views/shell/fold_splitter.h"

#include <QGridLayout>
#include <QPainter>

#include "views/style/theme.h"

namespace weft {
namespace {

constexpr int foldHandlePixels = 8;

/// A small tab with an arrow that points to where the panel will go.
class FoldButton : public QAbstractButton {
 public:
  explicit FoldButton(const FoldSplitter& splitter) : splitter_(splitter) {
    const QSize upright(foldHandlePixels, 48);
    setFixedSize(splitter.orientation() == Qt::Horizontal ? upright : upright.transposed());
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const bool isLit = underMouse() || hasFocus();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isLit ? theme().accent : splitter_.isFolded() ? theme().wire : theme().border);
    painter.drawRoundedRect(rect(), 4, 4);
    painter.translate(QRectF(rect()).center());
    painter.rotate((splitter_.orientation() == Qt::Vertical ? 90 : 0) +
                   (splitter_.isFolded() ? 180 : 0));
    painter.setPen(QPen(isLit ? theme().card : theme().text, 1.3, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(QPolygonF({{-1.5, -3.5}, {1.5, 0}, {-1.5, 3.5}}));
  }

 private:
  const FoldSplitter& splitter_;
};

}  // namespace

FoldSplitter::FoldSplitter(Qt::Orientation direction, QWidget* main, QWidget* panel,
                           const QString& name, const QString& title)
    : QSplitter(direction), button_(new FoldButton(*this)) {
  setHandleWidth(foldHandlePixels);
  addWidget(main);
  addWidget(panel);
  setCollapsible(0, false);
  button_->setObjectName(name);
  button_->setAccessibleName(title);
  button_->setToolTip(title);
  auto* centred = new QGridLayout(handle(1));
  centred->setContentsMargins(0, 0, 0, 0);
  centred->addWidget(button_, 0, 0, Qt::AlignCenter);
  connect(button_, &QAbstractButton::clicked, this, [this] { setFolded(!isFolded_); });
  connect(this, &QSplitter::splitterMoved, this, [this] {
    isFolded_ = sizes().back() == 0;
    if (!isFolded_) panelSize_ = sizes().back();
    button_->update();
  });
}

void FoldSplitter::setFolded(bool folds) {
  isFolded_ = folds;
  divide();
}

void FoldSplitter::setPanelSize(int pixels) {
  panelSize_ = pixels;
  divide();
}

void FoldSplitter::resizeEvent(QResizeEvent* event) {
  QSplitter::resizeEvent(event);
  divide();
}

void FoldSplitter::divide() {
  const int all = (orientation() == Qt::Horizontal ? width() : height()) - handleWidth();
  const int panel = isFolded_ ? 0 : panelSize_;
  setSizes({std::max(1, all - panel), panel});
  button_->update();
}

}  // namespace weft
