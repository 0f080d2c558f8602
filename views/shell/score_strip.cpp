#include "views/shell/score_strip.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/analysis/compare/outcome.h"
#include "views/pages/acceptance/acceptance_tile.h"

namespace weft {
namespace {

struct Difference {
  QString text;
  const char* look = "small";
};

Difference differenceOf(const ScoreCard& card, const ScoreCard& base, const Outcome& shown,
                        const Outcome& baseline) {
  if (!card.value || !base.value) return {card.note};
  const double change = *card.value - *base.value;
  const bool showsChange = card.score == Score::CompletionTime || card.score == Score::Cost ||
                           card.score == Score::Power;
  if (card.figure == base.figure &&
      (!showsChange || std::abs(change) <= 5e-5 * std::abs(*base.value)))
    return {Tr::tr("as the baseline") + " · " + card.note};
  const bool isNoise =
      card.needsSimulation && card.score < Score::Ceiling && isWithinSpread(shown, baseline);
  QString text = Tr::tr("was %1").arg(base.figure);
  if (card.score == Score::CompletionTime) text = timeDifference(baseline, shown);
  if (card.score == Score::Cost) text = moneyDifference(baseline.cost, shown.cost);
  if (card.score == Score::Power) text = signedText(change, formatPower(Watts(std::abs(change))));
  return {text + " · " + card.note, isNoise ? "small" : change < 0 ? "good" : "bad"};
}

}  // namespace

ScoreStrip::ScoreStrip(Document& document) : document_(document) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(8);
  row->addWidget(makeAcceptanceTile(document), 1);
  connect(&document, &Document::resultsChanged, this, &ScoreStrip::refresh);
  connect(&document, &Document::viewChanged, this, &ScoreStrip::refresh);
  refresh();
}

ScoreStrip::Tile ScoreStrip::addTile() {
  const Tile tile{new QFrame, new ElidedLabel("small"), new ElidedLabel("headline"),
                  new ElidedLabel("small")};
  setLook(tile.frame, "card");

  auto* column = new QVBoxLayout(tile.frame);
  column->setContentsMargins(13, 7, 8, 7);
  column->setSpacing(0);
  for (QLabel* label : {tile.title, tile.figure, tile.note}) column->addWidget(label);
  tile.frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  static_cast<QHBoxLayout*>(layout())->insertWidget(countOf(tiles_), tile.frame, 1);
  return tile;
}

void ScoreStrip::refresh() {
  const Evaluator& figures = document_.evaluator();
  const Settings& settings = document_.scenario().settings;
  const std::vector<ScoreCard> counted = scoreboard(figures.latest(), settings);
  const std::vector<ScoreCard> simulated = scoreboard(figures.complete(), settings);

  const int baseline = document_.project().baseline;
  const Evaluator& base = document_.evaluatorOf(baseline);
  const bool isCompared = baseline != document_.variant() && !base.isSimulationStale() &&
                          !figures.isSimulationStale() && base.complete().inventory &&
                          figures.complete().inventory;
  std::vector<ScoreCard> baseCards;
  Outcome shownOutcome;
  Outcome baseOutcome;
  if (isCompared) {
    baseCards = scoreboard(base.complete(), settings);
    shownOutcome = outcomeOf(figures.complete(), settings);
    baseOutcome = outcomeOf(base.complete(), settings);
  }
  for (int i = 0; i < countOf(counted); ++i) {
    const bool isSimulated = counted[i].needsSimulation && i < countOf(simulated);
    const ScoreCard& card = isSimulated ? simulated[i] : counted[i];
    if (i == countOf(tiles_)) tiles_.push_back(addTile());
    const Difference note = i < countOf(baseCards)
                                ? differenceOf(card, baseCards[i], shownOutcome, baseOutcome)
                                : Difference{card.note};
    const Tile& tile = tiles_[i];
    tile.figure->setObjectName("score-" + nameOf(card.score));
    tile.note->setObjectName("note-" + nameOf(card.score));
    tile.title->setText(card.title);
    tile.figure->setText(card.figure);
    tile.note->setText(note.text);
    setLook(tile.note, note.look);
    tile.frame->setAccessibleName(card.title + ' ' + card.figure + ' ' + note.text);
    for (QLabel* label : {tile.figure, tile.note})
      label->setEnabled(!(isSimulated ? figures.isSimulationStale() : figures.isInventoryStale()));
  }
  for (int i = 0; i < countOf(tiles_); ++i) tiles_[i].frame->setVisible(i < countOf(counted));
}

}  // namespace weft
