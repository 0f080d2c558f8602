#include <QFileInfo>

#include "model/core/format.h"
#include "model/core/parse.h"
#include "model/core/tr.h"
#include "model/core/typed_numbers.h"
#include "simengine/analysis/traffic/traffic_run.h"
#include "views/document/extensions.h"
#include "views/results/traffic/traffic_charts.h"
#include "views/results/traffic/traffic_names.h"
#include "views/results/traffic/traffic_results.h"
#include "views/widgets/chart_view.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/file_preview.h"
#include "views/widgets/setting_fields.h"
#include "views/widgets/table_view.h"

namespace weft {
namespace {

class CollectivesPage : public QWidget {
 public:
  explicit CollectivesPage(Document& document) : document_(document) {
    addFields();
    QWidget* form = makeScrolling(form_);
    form->setFixedWidth(280);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 8, 0, 4);
    row->addWidget(form);
    row->addWidget(makeScrolling(makeResults()), 1);
    connect(&document, &Document::resultsChanged, this, &CollectivesPage::refresh);
    connect(&document, &Document::changed, this, &CollectivesPage::refresh);
    connect(&document, &Document::selectionChanged, this, &CollectivesPage::refresh);
  }

 protected:
  void showEvent(QShowEvent* /*event*/) override { refresh(); }
  void hideEvent(QHideEvent* /*event*/) override {
    if (task_.isRunning()) inventory_.reset();
    task_.cancel();
  }

 private:
  void addFields() {
    form_->addHeading(Tr::tr("What to run"));
    form_->add({.name = "traffic",
                .label = Tr::tr("Traffic"),
                .read =
                    [this] {
                      return request_.op                      ? nameOf(*request_.op)
                             : request_.source.file.isEmpty() ? nameOf(request_.source.pattern)
                                                              : "file";
                    },
                .write = [this](const QString& name) { chooseTraffic(name); },
                .choices = [this] { return trafficChoices(); }});
    form_->add({.name = "algorithm",
                .label = Tr::tr("Algorithm"),
                .read = [this] { return nameOf(request_.algorithm); },
                .write =
                    [this](const QString& name) {
                      request_.algorithm = enumFromName<Algorithm>(name).value_or(Algorithm::Auto);
                      refresh();
                    },
                .choices =
                    [this] {
                      std::vector<Choice> choices{
                          {nameOf(Algorithm::Auto), algorithmTitle(Algorithm::Auto)}};
                      for (const Algorithm each :
                           request_.op ? algorithmsOf(*request_.op) : std::vector<Algorithm>())
                        choices.push_back({nameOf(each), algorithmTitle(each)});
                      return choices;
                    }});
    form_->add({.name = "bytes",
                .label = Tr::tr("Message size"),
                .help = Tr::tr("As nccl-tests counts it; in a pattern, of each flow."),
                .read = [this] { return sizeText_; },
                .write =
                    [this](const QString& text) {
                      const std::optional<Bytes> size = parseBytes(plainNumbers(text));
                      if (!size || *size < Bytes(1) || *size > Bytes(0x1p50))
                        throw InputError(Tr::tr("Give a size such as 128M or 1G."));
                      request_.source.size = *size;
                      sizeText_ = text.trimmed();
                      refresh();
                    }});
    form_->add({.name = "degree",
                .label = Tr::tr("Incast senders"),
                .read = [this] { return QString::number(request_.source.degree); },
                .write =
                    [this](const QString& text) {
                      const double degree =
                          parseCount(plainNumbers(text, Fractions::Unlikely)).value_or(0);
                      if (degree < 1 || degree > 1 << 20)
                        throw InputError(Tr::tr("Give a count of at least 1."));
                      request_.source.degree = static_cast<int>(degree);
                      refresh();
                    }});
    form_->addWide(makeButton(Tr::tr("Load a traffic matrix…"), [this] { askForMatrix(); }));
    heat_->setObjectName("showHeat");
    form_->addWide(heat_);
    addTopics(*form_, {SettingTopic::Traffic}, SettingsSource::of(document_));
  }

