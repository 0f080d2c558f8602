#include "views/widgets/basics.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QScrollArea>
#include <QStylePainter>
#include <QToolTip>

#include "views/style/theme.h"

namespace weft {

void setLook(QWidget* widget, const char* look) {
  if (widget->property("look").toString() == look) return;
  widget->setProperty("look", QString(look));
  if (widget->testAttribute(Qt::WA_WState_Polished)) {
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
  }
}

QLabel* makeLabel(const QString& text, const char* look) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  setLook(label, look);
  return label;
}

QLabel* makeParagraph(const QString& text, const char* look) {
  QLabel* label = makeLabel(text, look);
  label->setWordWrap(true);
  label->setMinimumWidth(40);
  return label;
}

QPushButton* makeButton(const QString& text, std::function<void()> action, const char* look) {
  auto* button = new QPushButton(plainCaption(text));
  button->setAutoDefault(false);
  setLook(button, look);
  if (action) QObject::connect(button, &QPushButton::clicked, button, std::move(action));
  return button;
}

QWidget* makeScrolling(QWidget* content) {
  auto* area = new QScrollArea;
  content->setObjectName("content");
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setFocusPolicy(Qt::NoFocus);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area->viewport()->setAutoFillBackground(false);
  content->setAutoFillBackground(false);
  return area;
}

QString plainToolTip(const QString& text) {
  return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plainCaption(QString text) {
  return text.replace('&', "&&");
}

void clearLayout(QLayout* layout) {
  while (QLayoutItem* item = layout->takeAt(0)) {
    if (QWidget* widget = item->widget()) {
      widget->hide();
      widget->deleteLater();
    } else if (item->layout() != nullptr) {
      clearLayout(item->layout());
    }
    delete item;
  }
}

ElidedLabel::ElidedLabel(const char* look) {
  setTextFormat(Qt::PlainText);
  setLook(this, look);
}

QSize ElidedLabel::minimumSizeHint() const {
  return {20, QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  QStylePainter painter(this);
  painter.drawItemText(contentsRect(), static_cast<int>(alignment()), palette(), isEnabled(),
                       fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1),
                       foregroundRole());
}

bool ElidedLabel::event(QEvent* event) {
  if (event->type() == QEvent::ToolTip && sizeHint().width() > width()) {
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
  }
  return QLabel::event(event);
}

Card::Card(const QString& title) : body_(new QVBoxLayout(this)), title_(new ElidedLabel("title")) {
  setLook(this, "card");
  body_->setContentsMargins(12, 10, 12, 10);
  body_->setSpacing(8);
  body_->addWidget(title_);
  title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setTitle(title);
}

void Card::setTitle(const QString& title) {
  title_->setText(title);
  title_->setVisible(!title.isEmpty());
  setAccessibleName(title);
}

ChoiceBox::ChoiceBox() {
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  setMinimumContentsLength(4);
  setFocusPolicy(Qt::StrongFocus);
  setMaxVisibleItems(20);
}

void ChoiceBox::paintEvent(QPaintEvent* /*event*/) {
  QStylePainter painter(this);
  QStyleOptionComboBox option;
  initStyleOption(&option);
  option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, width() - 30);
  painter.drawComplexControl(QStyle::CC_ComboBox, option);
  painter.drawControl(QStyle::CE_ComboBoxLabel, option);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(theme().muted, 1.4));
  const QPointF tip(width() - 12, height() / 2.0 + 2);
  painter.drawPolyline(QPolygonF({tip + QPointF(-3.5, -3.5), tip, tip + QPointF(3.5, -3.5)}));
  view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
  event->ignore();
}

}  // namespace weft
