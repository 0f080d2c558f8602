#include "views/pages/transport/tuner_panel.h"

#include "model/core/files.h"
#include "model/core/tr.h"
#include "views/pages/transport/incast_plots.h"
#include "views/pages/transport/transport_widgets.h"
#include "views/results/transport/configuration.h"
#include "views/widgets/dialogs.h"

namespace weft {

TunerPanel::TunerPanel(Document& document)
    : document_(document),
      sentence_(makeParagraph({})),
      table_(withName("tuning", new TableView(Tr::tr("Before and after tuning"), false))),
      plot_(new Plot(Tr::tr("The incast before and after tuning"))),
      tune_(withName("tune", makeButton(
                                 Tr::tr("Tune"), [this] { tune(); }, "primary"))),
      apply_(withName("apply-tuning", makeButton(Tr::tr("Apply"), [this] { apply(); }))),
      sheet_(makeButton(Tr::tr("Parameter sheet…"),
                        [this] { save(Tr::tr("CSV (*.csv)"), "transport.csv", parameterSheet); })),
      sonic_(makeButton(Tr::tr("SONiC configuration…"), [this] {
        save(Tr::tr("JSON (*.json)"), "qos.json", sonicConfiguration);
      })) {
  table_->setEmptyText(Tr::tr("Not tuned yet."));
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

void TunerPanel::setStudy(std::shared_ptr<const TransportAnalysis> study) {
  study_ = std::move(study);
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
      [study = study_, settings = document_.scenario().settings](const CancelToken& cancel) {
        return tuneTransport(*study, settings, cancel);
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
  const QByteArray content = write(*study_, tuning_ ? tuning_->after : study_->config);
  const QString path = askSavePath(this, Tr::tr("Export the transport settings"), filter, name);
  if (!path.isEmpty() && document_.attempt([&] { writeFileAtomically(path, content); }))
    emit document_.notice(Tr::tr("Wrote %1.").arg(path), false);
}

void TunerPanel::refresh() {
  const bool canTune = study_ && study_->config.scheme == Scheme::Dcqcn;
  for (QPushButton* button : {tune_, sheet_, sonic_}) button->setEnabled(canTune);
  apply_->setEnabled(canTune && tuning_ && !applied_);
  if (tuning_) {
    sentence_->setText(tuningSentence(*tuning_));
    showTransportTable(*table_, tuningTable(*tuning_));
    const int senders = document_.scenario().settings.get(setting::incastSenders);
    plot_->setContent(tuningPlot(tuning_->before.onset(senders, plottedOnset),
                                 tuning_->after.onset(senders, plottedOnset)));
    return;
  }
  sentence_->setText(study_ && !canTune ? Tr::tr("Only DCQCN has thresholds to tune.")
                                        : Tr::tr("Searches the ECN thresholds and the headroom for "
                                                 "this design's cables, buffers and traffic."));
  showTransportTable(*table_, {});
  plot_->setContent({.emptyText = Tr::tr("Not tuned yet.")});
}

}  // namespace weft
