#include "views/report/writers/zip_archive.h"

#include <memory>
#include <zip.h>

namespace weft::report {

QByteArray zipArchive(const std::vector<ZipEntry>& entries) {
  const auto require = [](bool hasWorked) {
    if (!hasWorked) throw std::bad_alloc();
  };
  const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  require(memory != nullptr);
  std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
      zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard);
  require(archive != nullptr);
  zip_source_keep(memory.get());
  for (const ZipEntry& entry : entries) {
    zip_source_t* content =
        zip_source_buffer(archive.get(), entry.content.constData(), entry.content.size(), 0);
    require(content != nullptr && zip_file_add(archive.get(), entry.path, content, 0) >= 0);
  }
  require(zip_close(archive.release()) == 0);

  zip_stat_t facts;
  require(zip_source_stat(memory.get(), &facts) == 0 && zip_source_open(memory.get()) == 0);
  QByteArray bytes(static_cast<qsizetype>(facts.size), Qt::Uninitialized);
  require(zip_source_read(memory.get(), bytes.data(), facts.size) == bytes.size());
  zip_source_close(memory.get());
  return bytes;
}

}  // namespace weft::report
