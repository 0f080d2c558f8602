#include "model/editing/drawn_changes.h"

#include <algorithm>
#include <cmath>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/design/link_rate.h"
#include "model/design/patterns.h"
#include "model/sizing/drawn_shape.h"

namespace weft {
namespace {

/// So many of something.
struct Amount {
  QString name;
  qint64 count = 0;
  QString kind;

  [[nodiscard]] QString text() const {
    // A generic part's model has a count of its own.
    return formatCount(count) + " × " + (kind.contains("×") ? '(' + kind + ')' : kind);
  }
};
using Amounts = std::vector<std::pair<ItemId, Amount>>;

/// Management links simply follow their devices, and are left out.
Amounts amountsIn(const Scenario& scenario) {
  const Design& design = scenario.design;
  Amounts amounts;
  for (const Group& group : design.groups)
    amounts.push_back({group.id, {group.name, group.count, scenario.catalog.at(group.part).model}});
  for (const Bundle& bundle : design.bundles) {
    if (bundle.network == Network::OutOfBand) continue;
    const Group& lower = *design.group(bundle.lower);
    double links = linksAskedFor(design, bundle);
    if (bundle.lower == bundle.upper && bundle.pattern == Pattern::Mesh)
      links = (links - 1.0 * lower.count * bundle.links) / 2;
    const auto rate = linkRate(design, scenario.catalog, bundle);
    amounts.push_back({bundle.id,
                       {lower.name + "–" + design.group(bundle.upper)->name,
                        static_cast<qint64>(links), rate ? formatPortRate(*rate) : "?"}});
  }
  return amounts;
}

const Amount* amountOf(const Amounts& amounts, const ItemId& id) {
  const auto found = std::ranges::find(amounts, id, &Amounts::value_type::first);
  return found == amounts.end() ? nullptr : &found->second;
}

void addSentence(QStringList& sentences, const QString& form, const QStringList& items) {
  constexpr int mostListed = 8;
  QStringList listed = items.mid(0, mostListed);
  if (items.size() > mostListed)
    listed << Tr::tr("%1 more").arg(formatCount(items.size() - mostListed));
  if (!items.isEmpty()) sentences << form.arg(listed.join("; "));
}

}  // namespace

QStringList changesToDrawing(const Scenario& before, const Scenario& after) {
  if (before.design == after.design) return {};
  const Amounts old = amountsIn(before);
  const Amounts now = amountsIn(after);
  QStringList changed;
  QStringList added;
  QStringList removed;
  for (const auto& [id, amount] : now) {
    const Amount* was = amountOf(old, id);
    if (was == nullptr) {
      added << amount.name + ' ' + amount.text();
    } else if (was->text() != amount.text()) {
      changed << amount.name + ' ' +
                     (was->kind == amount.kind ? formatCount(was->count) : was->text()) + " → " +
                     amount.text();
    }
  }
  for (const auto& [id, amount] : old) {
    if (amountOf(now, id) == nullptr) removed << amount.name + ' ' + amount.text();
  }
  QStringList sentences;
  const auto was = shapeOf(before.design, before.catalog).oversubscription;
  const auto ratio = shapeOf(after.design, after.catalog).oversubscription;
  if (ratio && std::abs(*ratio - was.value_or(*ratio)) > 0.005) {
    if (*ratio > 0.995) {
      sentences << Tr::tr("The leaves are now %1.").arg(formatRatio(*ratio));
    } else if (was > 0.995) {
      sentences << Tr::tr("The leaves now have uplinks to spare.");
    }
  }
  addSentence(sentences, Tr::tr("Changed: %1."), changed);
  addSentence(sentences, Tr::tr("Added: %1."), added);
  addSentence(sentences, Tr::tr("Removed: %1."), removed);
  if (after.importedNames.cables.isEmpty() && !before.importedNames.cables.isEmpty())
    sentences << Tr::tr("The imported port names and cable lengths no longer apply.");
  return sentences;
}

QStringList sizedAnewText(const std::set<Network>& networks) {
  QStringList names;
  for (const Network network : networks) names << networkTitle(network);
  if (names.isEmpty()) return {};
  return {Tr::tr("Sized anew by Weft's rules: %1.").arg(names.join(", "))};
}

}  // namespace weft
