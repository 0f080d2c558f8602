#include "views/shell/score_card.h"

namespace weft {
namespace {

const char* lookOfNote(Tone tone) {
  switch (tone) {
    case Tone::Good:
      return "good";
    case Tone::Warning:
      return "warning";
    case Tone::Bad:
      return "bad";
    case Tone::Plain:
    case Tone::Muted:
      break;
  }
  return "small";
}

}  // namespace

ScoreCard::ScoreCard() {
  setLook(this, "score");
  setCursor(Qt::PointingHandCursor);
  setFocusPolicy(Qt::TabFocus);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  change_->setAlignment(Qt::AlignVCenter);
  change_->setContentsMargins(8, 5, 0, 0);
  auto* row = new QHBoxLayout;
  row->addWidget(value_);
  row->addWidget(change_, 1);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(12, 4, 6, 4);
  column->setSpacing(0);
  column->addWidget(title_);
  column->addLayout(row);
  column->addWidget(note_);
  for (QLabel* label : {title_, value_, change_, note_})
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
  setLarge(false);
}

void ScoreCard::setLarge(bool isLarge) {
  setLook(value_, isLarge ? "banner" : "headline");
  setFixedHeight(isLarge ? 88 : 66);
}

void ScoreCard::present(const KeyMetric& metric, bool isStale, bool isNoteStale) {
  setObjectName("card-" + metric.name);
  value_->setObjectName("score-" + metric.name);
  change_->setObjectName("change-" + metric.name);
  note_->setObjectName("note-" + metric.name);
  title_->setText(metric.title);
  value_->setText(metric.value);
  setLook(note_, lookOfNote(metric.tone));
  notes_ = metric.notes;
  chooseNote();
  value_->setEnabled(!isStale);
  note_->setEnabled(!isStale && !isNoteStale);
  setAccessibleName(metric.title + ' ' + metric.value + ' ' + notes_.value(0));
  QStringList sentences = QStringList{notes_.value(0)} + metric.explanation;
  sentences.removeAll(QString());
  setToolTip(plainToolTip(sentences.join("\n\n")));
}

void ScoreCard::setChange(const QString& change, Tone tone) {
  change_->setText(change);
  setLook(change_, lookOfNote(tone));
}

void ScoreCard::resizeEvent(QResizeEvent* /*event*/) {
  chooseNote();
}

void ScoreCard::chooseNote() {
  note_->ensurePolished();
  const int room = size().shrunkBy(layout()->contentsMargins()).width();
  const auto fitting = std::ranges::find_if(notes_, [&](const QString& note) {
    return note_->fontMetrics().horizontalAdvance(note) <= room;
  });
  note_->setText(fitting != notes_.end() ? *fitting : notes_.value(notes_.size() - 1));
}

}  // namespace weft
