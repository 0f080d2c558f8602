#include "views/inspector/findings_panel.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/analysis/compare/fix_price.h"
#include "views/inspector/waive_findings.h"
#include "views/results/compare/fix_results.h"
#include "views/results/purchasing/finding_results.h"
#include "views/style/theme.h"
#include "views/widgets/apply_fix.h"

namespace weft {
namespace {

constexpr int mostCards = 24;

class FindingCard : public QFrame {
 public:
  FindingCard(Severity severity, std::function<void()> onClicked)
      : severity_(severity), onClicked_(std::move(onClicked)) {
    setLook(this, "inset");
    setFocusPolicy(Qt::TabFocus);
  }

  /// Its first sentence, which a click on the card opens to the whole text.
  QWidget* makeDetail(const QString& text) {
    static const QRegularExpression end(R"(\. (?=\p{Lu})|。(?=.))");
    constexpr int fewestLetters = 30;  // a shorter sentence says too little alone
    const qsizetype cut = text.indexOf(end, fewestLetters);
    detail_->setText(cut < 0 ? text : text.left(cut) + "…");
    detail_->setObjectName("detail");
    other_ = text;
    return detail_;
  }

 protected:
  void mousePressEvent(QMouseEvent* /*event*/) override { choose(); }
  void keyPressEvent(QKeyEvent* event) override {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Space)
      return QFrame::keyPressEvent(event);
    choose();
  }
  void paintEvent(QPaintEvent* event) override {
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme().text, 2) : Qt::NoPen);
    painter.setBrush(theme().of(severity_));
    painter.drawEllipse(QPointF(14, 17), 4.5, 4.5);
  }

 private:
  void choose() {
    detail_->setText(std::exchange(other_, detail_->text()));
    onClicked_();
  }

  QLabel* detail_ = makeParagraph({}, "small");
  QString other_;  ///< the wording that a click changes to
  Severity severity_;
  std::function<void()> onClicked_;
};

}  // namespace

FindingsPanel::FindingsPanel(Document& document)
    : Card(Tr::tr("Findings")),
      document_(document),
      holder_(new QWidget),
      cards_(new QVBoxLayout(holder_)) {
  setObjectName("findings");
  cards_->setContentsMargins(0, 0, 5, 0);
  body()->setContentsMargins(10, 10, 5, 10);
  body()->addWidget(makeScrolling(holder_));
  connect(&document, &Document::resultsChanged, this, &FindingsPanel::refresh);
  connect(&document, &Document::selectionChanged, this, &FindingsPanel::markSelection);
  refresh();
}

void FindingsPanel::refresh() {
  const Evaluator& evaluator = document_.evaluator();
  const bool isCurrent =
      !evaluator.isBusy() && !evaluator.isInventoryStale() && !evaluator.isSimulationStale();
  // A fix was made for the design that it was found in.
  holder_->setEnabled(isCurrent);
  if (!isCurrent) {
    shown_.reset();
    fixing_.cancel();
    return pricing_.cancel();
  }
  const Evaluation& evaluation = evaluator.latest();
  if (evaluation.inventory == shown_ && isShownSimulated_ == (evaluation.simulation != nullptr))
    return;
  shown_ = evaluation.inventory;
  isShownSimulated_ = evaluation.simulation != nullptr;
  findings_ = evaluation.findings();
  const int hidden = countOf(findings_) - mostCards;
  if (hidden > 0) findings_.resize(mostCards);

  const bool isEmpty = document_.design().groups.empty();
  QStringList texts{QString::number(hidden), QString::number(static_cast<int>(isEmpty))};
  for (const Finding& finding : findings_)
    texts << finding.message() + finding.fixLabel() + finding.waivedBecause;
  if (texts != texts_) {
    texts_ = texts;
    clearLayout(cards_);
    cardOfFinding_.clear();
    for (int i = 0; i < countOf(findings_); ++i)
      cards_->addWidget(cardOfFinding_.emplace_back(makeCard(i)));
    if (hidden > 0)
      cards_->addWidget(
          makeParagraph(Tr::tr("And %1 more, which show as these are mended.").arg(hidden)));
    if (findings_.empty()) {
      cards_->addWidget(makeParagraph(isEmpty ? Tr::tr("Weft checks the design as you draw.")
                                              : Tr::tr("The design passes every check.")));
    }
    cards_->addStretch();
  }
  markSelection();
  priceFixes();
}

