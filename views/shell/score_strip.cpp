#include "views/shell/score_strip.h"

#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/pages/acceptance/test_runner.h"
#include "views/results/compare/differences.h"

namespace weft {
namespace {

void showDifference(ScoreCard& card, const Headline& headline, const Outcome& base,
                    const Outcome& shown) {
  const ChangeAs form = headline.spec().change;
  QString change = changeText(headline, base, shown, form);
  if (change.isEmpty()) return card.setChange({}, Tone::Plain);
  bool looksAlike = headline.valueIn(shown).text() == headline.valueIn(base).text();
  if (&headline == &headline::fabricLoss) {
    const QString former = lossShareText(base.training->fabricLoss);
    looksAlike = former == lossShareText(shown.training->fabricLoss);
    change = Tr::tr("was %1").arg(former);
  }
  if (!differs(headline, base, shown) || (form == ChangeAs::FormerValue && looksAlike))
    return card.setChange(Tr::tr("as the baseline"), Tone::Plain);
  if (&headline == &headline::jobTime) {
    if (isWithinSpread(base, shown)) return card.setChange(Tr::tr("about the same"), Tone::Plain);
    change = signedShare(shown.completion() / base.completion() - 1);
  }
  card.setChange(change, toneOfChange(headline, base, shown));
}

/// Empty for the baseline itself, and while either is out of date.
std::optional<Outcome> baselineOutcome(const Document& document) {
  const int baseline = document.project().baseline;
  const Evaluator& base = document.evaluatorOf(baseline);
  if (baseline == document.variant() || base.isSimulationStale() ||
      document.evaluator().isSimulationStale())
    return std::nullopt;
  return outcomeOf(base.complete(), base.study().settings());
}

}  // namespace

ScoreStrip::ScoreStrip(Document& document) : document_(document) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(8);
  constexpr std::array widths{11, 10, 11, 9, 10};  // in proportion to their notes
  for (std::size_t place = 0; place < cards_.size(); ++place) {
    row->addWidget(cards_.at(place) = new ScoreCard, widths.at(place));
    connect(cards_.at(place), &QPushButton::clicked, this,
            [this, place] { emit document_.pageRequested(pageOfCard(place)); });
  }
  connect(&document, &Document::resultsChanged, this, &ScoreStrip::workOutDeal);
  connect(&document, &Document::resultsChanged, this, &ScoreStrip::refresh);
  connect(&TestRunner::of(document), &TestRunner::changed, this, &ScoreStrip::refresh);
  refresh();
}

void ScoreStrip::followPage(const QString& page) {
  isOnServingPage_ = page == "serving";
  refresh();
}

void ScoreStrip::setLarge(bool isLarge) {
  for (ScoreCard* card : cards_) card->setLarge(isLarge);
}

bool ScoreStrip::showsServing() const {
  const Settings& settings = document_.scenario().settings;
  return serves(settings) && (isOnServingPage_ || !trains(settings));
}

QString ScoreStrip::pageOfCard(std::size_t place) const {
  const char* workload = showsServing() ? "serving" : "workload";
  return std::array{workload, workload, "bom", "racks", "tests"}.at(place);
}

/// It counts every phase of growth, so it waits for the simulation and runs in the background.
void ScoreStrip::workOutDeal() {
  const Evaluator& results = document_.evaluator();
  if (results.isInventoryStale() || results.isBusy()) {
    dealt_.reset();
    return dealing_.cancel();
  }
  if (std::exchange(dealt_, results.latest().inventory) == results.latest().inventory) return;
  const auto arrive = [this](std::optional<Deal> deal) {
    deal_ = std::move(deal);
    refresh();
  };
  dealing_.start(
      [study = document_.study()](const CancelToken& cancel) { return dealOf(study, cancel); },
      arrive, [arrive](const QString& /*message*/) { arrive(std::nullopt); });
}

void ScoreStrip::refresh() {
  const Evaluator& results = document_.evaluator();
  const Settings& settings = document_.scenario().settings;
  const Deal* deal = deal_ ? &*deal_ : nullptr;
  const bool isDealStale = !dealt_ || dealing_.isRunning();
  const KeySource counted{results.latest(), settings, deal};
  const KeySource simulated{results.complete(), settings, deal};
  const bool isServing = showsServing();
  const bool isStale = results.isSimulationStale();
  cards_[0]->present(isServing ? keyCeiling(simulated) : keyJobTime(simulated), isStale);
  cards_[1]->present(isServing ? keyFirstToken(simulated) : keyFabricLoss(simulated), isStale,
                     isDealStale);
  cards_[2]->present(keyCost(counted), results.isInventoryStale(), isDealStale);
  cards_[3]->present(keyPower(counted), results.isInventoryStale());
  const TestRunner& tests = TestRunner::of(document_);
  cards_[4]->present(keyChecks(simulated, tests.result().get(), tests.activity()),
                     isStale || (tests.result() && !tests.isCurrent()));

  const std::optional<Outcome> base = baselineOutcome(document_);
  const Outcome shown = outcomeOf(results.complete(), settings);
  const std::array compared{isServing ? &headline::ceiling : &headline::jobTime,
                            isServing ? &headline::ttft : &headline::fabricLoss, &headline::cost,
                            &headline::power};
  for (std::size_t place = 0; place < compared.size(); ++place) {
    if (base) {
      showDifference(*cards_.at(place), *compared.at(place), *base, shown);
    } else {
      cards_.at(place)->setChange({}, Tone::Plain);
    }
  }
}

}  // namespace weft
