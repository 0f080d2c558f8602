#pragma once

#include <QCheckBox>
#include <QDialog>

#include "views/pages/report/export_run.h"
#include "views/pages/report/page_preview.h"
#include "views/report/writers/report_content.h"
#include "views/widgets/field_form.h"

namespace weft {

/// The report's cover, sections and paper beside a preview. Its choices are edits to the project,
/// except the internal copy, which has to be asked for each time.
class ReportDialog : public QDialog {
 public:
  /// `format` is the name of the document that is chosen at first.
  ReportDialog(Document& document, QWidget* parent, QString format);

 private:
  struct Preview {
    std::vector<Drawing> sheets;
    std::vector<Choice> figures;
    std::shared_ptr<const Comparison> comparison;
  };

  void addDocumentFields();
  void addCoverFields();
  void addSectionBoxes();
  QLayout* makeButtons();
  void chooseLogo();
  void showSection(const QString& name, bool isShown);
  void refresh();
  void showPreview(Preview preview);
  [[nodiscard]] bool showsFigure() const { return format_ == "svg" || format_ == "png"; }
  [[nodiscard]] ExportRequest request() const;

  Document& document_;
  QString format_;
  QString figure_;
  std::vector<Choice> figures_;
  std::vector<Drawing> sheets_;
  /// Slow to work out, and nothing in this modal dialog can change it.
  std::shared_ptr<const Comparison> comparison_;
  std::optional<QLocale> language_;  ///< of `comparison_`
  Audience audience_ = Audience::Customer;
  FieldForm* form_ = new FieldForm;
  PagePreview* preview_ = new PagePreview;
  QLabel* status_ = makeParagraph({});
  QPushButton* removeLogo_ = nullptr;
  QPushButton* copy_ = nullptr;
  QList<QCheckBox*> sectionBoxes_;
  LatestTask task_;
};

}  // namespace weft
