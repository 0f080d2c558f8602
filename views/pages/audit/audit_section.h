#pragma once

#include <QBoxLayout>

#include "model/io/sheets/reading.h"
#include "views/document/document.h"
#include "views/widgets/task_status.h"

namespace weft {

/// A table counts the rows beyond this, and does not list them.
inline constexpr int mostAuditRows = 1000;

/// A file that the user took in the preview, with their choices.
struct ChosenFile {
  QString path;
  ReadChoices choices;

  [[nodiscard]] FileReading reading() const { return FileReading(choices); }
};

/// One part of the Audit page. It holds files against the shown design, and does so again when
/// that changes.
class AuditSection : public QWidget {
 public:
  explicit AuditSection(Document& document);

  /// Takes a file that the user chose or dropped.
  virtual void open(const QString& path) = 0;

 protected:
  /// Clears what is shown, and works it out anew.
  virtual void refresh() = 0;
  virtual void forgetFiles() = 0;
  void showEvent(QShowEvent* event) override;

  [[nodiscard]] Document& document() const { return document_; }
  [[nodiscard]] QHBoxLayout& toolbar() const { return *toolbar_; }
  [[nodiscard]] QVBoxLayout& body() const { return *body_; }
  [[nodiscard]] TaskStatus& status() const { return *status_; }
  QPushButton* addButton(const char* name, const QString& text,
                         const std::function<void()>& action);
  /// Shows the file in the preview; `read` says in a line what it holds. False if the user cancels.
  bool choose(ChosenFile& file, const QString& path,
              const std::function<QString(const QString&, const FileReading&)>& read);

 private:
  void followDocument();

  Document& document_;
  std::optional<Scenario> shown_;
  QVBoxLayout* body_ = new QVBoxLayout(this);
  QHBoxLayout* toolbar_ = new QHBoxLayout;
  TaskStatus* status_ = new TaskStatus;
};

AuditSection* makeWiringSection(Document& document);
AuditSection* makeMeasuredSection(Document& document);
AuditSection* makeDiagnosisSection(Document& document);

}  // namespace weft
