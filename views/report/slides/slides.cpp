#include "views/report/slides/slides.h"

#include "model/core/language.h"
#include "model/core/tr.h"
#include "model/io/writers/names.h"
#include "views/report/recommendation.h"
#include "views/report/report.h"
#include "views/report/slides/drawio.h"
#include "views/report/slides/slide_maker.h"
#include "views/report/slides/subjects.h"

namespace weft::report {
namespace {

/// Which of several options the slides are about. Empty where the reader knows of no other.
QString describedOption(const Source& source) {
  if (!showsOptions(source)) return {};
  return Tr::tr("Option “%1”").arg(source.project().variants[source.variant()].name);
}

Deck emptyDeck(const Cover& cover, const QString& option = {}) {
  QStringList footer{option, cover.title, cover.author};
  footer.removeAll(QString());
  return {.title = cover.title,
          .author = cover.author,
          .footer = fittedLine(footer.join(" · "), {12}, 0.65 * slideBodyArea.width()),
          .warning = cover.warning,
          .language = writesChinese() ? "zh-CN" : "en-GB"};
}

}  // namespace

Exported slidesFile(const Source& source) {
  requireDevices(source);
  const Cover cover = coverOf(source, {});
  Deck deck = emptyDeck(cover, describedOption(source));
  deck.slides.push_back(coverSlide(cover));
  // A slide is left out with its section of the report.
  for (const auto& [part, make] : {std::pair(ReportPart::Requirements, &needSlide),
                                   {ReportPart::Networks, &drawingSlide},
                                   {ReportPart::Networks, &equipmentSlide},
                                   {ReportPart::Training, &bottleneckSlide},
                                   {ReportPart::Training, &heatmapSlide},
                                   {ReportPart::Serving, &servingSlide},
                                   {ReportPart::Comparison, &optionsSlide},
                                   {ReportPart::Comparison, &optionHeatmapsSlide},
                                   {ReportPart::Comparison, &decisionSlide},
                                   {ReportPart::Bom, &moneySlide},
                                   {ReportPart::Growth, &growthSlide},
                                   {ReportPart::Summary, &closingSlide}}) {
    source.cancel().throwIfCancelled();
    if (leavesOut(source.settings(), part)) continue;
    if (auto slide = make(source)) deck.slides.push_back(std::move(*slide));
  }
  return {pptxOf(deck)};
}

Exported drawingSlideFile(const Source& source) {
  requireDevices(source);
  Deck deck = emptyDeck(coverOf(source, {}));
  deck.slides.push_back(drawingSlide(source).value());
  return {pptxOf(deck)};
}

Exported drawioFile(const Source& source) {
  requireDevices(source);
  return {
      drawioOf(diagramOf(source.scenario(), source.evaluation()), projectTitle(source.settings()))};
}

}  // namespace weft::report
