#include <QTabWidget>

#include "model/core/files.h"
#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/pages/transport/incast_plots.h"
#include "views/pages/transport/transport_widgets.h"
#include "views/pages/transport/tuner_panel.h"
#include "views/results/transport/configuration.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

class TransportPage : public QWidget {
 public:
  explicit TransportPage(Document& document)
      : document_(document), tuner_(new TunerPanel(document)) {
    addTopics(*form_, {SettingTopic::Congestion}, SettingsSource::of(document));
    QWidget* settings = transportCard({}, makeScrolling(form_));
    settings->setFixedWidth(290);
    tabs_->addTab(makeIncastTab(), Tr::tr("Incast"));
    tabs_->addTab(makeCountersTab(), Tr::tr("Counters"));
    tabs_->addTab(makeRisksTab(), Tr::tr("Loss and deadlock"));
    tabs_->addTab(tuner_, Tr::tr("Tuner"));
    auto* results = new QVBoxLayout;
    results->addWidget(verdict_);
    results->addWidget(tabs_, 1);
    results->addWidget(status_);
    auto* row = new QHBoxLayout(this);
    row->addWidget(settings);
    row->addLayout(results, 1);
    connect(&document, &Document::changed, this, [this] { followDocument(); });
    connect(&document, &Document::resultsChanged, this, [this] { followDocument(); });
  }

 protected:
  void showEvent(QShowEvent* /*event*/) override { followDocument(); }

 private:
  using SharedStudy = std::shared_ptr<const TransportAnalysis>;

  QWidget* makeIncastTab() {
    auto* tab = new QWidget;
    auto* grid = new QGridLayout(tab);
    grid->setContentsMargins(0, 8, 0, 0);
    grid->addWidget(transportCard(Tr::tr("The queue, when all senders start at once"), queue_), 0,
                    0);
    grid->addWidget(transportCard(Tr::tr("The rates"), rates_), 0, 1);
    grid->addWidget(transportCard(Tr::tr("Envelope: no pause below the red line"), envelope_), 1,
                    0);
    grid->addWidget(transportCard(Tr::tr("The alternatives, once settled"), alternatives_), 1, 1);
    for (const int i : {0, 1}) {
      grid->setRowStretch(i, 1);
      grid->setColumnStretch(i, 1);
    }
    return tab;
  }

  QWidget* makeCountersTab() {
    for (const auto traffic :
         {CountedTraffic::Job, CountedTraffic::Incast, CountedTraffic::Permutation})
      traffic_->addItem(countedTrafficTitle(traffic), nameOf(traffic));
    traffic_->setAccessibleName(Tr::tr("Traffic"));
    traffic_->setMinimumWidth(240);
    connect(traffic_, &QComboBox::currentIndexChanged, this, [this] {
      studied_ = {};
      followDocument();
    });
    portQueue_->setAccessibleName(Tr::tr("Queue"));
    portQueue_->setMinimumWidth(220);
    connect(portQueue_, &QComboBox::currentIndexChanged, this, [this] { showCounters(); });
    counters_->onChosen = [this](int key) { counter_ = static_cast<PortCounter>(key); };
    counters_->onActivated = [this](int key) { showOverlay(static_cast<PortCounter>(key)); };
    hotPorts_->onActivated = [this](int link) { showPauses(link); };
    hotPorts_->setEmptyText(Tr::tr("No port gets more than it can send."));
    auto* controls = new QHBoxLayout;
    controls->addWidget(traffic_);
    controls->addWidget(portQueue_);
    controls->addWidget(withName("show-counter", makeButton(Tr::tr("Show on the canvas"),
                                                            [this] { showOverlay(counter_); })));
    controls->addWidget(makeButton(Tr::tr("Every port…"), [this] { saveCounters(); }));
    controls->addStretch();
    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins(0, 8, 0, 0);
    column->addLayout(controls);
    column->addWidget(transportCard(Tr::tr("Counters"), counters_), 3);
    column->addWidget(
        transportCard(Tr::tr("Hot ports: double-click one to trace its pauses"), hotPorts_), 2);
    return tab;
  }

  QWidget* makeRisksTab() {
    Card* deadlock = transportCard(Tr::tr("Deadlock"), deadlock_);
    deadlock->body()->addWidget(drawCycle_, 0, Qt::AlignLeft);
    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(deadlock);
    column->addWidget(transportCard(Tr::tr("What loss would cost"), losses_), 1);
    column->addWidget(transportCard({}, config_), 1);
    return tab;
  }

  void followDocument() {
    if (!isVisible()) return;
    form_->refresh();
    const Evaluator& figures = document_.evaluator();
    const Evaluation evaluation = figures.complete();
    const bool isCurrent =
        !figures.isInventoryStale() && !figures.isSimulationStale() && evaluation.simulation;
    if (isCurrent && evaluation.simulation == studied_.simulation &&
        evaluation.inventory == studied_.inventory)
      return;
    tabs_->setEnabled(false);
    verdict_->setEnabled(false);
    tuner_->setStudy({});
    studied_ = isCurrent ? evaluation : Evaluation();
    if (!isCurrent) {
      status_->clear();
      return;
    }
    status_->start(
        Tr::tr("Working out the queues…"),
        [scenario = document_.scenario(), evaluation,
         traffic =
             static_cast<CountedTraffic>(traffic_->currentIndex())](const CancelToken& cancel) {
          return std::make_shared<const TransportAnalysis>(
              analyseTransport(scenario, evaluation, traffic, cancel));
        },
        [this](const SharedStudy& study) {
          showStudy(study);
          tuner_->setStudy(study);
          startWhatIfs();
        });
  }

