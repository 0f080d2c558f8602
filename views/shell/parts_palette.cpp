#include "views/shell/parts_palette.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMouseEvent>
#include <QStyle>
#include <QStyledItemDelegate>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/editing/drawing.h"
#include "views/style/theme.h"
#include "views/widgets/picker.h"

namespace weft {
namespace {

constexpr int partIdRole = Qt::UserRole;
constexpr int detailRole = Qt::UserRole + 1;
constexpr int shelfRole = Qt::UserRole + 2;

enum class Shelf { Servers, Switches, Management, Storage };

Shelf shelfOf(const Part& part) {
  const auto [role, network] = placeFor(part, Role::Leaf, Network::Compute);
  if (network == Network::OutOfBand) return Shelf::Management;
  if (network == Network::Storage) return Shelf::Storage;
  return role == Role::Server ? Shelf::Servers : Shelf::Switches;
}

QString shelfTitle(Shelf shelf) {
  switch (shelf) {
    case Shelf::Servers:
      return Tr::tr("Servers");
    case Shelf::Switches:
      return Tr::tr("Switches");
    case Shelf::Management:
      return Tr::tr("Management");
    case Shelf::Storage:
      return Tr::tr("Storage");
  }
  return {};
}

QString detailOf(const Part& part) {
  QStringList facts{part.portSummary()};
  if (part.transport == Transport::InfiniBand) facts << "InfiniBand";
  if (part.server && part.power.value)
    facts << (part.power.isEstimate ? "≈" : "") + formatPower(*part.power.value);
  return facts.join(" · ");
}

class PartTile : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                               const QModelIndex& index) const override {
    return {100, index.data(partIdRole).isValid() ? 45 : 24};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const auto write = [&](const QRectF& area, const QString& text, const QFont& font,
                           const QColor& colour) {
      painter->setFont(font);
      painter->setPen(colour);
      painter->drawText(
          area, Qt::AlignVCenter,
          QFontMetrics(font).elidedText(text, Qt::ElideRight, static_cast<int>(area.width())));
    };
    if (!index.data(partIdRole).isValid())
      return write(option.rect, index.data().toString().toUpper(), uiFont(10, QFont::DemiBold),
                   theme().muted);
    const QRectF tile = QRectF(option.rect).adjusted(0.5, 0.5, -4.5, -4.5);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver)
                        ? theme().accent
                        : theme().border);
    painter->setBrush(theme().card);
    painter->drawRoundedRect(tile, 6, 6);
    const std::array colours{theme().server, theme().accent, theme().of(Network::OutOfBand),
                             theme().of(Network::Storage)};
    painter->setPen(Qt::NoPen);
    painter->setBrush(colours[index.data(shelfRole).toInt()]);
    painter->drawRoundedRect(QRectF(tile.left() + 7, tile.top() + 8, 4, tile.height() - 16), 2, 2);
    write(tile.adjusted(18, 3, -4, -19), index.data().toString(), uiFont(12, QFont::Medium),
          theme().text);
    write(tile.adjusted(18, 20, -4, -3), index.data(detailRole).toString(), uiFont(11),
          theme().muted);
  }
};

}  // namespace

PartsPalette::PartsPalette(Document& document, Canvas& canvas)
    : Card(Tr::tr("Parts")),
      document_(document),
      canvas_(canvas),
      search_(new QLineEdit),
      list_(new QListWidget) {
  search_->setObjectName("partSearch");
  search_->setPlaceholderText(Tr::tr("Search…"));
  search_->setAccessibleName(Tr::tr("Search the parts"));
  setLook(search_, "search");
  list_->setObjectName("parts");
  list_->setAccessibleName(Tr::tr("Parts"));
  list_->setItemDelegate(new PartTile(list_));
  list_->setMouseTracking(true);
  list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->viewport()->installEventFilter(this);
  list_->installEventFilter(this);
  body()->setContentsMargins(10, 10, 6, 10);
  body()->addWidget(search_);
  body()->addWidget(list_);
  connect(search_, &QLineEdit::textChanged, this, &PartsPalette::refill);
  connect(search_, &QLineEdit::returnPressed, this, [this] { add(list_->item(1)); });
  connect(list_, &QListWidget::itemDoubleClicked, this, &PartsPalette::add);
  connect(&document, &Document::changed, this, [this] {
    if (document_.scenario().catalog != listed_) refill();
  });
  refill();
}

void PartsPalette::refill() {
  dragged_ = nullptr;
  offered_ = listed_ = document_.scenario().catalog;
  for (const Part* part : Catalog::shipped().all()) {
    if (offered_.find(part->id) == nullptr) offered_.add(*part);
  }
  std::map<Shelf, std::vector<const Part*>> shelves;
  for (const Part* part : offered_.all()) {
    if (canBeDrawn(*part) &&
        hasEveryWord(part->name() + ' ' + detailOf(*part) + ' ' + shelfTitle(shelfOf(*part)),
                     search_->text()))
      shelves[shelfOf(*part)].push_back(part);
  }
  // A few of each kind, so that all kinds are in sight; the rest follow below.
  const std::size_t firstFew = search_->text().isEmpty() ? 3 : offered_.all().size();
  list_->clear();
  for (const bool isRest : {false, true}) {
    for (const auto& [shelf, parts] : shelves) {
      const std::size_t split = std::min(firstFew, parts.size());
      const auto some = isRest ? std::span(parts).subspan(split) : std::span(parts).first(split);
      if (some.empty()) continue;
      (new QListWidgetItem(isRest ? Tr::tr("%1, more").arg(shelfTitle(shelf)) : shelfTitle(shelf),
                           list_))
          ->setFlags({});
      for (const Part* part : some) {
        auto* item = new QListWidgetItem(part->name(), list_);
        item->setData(partIdRole, part->id);
        item->setData(detailRole, detailOf(*part));
        item->setData(shelfRole, static_cast<int>(shelf));
        item->setToolTip(
            plainToolTip(part->name() + '\n' + Tr::tr("Drag it into a lane, or press Enter.")));
      }
    }
  }
  if (list_->count() == 0) (new QListWidgetItem(Tr::tr("No such part"), list_))->setFlags({});
}

const Part* PartsPalette::partOf(const QListWidgetItem* item) const {
  return item != nullptr ? offered_.find(item->data(partIdRole).toString()) : nullptr;
}

void PartsPalette::add(const QListWidgetItem* item) {
  if (const Part* part = partOf(item)) canvas_.dropPart(Part(*part), {});
}

bool PartsPalette::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::KeyPress) {
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) add(list_->currentItem());
    if (key == Qt::Key_Escape) canvas_.hoverPart(dragged_ = nullptr, {});
  }
  const auto* mouse = dynamic_cast<QMouseEvent*>(event);
  if (mouse == nullptr || watched != list_->viewport()) return false;
  if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton)
    dragged_ = partOf(list_->itemAt(mouse->pos()));
  if (dragged_ == nullptr) return false;
  const QPoint pixel = canvas_.mapFromGlobal(list_->viewport()->mapToGlobal(mouse->pos()));
  const bool isOverCanvas = canvas_.rect().contains(pixel);
  if (event->type() == QEvent::MouseMove) {
    list_->viewport()->setCursor(Qt::ClosedHandCursor);
    canvas_.hoverPart(isOverCanvas ? dragged_ : nullptr, pixel);
    return true;
  }
  if (event->type() == QEvent::MouseButtonRelease) {
    const Part part = *std::exchange(dragged_, nullptr);
    list_->viewport()->unsetCursor();
    if (isOverCanvas) canvas_.dropPart(part, pixel);
  }
  return false;
}

}  // namespace weft
