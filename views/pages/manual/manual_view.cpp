#include "views/pages/manual/manual_view.h"

#include <QDesktopServices>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "model/core/tr.h"
#include "views/pages/manual/manual.h"
#include "views/style/theme.h"

namespace weft {
namespace {

constexpr int pageMarginPixels = 28;

/// Gives each run of like characters the format that `change` makes of it.
void changeFormats(QTextDocument& page, const std::function<void(QTextCharFormat&)>& change) {
  std::vector<std::pair<QTextCursor, QTextCharFormat>> changed;
  for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
    for (auto run = block.begin(); !run.atEnd(); ++run) {
      QTextCharFormat format = run.fragment().charFormat();
      change(format);
      if (format == run.fragment().charFormat()) continue;
      QTextCursor cursor(&page);
      cursor.setPosition(run.fragment().position());
      cursor.setPosition(cursor.position() + run.fragment().length(), QTextCursor::KeepAnchor);
      changed.emplace_back(cursor, format);
    }
  }
  for (auto& [cursor, format] : changed) cursor.setCharFormat(format);
}

bool leadsToWeb(const QUrl& link) {
  return link.scheme().startsWith("http");
}

}  // namespace

ManualView::ManualView() {
  setObjectName("manualPage");
  setAccessibleName(Tr::tr("Manual"));
  setFrameShape(NoFrame);
  setFont(uiFont(14));
  setOpenLinks(false);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);  // or pictures and bar would resize each other
  connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
    if (leadsToWeb(link)) {
      QDesktopServices::openUrl(link);
    } else {
      open(place_.resolved(link));
    }
  });
}

void ManualView::open(const QUrl& place) {
  if (!place_.isEmpty()) earlier_.emplace_back(place_, verticalScrollBar()->value());
  load(place);
  if (place.hasFragment()) scrollToAnchor(place.fragment());
}

void ManualView::goBack() {
  if (earlier_.empty()) return;
  const auto [place, scrolled] = earlier_.back();
  earlier_.pop_back();
  load(place);
  verticalScrollBar()->setValue(scrolled);
}

void ManualView::load(const QUrl& place) {
  place_ = place;
  setExtraSelections({});
  document()->setMarkdown(manualText(place),
                          QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                              QTextDocument::MarkdownNoHTML);
  QTextCursor whole(document());
  whole.beginEditBlock();
  document()->setDocumentMargin(pageMarginPixels);
  setBlocks();
  setRuns();
  setTables();
  whole.endEditBlock();
  setPictures();
  document()->size();  // lays the whole page out, so that it can be scrolled at once
  moveCursor(QTextCursor::Start);
  verticalScrollBar()->setValue(0);
  if (onOpened) onOpened();
}

void ManualView::setBlocks() {
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
    QTextCursor cursor(block);
    if (cursor.currentTable() != nullptr) continue;
    QTextBlockFormat format = block.blockFormat();
    const int level = format.headingLevel();
    if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
      format.setBackground(theme().inset);
      format.setNonBreakableLines(false);
    } else {
      const int gap = block.textList() != nullptr ? 3 : 10;
      format.setTopMargin(level > 1 ? 24 : gap);
      format.setBottomMargin(gap);
    }
    format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    cursor.setBlockFormat(format);
    if (level == 0) continue;
    QTextCharFormat heading;
    heading.setAnchor(true);
    heading.setAnchorNames({anchorOfHeading(block.text())});
    heading.setFontWeight(QFont::DemiBold);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(heading);
  }
}

/// A link to a file of the source, which the program does not hold, becomes plain text.
void ManualView::setRuns() {
  changeFormats(*document(), [this](QTextCharFormat& format) {
    if (format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies)) {
      format.clearProperty(QTextFormat::FontPointSize);
      format.setProperty(QTextFormat::FontPixelSize, 13);
    }
    const QUrl link(format.anchorHref());
    if (link.isEmpty() || leadsToWeb(link) || !manualText(place_.resolved(link)).isEmpty()) return;
    format.clearProperty(QTextFormat::AnchorHref);
    format.clearForeground();
    format.setAnchor(false);
    format.setFontUnderline(false);
  });
}

void ManualView::setTables() {
  for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (table == nullptr) continue;
    QTextTableFormat format = table->format();
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderBrush(theme().border);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setBottomMargin(10);
    table->setFormat(format);
  }
}

/// Scaled here to the page's width, because the text's own scaling is coarse.
void ManualView::setPictures() {
  const int room = std::max(100, viewport()->width() - 2 * pageMarginPixels - 14);
  changeFormats(*document(), [&](QTextCharFormat& format) {
    if (!format.isImageFormat()) return;
    QTextImageFormat picture = format.toImageFormat();
    const QUrl name(picture.name());
    const QImage image(':' + place_.resolved(name).path());
    if (image.isNull()) return;
    const QSize shown =
        image.size().scaled(std::min(room, image.width()), image.height(), Qt::KeepAspectRatio);
    document()->addResource(
        QTextDocument::ImageResource, name,
        image.scaled(shown * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    picture.setWidth(shown.width());
    picture.setHeight(shown.height());
    format = picture;
  });
}

void ManualView::markWords(const QStringList& words) {
  QList<ExtraSelection> marks;
  QTextCharFormat marked;
  marked.setBackground(withAlpha(theme().warning, 0.3));
  for (const QString& word : words) {
    for (QTextCursor hit = document()->find(word); !hit.isNull(); hit = document()->find(word, hit))
      marks.push_back({hit, marked});
  }
  setExtraSelections(marks);
}

void ManualView::resizeEvent(QResizeEvent* event) {
  QTextBrowser::resizeEvent(event);
  if (event->size().width() != event->oldSize().width()) setPictures();
}

}  // namespace weft
