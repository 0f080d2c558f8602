#include "views/shell/project_files.h"

#include <QFileInfo>
#include <QLocale>
#include <QSettings>
#include <QStandardPaths>

#include "model/core/tr.h"
#include "model/io/store/examples.h"
#include "model/io/store/project_file.h"
#include "model/io/writers/design_file.h"
#include "views/document/kept_firm.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

constexpr int autosaveMilliseconds = 1500;

QString projectFilter() {
  return Tr::tr("Weft projects (*.weft)");
}

void rememberPath(const QString& path) {
  constexpr int mostRecent = 6;
  QStringList paths = ProjectFiles::recentPaths();
  paths.prepend(QFileInfo(path).absoluteFilePath());
  paths.removeDuplicates();
  QSettings().setValue("recent", paths.mid(0, mostRecent));
}

}  // namespace

ProjectFiles::ProjectFiles(Document& document, QWidget* window)
    : document_(document),
      window_(window),
      autosave_(std::make_shared<Autosave>(autosaveFolder())) {
  quiet_.setSingleShot(true);
  quiet_.setInterval(autosaveMilliseconds);
  connect(&quiet_, &QTimer::timeout, this, &ProjectFiles::autosave);
  connect(&document, &Document::changed, this, [this] {
    if (!quiet_.isActive()) quiet_.start();
  });
}

void ProjectFiles::start(Project project, Origin origin) {
  if (!mayDiscard()) return;
  opening_.cancel();
  document_.reset(std::move(project));
  if (origin == Origin::User) document_.history().resetClean();
}

void ProjectFiles::startEmpty() {
  if (!mayDiscard()) return;
  opening_.cancel();
  document_.reset(Project::of(keptFirm().blank()));
  announceFirm(document_);
}

void ProjectFiles::startExample(const QString& name) {
  start(exampleProject(name), Origin::Weft);
}

void ProjectFiles::openDesignJson(const QString& path) {
  opening_.start([path](const CancelToken& /*cancel*/) { return readDesignJson(path); },
                 [this](Project project) { start(std::move(project), Origin::User); },
                 [this](const QString& message) {
                   showError(window_, Tr::tr("The project was not opened"), message);
                 });
}

void ProjectFiles::open(const QString& path) {
  opening_.start(
      [path](const CancelToken& /*cancel*/) {
        WatchedFile file(path);
        return std::pair(std::move(file), loadProject(path));
      },
      [this](std::pair<WatchedFile, Project> opened) {
        const bool isSameFile = !document_.history().isClean() &&
                                QFileInfo(document_.path()) == QFileInfo(opened.first.path());
        if (!mayDiscard()) return;
        // Saving just now may have changed the very file that was read.
        if (isSameFile && document_.history().isClean()) return;
        file_ = opened.first;
        rememberPath(file_.path());
        document_.reset(std::move(opened.second), file_.path());
      },
      [this](const QString& message) {
        showError(window_, Tr::tr("The project was not opened"), message);
      });
}

void ProjectFiles::askToOpen() {
  const QString path = askOpenPath(window_, Tr::tr("Open a project"), projectFilter());
  if (!path.isEmpty()) open(path);
}

bool ProjectFiles::mayDiscard() {
  if (document_.history().isClean()) return true;
  const int answer = askQuestion(window_, Tr::tr("Save the changes to %1?").arg(document_.title()),
                                 Tr::tr("They are lost otherwise."),
                                 {Tr::tr("Save"), Tr::tr("Discard"), Tr::tr("Cancel")});
  return answer == 0 ? save() : answer == 1;
}

bool ProjectFiles::save() {
  return document_.path().isEmpty() ? saveAs() : write(file_);
}

bool ProjectFiles::saveAs() {
  const QString path = askSavePath(window_, Tr::tr("Save the project"), projectFilter(),
                                   document_.title() + ".weft");
  return !path.isEmpty() && write(WatchedFile(path));
}

bool ProjectFiles::write(WatchedFile file) {
  try {
    file.save(document_.project());
  } catch (const ChangedElsewhere& conflict) {
    const int answer =
        askQuestion(window_, Tr::tr("Saving would overwrite other changes"), conflict.message(),
                    {Tr::tr("Save as…"), Tr::tr("Overwrite"), Tr::tr("Cancel")});
    return answer == 0 ? saveAs() : answer == 1 && write(WatchedFile(file.path()));
  } catch (const InputError& error) {
    return askQuestion(window_, Tr::tr("The project was not saved"), error.message(),
                       {Tr::tr("Save as…"), Tr::tr("Cancel")}) == 0 &&
           saveAs();
  }
  file_ = file;
  rememberPath(file_.path());
  document_.markSaved(file_.path());
  discardAutosave();
  return true;
}

void ProjectFiles::autosave() {
  if (document_.history().isClean()) return discardAutosave();
  autosaving_.start(
      [copy = autosave_, project = document_.snapshot(),
       origin = document_.path()](const CancelToken& cancel) {
        copy->write(*project, origin, cancel);
        return true;
      },
      [](bool) {},
      [this](const QString& message) {
        emit document_.notice(Tr::tr("Autosave failed. %1").arg(message), true);
      });
}

void ProjectFiles::discardAutosave() {
  quiet_.stop();
  autosaving_.cancel();
  autosave_->discard();
}

bool ProjectFiles::offerAutosave() {
  const auto orphan = Autosave::adoptOrphan(autosaveFolder());
  if (!orphan) return false;
  const int answer =
      askQuestion(window_, Tr::tr("Recover unsaved work?"),
                  Tr::tr("Weft was not closed properly. It kept a copy of your work from %1.")
                      .arg(QLocale().toString(orphan->writtenAt(), QLocale::ShortFormat)),
                  {Tr::tr("Recover"), Tr::tr("Discard"), Tr::tr("Ask next time")});
  if (answer == 1) orphan->discard();
  if (answer != 0) return false;
  try {
    auto [project, origin] = orphan->read();
    const bool isOriginNewer = QFileInfo(origin).lastModified() > orphan->writtenAt();
    file_ = WatchedFile(origin);
    document_.reset(std::move(project), isOriginNewer ? QString() : origin);
    document_.history().resetClean();
    autosave_ = orphan;
    return true;
  } catch (const InputError& error) {
    showError(window_, Tr::tr("The work was not recovered"), error.message());
    return false;
  }
}

QStringList ProjectFiles::recentPaths() {
  return QSettings().value("recent").toStringList();
}

QString ProjectFiles::autosaveFolder() {
  return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

}  // namespace weft
