#include "views/pages/manual/manual.h"

#include <algorithm>

#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include "model/core/tr.h"

// A static library's resources are linked only if they are named, outside any namespace.
static void linkManualResources() {
  Q_INIT_RESOURCE(manual);
  Q_INIT_RESOURCE(manual_pictures);
}

namespace weft {
namespace {

struct ManualSection {
  QString heading;
  QString text;
};

QString withoutMarkup(QString markdown) {
  static const QRegularExpression link(R"(!?\[([^\]]*)\]\([^)]*\))");
  static const QRegularExpression marks(R"([*`]|-{3,})");
  return markdown.replace(link, "\\1").remove(marks).replace('|', ' ').simplified();
}

/// The first is under the page's title. Their text is still Markdown.
std::vector<ManualSection> sectionsOfPage(const QString& file) {
  std::vector<ManualSection> sections;
  bool isCode = false;
  for (const QString& line : manualText(manualPlace(file)).split('\n')) {
    if (line.startsWith("```")) isCode = !isCode;
    if (!isCode && line.startsWith('#')) {
      sections.push_back({withoutMarkup(line.section(' ', 1))});
    } else {
      if (sections.empty()) sections.push_back({file});
      sections.back().text += line + '\n';
    }
  }
  return sections;
}

QString excerptAround(const QString& text, const QString& word) {
  constexpr qsizetype before = 24;
  const qsizetype hit = text.indexOf(word, 0, Qt::CaseInsensitive);
  if (hit <= before) return text.left(160);
  return "…" + text.mid(std::min(hit, text.indexOf(' ', hit - before) + 1), 160);
}

}  // namespace

QStringList manualFiles() {
  linkManualResources();
  return QDir(":/docs").entryList({"*.md"});
}

QUrl manualPlace(const QString& file) {
  return {"qrc:/docs/" + file};
}

QUrl manualStart() {
  return manualPlace("manual.md");
}

QString manualText(const QUrl& place) {
  if (place.scheme() != "qrc" || !place.path().startsWith("/docs/") ||
      !place.path().endsWith(".md"))
    return {};
  QFile file(':' + place.path());
  return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString anchorOfHeading(const QString& heading) {
  static const QRegularExpression dropped(R"([^\p{L}\p{N} _-])");
  return heading.trimmed().toLower().remove(dropped).replace(' ', '-');
}

std::vector<ManualEntry> manualContents() {
  static const QRegularExpression linked(R"(\]\(([\w-]+\.md))");
  QStringList unlisted = manualFiles();
  std::vector<ManualEntry> entries;
  QString heading;  // waits for its first page
  const auto list = [&](const QString& file) {
    if (!unlisted.removeOne(file)) return;
    if (!heading.isEmpty()) entries.push_back({std::exchange(heading, {})});
    entries.push_back({sectionsOfPage(file).front().heading, manualPlace(file)});
  };
  const QString first = manualStart().fileName();
  list(first);
  const std::vector<ManualSection> parts = sectionsOfPage(first);
  for (const ManualSection& part : parts) {
    if (&part != &parts.front()) heading = part.heading;
    for (auto links = linked.globalMatch(part.text); links.hasNext();)
      list(links.next().captured(1));
  }
  heading = Tr::tr("More");
  while (!unlisted.isEmpty()) list(QString(unlisted.front()));
  return entries;
}

std::vector<ManualEntry> searchManual(const QString& query) {
  const QStringList words = query.simplified().split(' ', Qt::SkipEmptyParts);
  if (words.isEmpty()) return {};
  const auto holdsAll = [&](const QString& text) {
    return std::ranges::all_of(
        words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
  };
  std::vector<ManualEntry> hits;
  for (const ManualEntry& page : manualContents()) {
    if (page.place.isEmpty()) continue;
    for (const ManualSection& section : sectionsOfPage(page.place.fileName())) {
      if (!holdsAll(section.heading + ' ' + section.text)) continue;
      QUrl place = page.place;
      place.setFragment(anchorOfHeading(section.heading));
      hits.push_back(
          {section.heading == page.title ? page.title : page.title + " › " + section.heading, place,
           excerptAround(withoutMarkup(section.text), words.front())});
    }
  }
  std::ranges::stable_partition(hits, [&](const ManualEntry& hit) { return holdsAll(hit.title); });
  return hits;
}

}  // namespace weft
