#include "views/pages/acceptance/acceptance_tile.h"

#include <QBoxLayout>
#include <QFrame>
#include <QMouseEvent>

#include "model/core/tr.h"
#include "views/pages/acceptance/test_runner.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

class AcceptanceTile : public QFrame {
 public:
  explicit AcceptanceTile(Document& document)
      : document_(document), runner_(TestRunner::of(document)) {
    setLook(this, "card");
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* title = new ElidedLabel("small");
    title->setText(Tr::tr("Acceptance"));
    value_->setObjectName("score-acceptance");
    note_->setObjectName("note-acceptance");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(13, 7, 8, 7);
    column->setSpacing(0);
    for (QLabel* label : {title, value_, note_}) column->addWidget(label);
    connect(&runner_, &TestRunner::changed, this, [this] { refresh(); });
    refresh();
  }

 protected:
  void mousePressEvent(QMouseEvent* /*event*/) override { emit document_.pageRequested("tests"); }

 private:
  void refresh() {
    const auto& result = runner_.result();
    const Settings& settings = document_.scenario().settings;
    const Metric metric = result ? acceptanceMetric(*result, settings) : Metric();
    value_->setText(metric.text());
    value_->setEnabled(runner_.isCurrent());
    note_->setText(runner_.isCurrent() ? metric.note : runner_.activity());
    setLook(note_, !runner_.isCurrent()                     ? "small"
                   : scoreOf(*result, settings).passesAll() ? "good"
                                                            : "bad");
    setAccessibleName(Tr::tr("Acceptance") + ' ' + value_->text() + ' ' + note_->text());
  }

  Document& document_;
  TestRunner& runner_;
  ElidedLabel* value_ = new ElidedLabel("headline");
  ElidedLabel* note_ = new ElidedLabel("small");
};

}  // namespace

QWidget* makeAcceptanceTile(Document& document) {
  return new AcceptanceTile(document);
}

}  // namespace weft
