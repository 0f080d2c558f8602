#include "views/widgets/blueprint_list.h"

#include "model/catalog/catalog_words.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "views/results/requirements/settings_in_force.h"
#include "views/widgets/picker.h"

namespace weft {
namespace {

std::vector<Blueprint> offeredBlueprints() {
  std::vector<Blueprint> all = blueprints();
  std::ranges::stable_sort(
      all, {}, [](const Blueprint& one) { return std::pair(!one.isUsers, one.title.toLower()); });
  all.insert(all.begin(), Blueprint{.title = Tr::tr("No blueprint")});
  return all;
}

QString hardwareOf(const Blueprint& blueprint) {
  if (blueprint.id.isEmpty()) return Tr::tr("Weft chooses the parts that you leave open.");
  const auto name = [&](const SettingSpec& spec) {
    const QString value = blueprint.settings.value(spec.key);
    return value.isEmpty() ? value : textOfValue(spec, value, Catalog::shipped());
  };
  const QString system = name(setting::server) + name(setting::gpu);
  QStringList facts{system.isEmpty() ? Tr::tr("Any server") : system, name(setting::switchModel),
                    name(setting::spineSwitch)};
  if (const int planes = blueprint.settings.value(setting::planes.key).toInt(); planes > 1)
    facts << Tr::tr("%1 planes").arg(planes);
  facts.removeAll(QString());
  facts.removeDuplicates();
  return facts.join(" · ");
}

QString fabricOf(const Blueprint& blueprint) {
  if (!blueprint.settings.contains(setting::transport.key)) return {};
  return blueprint.settings[setting::transport.key] == nameOf(Transport::InfiniBand)
             ? Tr::tr("InfiniBand")
             : Tr::tr("Ethernet");
}

}  // namespace

BlueprintList::BlueprintList(const QString& marked)
    : all_(offeredBlueprints()),
      list_(new SearchTable("blueprint", Tr::tr("Search by vendor, GPU or switch…"),
                            [this](const QString& query) { return matches(query); })) {
  auto* about = new QFrame;
  setLook(about, "inset");
  about->setMinimumHeight(116);
  source_->setObjectName("blueprintSource");
  auto* lines = new QVBoxLayout(about);
  lines->setSpacing(4);
  lines->addWidget(hardware_);
  lines->addWidget(source_);
  lines->addStretch();
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(list_, 1);
  column->addWidget(about);
  list_->table().onChosen = [this](int index) {
    describe(all_[index]);
    if (onMarked) onMarked(all_[index].id);
  };
  list_->refill(static_cast<int>(std::ranges::find(all_, marked, &Blueprint::id) - all_.begin()));
}

Table BlueprintList::matches(const QString& query) const {
  Table table{
      .columns = {Column(Tr::tr("Blueprint")), Column(Tr::tr("Vendor")), Column(Tr::tr("Fabric"))}};
  for (int index = 0; index < countOf(all_); ++index) {
    const Blueprint& one = all_[index];
    const QString title = catalogText(one.title);
    if (query.isEmpty() ||
        hasEveryWord(
            QStringList{title, one.id, one.vendor, fabricOf(one), hardwareOf(one)}.join(' '),
            query))
      table.add({title, {one.vendor, Tone::Muted}, {fabricOf(one), Tone::Muted}}, index);
  }
  return table;
}

void BlueprintList::describe(const Blueprint& blueprint) {
  hardware_->setText(hardwareOf(blueprint));
  QStringList lines;
  if (!blueprint.source.isEmpty()) lines << Tr::tr("Source: %1").arg(catalogText(blueprint.source));
  source_->setText((lines << catalogText(blueprint.note)).join('\n').trimmed());
}

std::optional<QString> askForBlueprint(QWidget* parent, const QString& present) {
  auto* chooser = new BlueprintList(present);
  const std::vector<Blueprint> all = chooser->all_;
  const auto chosen = askForRow(parent, Tr::tr("Blueprint"), {620, 620}, chooser, chooser->list());
  if (!chosen) return std::nullopt;
  return all[*chosen].id;
}

}  // namespace weft
