#include "views/shell/score_strip.h"

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/pages/acceptance/acceptance_tile.h"
#include "views/results/compare/differences.h"
#include "views/results/compare/scoreboard.h"

namespace weft {
namespace {

constexpr int usualTileStretch = 2;
constexpr int firstTileStretch = 3;  // its note holds a range, or the warning that there is none

/// Puts the difference from the baseline before the note, and returns its tone.
Tone addDifference(QString& note, const Headline& headline, const Outcome& base,
                   const Outcome& shown) {
  const ChangeAs form = headline.spec().change;
  const QString change = changeText(headline, base, shown, form);
  if (change.isEmpty()) return Tone::Plain;
  const bool looksAlike = headline.valueIn(shown).text() == headline.valueIn(base).text();
  const bool isAlike =
      !differs(headline, base, shown) || (form == ChangeAs::FormerValue && looksAlike);
  if (!note.isEmpty()) note.prepend(" · ");
  note.prepend(isAlike ? Tr::tr("as the baseline") : change);
  return isAlike ? Tone::Plain : toneOfChange(headline, base, shown);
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

const char* lookOfNote(Tone tone) {
  if (tone == Tone::Good) return "good";
  return tone == Tone::Bad ? "bad" : "small";
}

}  // namespace

ScoreStrip::ScoreStrip(Document& document) : document_(document) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(8);
  row->addWidget(makeAcceptanceTile(document), usualTileStretch);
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
  for (QLabel* label : {tile.title, tile.value, tile.note}) column->addWidget(label);
  tile.frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  static_cast<QHBoxLayout*>(layout())->insertWidget(
      countOf(tiles_), tile.frame, tiles_.empty() ? firstTileStretch : usualTileStretch);
  return tile;
}

void ScoreStrip::showTile(int place, const QString& name, const Metric& metric, Tone tone,
                          bool isStale) {
  if (place == countOf(tiles_)) tiles_.push_back(addTile());
  const Tile& tile = tiles_[place];
  tile.value->setObjectName("score-" + name);
  tile.note->setObjectName("note-" + name);
  tile.title->setText(metric.title);
  tile.value->setText(metric.text());
  tile.note->setText(metric.note);
  setLook(tile.note, lookOfNote(tone));
  tile.frame->setAccessibleName(metric.title + ' ' + metric.text() + ' ' + metric.note);
  for (QLabel* label : {tile.value, tile.note}) label->setEnabled(!isStale);
}

void ScoreStrip::refresh() {
  const Evaluator& results = document_.evaluator();
  const Settings& settings = document_.scenario().settings;
  const Outcome counted = outcomeOf(results.latest(), settings);
  const Outcome simulated = outcomeOf(results.complete(), settings);
  const std::optional<Outcome> base = baselineOutcome(document_);
  int shown = 0;
  for (const Headline* headline : tiledHeadlines(settings)) {
    const bool isCounted = headline->part() == OutcomePart::Hardware;
    const Outcome& outcome = isCounted ? counted : simulated;
    Metric metric =
        tileMetric(*headline, outcome, isCounted ? results.latest() : results.complete(), settings);
    const Tone tone = base ? addDifference(metric.note, *headline, *base, outcome) : Tone::Plain;
    showTile(shown++, headline->spec().tile, metric, tone,
             isCounted ? results.isInventoryStale() : results.isSimulationStale());
  }
  showTile(shown++, "findings", checksMetric(results.complete()), Tone::Plain,
           results.isSimulationStale());
  for (int i = 0; i < countOf(tiles_); ++i) tiles_[i].frame->setVisible(i < shown);
}

}  // namespace weft
