#include "views/pages/report/report_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>

#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "views/drawing/painting.h"
#include "views/report/brief.h"
#include "views/report/comparison_page.h"
#include "views/report/contract/criteria.h"
#include "views/report/logo.h"
#include "views/report/report.h"
#include "views/report/writers/pages.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

/// A format without pages of its own shows the design report.
std::vector<Drawing> sheetsOfFormat(const QString& format, const report::Source& source,
                                    const report::Report& whole) {
  if (format == "decision") return {report::decisionPage(source)};
  if (format == "comparison") return {report::comparisonPage(source)};
  if (format.startsWith("brief")) return report::paginate(report::buildBrief(source)).sheets;
  if (format.startsWith("acceptance"))
    return report::paginate(report::acceptanceCriteria(source)).sheets;
  return report::paginate(whole).sheets;
}

}  // namespace

ReportDialog::ReportDialog(Document& document, QWidget* parent, QString format)
    : QDialog(parent), document_(document), format_(std::move(format)) {
  setObjectName("reportDialog");
  setWindowTitle(Tr::tr("Report and documents"));
  addDocumentFields();
  addCoverFields();
  addSectionBoxes();

  auto* choices = new Card;
  choices->setFixedWidth(420);
  choices->body()->addWidget(makeScrolling(form_));
  auto* sheets = new QScrollArea;
  sheets->setWidgetResizable(true);
  sheets->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  sheets->setWidget(preview_);
  auto* sides = new QHBoxLayout;
  sides->addWidget(choices);
  sides->addWidget(sheets, 1);
  auto* whole = new QVBoxLayout(this);
  whole->addLayout(sides, 1);
  whole->addLayout(makeButtons());
  // Enter confirms a field; it must not also press a button.
  for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
  resize(QSize(1180, 860).boundedTo(parent->size() - QSize(40, 40)));

  connect(&document, &Document::changed, this, &ReportDialog::refresh);
  connect(&document, &Document::resultsChanged, this, &ReportDialog::refresh);
  refresh();
}

void ReportDialog::addDocumentFields() {
  const auto keepIn = [this](QString& member) {
    return [this, &member](const QString& value) {
      member = value;
      refresh();
    };
  };
  form_->add({.name = "format",
              .label = Tr::tr("Document"),
              .read = [this] { return format_; },
              .write = keepIn(format_),
              .choices =
                  [] {
                    std::vector<Choice> formats;
                    for (const report::DocumentFormat& format : report::documentFormats())
                      formats.push_back({format.name, Tr::tr(format.title)});
                    formats.push_back({"all", Tr::tr("Every document, into a folder")});
                    return formats;
                  }});
  form_->add({.name = "figure",
              .label = Tr::tr("Figure"),
              .read = [this] { return figure_; },
              .write = keepIn(figure_),
              .choices = [this] { return figures_; }});
  // Nothing on screen may show the margin while the customer is watching.
  if (document_.view().isPresenting) return;
  auto* internal = new QCheckBox(Tr::tr("Internal copy, with buying prices and margin"));
  internal->setObjectName("internal");
  connect(internal, &QCheckBox::toggled, this, [this](bool isInternal) {
    audience_ = isInternal ? Audience::Internal : Audience::Customer;
    refresh();
  });
  form_->addWide(internal);
}

void ReportDialog::addCoverFields() {
  form_->addHeading(Tr::tr("Cover and summary"));
  for (const SettingSpec* spec : std::initializer_list<const SettingSpec*>{
           &setting::name, &setting::customer, &setting::author, &setting::reportDate,
           &setting::recommendation, &setting::reportLanguage, &setting::paper})
    form_->add(settingField(*spec, SettingsSource::of(document_)));
  removeLogo_ = makeButton(Tr::tr("Remove the logo"), [this] {
    document_.tryEdit(Tr::tr("Remove the logo"),
                      [](Scenario& scenario) { scenario.logoPng.clear(); });
  });
  auto* logo = new QWidget;
  auto* buttons = new QHBoxLayout(logo);
  buttons->setContentsMargins({});
  buttons->addWidget(makeButton(Tr::tr("Choose a logo…"), [this] { chooseLogo(); }));
  buttons->addWidget(removeLogo_);
  form_->addWide(logo);
}

void ReportDialog::addSectionBoxes() {
  form_->addHeading(Tr::tr("Sections"));
  for (const report::SectionSpec& spec : report::ReportSection::all()) {
    auto* box = new QCheckBox(Tr::tr(spec.title));
    box->setObjectName(nameOf(spec.part));
    connect(box, &QCheckBox::clicked, this,
            [this, box](bool isShown) { showSection(box->objectName(), isShown); });
    sectionBoxes_ << box;
    form_->addWide(box);
  }
}