  [[nodiscard]] std::vector<Choice> trafficChoices() const {
    std::vector<Choice> choices;
    for (const QString& name : allNames<Op>())
      choices.push_back({name, opTitle(*enumFromName<Op>(name))});
    for (const QString& name : allNames<TrafficPattern>())
      choices.push_back({name, trafficPatternTitle(*enumFromName<TrafficPattern>(name))});
    if (!matrixFile_.isEmpty()) choices.push_back({"file", QFileInfo(matrixFile_).fileName()});
    return choices;
  }

  void chooseTraffic(const QString& name) {
    request_.op = enumFromName<Op>(name);
    request_.source.pattern =
        enumFromName<TrafficPattern>(name).value_or(TrafficPattern::Permutation);
    request_.source.file = name == "file" ? matrixFile_ : QString();
    request_.algorithm = Algorithm::Auto;
    refresh();
  }

  void askForMatrix() {
    const QString path = askOpenPath(this, Tr::tr("Load a traffic matrix"),
                                     Tr::tr("Tables with src, dst and bytes (*.csv *.xlsx)"));
    if (path.isEmpty()) return;
    const auto choices = previewFile(
        this, Tr::tr("Load a traffic matrix"),
        [path, study = document_.study()](const FileReading& reading) {
          return Tr::tr("Flows: %1").arg(flowsFrom(study, {.file = path}, {}, [reading] {
                                           return reading;
                                         }).size());
        });
    if (!choices) return;
    request_.source.choices = *choices;
    matrixFile_ = path;
    inventory_.reset();
    chooseTraffic("file");
  }

  QWidget* makeResults() {
    summary_->setObjectName("trafficSummary");
    failures_->setObjectName("trafficFailures");
    failures_->hide();
    bySize_->setObjectName("bySize");
    byGpus_->setObjectName("byGpus");
    bottlenecks_->setObjectName("bottlenecks");
    bottlenecks_->setFixedHeight(176);
    bottlenecks_->onActivated = [this](int resource) { reveal(resource); };
    rows_->setFixedHeight(380);
    const auto addPair = [](QWidget* parent, std::initializer_list<ChartView*> plots) {
      auto* pair = new QHBoxLayout(parent);
      pair->setContentsMargins(0, 6, 0, 0);
      for (ChartView* plot : plots) {
        auto* box = new QVBoxLayout;
        box->addWidget(makeLabel(plot->accessibleName(), "title"));
        box->addWidget(plot);
        plot->setFixedHeight(230);
        pair->addLayout(box, 1);
      }
      return parent;
    };
    auto* body = new QVBoxLayout(details_);
    body->setContentsMargins(0, 0, 0, 0);
    body->addWidget(addPair(bandwidths_, {bySize_, byGpus_}));
    body->addWidget(addPair(new QWidget, {flowTimes_, loads_}));
    body->addWidget(bottlenecks_);
    body->addWidget(rows_);
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins(4, 4, 12, 8);
    column->addWidget(summary_);
    column->addWidget(failures_);
    column->addWidget(details_);
    column->addStretch();
    details_->hide();
    return results;
  }

  void refresh() {
    form_->refresh();
    if (!isVisible()) return;
    const Evaluator& evaluator = document_.evaluator();
    const std::shared_ptr<const Inventory>& inventory = evaluator.latest().inventory;
    if (evaluator.isInventoryStale() || !inventory) {
      task_.cancel();
      inventory_.reset();
      return showStale(evaluator.failure().isEmpty() ? Tr::tr("Simulating…") : evaluator.failure());
    }
    request_.watchedLink = document_.selection().linkIn(inventory->fabric);
    const Scenario& scenario = document_.scenario();
    if (inventory == inventory_ && request_ == started_ && scenario.settings == settings_ &&
        scenario.drill == drill_)
      return;
    inventory_ = inventory;
    started_ = request_;
    settings_ = scenario.settings;
    drill_ = scenario.drill;
    failures_->setText(failuresNote(scenario));
    failures_->setVisible(!failures_->text().isEmpty());
    showStale(Tr::tr("Simulating…"));
    task_.start([study = document_.study(), request = request_](
                    const CancelToken& cancel) { return runTraffic(study, request, cancel); },
                [this](const TrafficRun& run) { showRun(run); },
                [this](const QString& message) {
                  summary_->setText(message);
                  details_->hide();
                });
  }

