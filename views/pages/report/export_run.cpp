#include "views/pages/report/export_run.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QMessageBox>
#include <QProgressDialog>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/store/project_file.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

QString suggestedName(const Document& document, const ExportRequest& request) {
  QString name = request.format->fileName;
  if (!request.figure.isEmpty()) name = request.figure + '.' + request.format->extension();
  if (request.audience == Audience::Internal) name.prepend("internal-");
  // Slurm reads this one name only.
  if (document.path().isEmpty() || request.format->name == "slurm") return name;
  return QFileInfo(document.path()).completeBaseName() + '-' + name;
}

bool mayReplaceDocuments(QWidget* parent) {
  return askQuestion(parent, Tr::tr("Replace the documents in this folder?"),
                     Tr::tr("Changes that were made to them by hand will be lost."),
                     {Tr::tr("Replace"), Tr::tr("Cancel")}) == 0;
}

/// The format's own folder, inside the chosen one.
QString askFolder(const Document& document, QWidget* parent, const report::DocumentFormat& format) {
  const QString outer = QFileDialog::getExistingDirectory(parent, Tr::tr(format.title),
                                                          QFileInfo(document.path()).path());
  if (outer.isEmpty()) return {};
  const QString folder = QDir(outer).filePath(format.fileName);
  return !QFileInfo::exists(folder) || mayReplaceDocuments(parent) ? folder : QString();
}

QString askTarget(const Document& document, QWidget* parent, const ExportRequest& request) {
  if (request.format != nullptr && request.format->isFolder())
    return askFolder(document, parent, *request.format);
  if (request.format != nullptr) {
    const QString title = Tr::tr(request.format->title);
    return askSavePath(parent, title, title + " (*." + request.format->extension() + ')',
                       suggestedName(document, request));
  }
  QString folder = QFileDialog::getExistingDirectory(parent, Tr::tr("Folder for every document"),
                                                     QFileInfo(document.path()).path());
  const auto isThere = [&](const report::DocumentFormat& format) {
    return QDir(folder).exists(format.fileName);
  };
  if (folder.isEmpty() || std::ranges::none_of(report::documentFormats(), isThere)) return folder;
  return mayReplaceDocuments(parent) ? folder : QString();
}

void showRemarks(QWidget* parent, const QString& outcome, const report::Delivery& delivery) {
  constexpr int linesShown = 6;
  const QStringList brief = delivery.remarks(3);
  if (brief.isEmpty()) return;
  auto* box =
      new QMessageBox(QMessageBox::Information, Tr::tr("Export"), {}, QMessageBox::Ok, parent);
  box->setObjectName("exportRemarks");
  box->setTextFormat(Qt::PlainText);
  box->setText(outcome + "\n\n" + brief.mid(0, linesShown).join("\n\n"));
  if (const QStringList all = delivery.remarks(20'000);
      all.size() > std::min<qsizetype>(brief.size(), linesShown))
    box->setDetailedText(all.join('\n'));
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->open();
}

/// Lives for as long as the export runs, and shows itself only if that takes a while.
class ExportProgress : public QProgressDialog {
 public:
  ExportProgress(Document& document, QWidget* parent, const ExportRequest& request,
                 const QString& path)
      : QProgressDialog(Tr::tr("Exporting…"), Tr::tr("Cancel"), 0,
                        request.format != nullptr ? 0 : 100, parent) {
    setWindowTitle(Tr::tr("Export"));
    setMinimumDuration(400);
    setAutoReset(false);
    setValue(0);
    connect(this, &QProgressDialog::canceled, this, [this] {
      task_.cancel();
      deleteLater();
    });
    task_.start(
        [this, request, path,
         source = sourceOf(document, request.audience)](const CancelToken& cancel) {
          const report::Source own = source.cancelledBy(cancel);
          if (request.format != nullptr)
            return report::exportDocument(own, *request.format, path, request.figure);
          return report::exportAll(own, path, [&](double share) {
            LatestTask::post(cancel, [this, share] { setValue(qRound(share * 100)); });
          });
        },
        [this, &document, path](const report::Delivery& delivery) {
          end();
          const QString outcome = delivery.files.size() == 1
                                      ? Tr::tr("Wrote %1.").arg(path)
                                      : Tr::tr("Wrote %1 files into %2.")
                                            .arg(QString::number(delivery.files.size()), path);
          emit document.notice(outcome, false);
          showRemarks(parentWidget(), outcome, delivery);
        },
        [this](const QString& message) {
          QWidget* window = parentWidget();
          end();
          showError(window, Tr::tr("The export failed."), message);
        });
  }

 private:
  void end() {
    reset();
    hide();
    deleteLater();
  }

  LatestTask task_;
};

}  // namespace

report::Source sourceOf(const Document& document, Audience audience) {
  return {document.project(), document.variant(), audience, document.studies()};
}

void askAndExport(Document& document, QWidget* parent, const ExportRequest& request) {
  const QString path = askTarget(document, parent, request);
  if (path.isEmpty()) return;
  requireNoProjectAt(path);
  // The export goes on when a dialog that started it is closed.
  while (parent->parentWidget() != nullptr) parent = parent->parentWidget();
  new ExportProgress(document, parent, request, path);
}

}  // namespace weft
