#pragma once

#include <QTimer>

#include "model/io/store/autosave.h"
#include "model/io/store/watched_file.h"
#include "views/document/document.h"

namespace weft {

/// Opens and saves the document, asks before work would be lost, and autosaves.
class ProjectFiles : public QObject {
 public:
  ProjectFiles(Document& document, QWidget* window);

  /// What the user made is unsaved work from the start.
  enum class Origin { Weft, User };

  /// These ask first if there are unsaved changes.
  void start(Project project, Origin origin);
  void openDesignJson(const QString& path);
  /// With the firm's kept data.
  void startEmpty();
  void startExample(const QString& name);
  void open(const QString& path);
  void askToOpen();
  /// Whether the document may be replaced or closed.
  bool mayDiscard();

  /// Both return whether the project was saved.
  bool save();
  bool saveAs();
  /// Offers the work that a crashed window left. Returns whether it was taken.
  bool offerAutosave();
  void discardAutosave();

  static QStringList recentPaths();
  static QString autosaveFolder();

 private:
  bool write(WatchedFile file);
  void autosave();

  Document& document_;
  QWidget* window_;
  WatchedFile file_;
  std::shared_ptr<Autosave> autosave_;
  QTimer quiet_;
  LatestTask opening_;
  LatestTask autosaving_;
};

}  // namespace weft
