#include "views/shell/variant_bar.h"

#include <QAction>
#include <QMenu>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/editing/variants.h"
#include "views/results/training/training_results.h"

namespace weft {
namespace {

void tryWhatIf(Document& document, const std::vector<Assignment>& assignments) {
  const QString title = assignments.empty() ? Tr::tr("Copy") : describeAssignments(assignments);
  document.editProject(Tr::tr("What if: %1").arg(title), [&](Project& project, int& shown) {
    shown = addVariant(project, shown, title, assignments);
  });
}

}  // namespace

VariantBar::VariantBar(Document& document)
    : document_(document),
      pills_(new QHBoxLayout),
      workload_(makeButton(
          {}, [this] { emit document_.pageRequested("workload"); }, "plain")) {
  QPushButton* whatIf = makeButton("+ " + Tr::tr("What if…"), {}, "pill");
  whatIf->setObjectName("whatIfButton");
  whatIf->setMenu(new QMenu(whatIf));
  connect(whatIf->menu(), &QMenu::aboutToShow, this,
          [this, whatIf] { fillWhatIfs(*whatIf->menu()); });
  workload_->setMinimumWidth(80);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 0, 0);
  row->addLayout(pills_);
  row->addWidget(whatIf);
  row->addStretch();
  row->addWidget(workload_);
  connect(&document, &Document::changed, this, &VariantBar::refreshPills);
  connect(&document, &Document::resultsChanged, this, &VariantBar::refreshWorkload);
  refreshPills();
  refreshWorkload();
}

void VariantBar::refreshPills() {
  const Project& project = document_.project();
  const int count = countOf(project.variants);
  QStringList captions;
  for (int i = 0; i < count; ++i) {
    const QString name = fontMetrics().elidedText(project.variants[i].name, Qt::ElideRight,
                                                  std::clamp(760 / count - 44, 24, 220));
    captions << (i == project.baseline ? Tr::tr("%1 (baseline)").arg(name) : name);
  }
  if (captions != captions_) {
    captions_ = captions;
    clearLayout(pills_);
    for (int i = 0; i < count; ++i) pills_->addWidget(makePill(i, captions[i]));
  }
  for (int i = 0; i < count; ++i)
    static_cast<QPushButton*>(pills_->itemAt(i)->widget())->setChecked(i == document_.variant());
}

QPushButton* VariantBar::makePill(int variant, const QString& caption) {
  QPushButton* pill = makeButton(
      caption,
      [this, variant] {
        document_.showVariant(variant);
        refreshPills();
      },
      "pill");
  pill->setCheckable(true);
  pill->setToolTip(plainToolTip(document_.project().variants[variant].name));
  pill->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(pill, &QWidget::customContextMenuRequested, this, [this, pill, variant](QPoint position) {
    document_.showVariant(variant);
    QMenu menu;
    for (const char* name : {"renameVariant", "makeBaseline", "deleteVariant"})
      menu.addAction(window()->findChild<QAction*>(name));
    menu.exec(pill->mapToGlobal(position));
  });
  return pill;
}

void VariantBar::fillWhatIfs(QMenu& menu) {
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
  for (const WhatIf& whatIf : whatIfs(document_.scenario())) {
    if (subject == nullptr || subject->title() != whatIf.subject)
      subject = menu.addMenu(whatIf.subject);
    offer(*subject, whatIf.title, whatIf.assignments);
  }
  menu.addSeparator();
  offer(menu, Tr::tr("A copy to change by hand"), {});
}

void VariantBar::refreshWorkload() {
  QStringList facts{document_.scenario().model.name};
  if (const TrainingResult* training = document_.evaluator().complete().training())
    facts << Tr::tr("%1 tokens").arg(formatLargeCount(training->job.tokens))
          << layoutText(training->job);
  workload_->setText(plainCaption(Tr::tr("Workload: %1").arg(facts.join(" · ").left(110))));
}

}  // namespace weft
