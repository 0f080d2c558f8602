#pragma once

#include "views/report/pptx/deck.h"

/// Each shape of a slide as XML. Ids are unique within the slide.
namespace weft::report {

QString boxXml(const SlideBox& box, int id, const QString& language);
/// Its boxes take the ids from `firstId` on, and the group itself the next.
QString groupXml(const SlideGroup& group, int firstId, const QString& language);
/// `ids` are those of the slide's shapes. Office routes a bent connector in its own way, so that
/// is a chain of straight ones, with one more id for each bend.
QString connectorXml(const SlideConnector& connector, int firstId, const std::vector<int>& ids);
QString tableXml(const SlideTable& placed, int id, const QString& language);
QString chartFrameXml(const SlideChart& chart, int id, const QString& relation);
QString imageXml(const SlideImage& image, int id, const QString& relation);

}  // namespace weft::report
