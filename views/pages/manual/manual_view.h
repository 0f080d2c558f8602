#pragma once

#include <functional>
#include <vector>

#include <QTextBrowser>

namespace weft {

/// Sets a page of the manual and follows its links. Links to the web open in the browser.
class ManualView : public QTextBrowser {
 public:
  ManualView();

  void open(const QUrl& place);
  void goBack();
  [[nodiscard]] bool canGoBack() const { return !earlier_.empty(); }
  [[nodiscard]] const QUrl& place() const { return place_; }
  /// Marks each of the words, wherever it stands on the page.
  void markWords(const QStringList& words);

  std::function<void()> onOpened;

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void load(const QUrl& place);
  void setBlocks();
  void setRuns();
  void setTables();
  void setPictures();

  QUrl place_;
  std::vector<std::pair<QUrl, int>> earlier_;  ///< each with how far it was scrolled
};

}  // namespace weft
