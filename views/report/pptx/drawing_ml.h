#pragma once

#include <array>

#include "views/report/pptx/deck.h"

/// The XML that slides, their master and charts share: DrawingML, in ECMA-376 part 1.
namespace weft::report {

struct ThemeColour {
  const char* name;
  Colour colour;
};

/// In the schema's order. A shape in one of these follows when the user picks another theme.
std::array<ThemeColour, 12> themeColours();

/// English metric units.
QString emu(double pixels);
/// In hundredths of a point.
QString fontSize(double pixels);
QString offsetAndExtent(const QRectF& rect);
/// The p:spPr of a plain rectangle.
QString placedAt(const QRectF& rect);
QString solidFill(std::optional<Colour> colour);
QString lineXml(const std::optional<Stroke>& stroke, bool hasArrow = false);
/// `tag` is a:rPr, a:defRPr or a:endParaRPr.
QString textProperties(const QString& tag, TextStyle style, const QString& language = {});
/// With these a:rPr. A line break becomes an a:br.
QString runsXml(const QString& text, const QString& properties);
QString paragraphXml(const SlideText& paragraph, const QString& language);
QString bodyProperties(const QMarginsF& margins, TextAnchor anchor, bool wraps = true);

/// A part with the namespaces of PresentationML.
QByteArray presentationPart(const QString& root, const QString& content,
                            const QString& attributes = {});
QString shapeTree(const QString& shapes);
/// `kind` is the attributes of its p:ph, and the last two are XML.
QString placeholderXml(int id, const QString& name, const QString& kind, const QString& properties,
                       const QString& textBody);
QString slideNumberParagraph(const QString& shown);

}  // namespace weft::report
