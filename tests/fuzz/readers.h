#pragma once

#include <vector>

#include <QByteArray>
#include <QString>

namespace weft::test {

/// One way in for bytes from outside. Its inputs are kept in tests/fuzz/inputs/NAME.
struct Reader {
  QString name;
  /// Returns, or throws InputError. Anything else is a defect.
  void (*read)(const QByteArray& bytes) = nullptr;
};

const std::vector<Reader>& readers();

}  // namespace weft::test
