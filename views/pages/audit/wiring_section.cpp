#include <QFileInfo>

#include "model/checks/take_inventory.h"
#include "model/core/files.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/import_report.h"
#include "model/io/import/design_plan.h"
#include "model/io/import/import.h"
#include "model/io/import/plan_comparison.h"
#include "model/physical/fabric/given_names.h"
#include "views/pages/audit/audit_section.h"
#include "views/pages/audit/import_dialog.h"
#include "views/results/audit/wiring_results.h"
#include "views/widgets/basics.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/table_view.h"

namespace weft {
namespace {

class WiringSection : public AuditSection {
 public:
  explicit WiringSection(Document& shown) : AuditSection(shown) {
    addButton("audit-import", Tr::tr("Import…"), [this] {
      importInteractively(document(), this, askTopologyPath(this, Tr::tr("Import a topology")));
    });
    addButton("audit-compare", Tr::tr("Compare a file with this design…"),
              [this] { open(askTopologyPath(this, Tr::tr("What was built"))); });
    addButton("audit-baseline", Tr::tr("Compare two files…"), [this] { compareTwoFiles(); });
    addButton("audit-save", Tr::tr("Save as baseline…"), [this] { saveBaseline(); });
    toolbar().addStretch();
    headline_->setObjectName("wiring-headline");
    body().addWidget(headline_);
    body().addWidget(detail_);
    body().addWidget(differences_, 1);
    body().addWidget(remarks_, 1);
  }

  void open(const QString& path) override {
    if (!chooseTopology(built_, path)) return;
    baseline_ = {};
    refresh();
  }

 private:
  struct Checked {
    std::vector<Remark> remarks;
    PlanComparison comparison;
  };

  void forgetFiles() override { built_ = {}; }

  bool chooseTopology(ChosenFile& file, const QString& path) {
    return choose(
        file, path,
        [context = document().scenario()](const QString& from, const FileReading& reading) {
          return planSizeText(readPlan(TopologyFile::open(from, reading), context));
        });
  }

  void compareTwoFiles() {
    ChosenFile earlier;
    if (!chooseTopology(earlier, askTopologyPath(this, Tr::tr("The earlier file"))) ||
        !chooseTopology(built_, askTopologyPath(this, Tr::tr("The later file"))))
      return;
    baseline_ = earlier;
    refresh();
  }

  void saveBaseline() {
    const QString path = askSavePath(this, Tr::tr("Save the links as a cable sheet"),
                                     Tr::tr("CSV (*.csv)"), "baseline.csv");
    if (path.isEmpty()) return;
    status().start(
        Tr::tr("Saving…"),
        [path, study = document().study()](const CancelToken& cancel) {
          writeFileAtomically(path,
                              cableSheetCsv(planOf(study.scenario(), study.inventory(cancel))));
          return QString(path);
        },
        [this](const QString& saved) {
          emit document().notice(Tr::tr("Saved %1.").arg(saved), false);
        });
  }

  void refresh() override {
    const auto report = built_.path.isEmpty() ? document().scenario().importReport : std::nullopt;
    differences_->hide();
    headline_->setText(report ? Tr::tr("Imported from %1").arg(report->fileName)
                              : Tr::tr("Is it wired as designed?"));
    detail_->setText(report ? Tr::tr("What was found, skipped and guessed in the file.")
                            : Tr::tr("Bring a cable sheet, LLDP neighbours, the output of "
                                     "ibnetdiscover or iblinkinfo, or a file of Slurm, "
                                     "containerlab, Graphviz, NVIDIA Air or Hedgehog."));
    remarks_->setEmptyText(report ? Tr::tr("Nothing was wrong, skipped or guessed.")
                                  : Tr::tr("Wiring faults are listed here, by line."));
    showRemarks(report ? report->remarks : std::vector<Remark>());
    if (built_.path.isEmpty()) return;
    status().start(
        Tr::tr("Comparing…"),
        [built = built_, baseline = baseline_,
         study = document().study()](const CancelToken& cancel) {
          const CablePlan found =
              readPlan(TopologyFile::open(built.path, built.reading()), study.scenario(), cancel);
          const CablePlan expected =
              baseline.path.isEmpty()
                  ? planOf(study.scenario(), study.inventory(cancel))
                  : readPlan(TopologyFile::open(baseline.path, baseline.reading()),
                             study.scenario(), cancel);
          return Checked{found.remarks, comparePlans(expected, found)};
        },
        [this](const Checked& checked) { showChecked(checked); });
  }

  void showRemarks(const std::vector<Remark>& remarks) {
    remarks_->setTable(remarksTable(abridged(remarks, mostAuditRows)), 2);
  }

  void showChecked(const Checked& checked) {
    const std::vector<LinkDifference>& all = checked.comparison.differences;
    QStringList lines{Tr::tr("%1 against %2. %3")
                          .arg(QFileInfo(built_.path).fileName(),
                               baseline_.path.isEmpty() ? Tr::tr("this design")
                                                        : QFileInfo(baseline_.path).fileName(),
                               remarkCountsText(checked.remarks))};
    lines << checked.comparison.notes.mid(0, 4);
    if (countOf(all) > mostAuditRows)
      lines << Tr::tr("The first %1 differences are listed; “weft-cli wiring” lists them all.")
                   .arg(mostAuditRows);
    headline_->setText(checked.comparison.summary());
    detail_->setText(lines.join('\n'));
    differences_->setVisible(!all.empty());
    differences_->setTable(
        differencesTable(std::span(all).first(std::min(countOf(all), mostAuditRows))), 3);
    remarks_->setEmptyText(Tr::tr("No wiring faults."));
    showRemarks(checked.remarks);
  }

  ChosenFile built_;
  ChosenFile baseline_;  ///< empty for the shown design
  QLabel* headline_ = makeParagraph({}, "title");
  QLabel* detail_ = makeParagraph({});
  TableView* differences_ = new TableView(Tr::tr("Differences"));
  TableView* remarks_ = new TableView(Tr::tr("Wiring faults"));
};

}  // namespace

AuditSection* makeWiringSection(Document& document) {
  return new WiringSection(document);
}

}  // namespace weft
