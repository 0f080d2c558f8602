#pragma once

#include <functional>

#include <QTest>

#include "model/core/error.h"

namespace weft::test {

bool registerTest(const char* file, QObject* (*make)());

/// Runs the test class of the file named by the first argument; the others go to Qt Test.
int runTests(QStringList arguments);

/// The message of the InputError that `action` throws, or nothing if it throws none.
QString errorOf(const std::function<void()>& action);

/// A file of the source tree, or of the outside samples beside it, which may be absent.
QString sourceFile(const QString& path);
QString sampleFile(const QString& path);

QByteArray contentOf(const QString& path);

}  // namespace weft::test

#define WEFT_TEST(Class)         \
  const bool registered##Class = \
      weft::test::registerTest(__FILE__, []() -> QObject* { return new (Class); });

#define WEFT_NEAR(actual, expected, tolerance)                                                     \
  do {                                                                                             \
    const double got = (actual);                                                                   \
    const double wanted = (expected);                                                              \
    QVERIFY2(std::abs(got - wanted) <= (tolerance)*std::abs(wanted),                               \
             qPrintable(                                                                           \
                 QString(#actual " is %1, not %2").arg(got, 0, 'g', 12).arg(wanted, 0, 'g', 12))); \
  } while (false)

#define WEFT_CONTAINS(text, part)                                                \
  do {                                                                           \
    const QString whole = QString() + (text);                                    \
    QVERIFY2(whole.contains(part), qPrintable('"' + whole + "\" lacks " #part)); \
  } while (false)
