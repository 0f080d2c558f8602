#pragma once

#include <optional>

#include <QLocale>
#include <QString>

namespace weft {

/// Sets the language of all text, and how figures are written for people. Files and JSON never
/// depend on it. `name` is a locale such as "zh_CN"; an empty one means the system's. Needs an
/// application object.
void useLanguage(const QString& name = {});

/// While it lives, this thread writes texts and figures as `locale` does, and the other threads go
/// on as before. With none, it writes them as the window does.
class LanguageScope {
 public:
  explicit LanguageScope(const std::optional<QLocale>& locale);
  ~LanguageScope();
  LanguageScope(const LanguageScope&) = delete;
  LanguageScope& operator=(const LanguageScope&) = delete;

  /// What a worker thread needs to go on in the language of this one.
  static std::optional<QLocale> current();

 private:
  std::optional<QLocale> outer_;
};

/// In place of QLocale(), wherever the text may reach a document.
QLocale textLocale();
/// Whether texts are Chinese on this thread. All others are English.
bool writesChinese();
/// Without the spaces that joining sentences leaves in Chinese. Other text stays as it is.
QString withoutChineseGaps(QString text);

}  // namespace weft
