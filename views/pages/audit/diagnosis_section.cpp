#include <QDoubleSpinBox>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/import/given_names.h"
#include "simengine/analysis/audit/diagnosis.h"
#include "views/widgets/chart_view.h"
#include "views/pages/audit/audit_section.h"
#include "views/pages/audit/remark_table.h"
#include "views/widgets/basics.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

struct Diagnosed {
  Diagnosis diagnosis;
  PlotContent stepPlot{{Tr::tr("Time (s)")},
                       {Tr::tr("Step time (s)")},
                       {},
                       Tr::tr("The job's steps are drawn here.")};
  PlotContent counterPlot{
      {Tr::tr("Time (s)")}, {}, {}, Tr::tr("The most telling counter is drawn here.")};
};

/// The clearest suspect's, or failing that the busiest of the gravest kind.
const CounterSeries& mostTellingSeries(const Counters& counters, const Diagnosis& found) {
  return *std::ranges::max_element(counters.series, {}, [&](const CounterSeries& series) {
    const bool isSuspect = !found.suspects.empty() && series.device == found.suspects[0].device &&
                           series.port == found.suspects[0].port &&
                           series.signal == found.suspects[0].signal;
    return std::tuple(isSuspect, series.total() > 0, series.signal, series.total());
  });
}

Diagnosed withPlots(Diagnosis found, const Counters& counters) {
  Diagnosed result{std::move(found)};
  const RatedSteps& rated = result.diagnosis.steps;
  PlotSeries all{{}, {}, PlotSeries::Style::Line};
  PlotSeries slow{Tr::tr("Slow steps"), {}, PlotSeries::Style::Points};
  for (const JobStep& step : rated.steps)
    all.points.push_back({step.end - counters.start, step.duration()});
  for (const int step : rated.slow) slow.points.push_back(all.points[step]);
  if (!all.points.empty()) result.stepPlot.series = {all, slow};

  const CounterSeries& series = mostTellingSeries(counters, result.diagnosis);
  PlotSeries rate{portTitle(series.device, series.port), {}, PlotSeries::Style::Line};
  for (const CounterSpan& span : series.spans)
    rate.points.push_back({span.to - counters.start, span.amount / (span.to - span.from)});
  const QString title = signalTitle(series.signal);
  result.counterPlot.y = {series.signal == Signal::Depth ? title : Tr::tr("%1 / s").arg(title),
                          formatLargeCount};
  result.counterPlot.series = {rate};
  return result;
}

class DiagnosisSection : public AuditSection {
 public:
  explicit DiagnosisSection(Document& shown) : AuditSection(shown) {
    const QString filter = Tr::tr("Tables (*.csv *.tsv *.txt *.xlsx);;All files (*)");
    addButton("audit-counters", Tr::tr("Open counters…"),
              [this, filter] { open(askOpenPath(this, Tr::tr("Open port counters"), filter)); });
    addButton("audit-steps", Tr::tr("Open step times…"), [this, filter] {
      const QString path = askOpenPath(this, Tr::tr("Open the job's step times"), filter);
      if (path.isEmpty()) return;
      steps_ = path;
      refresh();
    });
    toolbar().addStretch();
    offset_ = addSeconds(Tr::tr("Shift steps by"), -86400);
    error_ = addSeconds(Tr::tr("Clocks within"), 0);
    headline_->setObjectName("diagnosis-headline");
    body().addWidget(headline_);
    body().addWidget(reason_);
    auto* plots = new QVBoxLayout;
    plots->addWidget(stepPlot_);
    plots->addWidget(counterPlot_);
    auto* side = new QWidget;
    details_ = new QVBoxLayout(side);
    auto* row = new QHBoxLayout;
    row->addLayout(plots, 3);
    row->addWidget(makeScrolling(side), 2);
    body().addLayout(row, 1);
  }

  void open(const QString& path) override {
    if (path.isEmpty()) return;
    counters_ = path;
    refresh();
  }