  void showStale(const QString& why) {
    summary_->setText(why);
    details_->setEnabled(false);
    heat_->setEnabled(false);
  }

  void showRun(const TrafficRun& run) {
    const auto* curves = std::get_if<CollectiveCurves>(&run.outcome);
    if (curves != nullptr) {
      summary_->setText(collectiveSummary(*curves));
      bySize_->setChart(bandwidthBySizeChart(curves->bySize));
      byGpus_->setChart(bandwidthByGpusChart(curves->byRanks));
      rows_->setTable(collectiveTable(curves->bySize), 1);
    } else {
      summary_->setText(flowsSummary(std::get<TrafficAnalysis>(run.outcome)));
    }
    bandwidths_->setVisible(curves != nullptr);
    rows_->setVisible(curves != nullptr);
    flowTimes_->setChart(flowTimesChart(run.detail()));
    loads_->setChart(loadOverTimeChart(run.detail()));
    bottlenecks_->setTable(bottleneckTable(run.detail()));
    utilisation_ = run.utilisation;
    details_->show();
    details_->setEnabled(true);
    heat_->setEnabled(true);
  }

  void showHeat() {
    const QString title = request_.op ? opTitle(*request_.op) : Tr::tr("Traffic");
    document_.changeView([&](ViewOptions& view) {
      view.custom =
          std::make_shared<CustomOverlay>(CustomOverlay{title, {utilisation_, 1}, formatPercent});
    });
    emit document_.revealRequested();
  }

  void reveal(int resource) {
    if (!inventory_ || linkOf(resource) >= countOf(inventory_->fabric.links)) return;
    document_.select(Selection::ofLink(inventory_->fabric, linkOf(resource)));
    showHeat();
  }

  Document& document_;
  TrafficRequest request_{.source = {.size = Bytes(1 << 30)}};
  QString sizeText_ = "1G";
  QString matrixFile_;
  // What the shown or running results are of:
  TrafficRequest started_;
  Settings settings_;
  Drill drill_;
  std::shared_ptr<const Inventory> inventory_;
  std::vector<float> utilisation_;

  FieldForm* form_ = new FieldForm;
  QPushButton* heat_ = makeButton(Tr::tr("Show its heat on the canvas"), [this] { showHeat(); });
  QLabel* summary_ = makeParagraph({}, "title");
  QLabel* failures_ = makeParagraph({});
  QWidget* details_ = new QWidget;
  QWidget* bandwidths_ = new QWidget;
  ChartView* bySize_ = new ChartView(Tr::tr("By message size"));
  ChartView* byGpus_ = new ChartView(Tr::tr("By GPU count"));
  ChartView* flowTimes_ = new ChartView(Tr::tr("Flow times"));
  ChartView* loads_ = new ChartView(Tr::tr("Load of the selected or busiest links"));
  TableView* bottlenecks_ = new TableView(Tr::tr("Bottlenecks"), false);
  TableView* rows_ = new TableView(Tr::tr("Results by size"), false);
  LatestTask task_;
};

const Extension<PageSpec> collectivesPage({"collectives", QT_TRANSLATE_NOOP("Weft", "Collectives"),
                                           230, [](Document& document) -> QWidget* {
                                             return new CollectivesPage(document);
                                           }});

}  // namespace
}  // namespace weft
