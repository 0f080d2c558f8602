#include "views/inspector/link_card.h"

#include <QBoxLayout>

#include "model/core/tr.h"
#include "simengine/study/harm.h"
#include "views/results/traffic/link_results.h"
#include "views/results/training/link_trace_results.h"
#include "views/widgets/basics.h"

namespace weft {

LinkCard::LinkCard(Document& document)
    : document_(document), title_(makeParagraph({}, "title")), text_(makeParagraph({}, "small")) {
  setLook(this, "inset");
  text_->setObjectName("linkText");
  auto* column = new QVBoxLayout(this);
  column->addWidget(title_);
  column->addWidget(text_);
  connect(&document, &Document::selectionChanged, this, [this] {
    if (document_.selection() == traced_) return;
    task_.cancel();
    traced_ = {};
    showPaths({});
  });
}

void LinkCard::refresh() {
  const Evaluation& evaluation = document_.evaluator().latest();
  const auto link = evaluation.inventory && !document_.evaluator().isInventoryStale()
                        ? document_.selection().linkIn(evaluation.inventory->fabric)
                        : std::nullopt;
  setVisible(link.has_value());
  if (!link) {
    traced_ = {};
    return task_.cancel();
  }
  if (traced_ == document_.selection() && tracedIn_ == evaluation.simulation) return;
  traced_ = document_.selection();
  tracedIn_ = evaluation.simulation;
  task_.cancel();
  showPaths({});
  title_->setText(linkTitle(evaluation.inventory->fabric, *link));
  const LinkValues loads = linkValues(evaluation, LinkQuantity::Utilisation);
  if (loads.ofLink.empty()) return text_->clear();
  QString load = explainQuantity(evaluation, *link, LinkQuantity::Utilisation, loads.ofLink[*link]);
  if (evaluation.training() == nullptr) return text_->setText(load);
  load.prepend(explainQuantity(evaluation, *link, LinkQuantity::Harm,
                               harmOf(*evaluation.training(), *link)) +
               '\n');
  text_->setText(load + '\n' + Tr::tr("Tracing its traffic…"));
  task_.start([study = document_.study(),
               link](const CancelToken& cancel) { return traceLink(study, *link, cancel); },
              [this, load](const LinkTrace& trace) {
                text_->setText((QStringList{load} + traceSentences(trace)).join('\n'));
                showPaths(trace.links);
              },
              [this](const QString& message) { text_->setText(message); });
}

void LinkCard::showPaths(std::vector<int> links) {
  // Paths that a page has put on the canvas are not this card's to take away.
  if (!showsPaths_ && !document_.view().traced.empty()) return;
  showsPaths_ = !links.empty();
  document_.changeView([&](ViewOptions& view) { view.traced = std::move(links); });
}

}  // namespace weft