 private:
  QDoubleSpinBox* addSeconds(const QString& title, double least) {
    auto* box = new QDoubleSpinBox;
    box->setRange(least, 86400);
    box->setDecimals(1);
    box->setSuffix(" s");
    box->setKeyboardTracking(false);
    box->setAccessibleName(title);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this] { refresh(); });
    toolbar().addWidget(makeLabel(title, "muted"));
    toolbar().addWidget(box);
    return box;
  }

  void forgetFiles() override {
    counters_.clear();
    steps_.clear();
  }

  void refresh() override {
    showDiagnosed({{.headline = Tr::tr("Was it the network?"),
                    .reason = Tr::tr(
                        "Open a table of port counters over time (time, device, port, and depth, "
                        "pauses, ECN marks and drops), and one of the job's step times.")}});
    if (counters_.isEmpty()) return;
    const ClockOptions clocks{Seconds(offset_->value()), Seconds(error_->value())};
    status().start(
        Tr::tr("Lining the counters up with the steps…"),
        [countersPath = counters_, stepsPath = steps_, clocks,
         scenario = document().scenario()](const CancelToken& cancel) {
          const Counters counters = readCounters(readSheets(countersPath));
          const auto steps = stepsPath.isEmpty()
                                 ? std::nullopt
                                 : std::optional(readStepTimes(readSheets(stepsPath)));
          return withPlots(diagnose(planOf(scenario, takeInventory(scenario, cancel)), counters,
                                    steps, clocks, cancel),
                           counters);
        },
        [this](const Diagnosed& result) { showDiagnosed(result); });
  }

  void showDiagnosed(const Diagnosed& result) {
    constexpr int suspectsListed = 8;
    const Diagnosis& found = result.diagnosis;
    headline_->setText(found.headline);
    reason_->setText(found.reason);
    stepPlot_->setContent(result.stepPlot);
    counterPlot_->setContent(result.counterPlot);
    clearLayout(details_);
    if (!found.byLink.empty())
      details_->addWidget(makeLabel(Tr::tr("Show on the canvas"), "heading"));
    for (const auto& [signal, values] : found.byLink) addCanvasButton(signal, values, found.link);
    for (const PauseOrigin& origin : found.origins) {
      details_->addWidget(makeParagraph(
          Tr::tr("Pauses start at %1").arg(portTitle(origin.device, origin.port)), "heading"));
      details_->addWidget(makeParagraph(origin.explanation, ""));
    }
    if (!found.suspects.empty())
      details_->addWidget(makeLabel(Tr::tr("Raised in the slow steps"), "heading"));
    for (const Suspect& one :
         std::span(found.suspects).first(std::min(countOf(found.suspects), suspectsListed))) {
      details_->addWidget(makeParagraph(
          Tr::tr("%1 · %2 · %3 of %4")
              .arg(portTitle(one.device, one.port), signalTitle(one.signal),
                   formatCount(one.slowStepsHit), formatCount(countOf(found.steps.slow))),
          ""));
    }
    for (const QString& note : found.notes) details_->addWidget(makeParagraph(note));
    details_->addStretch();
  }

  void addCanvasButton(Signal signal, const std::vector<double>& values, int link) {
    if (values.empty()) return;
    LinkValues heat{{}, std::max(1.0, std::ranges::max(values))};
    for (const double value : values) heat.ofLink.push_back(static_cast<float>(value));
    const auto overlay = std::make_shared<const CustomOverlay>(
        CustomOverlay{signalTitle(signal), std::move(heat), formatLargeCount});
    QPushButton* button = makeButton(
        overlay->title,
        [this, overlay, link] {
          const Inventory* inventory = document().inventory();
          if (inventory == nullptr ||
              inventory->fabric.links.size() != overlay->values.ofLink.size())
            return;
          document().changeView([&](ViewOptions& view) { view.custom = overlay; });
          if (link >= 0) document().select(Selection::ofLink(inventory->fabric, link));
          emit document().revealRequested();
        },
        "link");
    button->setObjectName("show-" + nameOf(signal));
    details_->addWidget(button, 0, Qt::AlignLeft);
  }

  QString counters_;
  QString steps_;
  QDoubleSpinBox* offset_ = nullptr;
  QDoubleSpinBox* error_ = nullptr;
  QLabel* headline_ = makeParagraph({}, "title");
  QLabel* reason_ = makeParagraph({});
  Plot* stepPlot_ = new Plot(Tr::tr("Step times"));
  Plot* counterPlot_ = new Plot(Tr::tr("Counter over time"));
  QVBoxLayout* details_ = nullptr;
};

}  // namespace

AuditSection* makeDiagnosisSection(Document& document) {
  return new DiagnosisSection(document);
}

}  // namespace weft
