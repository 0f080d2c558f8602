#include "views/widgets/field_editors.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QStylePainter>

#include "model/core/tr.h"
#include "views/style/theme.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

constexpr int editorHeight = 26;

class LineEditor : public FieldEditor {
 public:
  explicit LineEditor(bool isLive) {
    line_->setFixedHeight(editorHeight);
    const auto typed = [this] { return line_->text(); };
    QObject::connect(line_, &QLineEdit::editingFinished, line_, [this, typed] {
      if (!line_->isModified()) return;
      line_->setModified(false);
      commit(typed);
    });
    if (isLive)
      QObject::connect(line_, &QLineEdit::textEdited, line_, [this, typed] { commit(typed); });
  }

  QWidget* widget() override { return line_; }
  [[nodiscard]] bool isBeingTyped() const override {
    return line_->isModified() && line_->window()->focusWidget() == line_;
  }
  [[nodiscard]] bool keepsRefusedValue() const override { return true; }

  void display(const Field& field, Emphasis emphasis, bool hasReset) override {
    setEmphasis(line_, emphasis);
    if (const QMargins margins(0, 0, hasReset ? resetButtonWidth - 8 : 0, 0);
        line_->textMargins() != margins)
      line_->setTextMargins(margins);
    const QString value = field.read();
    line_->setPlaceholderText(field.placeholder ? field.placeholder() : QString());
    line_->setModified(false);
    if (line_->text() == value) return;
    line_->setText(value);
    line_->setCursorPosition(0);
  }

 private:
  QLineEdit* line_ = new QLineEdit;
};

/// A list whose value runs on to further lines, where a combo box would cut it off.
class WrappingBox : public ChoiceBox {
 public:
  WrappingBox() { setFixedHeight(editorHeight); }

  void restyle(Emphasis emphasis, bool hasReset) {
    emphasis_ = emphasis;
    hasReset_ = hasReset;
    setEmphasis(this, emphasis);
    fitText();
    update();
  }

  void showPopup() override {
    if (openDialog) return openDialog();
    view()->setFont(uiFont(13));
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    ChoiceBox::showPopup();
  }

  std::function<void()> openDialog;

 protected:
  void resizeEvent(QResizeEvent* event) override {
    ChoiceBox::resizeEvent(event);
    fitText();
  }

  void keyPressEvent(QKeyEvent* event) override {
    if (openDialog && event->key() == Qt::Key_Down) return openDialog();
    ChoiceBox::keyPressEvent(event);
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.setPen(emphasis_ == Emphasis::Follows ? theme().muted : theme().text);
    painter.drawText(textArea(), Qt::AlignVCenter | wrapping(), currentText());
    if (hasReset_) return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().muted, 1.4));
    const QPointF tip(width() - 11, editorHeight / 2.0 + 2);
    painter.drawPolyline(QPolygonF({tip + QPointF(-3.5, -3.5), tip, tip + QPointF(3.5, -3.5)}));
  }

 private:
  [[nodiscard]] QRect textArea() const { return rect().adjusted(9, 0, 2 - resetButtonWidth, 0); }
  [[nodiscard]] QRect boundsWith(int flags) const {
    return fontMetrics().boundingRect(textArea(), flags, currentText());
  }
  [[nodiscard]] int wrapping() const {
    return boundsWith(Qt::TextWordWrap).width() <= textArea().width() ? Qt::TextWordWrap
                                                                      : Qt::TextWrapAnywhere;
  }
  void fitText() {
    constexpr int mostLines = 5;
    const int line = fontMetrics().height();
    const int text = std::clamp(boundsWith(wrapping()).height(), line, mostLines * line);
    setFixedHeight(editorHeight + text - line);
  }

  Emphasis emphasis_ = Emphasis::Plain;
  bool hasReset_ = false;
};

