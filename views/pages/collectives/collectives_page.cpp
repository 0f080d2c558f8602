#include <QFileInfo>

#include "model/core/format.h"
#include "model/core/parse.h"
#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/pages/collectives/traffic_report.h"
#include "views/widgets/dialogs.h"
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
                      return request_.op               ? nameOf(*request_.op)
                             : request_.file.isEmpty() ? nameOf(request_.pattern)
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
                      const std::optional<Bytes> size = parseBytes(text);
                      if (!size || *size < Bytes(1) || *size > Bytes(0x1p50))
                        throw InputError(Tr::tr("Give a size such as 128M or 1G."));
                      request_.size = *size;
                      sizeText_ = text.trimmed();
                      refresh();
                    }});
    form_->add({.name = "degree",
                .label = Tr::tr("Incast senders"),
                .read = [this] { return QString::number(request_.degree); },
                .write =
                    [this](const QString& text) {
                      const double degree = parseCount(text).value_or(0);
                      if (degree < 1 || degree > 1 << 20)
                        throw InputError(Tr::tr("Give a count of at least 1."));
                      request_.degree = static_cast<int>(degree);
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
    request_.pattern = enumFromName<TrafficPattern>(name).value_or(TrafficPattern::Permutation);
    request_.file = name == "file" ? matrixFile_ : QString();
    request_.algorithm = Algorithm::Auto;
    refresh();
  }

  void askForMatrix() {
    const QString path = askOpenPath(this, Tr::tr("Load a traffic matrix"),
                                     Tr::tr("Tables with src, dst and bytes (*.csv *.xlsx)"));
    if (path.isEmpty()) return;
    matrixFile_ = path;
    inventory_.reset();
    chooseTraffic("file");
  }

  QWidget* makeResults() {
    summary_->setObjectName("trafficSummary");
    bySize_->setObjectName("bySize");
    byGpus_->setObjectName("byGpus");
    bottlenecks_->setObjectName("bottlenecks");
    bottlenecks_->setFixedHeight(176);
    bottlenecks_->onActivated = [this](int resource) { reveal(resource); };
    rows_->setFixedHeight(380);
    const auto addPair = [](QWidget* parent, std::initializer_list<Plot*> plots) {
      auto* pair = new QHBoxLayout(parent);
      pair->setContentsMargins(0, 6, 0, 0);
      for (Plot* plot : plots) {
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
    column->addWidget(details_);
    column->addStretch();
    details_->hide();
    return results;
  }

  void refresh() {
    form_->refresh();
    if (!isVisible()) return;
    const Evaluator& figures = document_.evaluator();
    const std::shared_ptr<const Inventory>& inventory = figures.latest().inventory;
    if (figures.isInventoryStale() || !inventory) {
      task_.cancel();
      inventory_.reset();
      return showStale(figures.failure().isEmpty() ? Tr::tr("Simulating…") : figures.failure());
    }
    request_.watchedLink = document_.selection().linkIn(inventory->fabric);
    const Settings& settings = document_.scenario().settings;
    if (inventory == inventory_ && request_ == started_ && settings == settings_) return;
    inventory_ = inventory;
    started_ = request_;
    settings_ = settings;
    showStale(Tr::tr("Simulating…"));
    task_.start(
        [inventory, settings, request = request_](const CancelToken& cancel) {
          return reportTraffic(*inventory, settings, request, cancel);
        },
        [this](TrafficReport report) { showReport(std::move(report)); },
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

  void showReport(TrafficReport report) {
    summary_->setText(report.summary);
    bandwidths_->setVisible(!report.bySize.empty());
    rows_->setVisible(!report.bySize.empty());
    bySize_->setContent(bandwidthBySize(report));
    byGpus_->setContent(bandwidthByGpus(report));
    flowTimes_->setContent(flowTimesPlot(report.detail));
    loads_->setContent(loadOverTimePlot(report.detail));
    std::vector<TableRow> held;
    held.reserve(report.detail.bottlenecks.size());
    for (const ResourceLoad& load : report.detail.bottlenecks) {
      held.push_back({{load.name,
                       {formatPercent(load.busyShare), load.busyShare},
                       {formatCount(load.alike), load.alike}},
                      load.resource});
    }
    bottlenecks_->setContent({Tr::tr("Held back by"), Tr::tr("Busy"), Tr::tr("Links as busy")},
                             held);
    std::vector<TableRow> rows;
    const auto rate = [](ByteRate value) {
      return TableCell(formatNumber(inGigabytesPerSecond(value)), value.value());
    };
    rows.reserve(report.bySize.size());
    for (const CollectiveRow& row : report.bySize) {
      rows.push_back({{{formatBinarySize(row.size.value()), row.size.value()},
                       nameOf(row.algorithm) + ", " + nameOf(row.time.schedule.protocol),
                       {formatDuration(row.time.total()), row.time.total().value()},
                       rate(row.algorithmBandwidth),
                       rate(row.busBandwidth)}});
    }
    rows_->setContent({Tr::tr("Size"), Tr::tr("Schedule"), Tr::tr("Time"), Tr::tr("Algorithm GB/s"),
                       Tr::tr("Bus GB/s")},
                      rows, 1);
    utilisation_ = std::move(report.utilisation);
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
  TrafficRequest request_;
  QString sizeText_ = "1G";
  QString matrixFile_;
  // What the shown or running report is of:
  TrafficRequest started_;
  Settings settings_;
  std::shared_ptr<const Inventory> inventory_;
  std::vector<float> utilisation_;

  FieldForm* form_ = new FieldForm;
  QPushButton* heat_ = makeButton(Tr::tr("Show its heat on the canvas"), [this] { showHeat(); });
  QLabel* summary_ = makeParagraph({}, "title");
  QWidget* details_ = new QWidget;
  QWidget* bandwidths_ = new QWidget;
  Plot* bySize_ = new Plot(Tr::tr("By message size"));
  Plot* byGpus_ = new Plot(Tr::tr("By GPU count"));
  Plot* flowTimes_ = new Plot(Tr::tr("Flow times"));
  Plot* loads_ = new Plot(Tr::tr("Load of the selected or busiest links"));
  TableView* bottlenecks_ = new TableView(Tr::tr("Bottlenecks"), false);
  TableView* rows_ = new TableView(Tr::tr("Results by size"), false);
  LatestTask task_;
};

const Extension<PageSpec> collectivesPage({"collectives", QT_TRANSLATE_NOOP("Weft", "Collectives"),
                                           40, [](Document& document) -> QWidget* {
                                             return new CollectivesPage(document);
                                           }});

}  // namespace
}  // namespace weft
