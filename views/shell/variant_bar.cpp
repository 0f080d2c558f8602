#include "views/shell/variant_bar.h"

#include <QAction>
#include <QMenu>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "model/editing/blueprint_offers.h"
#include "model/editing/variants.h"
#include "views/results/requirements/settings_in_force.h"
#include "views/results/serving/serving_results.h"
#include "views/results/training/training_results.h"
#include "views/style/icons.h"
#include "views/style/theme.h"
#include "views/widgets/typing.h"

namespace weft {
namespace {

constexpr int pillGapPixels = 6;

void tryWhatIf(Document& document, const std::vector<Assignment>& assignments) {
  const auto titleOf = [&](const QString& blueprint) {
    return textOfValue(setting::blueprint, blueprint, document.scenario().catalog);
  };
  const bool isOffer = !assignments.empty() && assignments.front().key == setting::blueprint.key;
  QString title = assignments.empty() ? Tr::tr("Copy") : describeAssignments(assignments);
  if (isOffer) title = titleOf(assignments.front().value);
  const QString followed = document.scenario().settings.text(setting::blueprint);
  const Project& before = document.project();
  // Alone, "3:1" would be taken for a change to the baseline's offer.
  if (!isOffer && !followed.isEmpty() &&
      followed != before.scenario(before.baseline).settings.text(setting::blueprint))
    title = titleOf(followed) + ", " + title;
  QStringList changes;
  document.editProject(Tr::tr("What if: %1").arg(title), [&](Project& project, int& shown) {
    // Beside another vendor's offer, a bare letter would say nothing.
    QString& name = project.variants[shown].name;
    if (isOffer && name.size() == 1 && !followed.isEmpty()) name += ' ' + titleOf(followed);
    shown = addVariant(project, shown, title, assignments, {}, &changes);
  });
  if (!changes.isEmpty()) emit document.notice(changes.join(' '), false);
}

/// Leaves out the words after its letter that another variant's name begins with too.
QString tellingPartOfName(const Project& project, int variant) {
  const QStringList words = project.variants[variant].name.split(' ');
  int firstOwn = 1;
  for (int other = 0; other < countOf(project.variants); ++other) {
    if (other == variant) continue;
    const QStringList theirs = project.variants[other].name.split(' ');
    int word = 1;
    while (word + 1 < words.size() && words[word] == theirs.value(word)) ++word;
    firstOwn = std::max(firstOwn, word);
  }
  return firstOwn == 1 ? words.join(' ') : words.first() + " … " + words.mid(firstOwn).join(' ');
}

}  // namespace

VariantBar::VariantBar(Document& document)
    : document_(document),
      row_(new QHBoxLayout(this)),
      more_(makeButton({}, {}, "pill")),
      whatIf_(makeButton("+ " + Tr::tr("What if…"), {}, "pill")),
      workload_(makeButton(
          {},
          [this] {
            emit document_.pageRequested(trains(document_.scenario().settings) ? "workload"
                                                                               : "serving");
          },
          "plain")) {
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  more_->setObjectName("moreVariants");
  whatIf_->setObjectName("whatIfButton");
  workload_->setObjectName("workloadLine");
  row_->setContentsMargins(0, 0, 0, 0);
  row_->setSpacing(pillGapPixels);
  for (QPushButton* button : {more_, whatIf_}) {
    button->setMenu(new QMenu(button));
    button->setFocusPolicy(Qt::TabFocus);
    row_->addWidget(button);
  }
  row_->addStretch();
  row_->addWidget(workload_);
  connect(more_->menu(), &QMenu::aboutToShow, this, [this] { fillVariants(*more_->menu()); });
  connect(whatIf_->menu(), &QMenu::aboutToShow, this, [this] { fillWhatIfs(*whatIf_->menu()); });
  for (const auto signal : {&Document::changed, &Document::resultsChanged, &Document::viewChanged})
    connect(&document, signal, this, &VariantBar::refresh);
  refresh();
}

void VariantBar::resizeEvent(QResizeEvent* /*event*/) {
  refresh();
}

void VariantBar::refresh() {
  const int count = countOf(document_.project().variants);
  while (countOf(pills_) < count) {
    const int variant = countOf(pills_);
    row_->insertWidget(variant, pills_.emplace_back(makePill(variant)));
  }
  for (int i = count; i < countOf(pills_); ++i) pills_[i]->hide();
  const int room = width() - whatIf_->sizeHint().width() - pillGapPixels;
  showWorkload(room - layPills(room));
}

int VariantBar::layPills(int room) {
  constexpr int leastPill = 104;
  constexpr int mostPill = 240;
  constexpr int moreButton = 72;
  const Project& project = document_.project();
  const int count = countOf(project.variants);
  const QFontMetrics letters(uiFont(13, QFont::Medium));
  const auto isFlagged = [&](int variant) { return count > 1 && variant == project.baseline; };
  const auto padding = [&](int variant) { return isFlagged(variant) ? 46 : 28; };
  const auto captionOf = [&](int variant, int most) {
    const QString& name = project.variants[variant].name;
    const bool fits = letters.horizontalAdvance(name) + padding(variant) <= most;
    return fits ? name : tellingPartOfName(project, variant);
  };
  const auto widthOf = [&](int variant, int most) {
    return std::min(most, letters.horizontalAdvance(captionOf(variant, most)) + padding(variant));
  };
  const auto widthOfAll = [&](int most) {
    int sum = 0;
    for (int i = 0; i < count; ++i) sum += widthOf(i, most) + pillGapPixels;
    return sum;
  };
  int most = mostPill;
  while (most > leastPill && widthOfAll(most) > room) most -= 4;
  const int places = widthOfAll(most) <= room
                         ? count
                         : std::clamp((room - moreButton) / (most + pillGapPixels), 1, count);
  for (int i = 0; i < count; ++i) {
    const QString& name = project.variants[i].name;
    // The shown variant takes the last place if it has none.
    const bool hasPlace = i < places - 1 || i == std::max(document_.variant(), places - 1);
    pills_[i]->setVisible(hasPlace);
    pills_[i]->setChecked(i == document_.variant());
    pills_[i]->setFixedWidth(widthOf(i, most));
    pills_[i]->setText(plainCaption(
        letters.elidedText(captionOf(i, most), Qt::ElideRight, most - padding(i) + 2)));
    if (pills_[i]->icon().isNull() == isFlagged(i))
      pills_[i]->setIcon(isFlagged(i) ? iconNamed("baseline") : QIcon());
    pills_[i]->setToolTip(plainToolTip(isFlagged(i) ? Tr::tr("%1 (baseline)").arg(name) : name));
  }
  more_->setText(Tr::tr("%1 more").arg(count - places));
  more_->setVisible(places < count);
  return places < count ? room : widthOfAll(most);
}

QPushButton* VariantBar::makePill(int variant) {
  QPushButton* pill = makeButton(
      {},
      [this, variant] {
        finishTyping(*this);
        document_.showVariant(variant);
        refresh();
      },
      "variant");
  pill->setObjectName("variant" + QString::number(variant));
  pill->setCheckable(true);
  pill->setFocusPolicy(Qt::TabFocus);
  pill->setIconSize({13, 13});
  pill->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(pill, &QWidget::customContextMenuRequested, this, [this, pill, variant](QPoint position) {
    finishTyping(*this);
    document_.showVariant(variant);
    QMenu menu;
    for (const char* name : {"renameVariant", "makeBaseline", "deleteVariant"})
      menu.addAction(window()->findChild<QAction*>(name));
    menu.exec(pill->mapToGlobal(position));
  });
  return pill;
}

void VariantBar::fillVariants(QMenu& menu) {
  finishTyping(*this);
  menu.clear();
  const Project& project = document_.project();
  for (int i = 0; i < countOf(project.variants); ++i) {
    QAction* action = menu.addAction(plainCaption(project.variants[i].name), this,
                                     [this, i] { document_.showVariant(i); });
    action->setCheckable(true);
    action->setChecked(i == document_.variant());
  }
}

void VariantBar::fillWhatIfs(QMenu& menu) {
  finishTyping(*this);
  qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
  menu.clear();
  const auto offer = [this](QMenu& into, const QString& title,
                            const std::vector<Assignment>& assignments) {
    into.addAction(
            plainCaption(title), this,
            [this, assignments] { document_.attempt([&] { tryWhatIf(document_, assignments); }); })
        ->setObjectName(assignments.empty()
                            ? "copy-variant"
                            : assignments.front().key + '=' + assignments.front().value);
  };
  QMenu* subject = nullptr;
  for (const WhatIf& whatIf : whatIfsWithBlueprints(document_.scenario())) {
    if (subject == nullptr || subject->title() != whatIf.subject)
      subject = menu.addMenu(whatIf.subject);
    offer(*subject, whatIf.title, whatIf.assignments);
  }
  menu.addSeparator();
  offer(menu, Tr::tr("A copy to change by hand"), {});
}

/// Facts drop off its end where the variants need the room.
void VariantBar::showWorkload(int room) {
  constexpr int padding = 20;
  QStringList facts{document_.scenario().model.name};
  const Evaluation& evaluation = document_.evaluator().complete();
  if (const TrainingResult* training = evaluation.training()) {
    facts << Tr::tr("%1 tokens").arg(formatLargeCount(training->job.tokens))
          << nameOf(training->job.precision).toUpper() << layoutText(training->job);
  } else if (const ServingResult* serving = evaluation.serving()) {
    facts << demandText(*serving);
  }
  workload_->setToolTip(plainToolTip(Tr::tr("Workload: %1").arg(facts.join(" · "))));
  const QFontMetrics letters(uiFont(13));
  while (!facts.isEmpty() && letters.horizontalAdvance(facts.join(" · ")) + padding > room)
    facts.removeLast();
  workload_->setText(plainCaption(facts.join(" · ")));
  workload_->setVisible(!facts.isEmpty());
}

}  // namespace weft
