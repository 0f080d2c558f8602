#include "views/inspector/accept_findings.h"

#include <QDialog>

#include "model/base/error.h"
#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/checks/acceptance.h"
#include "views/document/extensions.h"
#include "views/style/theme.h"
#include "views/widgets/basics.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/table.h"

namespace weft {
namespace {

void acceptFindings(Document& document, QWidget* window) {
  QDialog dialog(window);
  dialog.setWindowTitle(Tr::tr("Accept findings"));
  dialog.resize(760, 400);
  auto* table = new Table(Tr::tr("Findings"), false);
  table->setObjectName("findings-to-accept");
  table->setEmptyText(Tr::tr("The design passes every check."));
  Findings findings;
  const auto list = [&] {
    findings = withAcceptances(document.figures().latest().findings(), document.scenario());
    std::vector<TableRow> rows;
    for (const Finding& finding : findings) {
      const QColor ink = finding.isAccepted() ? theme().muted : theme().of(finding.severity());
      rows.push_back({{{finding.title(), {}, ink, finding.message()}, finding.acceptedBecause},
                      countOf(rows)});
    }
    table->setContent({Tr::tr("Finding"), Tr::tr("Accepted because")}, std::move(rows), 1);
  };
  table->onActivated = [&](int key) {
    toggleAcceptance(document, &dialog,
                     Finding(findings.at(key)));  // a copy: accepting refills the list
  };
  QObject::connect(&document, &Document::figuresChanged, table, list);
  auto* foot = new QHBoxLayout;
  foot->addWidget(
      makeLabel(Tr::tr("Double-click a finding, or press Enter, to accept or reopen it."), "small"),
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

const Extension<CommandSpec> acceptCommand({"accept-findings",
                                            QT_TRANSLATE_NOOP("Weft", "Accept findings…"),
                                            Menu::Design, 640, acceptFindings});

}  // namespace

void toggleAcceptance(Document& document, QWidget* parent, const Finding& finding) {
  const auto store = [&](const QString& reason) {
    document.edit(reason.isEmpty() ? Tr::tr("Reopen a finding") : Tr::tr("Accept a finding"),
                  [&](Scenario& scenario) { acceptFinding(scenario, finding, reason); });
  };
  if (finding.isAccepted()) return store({});
  askText(parent, Tr::tr("Accept a finding"),
          Tr::tr("%1. Why is this acceptable? The report gives your reason.").arg(finding.title()),
          {}, [&](const QString& reason) {
            if (reason.isEmpty()) throw InputError(Tr::tr("Give a reason."));
            store(reason);
          });
}

}  // namespace weft
