#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/pages/racks/elevation_view.h"
#include "views/pages/racks/floor_view.h"
#include "views/results/purchasing/rack_results.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/results_page.h"

namespace weft {
namespace {

/// A room as a floor plan or a list, beside the elevation of the chosen rack.
class RacksPage : public ResultsPage {
 public:
  explicit RacksPage(Document& shown) : ResultsPage(shown) {
    stack_->addWidget(floor_);
    stack_->addWidget(list_);
    list_->setObjectName("rack-list");
    rooms_->setObjectName("room");
    rooms_->setAccessibleName(Tr::tr("Room"));
    rooms_->setFixedWidth(120);
    connect(rooms_, &QComboBox::activated, this, [this](int room) {
      room_ = room;
      rackName_.clear();
      refresh();
    });
    connect(stack_, &QStackedWidget::currentChanged, this, [this] { refresh(); });
    connect(&shown, &Document::selectionChanged, this, [this] { followSelection(); });
    floor_->onChosen = list_->onChosen = [this](int rack) {
      rackName_ = inventory_->facility.racks[rack].name;
      refresh();
    };
    elevation_->onChosen = [this](int device) {
      document().select(Selection::ofDevice(inventory_->fabric, device));
    };
    elevation_->onDragged = [this](QPoint pointer, bool isDropped) { dragTo(pointer, isDropped); };

    QHBoxLayout* bar = makePills("racks-view", {Tr::tr("Floor"), Tr::tr("List")}, stack_);
    bar->insertWidget(2, rooms_);
    bar->insertWidget(3, roomLoad_, 100);
    auto* left = new QVBoxLayout;
    left->addLayout(bar);
    left->addWidget(stack_, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(12);
    layout->addLayout(left, 1);
    layout->addWidget(makeSide());
  }

 protected:
  void showEvent(QShowEvent* event) override {
    ResultsPage::showEvent(event);
    followSelection();
  }

 private:
  QWidget* makeSide() {
    rackTitle_->setObjectName("rack-title");
    rackLoad_->setObjectName("rack-load");
    move_ = makeButton(
        Tr::tr("Move…"), [this] { askMove(); }, "link");
    move_->setObjectName("move-device");
    putBack_ = makeButton(
        Tr::tr("Put all back"),
        [this] {
          document().tryEdit(Tr::tr("Put devices back"),
                             [](Scenario& scenario) { scenario.design.moves.clear(); });
        },
        "link");
    putBack_->setObjectName("put-back");
    auto* head = new QHBoxLayout;
    head->addWidget(rackTitle_, 1);
    head->addWidget(putBack_);
    head->addWidget(move_);
    side_->setFixedWidth(290);
    auto* layout = new QVBoxLayout(side_);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(head);
    layout->addWidget(rackLoad_);
    layout->addWidget(elevation_, 1);
    return side_;
  }

  [[nodiscard]] int chosenDevice() const {
    return inventory_ ? document().selection().deviceIn(inventory_->fabric).value_or(-1) : -1;
  }

  void followSelection() {
    if (!isVisible()) return;
    if (const int device = chosenDevice(); device >= 0)
      rackName_ = inventory_->facility.rackOf(device).name;
    refresh();
  }

  [[nodiscard]] std::set<int> markedRacks() const {
    std::set<int> racks;
    for (const ItemId& id :
         document().selection().member ? std::vector<ItemId>() : document().selection().items) {
      const IndexRange devices = inventory_->fabric.devicesOf(id);
      for (int device = devices.first; device < devices.end(); ++device)
        racks.insert(inventory_->facility.slotOfDevice[device].rack);
    }
    return racks;
  }

  void refresh() override {
    inventory_ = newestInventory();
    const Facility none;
    const Facility& facility = inventory_ ? inventory_->facility : none;
    auto rack = std::ranges::find(facility.racks, rackName_, &Rack::name);
    room_ = rack != facility.racks.end() ? rack->room : room_ < facility.rooms ? room_ : 0;
    if (rack == facility.racks.end()) rack = std::ranges::find(facility.racks, room_, &Rack::room);
    const int index =
        rack == facility.racks.end() ? -1 : static_cast<int>(rack - facility.racks.begin());
    showRooms(facility);
    floor_->showRoom(inventory_, room_, index, inventory_ ? markedRacks() : std::set<int>());
    if (stack_->currentWidget() == list_) listRacks(index);
    elevation_->showRack(inventory_, index, chosenDevice());
    side_->setVisible(index >= 0);
    if (index < 0) return;
    rackTitle_->setText(Tr::tr("Rack %1").arg(rack->name));
    rackLoad_->setText(describeRack(facility, *rack));
    setLook(rackLoad_, facility.isOverloaded(*rack) ? "bad" : "small");
    move_->setEnabled(chosenDevice() >= 0);
    putBack_->setVisible(!document().design().moves.empty());
  }

  void showRooms(const Facility& facility) {
    rooms_->clear();
    for (const Room& room : facility.roomDetails)
      rooms_->addItem(room.name.text(), room.name.identity());
    rooms_->setCurrentIndex(room_);
    rooms_->setVisible(facility.rooms > 1);
    QString text;
    if (facility.rooms > 0) {
      const Room& room = facility.roomDetails[room_];
      const auto limit = document().scenario().settings.find(setting::roomPower);
      text = Tr::tr("Racks: %1 · %2")
                 .arg(formatCount(room.racks),
                      limit ? Tr::tr("%1 of %2").arg(formatPower(room.load), formatPower(*limit))
                            : formatPower(room.load));
      setLook(roomLoad_, limit && room.load > *limit ? "bad" : "small");
    }
    roomLoad_->setText(document().evaluator().isInventoryStale() ? Tr::tr("out of date") : text);
  }

  void listRacks(int chosen) {
    const Table table = inventory_ ? rackTable(*inventory_, room_).forPeople() : Table();
    list_->setTable(table, std::max(0, countOf(table.columns) - 1));
    list_->markRows([chosen](int key) { return key == chosen; });
  }

  void applyMove(const RackMove& wanted) {
    document().edit(Tr::tr("Move to another rack"),
                    [&](Scenario& scenario) { moveDevice(scenario.design, wanted); });
  }

  void dragTo(QPoint pointer, bool isDropped) {
    const auto place =
        floor_->isVisible() ? floor_->placeAt(floor_->mapFromGlobal(pointer)) : std::nullopt;
    floor_->setTarget(isDropped ? std::nullopt : place);
    const int device = chosenDevice();
    if (!isDropped || !place || device < 0) return;
    const Rack& home = inventory_->facility.rackOf(device);
    if (place != FloorView::Place{home.row, home.column})
      applyMove({inventory_->fabric.groupOf(device).id, inventory_->fabric.devices[device].ordinal,
                 room_, place->row, place->column});
  }

  void askMove() {
    const QString name = inventory_->fabric.deviceName(chosenDevice());
    askText(this, Tr::tr("Move to another rack"),
            Tr::tr("The rack for %1. An empty place gets a new rack.").arg(name),
            inventory_->facility.rackOf(chosenDevice()).name,
            [this, name, inventory = inventory_](const QString& rack) {
              applyMove(moveNamed(inventory->fabric, inventory->facility, name, rack));
            });
  }

  QStackedWidget* stack_ = new QStackedWidget;
  FloorView* floor_ = new FloorView;
  TableView* list_ = new TableView(Tr::tr("Racks"));
  ChoiceBox* rooms_ = new ChoiceBox;
  ElidedLabel* roomLoad_ = new ElidedLabel("small");
  QWidget* side_ = new QWidget;
  ElidedLabel* rackTitle_ = new ElidedLabel("title");
  ElidedLabel* rackLoad_ = new ElidedLabel("small");
  ElevationView* elevation_ = new ElevationView;
  QPushButton* move_ = nullptr;
  QPushButton* putBack_ = nullptr;
  std::shared_ptr<const Inventory> inventory_;
  int room_ = 0;
  QString rackName_;  ///< of the chosen rack, which so stays chosen through edits
};

const Extension<PageSpec> racksPage({"racks", QT_TRANSLATE_NOOP("Weft", "Racks"), 110,
                                     [](Document& document) -> QWidget* {
                                       return new RacksPage(document);
                                     }});

}  // namespace
}  // namespace weft
