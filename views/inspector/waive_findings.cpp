#include "views/inspector/waive_findings.h"

#include <QDialog>

#include "model/checks/waivers.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/results/purchasing/finding_results.h"
#include "views/widgets/basics.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/table_view.h"

namespace weft {
namespace {

void waiveFindings(Document& document, QWidget* window) {
  QDialog dialog(window);
  dialog.setWindowTitle(Tr::tr("Waive findings"));
  dialog.resize(760, 400);
  auto* table = new TableView(Tr::tr("Findings"), false);
  table->setObjectName("findings-to-waive");
  table->setEmptyText(Tr::tr("The design passes every check."));
  Findings findings;
  const auto list = [&] {
    findings = withWaivers(document.evaluator().latest().findings(), document.scenario());
    constexpr int detailColumn = 2;
    table->setTable(findingTable(findings), detailColumn);
  };
  table->onActivated = [&](int key) {
    toggleWaiver(document, &dialog,
                 Finding(findings.at(key)));  // a copy: waiving refills the list
  };
  QObject::connect(&document, &Document::resultsChanged, table, list);
  auto* foot = new QHBoxLayout;
  foot->addWidget(
      makeLabel(Tr::tr("Double-click a finding, or press Enter, to waive or reopen it."), "small"),
      1);
  QPushButton* close = makeButton(
      Tr::tr("Close"), [&] { dialog.accept(); }, "primary");
  close->setAutoDefault(false);
  foot->addWidget(close);
  auto* layout = new QVBoxLayout(&dialog);
  layout->addWidget(table, 1);
  layout->addLayout(foot);
  list();
  dialog.exec();
}

const Extension<CommandSpec> waiveCommand({"waive-findings",
                                           QT_TRANSLATE_NOOP("Weft", "Waive findings…"),
                                           Menu::Design, 640, waiveFindings});

}  // namespace

void toggleWaiver(Document& document, QWidget* parent, const Finding& finding) {
  const auto store = [&](const QString& reason) {
    document.edit(reason.isEmpty() ? Tr::tr("Reopen a finding") : Tr::tr("Waive a finding"),
                  [&](Scenario& scenario) { waiveFinding(scenario, finding, reason); });
  };
  if (finding.isWaived()) return store({});
  askText(parent, Tr::tr("Waive a finding"),
          Tr::tr("%1. Why is this acceptable? The report gives your reason.").arg(finding.title()),
          {}, [&](const QString& reason) {
            if (reason.isEmpty()) throw InputError(Tr::tr("Give a reason."));
            store(reason);
          });
}

}  // namespace weft
