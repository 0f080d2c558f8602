#include <QTabWidget>

#include "model/core/files.h"
#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/pages/transport/transport_widgets.h"
#include "views/pages/transport/tuner_panel.h"
#include "views/results/traffic/traffic_names.h"
#include "views/results/transport/config_results.h"
#include "views/results/transport/configuration.h"
#include "views/results/transport/transport_charts.h"
#include "views/results/transport/transport_names.h"
#include "views/results/transport/transport_results.h"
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
  using SharedAnalysis = std::shared_ptr<const TransportAnalysis>;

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
    counters_->onChosen = [this](int id) { counter_ = allPortCounters.at(id); };
    counters_->onActivated = [this](int id) { showOverlay(allPortCounters.at(id)); };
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
    const Evaluator& evaluator = document_.evaluator();
    const Evaluation evaluation = evaluator.complete();
    const bool isCurrent =
        !evaluator.isInventoryStale() && !evaluator.isSimulationStale() && evaluation.simulation;
    if (isCurrent && evaluation.simulation == studied_.simulation &&
        evaluation.inventory == studied_.inventory)
      return;
    tabs_->setEnabled(false);
    verdict_->setEnabled(false);
    tuner_->setAnalysis({});
    studied_ = isCurrent ? evaluation : Evaluation();
    if (!isCurrent) {
      status_->clear();
      return;
    }
    status_->start(
        Tr::tr("Working out the queues…"),
        [study = document_.study(), traffic = chosenTraffic()](const CancelToken& cancel) {
          return std::make_shared<const TransportAnalysis>(
              analyseTransport(study, traffic, cancel));
        },
        [this](const SharedAnalysis& analysis) {
          showAnalysis(analysis);
          tuner_->setAnalysis(analysis);
          startWhatIfs();
        });
  }

  void startWhatIfs() {
    status_->start(
        Tr::tr("Running the job with loss, and trying failures…"),
        [quick = analysis_](const CancelToken& cancel) {
          auto analysis = std::make_shared<TransportAnalysis>(*quick);
          addWhatIfs(*analysis, cancel);
          return analysis;
        },
        [this](const SharedAnalysis& analysis) { showAnalysis(analysis); });
  }

  void showAnalysis(const SharedAnalysis& analysis) {
    analysis_ = analysis;
    tabs_->setEnabled(true);
    verdict_->setEnabled(true);
    verdict_->setText(
        (failuresNote(analysis->study.scenario()) + ' ' + envelopeSentence(*analysis)).trimmed());
    queue_->setChart(incastQueueChart(*analysis));
    rates_->setChart(incastRatesChart(*analysis));
    envelope_->setChart(envelopeChart(*analysis));
    alternatives_->setTable(alternativesTable(*analysis));
    listQueues();
    showCounters();
    losses_->setTable(lossTable(*analysis));
    config_->setTable(
        tableOf(configMetrics(analysis->config, "config"), Tr::tr("Thresholds and buffers")), 2);
    deadlock_->setText(deadlockSentence(*analysis));
    drawCycle_->setVisible(!analysis->cycle.empty() || !analysis->detour.cycle.empty());
  }

  [[nodiscard]] CountedTraffic chosenTraffic() const {
    return enumFromName<CountedTraffic>(traffic_->currentData().toString())
        .value_or(CountedTraffic::Job);
  }

  [[nodiscard]] PortQueue chosenQueue() const {
    return enumFromName<PortQueue>(portQueue_->currentData().toString())
        .value_or(PortQueue::Training);
  }

  void listQueues() {
    const QSignalBlocker quiet(portQueue_);
    const QVariant chosen = portQueue_->currentData();
    portQueue_->clear();
    for (const auto& [queue, counters] : analysis_->queues)
      portQueue_->addItem(queueHeading(queue, analysis_->config), nameOf(queue));
    portQueue_->setCurrentIndex(std::max(0, portQueue_->findData(chosen)));
  }

  void showCounters() {
    constexpr int mostHotPorts = 200;
    counters_->setTable(counterTable(*analysis_, chosenQueue()), 2);
    counters_->markRows([this](int id) { return allPortCounters.at(id) == counter_; });
    hotPorts_->setTable(hotPortTable(*analysis_, chosenQueue(), mostHotPorts));
  }

  void showOverlay(PortCounter counter) {
    const auto overlay = std::make_shared<const CustomOverlay>(CustomOverlay{
        portCounterTitle(counter), counterValues(analysis_->counters(chosenQueue()), counter),
        [counter](double value) { return portCounterValue(counter, value).text(); }});
    document_.changeView([&](ViewOptions& view) { view.custom = overlay; });
    emit document_.revealRequested();
  }

  void trace(std::vector<int> directedLinks, int selectedLink) {
    std::ranges::transform(directedLinks, directedLinks.begin(), linkOf);
    std::ranges::sort(directedLinks);
    document_.select(Selection::ofLink(analysis_->inventory->fabric, selectedLink));
    document_.changeView([&](ViewOptions& view) { view.traced = directedLinks; });
    emit document_.revealRequested();
  }

  void showPauses(int origin) {
    std::vector<int> links{origin};
    const FabricCounters& counters = analysis_->counters(chosenQueue());
    for (int link = 0; link < countOf(counters); ++link) {
      if (counters[link].pauseOrigin == origin) links.push_back(link);
    }
    trace(links, linkOf(origin));
  }

  void showCycle() {
    const std::vector<int>& cycle =
        analysis_->cycle.empty() ? analysis_->detour.cycle : analysis_->cycle;
    trace(cycle, linkOf(cycle.front()));
  }

  void saveCounters() {
    const QByteArray content = counterSheet(*analysis_);
    const QString path =
        askSavePath(this, Tr::tr("Export the counters"), Tr::tr("CSV (*.csv)"), "counters.csv");
    if (!path.isEmpty()) document_.attempt([&] { writeFileAtomically(path, content); });
  }

  Document& document_;
  Evaluation studied_;
  SharedAnalysis analysis_;
  PortCounter counter_ = PortCounter::Queue;
  TunerPanel* tuner_;
  FieldForm* form_ = new FieldForm;
  TaskStatus* status_ = new TaskStatus;
  QTabWidget* tabs_ = withName("transport-tabs", new QTabWidget);
  QLabel* verdict_ = withName("transport-verdict", makeParagraph({}, ""));
  ChartView* queue_ = withName("incast-queue", new ChartView(Tr::tr("The queue over time")));
  ChartView* rates_ = new ChartView(Tr::tr("The rates over time"));
  ChartView* envelope_ = new ChartView(Tr::tr("The queue by senders"));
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

const Extension<PageSpec> transportPage({"transport", QT_TRANSLATE_NOOP("Weft", "Transport"), 240,
                                         [](Document& document) -> QWidget* {
                                           return new TransportPage(document);
                                         }});

}  // namespace
}  // namespace weft
