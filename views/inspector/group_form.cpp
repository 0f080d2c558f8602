#include <QProgressBar>

#include "model/catalog/catalog_words.h"
#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/tr.h"
#include "model/editing/item_edits.h"
#include "model/sizing/sizing.h"
#include "views/inspector/item_forms.h"
#include "views/widgets/part_picker.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

/// Makes fields that read and change one property of all the groups.
struct GroupFields {
  Document& document;
  std::vector<ItemId> ids;

  [[nodiscard]] Field make(const char* name, const QString& label, const QString& help,
                           const std::function<QString(const Group&)>& read,
                           const std::function<void(Group&, const QString&)>& write) const {
    return {.name = name,
            .label = label,
            .help = help,
            .read =
                [self = *this, read] {
                  return sharedValue(self.ids, [&](const ItemId& id) {
                    return read(*self.document.design().group(id));
                  });
                },
            .write = [self = *this, label,
                      write](const QString& text) { self.change(label, text, write); },
            .placeholder = mixedPlaceholder};
  }

  void change(const QString& label, const QString& text,
              const std::function<void(Group&, const QString&)>& write) const {
    QStringList lost;
    document.edit(Tr::tr("Change %1").arg(label), [&](Scenario& scenario) {
      for (const ItemId& id : ids) {
        if (scenario.design.group(id) == nullptr) continue;
        Group edited = *scenario.design.group(id);
        write(edited, text);
        lost << updateGroup(scenario, edited);
      }
    });
    if (!lost.isEmpty()) emit document.notice(lost.join(' '), false);
  }

  [[nodiscard]] bool all(const std::function<bool(const Group&)>& holds) const {
    return std::ranges::all_of(
        ids, [&](const ItemId& id) { return holds(*document.design().group(id)); });
  }
};

void addCount(FieldForm& form, const GroupFields& fields) {
  const auto isTotal = [](const Group& group) {
    return group.block.isNull() || group.instance || group.id == sized::servers;
  };
  if (fields.all(isTotal)) {
    form.add(fields.make(
        "count", Tr::tr("Count"), Tr::tr("How many of these devices there are."),
        [](const Group& group) { return formatCount(group.count); },
        [](Group& group, const QString& text) { group.count = typedCount(text, limit::devices); }));
  } else if (fields.all(std::not_fn(isTotal))) {
    const Design& design = fields.document.design();
    const QString block = design.block(design.group(fields.ids.front())->block)->name.toLower();
    form.add(fields.make(
        "count", Tr::tr("In each %1").arg(block),
        Tr::tr("How many of these devices each repetition has."),
        [](const Group& group) { return formatCount(group.perBlock); },
        [](Group& group, const QString& text) {
          const int instances = ceilDiv(group.count, group.perBlock);
          group.perBlock = typedCount(text, limit::devices / instances);
          group.count = group.perBlock * instances;
        }));
  }
}

void addPartAndTier(FieldForm& form, const GroupFields& fields) {
  const Document& document = fields.document;
  const auto kindOf = [&](const Group& group) {
    return document.scenario().catalog.at(group.part).kind;
  };
  const PartKind kind = kindOf(*document.design().group(fields.ids.front()));
  if (!fields.all([&](const Group& group) { return kindOf(group) == kind; })) return;
  Field part = fields.make(
      "part", Tr::tr("Part"), Tr::tr("The catalog part that every device of the group is."),
      [](const Group& group) { return group.part; },
      [](Group& group, const QString& id) {
        if (!id.isEmpty()) group.part = id;
      });
  part.placeholder = [&document, read = part.read] {
    const Part* shared = document.scenario().catalog.find(read());
    return shared != nullptr ? partTitle(*shared) : mixedPlaceholder();
  };
  part.pick = [&document, ids = fields.ids, read = part.read](QWidget* parent) {
    const Scenario scenario = document.scenario();
    return askForPart(parent, Tr::tr("Part"), scenario, candidatesFor(ids, scenario), read());
  };
  form.add(part);
  if (kind != PartKind::Switch) return;
  Field tier = fields.make(
      "tier", Tr::tr("Tier"), Tr::tr("The layer of its network that the switch belongs to."),
      [](const Group& group) { return nameOf(group.role); },
      [](Group& group, const QString& name) {
        group.role = enumFromName<Role>(name).value_or(group.role);
      });
  tier.choices = [] {
    std::vector<Choice> choices;
    for (const Role role : {Role::Leaf, Role::Spine, Role::Core})
      choices.push_back({nameOf(role), roleTitle(role)});
    return choices;
  };
  form.add(tier);
}

