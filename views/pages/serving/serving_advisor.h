#pragma once

#include <functional>

#include <QWidget>

#include "views/document/document.h"
#include "views/document/latest_task.h"
#include "views/results/serving/planning_results.h"
#include "views/widgets/basics.h"
#include "views/widgets/table_view.h"

namespace weft {

/// Asks for the best layout or the thinnest fabric, shows the answer, and applies it. An edit
/// withdraws the answer.
class ServingAdvisor : public QWidget {
 public:
  explicit ServingAdvisor(Document& document);

 private:
  using Question = std::function<ServingAdvice(const Study&, const CancelToken&)>;

  void ask(const QString& editTitle, const Question& question);
  void present(const ServingAdvice& advice);
  /// With only this text, if any.
  void withdraw(const QString& text = {});

  Document& document_;
  QString editTitle_;
  std::vector<Assignment> change_;
  QLabel* verdict_ = makeParagraph({}, "");
  TableView* options_;
  QLabel* note_ = makeParagraph({}, "small");
  QPushButton* apply_;
  QPushButton* stop_;
  LatestTask task_;
};

}  // namespace weft
