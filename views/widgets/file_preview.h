#pragma once

#include <functional>
#include <optional>

#include <QGridLayout>

#include "model/catalog/catalog.h"
#include "model/io/sheets/reading.h"
#include "views/widgets/basics.h"
#include "views/widgets/task_status.h"

namespace weft {

/// What a reader used, assumed and ignored of any kind of file, with the means to correct it.
class FilePreview : public QWidget {
 public:
  /// `onChanged` should read the file again. Unknown names may be matched with `catalog`.
  explicit FilePreview(std::function<void()> onChanged, Catalog catalog = {});

  /// Runs `read(reading, cancel)` in the background with the user's choices, and shows the account
  /// even if the file is refused. Otherwise `done(result)` follows.
  template <class Read, class Done>
  void start(const Read& read, const Done& done) {
    using Result = decltype(read(FileReading(), CancelToken()));
    run([read, done](const FileReading& reading, const CancelToken& cancel) -> Delivery {
      return
          [done, result = std::make_shared<const Result>(read(reading, cancel))] { done(*result); };
    });
  }

  [[nodiscard]] const ReadChoices& choices() const { return choices_; }
  /// For another file, or one that was read before.
  void setChoices(ReadChoices choices);
  /// For a dialog that lists the same in a table of its own.
  void hideIgnoredRows() { mostIgnored_ = 0; }
  /// Keeps the choices for files with the same headings.
  void remember();

 private:
  using Delivery = std::function<void()>;

  void run(std::function<Delivery(const FileReading&, const CancelToken&)> work);
  void showAccount();
  void showHeaders(const Account& account);
  void addColumn(QGridLayout& grid, const Account& account, int column);
  void addPart(QGridLayout& grid, const ReadPart& part);
  void chooseMeaning(const QString& column, const QString& before, const QString& field);

  std::function<void()> onChanged_;
  Catalog catalog_;
  ReadChoices choices_;
  bool recalls_ = true;  ///< until what was remembered is among the choices
  int mostIgnored_ = 20;
  FileReading shown_;
  ElidedLabel* title_ = new ElidedLabel("title");
  QWidget* headerRow_ = new QWidget;
  QWidget* encodingRow_ = new QWidget;
  ChoiceBox* header_ = new ChoiceBox;
  ChoiceBox* encoding_ = new ChoiceBox;
  QVBoxLayout* body_ = nullptr;
  TaskStatus* status_ = new TaskStatus;
};

/// Reads a file, and says in a line what came of it.
using PreviewedRead = std::function<QString(const FileReading&)>;

/// Shows the preview in a dialog. Gives the user's choices if they take the file.
/// `read` runs in the background, and must own all that it uses.
std::optional<ReadChoices> previewFile(QWidget* parent, const QString& title, PreviewedRead read,
                                       const std::optional<ReadChoices>& earlier = {});

}  // namespace weft
