#include "model/core/language.h"

#include <utility>

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTranslator>

#include "model/core/format.h"

namespace weft {
namespace {

std::optional<QLocale>& localeOfThread() {
  thread_local std::optional<QLocale> locale;
  return locale;
}

/// Qt's translators serve the whole process. This one asks which language the thread writes.
class ThreadTranslator : public QTranslator {
 public:
  explicit ThreadTranslator(QObject* parent)
      : QTranslator(parent), isLoaded_(load(":/translations/weft_zh_CN")) {}

  QString translate(const char* context, const char* text, const char* disambiguation,
                    int count) const override {
    return isLoaded_ && writesChinese()
               ? QTranslator::translate(context, text, disambiguation, count)
               : QString();
  }

 private:
  bool isLoaded_;
};

}  // namespace

void useLanguage(const QString& name) {
  if (name.isEmpty()) {
    useReadableLocale();
  } else {
    QLocale::setDefault(QLocale(name));
  }
  QCoreApplication* application = QCoreApplication::instance();
  qDeleteAll(application->findChildren<QTranslator*>());
  QCoreApplication::installTranslator(new ThreadTranslator(application));
  // Qt's own dialogs follow only where Weft's texts do, so that no window mixes two languages.
  if (!writesChinese()) return;
  auto* dialogs = new QTranslator(application);
  if (dialogs->load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
    QCoreApplication::installTranslator(dialogs);
}

LanguageScope::LanguageScope(const std::optional<QLocale>& locale)
    : outer_(std::exchange(localeOfThread(), locale)) {}

LanguageScope::~LanguageScope() {
  localeOfThread() = outer_;
}

std::optional<QLocale> LanguageScope::current() {
  return localeOfThread();
}

QLocale textLocale() {
  return localeOfThread().value_or(QLocale());
}

QString withoutChineseGaps(QString text) {
  static const QRegularExpression gap(
      "(?<=[。，、；：”）]) +| +(?=[。，、；：“（])|(?<=\\p{Han}) (?=\\p{Han})");
  if (writesChinese()) text.remove(gap);
  return text;
}

bool writesChinese() {
  const QLocale locale = textLocale();
  return locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript;
}

}  // namespace weft
