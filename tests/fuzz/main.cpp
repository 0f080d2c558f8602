#include "tests/support/harness.h"

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  return weft::test::runTests(QCoreApplication::arguments());
}