std::function<void()> addUsage(FieldForm& form, const Document& document, const ItemId& id) {
  auto* bar = new QProgressBar;
  bar->setTextVisible(false);
  bar->setAccessibleName(Tr::tr("Cages used"));
  QLabel* text = makeParagraph({}, "small");
  form.addHeading(Tr::tr("Cages used"));
  form.addWide(bar);
  form.addWide(text);
  return [&document, id, bar, text] {
    const Inventory* inventory = document.inventory();
    const Group* group = inventory != nullptr ? inventory->fabric.design.group(id) : nullptr;
    if (group == nullptr) return;
    const GroupUsage& usage = inventory->usage[group - inventory->fabric.design.groups.data()];
    bar->setRange(0, std::max(1, usage.cages));
    bar->setValue(usage.cagesUsed);
    QStringList sentences{
        (usage.cagesUsed < usage.cages ? Tr::tr("%1 of %2.") : Tr::tr("%1 of %2: no room to grow."))
            .arg(formatCount(usage.cagesUsed), formatCount(usage.cages))};
    if (usage.oversubscription)
      sentences << Tr::tr("Oversubscription %1.").arg(formatRatio(*usage.oversubscription));
    text->setText(sentences.join(' '));
  };
}

std::function<void()> addReasons(FieldForm& form, const Document& document, const ItemId& id) {
  if (id.isDrawn() || !document.design().isSized) return [] {};
  QLabel* text = makeParagraph({}, "small");
  form.addHeading(Tr::tr("Why sizing chooses this"));
  form.addWide(text);
  return [&document, id, text, explained = std::make_shared<std::optional<Settings>>()] {
    const Scenario& scenario = document.scenario();
    if (std::exchange(*explained, scenario.settings) == scenario.settings) return;
    QStringList sentences;
    try {
      for (const Reason& reason : explainSizing(scenario.settings, scenario.catalog)) {
        if (reason.subject == id) sentences << reason.text;
      }
    } catch (const InputError& error) {
      sentences << error.message();
    }
    text->setText(sentences.join(' '));
  };
}

/// Gives every bundle a way in by keyboard, and shows those that lie on top of each other.
void addBundleButtons(FieldForm& form, Document& document, const ItemId& id) {
  constexpr int mostListed = 8;
  int listed = 0;
  for (const Bundle& bundle : document.design().bundles) {
    if ((bundle.lower != id && bundle.upper != id) || listed == mostListed) continue;
    if (listed++ == 0) form.addHeading(Tr::tr("Links"));
    const Group& other = *document.design().group(bundle.lower == id ? bundle.upper : bundle.lower);
    QPushButton* button =
        makeButton(Tr::tr("To %1").arg(other.name),
                   [&document, chosen = bundle.id] { document.select({{chosen}}); });
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form.addWide(button);
  }
}

}  // namespace

ItemForm groupForm(Document& document, const std::vector<ItemId>& groups) {
  auto* form = new FieldForm;
  const GroupFields fields{document, groups};
  const ItemId& first = groups.front();
  if (groups.size() == 1) {
    form->add(fields.make(
        "name", Tr::tr("Name"), Tr::tr("Devices take this name and a number."),
        [](const Group& group) { return group.name; },
        [](Group& group, const QString& text) { group.name = text.trimmed(); }));
  }
  addCount(*form, fields);
  addPartAndTier(*form, fields);
  if (fields.all([](const Group& group) {
        return group.network == Network::Compute && isSwitch(group.role);
      }))
    form->add(settingField(setting::balancing, SettingsSource::of(document)));
  QPushButton* automatic = makeUnpinButton(document, groups);
  form->addWide(automatic);
  std::function<void()> refreshUsage;
  if (groups.size() == 1) {
    refreshUsage = [usage = addUsage(*form, document, first),
                    reasons = addReasons(*form, document, first)] {
      usage();
      reasons();
    };
    addBundleButtons(*form, document, first);
  }
  return {
      form,
      [&document, first, count = groups.size()] {
        const Group& group = *document.design().group(first);
        return count > 1 ? Tr::tr("%1 groups").arg(count)
                         : roleTitle(group.role) + " · " + networkTitle(group.network);
      },
      [fields, automatic, refreshUsage] {
        automatic->setVisible(!fields.all([](const Group& group) { return group.pins.empty(); }));
        if (refreshUsage) refreshUsage();
      }};
}

}  // namespace weft
