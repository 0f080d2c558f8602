#include "views/pages/audit/import_dialog.h"

#include <QDialog>
#include <QFileInfo>
#include <QSpinBox>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/design/import_report.h"
#include "views/pages/audit/audit_section.h"
#include "views/pages/audit/column_mapper.h"
#include "views/results/audit/wiring_results.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/task_status.h"

namespace weft {
namespace {

class ImportDialog : public QDialog {
 public:
  ImportDialog(Document& document, QWidget* parent, const QString& path)
      : QDialog(parent), document_(document), name_(QFileInfo(path).baseName().left(40)) {
    setWindowTitle(Tr::tr("Import %1").arg(QFileInfo(path).fileName()));
    resize(920, 640);
    summary_->setObjectName("import-summary");
    add_->setObjectName("import-add");
    replace_->setObjectName("import-replace");
    remarks_->setEmptyText({});
    column_->addWidget(status_);
    column_->addWidget(summary_);
    column_->addWidget(groups_);
    column_->addWidget(remarks_, 1);
    column_->addLayout(makeFooter());
    showResult(nullptr);
    status_->start(
        Tr::tr("Reading the file…"),
        [path](const CancelToken& /*cancel*/) {
          return std::make_shared<const TopologyFile>(TopologyFile::open(path));
        },
        [this](std::shared_ptr<const TopologyFile> file) {
          file_ = std::move(file);
          if (file_->format == TopologyFormat::Sheet) {
            mapper_ = new ColumnMapper(file_, [this] { preview(); });
            column_->insertWidget(0, mapper_, 1);
          }
          preview();
        });
  }

 private:
  QLayout* makeFooter() {
    gpus_->setRange(0, 72);
    gpus_->setSpecialValueText(Tr::tr("one for each NIC"));
    gpus_->setKeyboardTracking(false);
    gpus_->setAccessibleName(Tr::tr("GPUs per server"));
    connect(gpus_, &QSpinBox::valueChanged, this, [this] { preview(); });
    for (const int rate : {100, 200, 400, 800}) rate_->addItem(formatPortRate(gbps(rate)), rate);
    rate_->setCurrentIndex(2);
    rate_->setMinimumWidth(80);
    rate_->setAccessibleName(Tr::tr("Speed"));
    connect(rate_, &QComboBox::activated, this, [this] { preview(); });
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(Tr::tr("If not stated: GPUs per server"), "muted"));
    row->addWidget(gpus_);
    row->addWidget(makeLabel(Tr::tr("speed"), "muted"));
    row->addWidget(rate_);
    row->addStretch();
    for (QPushButton* button :
         {makeButton(Tr::tr("Cancel"), [this] { reject(); }), replace_, add_}) {
      button->setAutoDefault(false);
      row->addWidget(button);
    }
    add_->setVisible(!document_.design().groups.empty());
    if (add_->isHidden()) replace_->setText(Tr::tr("Import"));
    setLook(add_->isHidden() ? replace_ : add_, "primary");
    return row;
  }

  void preview() {
    if (!file_) return;
    showResult(nullptr);
    Scenario context = document_.scenario();
    context.settings.set(setting::gpusPerServer,
                         gpus_->value() > 0 ? QString::number(gpus_->value()) : QString());
    context.settings.set(setting::nicRate, rate_->currentData().toString());
    status_->start(
        Tr::tr("Working out the design…"),
        [file = file_, mapping = mapper_ != nullptr ? mapper_->mapping() : ColumnMapping(),
         context](const CancelToken& cancel) {
          TopologyFile mapped = *file;
          mapped.mapping = mapping;
          return std::make_shared<const Imported>(importTopology(mapped, context, cancel));
        },
        [this](std::shared_ptr<const Imported> result) { showResult(std::move(result)); });
  }

  void showResult(std::shared_ptr<const Imported> result) {
    result_ = std::move(result);
    for (QPushButton* button : {add_, replace_}) button->setEnabled(result_ != nullptr);
    for (QLabel* label : {summary_, groups_}) label->setVisible(result_ != nullptr);
    remarks_->setTable(remarksTable(result_ ? abridged(result_->plan.remarks, mostAuditRows)
                                            : std::vector<Remark>()),
                       2);
    if (!result_) return;
    const auto& [plan, scenario] = *result_;
    summary_->setText(planSizeText(plan));
    QStringList groups;
    for (const Group& group : scenario.design.groups)
      groups << formatCount(group.count) + " × " + group.name;
    groups_->setText(groups.mid(0, 12).join(", ") + (groups.size() > 12 ? "…\n" : "\n") +
                     remarkCountsText(plan.remarks));
  }

  void finish(bool asVariant) {
    document_.editProject(Tr::tr("Import %1").arg(name_), [&](Project& project, int& shown) {
      if (asVariant) {
        addImportedVariant(project, name_.isEmpty() ? Tr::tr("Imported") : name_,
                           result_->scenario);
        shown = countOf(project.variants) - 1;
      } else {
        project.store(shown, result_->scenario);
      }
    });
    accept();
    emit document_.revealRequested();
  }

  Document& document_;
  QString name_;
  std::shared_ptr<const TopologyFile> file_;
  std::shared_ptr<const Imported> result_;
  QVBoxLayout* column_ = new QVBoxLayout(this);
  ColumnMapper* mapper_ = nullptr;
  TaskStatus* status_ = new TaskStatus;
  QLabel* summary_ = makeLabel({}, "title");
  QLabel* groups_ = makeParagraph({});
  TableView* remarks_ = new TableView(Tr::tr("Found, skipped and guessed"));
  QSpinBox* gpus_ = new QSpinBox;
  ChoiceBox* rate_ = new ChoiceBox;
  QPushButton* replace_ = makeButton(Tr::tr("Replace this variant"), [this] { finish(false); });
  QPushButton* add_ = makeButton(Tr::tr("Add as a variant"), [this] { finish(true); });
};

}  // namespace

QString askTopologyPath(QWidget* parent, const QString& title) {
  return askOpenPath(parent, title, Tr::tr("Topologies and cable sheets (*)"));
}

void importInteractively(Document& document, QWidget* parent, const QString& path) {
  if (!path.isEmpty()) ImportDialog(document, parent, path).exec();
}

}  // namespace weft
