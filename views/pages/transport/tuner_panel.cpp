#include "views/pages/transport/tuner_panel.h"

#include "model/core/files.h"
#include "model/core/tr.h"
#include "model/editing/apply_settings.h"
#include "views/pages/transport/transport_widgets.h"
#include "views/results/transport/config_results.h"
#include "views/results/transport/configuration.h"
#include "views/results/transport/transport_charts.h"
#include "views/widgets/dialogs.h"

namespace weft {

TunerPanel::TunerPanel(Document& document)
    : document_(document),
      sentence_(makeParagraph({})),
      table_(withName("tuning", new TableView(Tr::tr("Before and after tuning"), false))),
      plot_(new ChartView(Tr::tr("The incast before and after tuning"))),
      tune_(withName("tune", makeButton(
                                 Tr::tr("Tune"), [this] { tune(); }, "primary"))),
      apply_(withName("apply-tuning", makeButton(Tr::tr("Apply"), [this] { apply(); }))),
      sheet_(makeButton(Tr::tr("Parameter sheet…"),
                        [this] { save(Tr::tr("CSV (*.csv)"), "transport.csv", parameterSheet); })),
      sonic_(makeButton(Tr::tr("SONiC configuration…"), [this] {
        save(Tr::tr("JSON (*.json)"), "qos.json", sonicConfiguration);
      })) {
  table_->setEmptyText(Tr::tr("Not tuned yet."));
  plot_->setEmptyText(Tr::tr("Not tuned yet."));
  auto* buttons = new QHBoxLayout;
  for (QPushButton* button : {tune_, apply_, sheet_, sonic_}) buttons->addWidget(button);
  buttons->addStretch();

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 8, 0, 0);
  column->addLayout(buttons);
  column->addWidget(status_);
  column->addWidget(sentence_);
  column->addWidget(transportCard({}, table_), 3);
  column->addWidget(transportCard({}, plot_), 2);
  refresh();
}

void TunerPanel::setAnalysis(std::shared_ptr<const TransportAnalysis> analysis) {
  analysis_ = std::move(analysis);
  status_->clear();
  if (applied_ != document_.scenario()) {
    tuning_.reset();
    applied_.reset();
  }
  refresh();
}

void TunerPanel::tune() {
  status_->start(
      Tr::tr("Searching thresholds…"),
      [analysis = analysis_](const CancelToken& cancel) {
        return tuneTransport(*analysis, cancel);
      },
      [this](Tuning tuning) {
        tuning_ = std::move(tuning);
        applied_.reset();
        refresh();
      });
}

void TunerPanel::apply() {
  if (!tuning_) return;
  const std::vector<Assignment> settings = tuning_->settings;
  document_.attempt([&] {
    applied_ = document_.scenario();
    applySettings(*applied_, settings);
    document_.set(Tr::tr("Tune the transport"), settings);
  });
  refresh();
}

void TunerPanel::save(const QString& filter, const QString& name, Writer write) {
  const QByteArray content = write(*analysis_, tuning_ ? tuning_->after : analysis_->config);
  const QString path = askSavePath(this, Tr::tr("Export the transport settings"), filter, name);
  if (!path.isEmpty() && document_.attempt([&] { writeFileAtomically(path, content); }))
    emit document_.notice(Tr::tr("Wrote %1.").arg(path), false);
}

void TunerPanel::refresh() {
  const bool canTune = analysis_ && analysis_->config.scheme == Scheme::Dcqcn;
  for (QPushButton* button : {tune_, sheet_, sonic_}) button->setEnabled(canTune);
  apply_->setEnabled(canTune && tuning_ && !applied_);
  if (tuning_) {
    sentence_->setText(tuningSentence(*tuning_));
    table_->setTable(tuningTable(*tuning_));
    const int senders = document_.scenario().settings.get(setting::incastSenders);
    plot_->setChart(tuningChart(*tuning_, senders));
    return;
  }
  sentence_->setText(analysis_ && !canTune
                         ? Tr::tr("Only DCQCN has thresholds to tune.")
                         : Tr::tr("Searches the ECN thresholds and the headroom for "
                                  "this design's cables, buffers and traffic."));
  table_->setTable({});
  plot_->setChart({});
}

}  // namespace weft
