#include "views/canvas/harm_callout.h"

#include <QMouseEvent>

#include "model/core/tr.h"
#include "views/drawing/link_colours.h"
#include "views/results/compare/fix_results.h"
#include "views/style/icons.h"
#include "views/style/theme.h"
#include "views/widgets/apply_fix.h"

namespace weft {
namespace {

double overlapOf(const QRectF& one, const QRectF& other) {
  const QRectF both = one & other;
  return both.width() * both.height();
}

/// The middles of some of the lines that have a colour.
std::vector<QPointF> warmSpots(const Scene& scene) {
  constexpr std::size_t most = 48;
  std::vector<QPointF> spots;
  for (const WireMark& wire : scene.marks.wires) {
    if (harmBand(scene.wires->valueOf(wire.worstLink)) > 0) spots.push_back(wire.middle());
  }
  std::size_t index = 0;
  const std::size_t every = spots.size() / most + 1;
  std::erase_if(spots, [&](QPointF /*spot*/) { return index++ % every != 0; });
  return spots;
}

/// In square pixels: what a card there would hide, and how far it is from its link. The sum ends
/// once it reaches `enough`.
double costOfStanding(const QRectF& card, const WireMark& wire, const std::vector<QPointF>& warm,
                      const Scene& scene, double enough) {
  double cost = card.width() + 12 * QLineF(card.center(), wire.middle()).length();
  for (const NodeMark& node : scene.marks.nodes) {
    if (cost >= enough) return cost;
    cost += 3 * overlapOf(card, node.rect.adjusted(-3, -3, 3, node.isRack ? rackLabelHeight : 3));
  }
  for (const NoteMark& note : scene.marks.notes)
    cost += note.kind == NoteKind::Zone ? 0 : 4 * overlapOf(card, note.rect);
  for (const QPointF spot : warm) cost += card.contains(spot) ? 400 : 0;
  cost += 4 * overlapOf(card, minimapRect(scene.viewport));
  for (const double along : {0.0, 0.25, 0.5, 0.75, 1.0})
    cost += card.adjusted(-16, -8, 16, 8).contains(wire.line.pointAt(along)) ? 20'000 : 0;
  return cost;
}

}  // namespace

HarmCallout::HarmCallout(Document& document, QWidget& canvas)
    : QFrame(&canvas),
      document_(document),
      title_(makeParagraph({}, "title")),
      cause_(makeParagraph({}, "small")),
      fix_(makeButton(
          {}, [this] { applyTheFix(); }, "link")),
      price_(makeLabel({}, "small")) {
  setObjectName("callout");
  title_->setObjectName("calloutTitle");
  cause_->setObjectName("calloutCause");
  fix_->setObjectName("calloutFix");
  price_->setObjectName("calloutPrice");
  QPushButton* dismiss = makeButton(
      {},
      [this] {
        dismissed_ = title_->text();
        parentWidget()->setFocus();
        hide();
        parentWidget()->update();
      },
      "link");
  dismiss->setObjectName("calloutDismiss");
  dismiss->setIcon(iconNamed("close"));
  dismiss->setIconSize({12, 12});
  dismiss->setAccessibleName(Tr::tr("Dismiss"));
  auto* head = new QHBoxLayout;
  head->addWidget(title_, 1);
  head->addWidget(dismiss, 0, Qt::AlignTop);
  auto* foot = new QHBoxLayout;
  foot->setSpacing(6);
  foot->addWidget(fix_);
  foot->addWidget(price_, 1);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(11, 8, 7, 8);
  column->setSpacing(2);
  column->addLayout(head);
  column->addWidget(cause_);
  column->addLayout(foot);
  setCursor(Qt::ArrowCursor);
  hide();
}

void HarmCallout::follow(const WireSet* wires) {
  if (!document_.view().custom && document_.view().overlay != LinkQuantity::Harm)
    dismissed_.clear();
  const Evaluator& evaluator = document_.evaluator();
  const bool isCurrent = wires != nullptr && wires->quantity == LinkQuantity::Harm &&
                         !evaluator.isInventoryStale() && !evaluator.isSimulationStale() &&
                         wires->evaluation.simulation == evaluator.latest().simulation;
  const auto simulation = isCurrent ? wires->evaluation.simulation : nullptr;
  if (simulation == shown_) return;
  shown_ = simulation;
  pricing_.cancel();
  fixing_.cancel();
  place_ = isCurrent ? worstPlaceOf(*wires, document_.scenario().settings) : std::nullopt;
  if (!place_) return hide();
  title_->setText(place_->title);
  cause_->setText(place_->cause);
  setAccessibleName(place_->title + ". " + place_->cause);
  fix_->setText(plainCaption(place_->fixLabel));
  fix_->setEnabled(true);
  fix_->setVisible(static_cast<bool>(place_->fix));
  price_->setVisible(static_cast<bool>(place_->fix));
  if (place_->fix) priceTheFix();
}

void HarmCallout::priceTheFix() {
  if (!place_) return;
  price_->setText(Tr::tr("Working out its effect…"));
  // A change that is refused, or that saves no time, is no fix.
  const auto show = [this](const QString& text) {
    price_->setText(text);
    fix_->setVisible(!text.isEmpty());
    price_->setVisible(!text.isEmpty());
    const QSize card = sizeFrom(width());
    setGeometry({{std::min(x(), parentWidget()->width() - card.width()), y()}, card});
  };
  pricing_.start(
      [study = document_.study(), fix = place_->fix](const CancelToken& cancel) {
        const FixPrice price = priceFix(study, {.fix = fix}, cancel);
        const bool helps =
            price.after.training && price.after.completion() < price.before.completion();
        return helps ? fixPriceText(price) : QString();
      },
      show, [show](const QString& /*refusal*/) { show({}); });
}

void HarmCallout::applyTheFix() {
  if (!place_) return;
  parentWidget()->setFocus();
  applyFixTo(document_, place_->fixLabel, place_->fix, fixing_, *fix_);
}

QSize HarmCallout::sizeFrom(int leastWidth) {
  layout()->activate();  // or it answers for the text that it had before
  const int wide = std::max(leastWidth, minimumSizeHint().width());
  return {wide, heightForWidth(wide)};
}

void HarmCallout::standIn(const Scene& scene) {
  constexpr int columns = 8;
  constexpr int stepDown = 8;
  const WireMark* wire = place_ && scene.wires != nullptr
                             ? scene.marks.wireOfLink(scene.wires->fabric(), place_->link)
                             : nullptr;
  if (wire == nullptr) return hide();
  const std::vector<QPointF> warm = warmSpots(scene);
  // A wide card is low, and may fit between two tiers.
  QRect best;
  double least = std::numeric_limits<double>::infinity();
  for (const int cardWidth : {300, 400}) {
    const QSize card = sizeFrom(cardWidth);
    const QRect room = scene.viewport.plot().toRect().adjusted(0, static_cast<int>(legendHeight),
                                                               -card.width(), -card.height());
    for (int y = room.top(); y <= std::max(room.top(), room.bottom()); y += stepDown) {
      for (int column = 0; column <= columns; ++column) {
        const QRect candidate({room.left() + room.width() * column / columns, y}, card);
        const double cost = costOfStanding(candidate, *wire, warm, scene, least);
        if (cost >= least) continue;
        least = cost;
        best = candidate;
      }
    }
  }
  anchor_ = wire->middle();
  setGeometry(best);
  show();
}

void HarmCallout::paintLeader(QPainter& painter) const {
  if (isHidden()) return;
  const QRectF card = geometry();
  painter.setPen(QPen(theme().text, 0));
  painter.setBrush(theme().card);
  painter.drawLine(anchor_, QPointF(std::clamp(anchor_.x(), card.left() + 6, card.right() - 6),
                                    std::clamp(anchor_.y(), card.top() + 6, card.bottom() - 6)));
  painter.drawEllipse(anchor_, 3.5, 3.5);
}

void HarmCallout::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(theme().warning, 1));
  painter.setBrush(theme().card);
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

void HarmCallout::mousePressEvent(QMouseEvent* /*event*/) {
  if (place_ && document_.inventory() != nullptr)
    document_.select(Selection::ofLink(document_.inventory()->fabric, place_->link));
}

}  // namespace weft
