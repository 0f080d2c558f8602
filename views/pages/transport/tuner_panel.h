#pragma once

#include "simengine/analysis/transport/tuning.h"
#include "views/document/document.h"
#include "views/widgets/chart_view.h"
#include "views/widgets/table_view.h"
#include "views/widgets/task_status.h"

namespace weft {

/// Runs the tuner, shows before and after, and applies or exports the result.
class TunerPanel : public QWidget {
 public:
  explicit TunerPanel(Document& document);

  /// Null while there is none. A result stays only as long as its analysis, or what it led to.
  void setAnalysis(std::shared_ptr<const TransportAnalysis> analysis);

 private:
  using Writer = QByteArray (*)(const TransportAnalysis&, const TransportConfig&);

  void tune();
  void apply();
  void save(const QString& filter, const QString& name, Writer write);
  void refresh();

  Document& document_;
  std::shared_ptr<const TransportAnalysis> analysis_;
  std::optional<Tuning> tuning_;
  std::optional<Scenario> applied_;
  TaskStatus* status_ = new TaskStatus;
  QLabel* sentence_;
  TableView* table_;
  ChartView* plot_;
  QPushButton* tune_;
  QPushButton* apply_;
  QPushButton* sheet_;
  QPushButton* sonic_;
};

}  // namespace weft
