#include "views/report/source.h"

#include "model/core/integers.h"
#include "model/core/settings/report_settings.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

std::optional<QLocale> languageOfDocuments(const Settings& settings) {
  const LanguageScope ofWindow(std::nullopt);
  const std::optional<ReportLanguage> asked = settings.find(setting::reportLanguage);
  if (!asked || (asked == ReportLanguage::Chinese) == writesChinese()) return std::nullopt;
  return QLocale(asked == ReportLanguage::Chinese ? "zh_CN" : "en_US");
}

/// With what the engine has found, which holds no words.
Study withoutInventory(const Study& study) {
  Study fresh(study.scenario(), {.simulation = study.soFar().simulation});
  if (const auto tests = study.known<Acceptance>()) fresh.remember(tests);
  return fresh;
}

}  // namespace

Source::Source(Project project, int variant, Audience audience, std::vector<Study> studies)
    : project_(std::move(project)),
      variant_(variant),
      scenario_(project_.scenario(variant)),
      audience_(audience),
      language_(languageOfDocuments(scenario_.settings)),
      results_(language_ ? 2 : 1) {
  for (int i = countOf(studies); i < countOf(project_.variants); ++i)
    studies.emplace_back(project_.scenario(i));
  if (language_)
    std::ranges::transform(studies, std::back_inserter(results_.back().studies), withoutInventory);
  results_.front().studies = std::move(studies);
}

const std::shared_ptr<const Comparison>& Source::comparison() const {
  Results& known = results();
  if (!known.comparison) {
    Comparison made = compareVariants(project_, known.studies, cancel_);
    addAcceptance(made, cancel_);
    known.comparison = std::make_shared<const Comparison>(std::move(made));
  }
  return known.comparison;
}

const Report& Source::report() const {
  if (!report_) report_ = std::make_shared<const Report>(buildReport(*this));
  return *report_;
}

}  // namespace weft::report
