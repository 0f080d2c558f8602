#include "views/pages/audit/import_dialog.h"

#include <QDialog>
#include <QFileInfo>
#include <QSpinBox>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/design/import_report.h"
#include "model/io/import/import.h"
#include "views/pages/audit/audit_section.h"
#include "views/results/audit/wiring_results.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/file_preview.h"
#include "views/widgets/table_view.h"

namespace weft {
namespace {

class ImportDialog : public QDialog {
 public:
  ImportDialog(Document& document, QWidget* parent, const QString& path)
      : QDialog(parent),
        document_(document),
        path_(path),
        name_(QFileInfo(path).baseName().left(40)) {
    setWindowTitle(Tr::tr("Import %1").arg(QFileInfo(path).fileName()));
    resize(980, 700);
    summary_->setObjectName("import-summary");
    add_->setObjectName("import-add");
    replace_->setObjectName("import-replace");
    remarks_->setEmptyText({});
    preview_->hideIgnoredRows();
    column_->addWidget(preview_, 3);
    column_->addWidget(summary_);
    column_->addWidget(groups_);
    column_->addWidget(remarks_, 2);
    column_->addLayout(makeFooter());
    preview();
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
    uplinkRate_->addItem(Tr::tr("as the servers"), QString());
    for (const int rate : {100, 200, 400, 800, 1600})
      uplinkRate_->addItem(formatPortRate(gbps(rate)), QString::number(rate));
    uplinkRate_->setMinimumWidth(130);
    uplinkRate_->setAccessibleName(Tr::tr("uplinks"));
    connect(uplinkRate_, &QComboBox::activated, this, [this] { preview(); });
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(Tr::tr("If not stated: GPUs per server"), "muted"));
    row->addWidget(gpus_);
    row->addWidget(makeLabel(Tr::tr("speed"), "muted"));
    row->addWidget(rate_);
    row->addWidget(makeLabel(Tr::tr("uplinks"), "muted"));
    row->addWidget(uplinkRate_);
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
    showResult(nullptr);
    Scenario context = document_.scenario();
    context.settings.set(setting::gpusPerServer,
                         gpus_->value() > 0 ? QString::number(gpus_->value()) : QString());
    context.settings.set(setting::nicRate, rate_->currentData().toString());
    context.settings.set(setting::uplinkRate, uplinkRate_->currentData().toString());
    preview_->start(
        [path = path_, context](const FileReading& reading, const CancelToken& cancel) {
          return std::make_shared<const Imported>(
              importTopology(TopologyFile::open(path, reading), context, cancel));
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
    preview_->remember();
    accept();
    emit document_.revealRequested();
  }

  Document& document_;
  QString path_;
  QString name_;
  std::shared_ptr<const Imported> result_;
  QVBoxLayout* column_ = new QVBoxLayout(this);
  FilePreview* preview_ = new FilePreview([this] { preview(); });
  QLabel* summary_ = makeLabel({}, "title");
  QLabel* groups_ = makeParagraph({});
  TableView* remarks_ = new TableView(Tr::tr("Found, skipped and guessed"));
  QSpinBox* gpus_ = new QSpinBox;
  ChoiceBox* rate_ = new ChoiceBox;
  ChoiceBox* uplinkRate_ = new ChoiceBox;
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
