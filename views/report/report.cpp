#include "views/report/report.h"

#include <QDate>
#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/language.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "model/io/writers/names.h"
#include "model/quote/wording.h"
#include "views/report/logo.h"
#include "views/report/phrases.h"

namespace weft::report {
namespace {

std::vector<SectionSpec>& registeredSections() {
  static std::vector<SectionSpec> specs;
  return specs;
}

}  // namespace

ReportSection::ReportSection(SectionSpec spec) {
  auto& specs = registeredSections();
  specs.insert(std::ranges::upper_bound(specs, spec.position, {}, &SectionSpec::position), spec);
}

const std::vector<SectionSpec>& ReportSection::all() {
  return registeredSections();
}

bool leavesOut(const Settings& settings, ReportPart part) {
  return std::ranges::count(settings.get(setting::leaveOut), part) > 0;
}

void requireDevices(const Source& source) {
  if (source.inventory().fabric.devices.empty())
    throw NotApplicable(Tr::tr("The design has no devices yet."));
}

Cover coverOf(const Source& source, const QString& kind) {
  const Settings& settings = source.settings();
  Cover cover{.kind = kind,
              .title = projectTitle(settings),
              .subtitle = clusterHeadline(source.inventory()),
              .author = authorOf(settings)};
  const auto addFact = [&](const QString& label, const QString& value) {
    if (!value.isEmpty()) cover.facts.emplace_back(label, value);
  };
  addFact(Tr::tr("Prepared for"), settings.get(setting::customer));
  addFact(Tr::tr("Prepared by"), cover.author);
  addFact(Tr::tr("Date"),
          settings.find(setting::reportDate).value_or(formatDay(QDate::currentDate())));
  if (source.audience() == Audience::Internal)
    cover.warning = Tr::tr("Internal copy: not for the customer");
  addLogo(cover, source.scenario().logoPng);
  return cover;
}

Report buildReport(const Source& source) {
  const LanguageScope scope(source.language());
  Report report{coverOf(source, Tr::tr("Design report")), source.settings().get(setting::paper)};
  for (const SectionSpec& spec : ReportSection::all()) {
    if (leavesOut(source.settings(), spec.part)) continue;
    source.cancel().throwIfCancelled();
    Section section{
        .key = nameOf(spec.part),
        .title = QString::number(report.chapters.size() + 1) + ". " + Tr::tr(spec.title),
        .hasOwnPage = spec.hasOwnPage};
    spec.write(source, section);
    if (Chapter chapter = Chapter::of(section); !chapter.items.empty())
      report.chapters.push_back(std::move(chapter));
  }
  int figures = 0;
  for (Chapter& chapter : report.chapters) {
    for (PaperItem& item : chapter.items) {
      if (auto* picture = std::get_if<Picture>(&item))
        picture->caption =
            Tr::tr("Figure %1. %2").arg(QString::number(++figures), picture->caption);
    }
  }
  return report;
}

const Picture& pictureNamed(const Report& report, const QString& name) {
  const QString wanted = name.isEmpty() ? firstFigure : name;
  QStringList known;
  for (const Picture* picture : report.pictures()) {
    if (picture->key == wanted) return *picture;
    known << picture->key;
  }
  throw InputError(
      Tr::tr("The report has no figure \"%1\". It has: %2.").arg(wanted, known.join(", ")));
}

Drawing framed(const Picture& picture) {
  constexpr double margin = 12;
  Drawing sheet{picture.drawing.size + QSizeF(2 * margin, 2 * margin)};
  sheet.box({{}, sheet.size}, ink.card);
  sheet.place(picture.drawing, {margin, margin});
  return sheet;
}

}  // namespace weft::report
