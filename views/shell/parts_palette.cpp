#include "views/shell/parts_palette.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMouseEvent>
#include <QStyle>
#include <QStyledItemDelegate>

#include "model/catalog/catalog_words.h"
#include "model/catalog/part_search.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "model/editing/drawing.h"
#include "views/inspector/item_forms.h"
#include "views/results/requirements/part_table.h"
#include "views/style/theme.h"
#include "views/widgets/search_table.h"

namespace weft {
namespace {

constexpr int partIdRole = Qt::UserRole;
constexpr int detailRole = Qt::UserRole + 1;
constexpr int figuresRole = Qt::UserRole + 3;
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

QString detailOf(const Part& part, const Catalog& catalog) {
  QStringList facts;
  if (const Part* gpu = part.server ? catalog.find(part.server->gpu) : nullptr)
    facts << QString("%1 × %2").arg(part.server->gpus).arg(gpu->model);
  facts << part.portSummary();
  if (part.transport == Transport::InfiniBand) facts << "InfiniBand";
  return facts.join(" · ");
}

QString figuresOf(const Part& part) {
  QStringList figures;
  if (part.power.value) figures << powerCell(part.power).value.text();
  figures << (part.price.value ? priceCell(part.price).value.text() : Tr::tr("no price"));
  return figures.join(" · ");
}

class PartTile : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                               const QModelIndex& index) const override {
    return {100, index.data(partIdRole).isValid() ? 61 : 24};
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
    painter->setPen(option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)
                        ? theme().accent
                        : theme().border);
    painter->setBrush(theme().card);
    painter->drawRoundedRect(tile, 6, 6);
    const std::array colours{theme().server, theme().accent, theme().of(Network::OutOfBand),
                             theme().of(Network::Storage)};
    painter->setPen(Qt::NoPen);
    painter->setBrush(colours[index.data(shelfRole).toInt()]);
    painter->drawRoundedRect(QRectF(tile.left() + 7, tile.top() + 8, 4, tile.height() - 16), 2, 2);
    const QRectF line(tile.left() + 18, tile.top() + 4, tile.width() - 22, 16);
    write(line, index.data().toString(), uiFont(12, QFont::Medium), theme().text);
    write(line.translated(0, 16), index.data(detailRole).toString(), uiFont(11), theme().muted);
    write(line.translated(0, 31), index.data(figuresRole).toString(), uiFont(11), theme().muted);
  }
};

}  // namespace

PartsPalette::PartsPalette(Document& document, Canvas& canvas)
    : Card(Tr::tr("Parts")),
      document_(document),
      canvas_(canvas),
      list_(new QListWidget),
      search_(new SearchBox(Tr::tr("Search the parts"), list_)),
      count_(new QLineEdit) {
  search_->setObjectName("partSearch");
  count_->setObjectName("partCount");
  count_->setPlaceholderText("× 1");
  count_->setAccessibleName(Tr::tr("How many to add"));
  count_->setToolTip(count_->accessibleName());
  count_->setFixedWidth(52);
  list_->setObjectName("parts");
  list_->setAccessibleName(Tr::tr("Parts"));
  list_->setItemDelegate(new PartTile(list_));
  list_->setMouseTracking(true);
  list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->viewport()->installEventFilter(this);
  list_->installEventFilter(this);
  body()->setContentsMargins(10, 10, 6, 10);
  auto* top = new QHBoxLayout;
  top->setContentsMargins(0, 0, 4, 0);
  top->addWidget(search_);
  top->addWidget(count_);
  body()->addLayout(top);
  body()->addWidget(list_);
  connect(search_, &QLineEdit::textChanged, this, &PartsPalette::refill);
  for (const QLineEdit* line : {search_, count_})
    connect(line, &QLineEdit::returnPressed, this, [this] { add(list_->currentItem()); });
  connect(list_, &QListWidget::itemDoubleClicked, this, &PartsPalette::add);
  connect(&document, &Document::changed, this, [this] {
    if (isVisible()) followDocument();
  });
}

void PartsPalette::showEvent(QShowEvent* /*event*/) {
  followDocument();
}

void PartsPalette::followDocument() {
  const Scenario& scenario = document_.scenario();
  Scenario now{.settings = scenario.settings.inTopics(
                   [](SettingTopic topic) { return topic == SettingTopic::Prices; }),
               .catalog = scenario.catalog,
               .prices = scenario.prices};
  if (std::exchange(listed_, now) == now) return;
  for (const Part* part : Catalog::shipped().all()) {
    if (now.catalog.find(part->id) == nullptr) now.catalog.add(*part);
  }
  offered_ = now.catalog;
  priced_ = pricedCatalog(now, PriceLevel::Selling);
  refill();
}

void PartsPalette::refill() {
  dragged_ = nullptr;
  std::vector<const Part*> drawable = priced_.all();
  std::erase_if(drawable, [](const Part* part) { return !canBeDrawn(*part); });
  std::map<Shelf, std::vector<const Part*>> shelves;
  for (const Part* part : searchParts(drawable, priced_, search_->text()))
    shelves[shelfOf(*part)].push_back(part);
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
        auto* item = new QListWidgetItem(partTitle(*part), list_);
        item->setData(partIdRole, part->id);
        item->setData(detailRole, detailOf(*part, priced_));
        item->setData(figuresRole, figuresOf(*part));
        item->setData(shelfRole, static_cast<int>(shelf));
        item->setToolTip(
            plainToolTip(partTitle(*part) + '\n' + Tr::tr("Drag it into a lane, or press Enter.")));
      }
    }
  }
  if (list_->count() == 0) (new QListWidgetItem(Tr::tr("No such part"), list_))->setFlags({});
  list_->setCurrentRow(1);
  list_->scrollToTop();
}

const Part* PartsPalette::partOf(const QListWidgetItem* item) const {
  return item != nullptr ? offered_.find(item->data(partIdRole).toString()) : nullptr;
}

void PartsPalette::add(const QListWidgetItem* item) {
  if (const Part* part = partOf(item)) place(Part(*part), {});
}

void PartsPalette::place(const Part& part, std::optional<QPointF> pixel) {
  document_.attempt([&] {
    canvas_.hoverPart(nullptr, {});
    const QString typed = count_->text().trimmed();
    canvas_.dropPart(part, pixel, typed.isEmpty() ? 1 : typedCount(typed, limit::devices));
    count_->clear();
  });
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
  const bool isOverCanvas =
      canvas_.rect().contains(pixel) && !rect().contains(mapFromGlobal(canvas_.mapToGlobal(pixel)));
  if (event->type() == QEvent::MouseMove) {
    list_->viewport()->setCursor(Qt::ClosedHandCursor);
    canvas_.hoverPart(isOverCanvas ? dragged_ : nullptr, pixel);
    return true;
  }
  if (event->type() == QEvent::MouseButtonRelease) {
    const Part part = *std::exchange(dragged_, nullptr);
    list_->viewport()->unsetCursor();
    if (isOverCanvas) place(part, pixel);
  }
  return false;
}

}  // namespace weft
