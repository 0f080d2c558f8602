#pragma once

#include "views/report/pptx/deck.h"
#include "views/report/source.h"

/// One slide for each subject, with its finding as the title. Empty where there is nothing to say.
namespace weft::report {

std::optional<Slide> needSlide(const Source& source);
std::optional<Slide> drawingSlide(const Source& source);
std::optional<Slide> equipmentSlide(const Source& source);

std::optional<Slide> bottleneckSlide(const Source& source);
std::optional<Slide> heatmapSlide(const Source& source);
std::optional<Slide> servingSlide(const Source& source);

std::optional<Slide> optionsSlide(const Source& source);
std::optional<Slide> optionHeatmapsSlide(const Source& source);
std::optional<Slide> decisionSlide(const Source& source);
std::optional<Slide> moneySlide(const Source& source);
std::optional<Slide> growthSlide(const Source& source);
std::optional<Slide> closingSlide(const Source& source);

}  // namespace weft::report