class ListEditor : public FieldEditor {
 public:
  explicit ListEditor(const Field& field) {
    QObject::connect(box_, &QComboBox::activated, box_, [this](int index) {
      commit([this, index] { return box_->itemData(index).toString(); });
    });
    if (!field.pick) return;
    box_->openDialog = [this, &field] {
      const QPointer<QWidget> alive = box_;
      const std::optional<QString> picked = field.pick(box_->window());
      if (picked && alive) commit([&] { return *picked; });
    };
  }

  QWidget* widget() override { return box_; }

  void display(const Field& field, Emphasis emphasis, bool hasReset) override {
    const QString value = field.read();
    std::vector<Choice> choices = field.choices ? field.choices() : std::vector<Choice>();
    if (std::ranges::count(choices, value, &Choice::value) == 0) {
      const bool isNamed = field.placeholder && (value.isEmpty() || field.status || field.pick);
      choices.insert(choices.begin(), {value, isNamed ? field.placeholder() : value});
    }
    if (choices != listed_) {
      listed_ = std::move(choices);
      box_->clear();
      for (const Choice& choice : listed_) box_->addItem(choice.title, choice.value);
    }
    box_->setCurrentIndex(box_->findData(value));
    box_->restyle(emphasis, hasReset);
  }

 private:
  WrappingBox* box_ = new WrappingBox;
  std::vector<Choice> listed_;
};

class ResetButton : public QAbstractButton {
 public:
  explicit ResetButton(QWidget* editor) : QAbstractButton(editor) {
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::NoFocus);  // Tab goes from field to field
    setAttribute(Qt::WA_Hover);
    editor->installEventFilter(this);
    place();
  }

 protected:
  /// By keyboard, a line is emptied, and any other editor takes Delete.
  bool eventFilter(QObject* watched, QEvent* event) override {
    if (event->type() == QEvent::Resize) place();
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) ||
        isHidden() || qobject_cast<QLineEdit*>(watched) != nullptr ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete)
      return false;
    event->accept();
    if (event->type() == QEvent::KeyPress) click();
    return true;
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center() - QPointF(1, 0));
    const bool isPointedAt = underMouse();
    if (isPointedAt) {
      painter.setPen(Qt::NoPen);
      painter.setBrush(theme().accentWash);
      painter.drawEllipse(QPointF(), 8, 8);
    }
    painter.setPen(QPen(isPointedAt ? theme().accent : theme().muted, 1.3));
    painter.drawLine(QPointF(-3, -3), QPointF(3, 3));
    painter.drawLine(QPointF(-3, 3), QPointF(3, -3));
  }

 private:
  void place() {
    setGeometry(parentWidget()->width() - resetButtonWidth, 0, resetButtonWidth, editorHeight);
  }
};

}  // namespace

std::unique_ptr<FieldEditor> makeEditor(const Field& field, bool isLive) {
  if (field.shape == FieldShape::TickBoxes) return makeTickBoxes(field);
  if (field.shape == FieldShape::ExchangeRates) return makeRateTable(field);
  if (field.choices || field.pick) return std::make_unique<ListEditor>(field);
  return std::make_unique<LineEditor>(isLive);
}

QWidget* makeResetButton(QWidget* editor, const Field& field, std::function<void()> action) {
  auto* button = new ResetButton(editor);
  button->setObjectName("reset-" + field.name);
  button->setAccessibleName(Tr::tr("Give %1 back to automatic").arg(field.label));
  button->setToolTip(plainToolTip(button->accessibleName()));
  QObject::connect(button, &QAbstractButton::clicked, button, std::move(action));
  return button;
}

void setEmphasis(QWidget* widget, Emphasis emphasis) {
  const QFont::Weight weight = emphasis == Emphasis::Own ? QFont::DemiBold : QFont::Normal;
  if (widget->font().weight() == weight) return;
  QFont font = widget->font();
  font.setWeight(weight);
  widget->setFont(font);
}

}  // namespace weft
