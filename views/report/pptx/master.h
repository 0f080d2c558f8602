#pragma once

#include <array>

#include "views/report/pptx/deck.h"

/// What all slides inherit: the theme, the master and its layouts.
namespace weft::report {

/// The last is for the slides that the user adds.
enum class SlideLayout { Cover, TitleOnly, TitleAndContent };
inline constexpr std::array slideLayouts{SlideLayout::Cover, SlideLayout::TitleOnly,
                                         SlideLayout::TitleAndContent};

/// From 1. It is in the name of the layout's part, and in the id of the master's relation to it.
constexpr int layoutNumber(SlideLayout layout) {
  return static_cast<int>(layout) + 1;
}

/// The master and its layouts share one range of ids, which starts here.
inline constexpr qint64 masterId = 2147483648;

inline constexpr QRectF slideFooterArea{slideBodyArea.left(), 682, slideBodyArea.width() - 80, 24};
inline constexpr TextStyle footerText{12, ink.muted};

/// By these a slide's placeholders find those of its layout.
inline constexpr const char* titleKind = R"(type="title")";
inline constexpr const char* coverTitleKind = R"(type="ctrTitle")";
inline constexpr const char* subtitleKind = R"(type="subTitle" idx="1")";
inline constexpr const char* footerKind = R"(type="ftr" sz="quarter" idx="11")";
inline constexpr const char* numberKind = R"(type="sldNum" sz="quarter" idx="12")";

QByteArray themePart();
QByteArray masterPart();
QByteArray layoutPart(SlideLayout layout);

}  // namespace weft::report
