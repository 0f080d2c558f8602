#pragma once

#include <QLockFile>

namespace weft {

/// As QLockFile::tryLock(), but a lock whose owner was killed before it wrote its name into the
/// file is taken at once. Qt would wait for that file to grow old.
bool takeLock(QLockFile& lock, int waitMilliseconds = 0);

}  // namespace weft