QWidget* FindingsPanel::makeCard(int index) {
  const Finding& finding = findings_[index];
  auto* card = new FindingCard(finding.severity(), [this, index] {
    const ItemId subject = findings_[index].subject;
    if (document_.design().group(subject) == nullptr &&
        document_.design().bundle(subject) == nullptr)
      return;
    document_.select({{subject}});
    emit document_.revealRequested();
  });
  card->setObjectName(finding.code());
  card->setAccessibleName(finding.message());
  auto* column = new QVBoxLayout(card);
  column->setContentsMargins(9, 8, 5, 8);
  column->setSpacing(4);
  QLabel* title = makeParagraph(finding.title(), "title");
  title->setContentsMargins(15, 0, 0, 0);
  column->addWidget(title);
  QPushButton* waive = makeButton(
      finding.isWaived() ? Tr::tr("Reopen") : Tr::tr("Waive…"),
      [this, index] { toggleWaiver(document_, this, Finding(findings_[index])); }, "link");
  waive->setObjectName("waive");
  auto* detail = new QHBoxLayout;
  detail->addWidget(card->makeDetail(finding.detail()), 1);
  detail->addWidget(waive, 0, Qt::AlignBottom);
  column->addLayout(detail);
  if (finding.isWaived()) column->addWidget(makeParagraph(waiverText(finding), "good"));
  if (!finding.fix) return card;
  QPushButton* fix = makeButton(finding.fixLabel(), [this, index] { applyFix(index); });
  fix->setObjectName("fix");
  fix->setToolTip(plainToolTip(finding.fixLabel()));
  fix->setMinimumWidth(60);
  QLabel* price = makeParagraph({}, "small");
  price->setObjectName("price");
  constexpr int mostPixelsBeside = 112;  // a longer label leaves its price no room
  const bool isShort = fontMetrics().horizontalAdvance(finding.fixLabel()) <= mostPixelsBeside;
  auto* offer = new QBoxLayout(isShort ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
  offer->setSpacing(isShort ? 8 : 4);
  offer->addWidget(fix, 0, Qt::AlignLeft);
  offer->addWidget(price, 1);
  column->addLayout(offer);
  return card;
}

/// A fix counts the design again until its finding has ended, which takes long in a large one.
void FindingsPanel::applyFix(int index) {
  const Finding& finding = findings_[index];
  applyFixTo(document_, finding.fixLabel(), finding.fix, fixing_, *holder_);
}

void FindingsPanel::priceFixes() {
  for (QLabel* price : holder_->findChildren<QLabel*>("price"))
    price->setText(Tr::tr("Working out its effect…"));
  const auto show = [this](int index, const QString& text) {
    cardOfFinding_[index]->findChild<QLabel*>("price")->setText(text);
  };
  pricing_.start(
      [study = document_.study(), findings = findings_, show](const CancelToken& cancel) {
        for (int i = 0; i < countOf(findings); ++i) {
          if (!findings[i].fix) continue;
          const QString text = shortFixPriceText(priceFix(study, findings[i], cancel));
          LatestTask::post(cancel, [show, i, text] { show(i, text); });
        }
        return true;
      },
      [](bool) {});
}

void FindingsPanel::markSelection() {
  for (int i = 0; i < countOf(cardOfFinding_); ++i) {
    QWidget* card = cardOfFinding_[i];
    const bool isMarked = document_.selection().contains(findings_[i].subject);
    if (card->property("marked").toBool() == isMarked) continue;
    card->setProperty("marked", isMarked);
    card->style()->polish(card);
    card->update();
  }
}

}  // namespace weft
