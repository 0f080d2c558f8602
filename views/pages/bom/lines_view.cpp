#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/editing/substitution.h"
#include "model/physical/bom/grouping.h"
#include "model/physical/bom/reasons.h"
#include "model/quote/typed_prices.h"
#include "views/pages/bom/bom_views.h"
#include "views/pages/bom/growth_source.h"
#include "views/pages/bom/own_line_dialog.h"
#include "views/pages/bom/price_cells.h"
#include "views/pages/catalog/buying_prices.h"
#include "views/results/purchasing/bill_results.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

/// The lines in groups, and below them why the chosen one is what it is.
class LinesView : public ResultsPage {
 public:
  explicit LinesView(Document& shown) : ResultsPage(shown) {
    for (const BomGrouping each :
         {BomGrouping::Kind, BomGrouping::Network, BomGrouping::Room, BomGrouping::Phase})
      grouping_->addItem(groupingTitle(each), nameOf(each));
    grouping_->setCurrentIndex(grouping_->findData(nameOf(BomGrouping::Network)));
    grouping_->setObjectName("bom-grouping");
    grouping_->setAccessibleName(Tr::tr("Grouping"));
    grouping_->setFixedWidth(130);
    connect(grouping_, &QComboBox::activated, this, [this] { refresh(); });
    total_->setObjectName("bom-total");
    why_->setObjectName("bom-why");
    table_->setObjectName("bom-lines");
    table_->setTextElideMode(
        Qt::ElideMiddle);  // lines often differ only by their length, at the end
    table_->onChosen = [this](int key) { choose(key); };
    table_->onActivated = [this](int /*key*/) {
      if (!cells_->takesPrice(table_->currentIndex())) reveal();
    };
    cells_->read = [this](int key, int column) { return priceText(key, column); };
    cells_->write = [this](int key, int column, const QString& typed) {
      document().attempt([&] { storePrice(PricedItem::of(lines_.at(key)), column, typed); });
    };
    cells_->onDone = [this] { refresh(); };
    connect(&shown, &Document::selectionChanged, this, [this] { markSelection(); });

    auto* top = new QHBoxLayout;
    top->addWidget(grouping_);
    top->addWidget(total_);
    top->addWidget(leftOut_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(top);
    layout->addWidget(table_, 1);
    layout->addWidget(makeDetail());
  }

 private:
  QWidget* makeDetail() {
    setLook(detail_, "inset");
    media_->setObjectName("bom-media");
    media_->setAccessibleName(Tr::tr("Media of these links"));
    media_->setToolTip(plainToolTip(
        Tr::tr("Cables all links of the bundles that this line counts with something else.")));
    media_->setFixedWidth(190);
    connect(media_, &QComboBox::activated, this, [this] { changeMedia(); });
    price_ = makeButton(Tr::tr("Set price…"), [this] { askPrice(); });
    price_->setObjectName("bom-set-price");
    reveal_ = makeButton(Tr::tr("Show on canvas"), [this] { reveal(); });
    reveal_->setObjectName("bom-reveal");
    auto* head = new QHBoxLayout;
    head->addWidget(title_, 1);
    for (QWidget* control : std::array<QWidget*, 3>{media_, price_, reveal_})
      head->addWidget(control);
    auto* layout = new QVBoxLayout(detail_);
    layout->setSpacing(3);
    layout->addLayout(head);
    layout->addWidget(why_);
    return detail_;
  }

  [[nodiscard]] BomGrouping grouping() const {
    return enumFromName<BomGrouping>(grouping_->currentData().toString())
        .value_or(BomGrouping::Network);
  }

  [[nodiscard]] bool showsBuying() const { return document().view().revealsBuying(); }

  void refresh() override {
    if (cells_->isTyping() && showsBuying() == listsBuying_) return;
    listsBuying_ = showsBuying();
    const int column = table_->currentIndex().column();
    const BomLine* before = chosenLine();
    const auto identity = [](const BomLine& line) {
      return std::tuple(line.part->id, line.option, line.network, line.room, line.phase);
    };
    const auto wanted = before != nullptr ? std::optional(identity(*before)) : std::nullopt;
    inventory_ = newestInventory();
    bom_ = inventory_ ? inventory_->bom : Bom();
    if (grouping() == BomGrouping::Phase) {
      const GrowthPlan* plan = growth_.planFor(document(), [this] { refresh(); });
      bom_ = plan != nullptr ? plan->allPurchases() : Bom();
    }
    const bool isPlanning = bom_.lines.empty() && inventory_ && !inventory_->bom.lines.empty();
    table_->setEmptyText(isPlanning
                             ? growth_.status()
                             : Tr::tr("Draw or size a design, and its parts are listed here."));
    fillTable();
    const auto found =
        std::ranges::find_if(lines_, [&](const BomLine& line) { return identity(line) == wanted; });
    chosen_ = found == lines_.end() ? -1 : static_cast<int>(found - lines_.begin());
    cells_->returnTo(chosen_, column);
    showTotal();
    showDetail();
    markSelection();
  }

  void fillTable() {
    const Facility none;
    const Facility& facility = inventory_ ? inventory_->facility : none;
    const std::vector<BomGroup> groups = groupLines(bom_, grouping(), facility);
    lines_.clear();
    for (const BomGroup& group : groups)
      lines_.insert(lines_.end(), group.bom.lines.begin(), group.bom.lines.end());
    table_->setTable(billTable(
        groups, facility,
        {.grouping = grouping(), .showsBuying = showsBuying(), .isNarrow = showsBuying()}));
  }

  void showTotal() {
    total_->setText(lines_.empty() ? QString() : formatMoneyExact(bom_.cost));
    QStringList notes{bom_.leftOut(), bom_.orderableText()};
    if (bom_.hasEstimates()) notes << Tr::tr("≈ marks an estimate");
    if (showsBuying())
      notes.prepend(Tr::tr("margin %1").arg(formatMoney(bom_.cost - bom_.buyingCost)));
    notes << Tr::tr("double-click a price to type it");
    const bool isStale = document().evaluator().isInventoryStale();
    total_->setEnabled(!isStale);
    leftOut_->setText(lines_.empty() ? QString()
                      : isStale      ? Tr::tr("out of date")
                                     : notes.join(" · "));
    setLook(leftOut_, bom_.unpricedLines() > 0 ? "bad" : "small");
  }

  [[nodiscard]] const BomLine* chosenLine() const {
    return chosen_ < 0 ? nullptr : &lines_[chosen_];
  }

  /// Those that the design still has.
  [[nodiscard]] std::vector<ItemId> chosenSubjects() const {
    std::vector<ItemId> ids;
    if (chosen_ < 0) return ids;
    const Design& design = document().design();
    std::ranges::copy_if(chosenLine()->subjects, std::back_inserter(ids), [&](const ItemId& id) {
      return design.group(id) != nullptr || design.bundle(id) != nullptr;
    });
    return ids;
  }

  void choose(int key) {
    chosen_ = key;
    document().select({chosenSubjects()});
    showDetail();
  }

  void reveal() {
    if (chosenSubjects().empty()) return;
    document().select({chosenSubjects()});
    emit document().revealRequested();
  }

  /// What was selected elsewhere marks the lines that count it.
  void markSelection() {
    const Selection& selection = document().selection();
    if (chosen_ >= 0 && selection.items != chosenSubjects()) {
      chosen_ = -1;
      showDetail();
    }
    table_->markRows([&](int key) {
      if (chosen_ >= 0 || key < 0) return key == chosen_ && key >= 0;
      return std::ranges::any_of(lines_[key].subjects,
                                 [&](const ItemId& id) { return selection.contains(id); });
    });
  }

  void showDetail() {
    const BomLine* line = chosenLine();
    detail_->setVisible(line != nullptr);
    if (line == nullptr) return;
    title_->setText(formatCount(line->quantity) + " × " + line->description());
    constexpr int mostSentences = 4;
    QStringList text =
        explainLine(*line, *inventory_, reasonsOf(document().scenario())).mid(0, mostSentences);
    why_->setText((text << lineFacts(*line, !hidesListPrices(document()))).join('\n').trimmed());
    const std::vector<ItemId> subjects = chosenSubjects();
    reveal_->setEnabled(!subjects.empty());
    price_->setVisible(line->billing != Billing::InServerPrice);
    const Bundle* bundle = subjects.empty() || !line->part->media
                               ? nullptr
                               : document().design().bundle(subjects.front());
    media_->setVisible(bundle != nullptr && line->part->media->medium != Medium::TwistedPair);
    if (bundle != nullptr) offerMedia(*bundle);
  }

  void offerMedia(const Bundle& bundle) {
    media_->clear();
    for (const QString& name : QStringList{QString()} + mediaClasses())
      media_->addItem(mediaClassTitle(name), name);
    const IndexRange links = inventory_->fabric.linksOf(bundle.id);
    for (const Part* part : document().scenario().catalog.all()) {
      const bool runs = part->media && links.count > 0 &&
                        part->media->portRate == inventory_->fabric.links[links.first].rate;
      if (runs || part->id == bundle.media) media_->addItem(part->name(), part->id);
    }
    media_->setCurrentIndex(std::max(0, media_->findData(bundle.media)));
  }

  void changeMedia() {
    document().tryEdit(
        Tr::tr("Change media"),
        [ids = chosenSubjects(), media = media_->currentData().toString()](Scenario& scenario) {
          for (const ItemId& id : ids) {
            if (scenario.design.bundle(id) != nullptr) chooseMedia(scenario, id, media);
          }
        });
  }

  [[nodiscard]] std::optional<QString> priceText(int key, int column) const {
    const BomLine& line = lines_.at(key);
    const bool isBuying = column == buyingPriceColumn && showsBuying();
    if (line.billing == Billing::InServerPrice || (column != unitPriceColumn && !isBuying))
      return std::nullopt;
    const std::optional<Money>& price = isBuying ? line.buyingPrice : line.unitPrice;
    return price ? textOfAmount(price->amount()) : QString();
  }

  void storePrice(const PricedItem& item, int column, const QString& typed) {
    document().edit(Tr::tr("Set price"), [&](Scenario& scenario) {
      (column == unitPriceColumn ? setSellingPrice : setBuyingPrice)(scenario, item,
                                                                     amountInWindow(typed));
    });
  }

  void askPrice() {
    const BomLine& line = *chosenLine();
    if (const QString own = nameOfOwnLine(line.part->id); !own.isEmpty()) {
      editOwnLine(document(), this, own);
      return;
    }
    askText(this, Tr::tr("Set price"),
            Tr::tr("What the customer pays for one %1, in %2. Empty takes a typed price back.")
                .arg(line.description(), bom_.cost.currency().code()),
            priceText(chosen_, unitPriceColumn).value_or(QString()),
            [this, item = PricedItem::of(line)](const QString& typed) {
              storePrice(item, unitPriceColumn, typed);
            });
  }

  ChoiceBox* grouping_ = new ChoiceBox;
  QLabel* total_ = makeLabel({}, "title");
  ElidedLabel* leftOut_ = new ElidedLabel("small");
  TableView* table_ = new TableView(Tr::tr("Bill of materials"));
  PriceCells* cells_ = new PriceCells(table_, unitPriceColumn);
  QFrame* detail_ = new QFrame;
  ElidedLabel* title_ = new ElidedLabel("title");
  QLabel* why_ = makeParagraph({}, "small");
  ChoiceBox* media_ = new ChoiceBox;
  QPushButton* price_ = nullptr;
  QPushButton* reveal_ = nullptr;
  GrowthSource growth_;
  std::shared_ptr<const Inventory> inventory_;
  Bom bom_;  ///< keeps the parts of `lines_` alive
  std::vector<BomLine> lines_;
  int chosen_ = -1;
  bool listsBuying_ = false;
};

}  // namespace

QWidget* makeLinesView(Document& document) {
  return new LinesView(document);
}

}  // namespace weft
