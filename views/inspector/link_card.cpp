#include "views/inspector/link_card.h"

#include "views/widgets/basics.h"

namespace weft {

LinkCard::LinkCard(Document& document)
    : document_(document), title_(makeParagraph({}, "title")), text_(makeParagraph({}, "small")) {
  setLook(this, "inset");
  text_->setObjectName("linkText");
  auto* column = new QVBoxLayout(this);
  column->addWidget(title_);
  column->addWidget(text_);
}

void LinkCard::refresh() {
  const Evaluation& evaluation = document_.figures().latest();
  const auto link = evaluation.inventory
                        ? document_.selection().linkIn(evaluation.inventory->fabric)
                        : std::nullopt;
  setVisible(link.has_value());
  if (!link) return;
  title_->setText(linkTitle(evaluation.inventory->fabric, *link));
  const TrainingResult* training = evaluation.training();
  text_->setText(training == nullptr ? QString()
                                     : explainFigure(evaluation, *link, LinkFigure::Utilisation,
                                                     training->loads.utilisation(*link)));
}

}  // namespace weft
