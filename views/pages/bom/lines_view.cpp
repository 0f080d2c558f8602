#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/parse.h"
#include "model/core/tr.h"
#include "model/editing/substitution.h"
#include "model/physical/bom/grouping.h"
#include "model/physical/bom/reasons.h"
#include "views/pages/bom/bom_views.h"
#include "views/pages/bom/growth_source.h"
#include "views/results/purchasing/bill_results.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

QString orderedId(const BomLine& line) {
  return line.part->kind == PartKind::Spare ? line.part->id.section(':', 1) : line.part->id;
}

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
    table_->onActivated = [this](int /*key*/) { reveal(); };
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

  [[nodiscard]] bool showsBuying() const {
    return !document().view().isPresenting && bom_.buyingCost != bom_.cost;
  }

  void refresh() override {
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
    table_->setTable(
        billTable(groups, facility, {.grouping = grouping(), .showsBuying = showsBuying()}));
  }

  void showTotal() {
    total_->setText(lines_.empty() ? QString() : formatMoneyExact(bom_.cost));
    QStringList notes{bom_.leftOut(), bom_.orderableText()};
    if (bom_.hasEstimates()) notes << Tr::tr("≈ marks an estimate");
    if (showsBuying()) notes << Tr::tr("margin %1").arg(formatMoney(bom_.cost - bom_.buyingCost));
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
    why_->setText((text << lineFacts(*line)).join('\n').trimmed());
    const std::vector<ItemId> subjects = chosenSubjects();
    reveal_->setEnabled(!subjects.empty());
    price_->setVisible(!document().view().isPresenting && line->billing != Billing::InServerPrice);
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

  void askPrice() {
    const BomLine& line = *chosenLine();
    const PriceEntry key{orderedId(line),
                         line.length > Metres() ? std::optional(line.length) : std::nullopt};
    const Currency currency = bom_.cost.currency();
    askText(this, Tr::tr("Set price"),
            Tr::tr("List price of %1, in %2. Empty goes back to the catalog's.")
                .arg(line.description(), currency.code()),
            line.listPrice ? QString::number(line.listPrice->amount(), 'f', 2) : QString(),
            [this, key, currency](const QString& text) {
              const auto amount = parseCount(text);
              if (!text.trimmed().isEmpty() && !(amount > 0 && amount <= 1e10))
                throw InputError(Tr::tr("A price is a number above zero, such as 1250.50."));
              document().edit(Tr::tr("Set price"), [&](Scenario& scenario) {
                const PriceEntry* known = scenario.prices.find(key.part, key.length);
                PriceEntry entry = known != nullptr ? *known : key;
                entry.listPrice =
                    amount ? std::optional(Money::fromAmount(*amount, currency)) : std::nullopt;
                scenario.prices.set(entry);
              });
            });
  }

  ChoiceBox* grouping_ = new ChoiceBox;
  QLabel* total_ = makeLabel({}, "title");
  ElidedLabel* leftOut_ = new ElidedLabel("small");
  TableView* table_ = new TableView(Tr::tr("Bill of materials"));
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
};

}  // namespace

QWidget* makeLinesView(Document& document) {
  return new LinesView(document);
}

}  // namespace weft