QLayout* ReportDialog::makeButtons() {
  copy_ = makeButton(Tr::tr("Copy the figure"), [this] {
    QGuiApplication::clipboard()->setImage(QImage::fromData(pngOf(sheets_.front())));
    status_->setText(Tr::tr("The figure is on the clipboard."));
  });
  copy_->setObjectName("copyFigure");
  QPushButton* save = makeButton(
      Tr::tr("Export…"),
      [this] {
        try {
          askAndExport(document_, this, request());
        } catch (const InputError& error) {
          showError(this, Tr::tr("The export failed."), error.message());
        }
      },
      "primary");
  save->setObjectName("exportDocument");
  connect(&document_, &Document::notice, this,
          [this](const QString& message) { status_->setText(message); });
  auto* row = new QHBoxLayout;
  row->addWidget(status_, 1);
  row->addWidget(copy_);
  row->addWidget(makeButton(Tr::tr("Close"), [this] { accept(); }));
  row->addWidget(save);
  return row;
}

void ReportDialog::chooseLogo() {
  const QString path = askOpenPath(this, Tr::tr("Choose a logo"),
                                   Tr::tr("Pictures") + " (*.png *.jpg *.jpeg *.svg)");
  if (!path.isEmpty())
    document_.tryEdit(Tr::tr("Choose a logo"),
                      [&](Scenario& scenario) { scenario.logoPng = report::readLogo(path); });
}

void ReportDialog::showSection(const QString& name, bool isShown) {
  QStringList leftOut;
  for (const QCheckBox* box : sectionBoxes_) {
    if (box->objectName() == name ? !isShown : !box->isChecked()) leftOut << box->objectName();
  }
  document_.attempt([&] {
    document_.set(Tr::tr("Change the report's sections"),
                  {{setting::leaveOut.key, leftOut.join(',')}});
  });
}

ExportRequest ReportDialog::request() const {
  return {format_ == "all" ? nullptr : &report::documentFormatFor({}, format_), audience_,
          showsFigure() ? figure_ : QString()};
}

void ReportDialog::refresh() {
  for (QCheckBox* box : sectionBoxes_)
    box->setChecked(!report::leavesOut(document_.scenario().settings,
                                       *enumFromName<ReportPart>(box->objectName())));
  removeLogo_->setEnabled(!document_.scenario().logoPng.isEmpty());
  form_->refresh();
  form_->findChild<QWidget*>("figure")->setEnabled(showsFigure());
  copy_->setVisible(showsFigure());
  copy_->setEnabled(false);
  preview_->markStale();
  status_->setText(Tr::tr("Working out the preview…"));
  report::Source fresh = sourceOf(document_, audience_);
  if (std::exchange(language_, fresh.language()) != fresh.language()) comparison_.reset();
  fresh.adopt(comparison_);
  task_.start(
      [source = std::move(fresh), format = format_, figure = figure_,
       isFigure = showsFigure()](const CancelToken& cancel) {
        const report::Source own = source.cancelledBy(cancel);
        const LanguageScope scope(own.language());
        const report::Report whole = report::buildReport(own);
        Preview preview;
        if (std::ranges::count(whole.chapters, nameOf(ReportPart::Comparison),
                               &report::Chapter::key) > 0)
          preview.comparison = own.comparison();
        for (const Picture* picture : whole.pictures())
          preview.figures.push_back({picture->key, picture->caption});
        if (isFigure) {
          preview.sheets = {report::framed(report::pictureNamed(whole, figure))};
        } else {
          preview.sheets = sheetsOfFormat(format, own, whole);
        }
        return preview;
      },
      [this](Preview preview) { showPreview(std::move(preview)); },
      [this](const QString& message) {
        figure_.clear();
        preview_->setSheets({});
        status_->setText(message);
      });
}

void ReportDialog::showPreview(Preview preview) {
  if (preview.comparison) comparison_ = preview.comparison;
  figures_ = std::move(preview.figures);
  if (figure_.isEmpty() && std::ranges::count(figures_, report::firstFigure, &Choice::value) > 0)
    figure_ = report::firstFigure;
  form_->refresh();
  sheets_ = std::move(preview.sheets);
  preview_->setSheets(sheets_);
  copy_->setEnabled(true);
  const bool isShown = format_.startsWith("brief") || format_.startsWith("acceptance");
  status_->setText(sheets_.size() > 1 ? (isShown ? Tr::tr("It has %1 pages.")
                                                 : Tr::tr("The design report has %1 pages."))
                                            .arg(sheets_.size())
                                      : QString());
}

}  // namespace weft