  void startWhatIfs() {
    status_->start(
        Tr::tr("Running the job with loss, and trying failures…"),
        [quick = study_, scenario = document_.scenario(),
         faults = studied_.simulation->faults](const CancelToken& cancel) {
          auto study = std::make_shared<TransportAnalysis>(*quick);
          addWhatIfs(*study, scenario, faults, cancel);
          return study;
        },
        [this](const SharedStudy& study) { showStudy(study); });
  }

  void showStudy(const SharedStudy& study) {
    study_ = study;
    tabs_->setEnabled(true);
    verdict_->setEnabled(true);
    verdict_->setText(envelopeSentence(*study));
    queue_->setContent(queuePlot(*study));
    rates_->setContent(ratePlot(*study));
    envelope_->setContent(envelopePlot(*study));
    showTransportTable(*alternatives_, alternativesTable(*study));
    listQueues();
    showCounters();
    showTransportTable(*losses_, lossTable(*study));
    showTransportTable(*config_, configTable(study->config));
    deadlock_->setText(deadlockSentence(*study));
    drawCycle_->setVisible(!study->cycle.empty() || !study->detour.cycle.empty());
  }

  [[nodiscard]] PortQueue chosenQueue() const {
    return static_cast<PortQueue>(portQueue_->currentData().toInt());
  }

  void listQueues() {
    const QSignalBlocker quiet(portQueue_);
    const QVariant chosen = portQueue_->currentData();
    portQueue_->clear();
    for (const auto& [queue, counters] : study_->queues)
      portQueue_->addItem(queueHeading(queue, study_->config), static_cast<int>(queue));
    portQueue_->setCurrentIndex(std::max(0, portQueue_->findData(chosen)));
  }

  void showCounters() {
    showTransportTable(*counters_, counterTable(*study_, chosenQueue()));
    counters_->markRows([this](int key) { return key == static_cast<int>(counter_); });
    showTransportTable(*hotPorts_, hotPortTable(*study_, chosenQueue(), 200));
  }

  void showOverlay(PortCounter counter) {
    const auto overlay = std::make_shared<const CustomOverlay>(CustomOverlay{
        portCounterTitle(counter), counterValues(study_->counters(chosenQueue()), counter),
        [counter](double value) { return formatPortCounter(counter, value); }});
    document_.changeView([&](ViewOptions& view) { view.custom = overlay; });
    emit document_.revealRequested();
  }

  void trace(std::vector<int> directedLinks, int selectedLink) {
    std::ranges::transform(directedLinks, directedLinks.begin(), linkOf);
    std::ranges::sort(directedLinks);
    document_.select(Selection::ofLink(study_->inventory->fabric, selectedLink));
    document_.changeView([&](ViewOptions& view) { view.traced = directedLinks; });
    emit document_.revealRequested();
  }

  void showPauses(int origin) {
    std::vector<int> links{origin};
    const FabricCounters& counters = study_->counters(chosenQueue());
    for (int link = 0; link < countOf(counters); ++link) {
      if (counters[link].pauseOrigin == origin) links.push_back(link);
    }
    trace(links, linkOf(origin));
  }

  void showCycle() {
    const std::vector<int>& cycle = study_->cycle.empty() ? study_->detour.cycle : study_->cycle;
    trace(cycle, linkOf(cycle.front()));
  }

  void saveCounters() {
    const QByteArray content = counterSheet(*study_);
    const QString path =
        askSavePath(this, Tr::tr("Export the counters"), Tr::tr("CSV (*.csv)"), "counters.csv");
    if (!path.isEmpty()) document_.attempt([&] { writeFileAtomically(path, content); });
  }

  Document& document_;
  Evaluation studied_;
  SharedStudy study_;
  PortCounter counter_ = PortCounter::Queue;
  TunerPanel* tuner_;
  FieldForm* form_ = new FieldForm;
  TaskStatus* status_ = new TaskStatus;
  QTabWidget* tabs_ = withName("transport-tabs", new QTabWidget);
  QLabel* verdict_ = withName("transport-verdict", makeParagraph({}, ""));
  Plot* queue_ = withName("incast-queue", new Plot(Tr::tr("The queue over time")));
  Plot* rates_ = new Plot(Tr::tr("The rates over time"));
  Plot* envelope_ = new Plot(Tr::tr("The queue by senders"));
  TableView* alternatives_ = new TableView(Tr::tr("The alternatives"), false);
  ChoiceBox* traffic_ = withName("counted-traffic", new ChoiceBox);
  ChoiceBox* portQueue_ = withName("counted-queue", new ChoiceBox);
  TableView* counters_ = new TableView(Tr::tr("Counters"), false);
  TableView* hotPorts_ = new TableView(Tr::tr("Hot ports"), false);
  TableView* losses_ = new TableView(Tr::tr("What loss would cost"), false);
  TableView* config_ = new TableView(Tr::tr("Thresholds and buffers"), false);
  QLabel* deadlock_ = withName("deadlock", makeParagraph({}, ""));
  QPushButton* drawCycle_ =
      withName("draw-cycle", makeButton(Tr::tr("Draw the cycle"), [this] { showCycle(); }));
};

const Extension<PageSpec> transportPage({"transport", QT_TRANSLATE_NOOP("Weft", "Transport"), 60,
                                         [](Document& document) -> QWidget* {
                                           return new TransportPage(document);
                                         }});

}  // namespace
}  // namespace weft
