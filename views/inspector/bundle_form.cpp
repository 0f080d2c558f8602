#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/limits.h"
#include "model/core/parse.h"
#include "model/core/tr.h"
#include "model/core/typed_numbers.h"
#include "model/editing/drawing.h"
#include "model/editing/item_edits.h"
#include "model/editing/substitution.h"
#include "model/physical/bom/media_choice.h"
#include "views/inspector/item_forms.h"
#include "views/inspector/link_card.h"

namespace weft {
namespace {

Field bundleField(Document& document, const std::vector<ItemId>& ids, Field field,
                  const std::function<QString(const Bundle&)>& read,
                  const std::function<void(Bundle&, const QString&)>& write) {
  field.read = [&document, ids, read] {
    return sharedValue(ids, [&](const ItemId& id) { return read(*document.design().bundle(id)); });
  };
  field.write = [&document, ids, write, label = field.label](const QString& text) {
    document.edit(Tr::tr("Change %1").arg(label), [&](Scenario& scenario) {
      for (const ItemId& id : ids) {
        if (scenario.design.bundle(id) == nullptr) continue;
        Bundle edited = *scenario.design.bundle(id);
        write(edited, text);
        updateBundle(scenario, edited);
      }
    });
  };
  if (!field.placeholder) field.placeholder = mixedPlaceholder;
  return field;
}

std::vector<Choice> patternChoices() {
  std::vector<Choice> choices;
  for (const QString& name : allNames<Pattern>())
    choices.push_back({name, patternTitle(*enumFromName<Pattern>(name))});
  return choices;
}

void setPattern(Bundle& bundle, const QString& name) {
  const Pattern chosen = enumFromName<Pattern>(name).value_or(bundle.pattern);
  if (chosen == bundle.pattern) return;
  if (chosen == Pattern::Explicit)
    throw InputError(
        Tr::tr("To lay single links, hold Shift while you drag with the Connect tool."));
  bundle.pattern = chosen;
  bundle.pairs.clear();
}

Field mediaField(Document& document, const std::vector<ItemId>& ids) {
  Field field = bundleField(document, ids,
                            {.name = "linkMedia",
                             .label = Tr::tr("Media"),
                             .help = Tr::tr("The kind of cable or optics for these links alone.")},
                            [](const Bundle& bundle) { return bundle.media; }, {});
  field.write = [&document, ids](const QString& media) {
    document.edit(Tr::tr("Change %1").arg(Tr::tr("Media")), [&](Scenario& scenario) {
      for (const ItemId& id : ids) chooseMedia(scenario, id, media);
    });
  };
  field.choices = [] {
    std::vector<Choice> choices{{{}, Tr::tr("Automatic")}};
    for (const QString& name : mediaClasses()) choices.push_back({name, mediaClassTitle(name)});
    return choices;
  };
  return field;
}

void setRate(Bundle& bundle, const QString& text) {
  bundle.rate.reset();
  if (text.trimmed().isEmpty()) return;
  const auto rate = parseInUnit(plainNumbers(text), "Gb/s");
  if (!rate || *rate < 0.1 || *rate > 12800)
    throw InputError(Tr::tr("\"%1\" is not a speed such as 400G.").arg(text));
  bundle.rate = gbps(*rate);
}

}  // namespace

ItemForm bundleForm(Document& document, const std::vector<ItemId>& bundles) {
  auto* form = new FieldForm;
  auto* link = new LinkCard(document);
  form->addWide(link);
  form->add(bundleField(
      document, bundles,
      {.name = "pattern",
       .label = Tr::tr("Pattern"),
       .help = Tr::tr("Rail: the same NIC of every server meets on one leaf. Top of rack: all of a "
                      "server's links go to one leaf. Full mesh: every pair is linked."),
       .choices = patternChoices},
      [](const Bundle& bundle) { return nameOf(bundle.pattern); }, setPattern));
  form->add(bundleField(
      document, bundles,
      {.name = "links",
       .label = Tr::tr("Links"),
       .help = Tr::tr("In a full mesh, the links between each pair; otherwise the links of each "
                      "lower device.")},
      [](const Bundle& bundle) { return formatCount(bundle.links); },
      [](Bundle& bundle, const QString& text) {
        bundle.links = typedCount(text, limit::portsPerDevice);
      }));
  form->add(bundleField(
      document, bundles,
      {.name = "speed",
       .label = Tr::tr("Speed"),
       .help = Tr::tr("The speed of each link, such as 400G. Left empty, it is the fastest that "
                      "both ends run."),
       .placeholder = [] { return Tr::tr("Fastest"); }},
      [](const Bundle& bundle) { return bundle.rate ? formatPortRate(*bundle.rate) : QString(); },
      setRate));
  form->add(mediaField(document, bundles));
  QLabel* summary = makeParagraph({}, "small");
  form->addWide(summary);
  QPushButton* automatic = makeUnpinButton(document, bundles);
  form->addWide(automatic);
  return {form,
          [&document, bundles] {
            const Design& design = document.design();
            const Bundle& bundle = *design.bundle(bundles.front());
            return bundles.size() > 1 ? Tr::tr("%1 bundles").arg(bundles.size())
                                      : design.group(bundle.lower)->name + " ↔ " +
                                            design.group(bundle.upper)->name;
          },
          [&document, bundles, summary, automatic, link] {
            const Bundle& bundle = *document.design().bundle(bundles.front());
            summary->setText(bundles.size() == 1 ? describeBundle(document.scenario(), bundle)
                                                 : QString());
            automatic->setVisible(!bundle.pins.empty());
            link->refresh();
          }};
}

}  // namespace weft
