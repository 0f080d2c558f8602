#include "tests/support/harness.h"

#include <map>
#include <memory>

#include <QDir>
#include <QStandardPaths>

namespace weft::test {
namespace {

std::map<QString, QObject* (*)()>& testsByFile() {
  static std::map<QString, QObject* (*)()> tests;
  return tests;
}

}  // namespace

bool registerTest(const char* file, QObject* (*make)()) {
  if (!testsByFile().emplace(QFileInfo(file).baseName(), make).second)
    qFatal("two tests in files named %s", file);
  return true;
}

int runTests(QStringList arguments) {
  QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
  QStandardPaths::setTestModeEnabled(true);
  qputenv("WEFT_FIRM", "none");  // also for the programs that a test starts
  const auto found = testsByFile().find(arguments.value(1));
  if (found == testsByFile().end()) {
    for (const auto& [name, make] : testsByFile())
      qWarning("usage: %s %s [FUNCTION...]", qPrintable(arguments[0]), qPrintable(name));
    return 2;
  }
  arguments.removeAt(1);
  const std::unique_ptr<QObject> test(found->second());
  return QTest::qExec(test.get(), arguments);
}

QString errorOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.message();
  }
  return {};
}

QString sourceFile(const QString& path) {
  return QDir(qEnvironmentVariable("WEFT_SOURCE_DIR", ".")).filePath(path);
}

QString sampleFile(const QString& path) {
  return QDir(qEnvironmentVariable("WEFT_SAMPLES", sourceFile("../shared/files"))).filePath(path);
}

QByteArray contentOf(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

}  // namespace weft::test
