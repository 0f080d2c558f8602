#include <QButtonGroup>
#include <QPointer>
#include <QToolButton>
#include <QUuid>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/editing/annotating.h"
#include "views/canvas/canvas.h"
#include "views/canvas/quick_painting.h"
#include "views/diagram/annotations.h"
#include "views/diagram/composing.h"
#include "views/document/extensions.h"
#include "views/style/theme.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

/// Click for a text or a link label; drag for a zone or an arrow. The kind is chosen from a strip
/// that floats over the canvas.
class AnnotateTool : public Tool {
 public:
  explicit AnnotateTool(Canvas& canvas)
      : canvas_(canvas),
        document_(canvas.document()),
        strip_(new QFrame(&canvas)),
        kinds_(new QButtonGroup(strip_)) {
    setLook(strip_, "card");
    strip_->setCursor(Qt::ArrowCursor);
    auto* row = new QHBoxLayout(strip_);
    row->setContentsMargins(4, 3, 4, 3);
    row->setSpacing(4);
    addKind(NoteKind::Text, Tr::tr("Text"), Tr::tr("Click a device, or an empty spot."));
    addKind(NoteKind::Zone, Tr::tr("Zone"), Tr::tr("Drag around devices."));
    addKind(NoteKind::Arrow, Tr::tr("Arrow"), Tr::tr("Drag from its tail to what it points at."));
    addKind(NoteKind::LinkLabel, Tr::tr("Link label"), Tr::tr("Click a link to label it."));
    kinds_->buttons().front()->setChecked(true);
    constexpr int besidePartsDrawer = 262;
    strip_->adjustSize();
    strip_->move(std::clamp(canvas.width() - strip_->width(), 0, besidePartsDrawer), 2);
    strip_->show();
  }
  AnnotateTool(const AnnotateTool&) = delete;
  AnnotateTool& operator=(const AnnotateTool&) = delete;
  ~AnnotateTool() override { delete strip_; }

  void press(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) override {
    gesture_ = QLineF(pixel, pixel);
  }

  void drag(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) override {
    if (gesture_) gesture_->setP2(pixel);
  }

  void release(QPointF pixel, Qt::KeyboardModifiers modifiers) override {
    drag(pixel, modifiers);
    if (const auto gesture = std::exchange(gesture_, {})) document_.attempt([&] { add(*gesture); });
  }

  void cancel() override { gesture_.reset(); }

  void paint(QPainter& painter) const override {
    if (!gesture_ || !isDrawnOut() || gesture_->length() < shortestDrag) return;
    const NoteMark draft{
        kind() == NoteKind::Zone ? QRectF(gesture_->p1(), gesture_->p2()).normalized() : QRectF(),
        {},
        {},
        kind(),
        *gesture_};
    paintQuickly(painter, drawingOf({.annotations = {annotationOf(draft, *theme().palette)}}));
  }

 private:
  static constexpr double shortestDrag = 12;

  [[nodiscard]] NoteKind kind() const { return static_cast<NoteKind>(kinds_->checkedId()); }
  [[nodiscard]] bool isDrawnOut() const {
    return kind() == NoteKind::Zone || kind() == NoteKind::Arrow;
  }

  void addKind(NoteKind which, const QString& title, const QString& hint) {
    auto* button = new QToolButton;
    button->setObjectName("annotate-" + nameOf(which));
    button->setText(title);
    button->setToolTip(hint);
    button->setCheckable(true);
    setLook(button, "chip");
    QObject::connect(button, &QToolButton::clicked, button,
                     [this, hint] { emit document_.notice(hint, false); });
    kinds_->addButton(button, static_cast<int>(which));
    strip_->layout()->addWidget(button);
  }

  void add(const QLineF& gesture) {
    const NoteMark* under = canvas_.marks().noteAt(gesture.p1());
    const bool isClick = gesture.length() < shortestDrag;
    if (isClick && under != nullptr) return canvas_.editNote(ItemId(under->id));
    if (isClick && isDrawnOut()) throw InputError(kinds_->checkedButton()->toolTip());
    const Note note =
        noteBetween(kind(), gesture.p1(), gesture.p2(), canvas_.scene(), canvas_.marks());
    const ItemId id = document_.scenario().layout.newNoteId();
    const QString step = QUuid::createUuid().toString();
    // A zone or an arrow stands without words.
    if (isDrawnOut()) {
      document_.edit(
          Tr::tr("Annotate"), [&](Scenario& scenario) { storeNote(scenario, id, note); }, step);
      document_.select({{id}});
    }
    canvas_.typeNote(id, note, step);
  }

  Canvas& canvas_;
  Document& document_;
  QPointer<QFrame> strip_;
  QButtonGroup* kinds_;
  std::optional<QLineF> gesture_;
};

const Extension<ToolSpec> annotateTool(
    {"annotate", QT_TRANSLATE_NOOP("Weft", "Annotate"),
     QT_TRANSLATE_NOOP("Weft",
                       "Choose text, zone, arrow or link label on the strip, then click or drag."),
     15,
     [](Canvas& canvas) -> std::unique_ptr<Tool> { return std::make_unique<AnnotateTool>(canvas); },
     "A", Qt::CrossCursor});

}  // namespace
}  // namespace weft
