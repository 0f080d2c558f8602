#include "model/io/import/topology_file.h"

#include <QFileInfo>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/readers/cable_sheet.h"
#include "model/io/readers/known_formats.h"
#include "model/io/readers/readers.h"
#include "model/io/sheets/csv_reader.h"
#include "model/io/sheets/text_file.h"
#include "model/io/sheets/xlsx_reader.h"
#include "model/io/store/project_file.h"
#include "model/io/writers/design_file.h"

namespace weft {
namespace {

struct TextFormat {
  const char* title;
  bool (*recognises)(const QString&);
  CablePlan (*read)(const QString&, const QString&);
};

/// A table of neighbours that names both devices in each row is a cable sheet.
bool isLldpAndNoSheet(const QString& text) {
  if (!looksLikeLldp(text)) return false;
  try {
    const std::vector<int> columns =
        guessColumns({parseCsv(QStringView(text).left(1 << 13), {})}, cableColumns()).columns;
    return columns[static_cast<int>(CableColumn::ADevice)] < 0 ||
           columns[static_cast<int>(CableColumn::BDevice)] < 0;
  } catch (const InputError&) {
    return true;
  }
}

const TextFormat* textFormatOf(const QString& text) {
  static constexpr std::array<TextFormat, 9> formats{{
      {"Graphviz DOT", looksLikeDot, readDot},
      {"Hedgehog", looksLikeHedgehogWiring, readHedgehogWiring},
      {"NVIDIA Air", looksLikeAirTopology, readAirTopology},
      {"containerlab", looksLikeContainerlab, readContainerlab},
      {"ibnetdiscover", looksLikeIbNetDiscover, readIbNetDiscover},
      {"ibnetdiscover -p", looksLikeIbPorts, readIbPorts},
      {"iblinkinfo", looksLikeIbLinkInfo, readIbLinkInfo},
      {"Slurm topology.conf", looksLikeSlurmTopology, readSlurmTopology},
      {"LLDP", isLldpAndNoSheet, readLldp},
  }};
  const auto found =
      std::ranges::find_if(formats, [&](const TextFormat& one) { return one.recognises(text); });
  return found == formats.end() ? nullptr : &*found;
}

void recogniseContent(TopologyFile& file, const QByteArray& bytes) {
  if (isZipArchive(bytes)) {
    file.sheets = parseSheets(bytes, file.origin, file.reading);
    return;
  }
  const QString text = decodeText(bytes, file.origin, file.reading);
  if (const TextFormat* format = textFormatOf(text)) {
    file.format = TopologyFormat::Text;
    file.text = text;
    file.readText = format->read;
    file.reading.setFormat(format->title);
    return;
  }
  const bool isJson = QStringView(text).trimmed().startsWith(u'{');
  if (!isJson) file.sheets.push_back(parseCsv(text, file.origin, file.reading));
  if (isJson || std::ranges::none_of(file.sheets[0].rows,
                                     [](const SheetRow& row) { return row.cells.size() > 1; })) {
    throw InputError(
        Tr::tr("%1 is no topology that Weft knows. Bring a cable sheet, LLDP neighbours, the "
               "output of ibnetdiscover or iblinkinfo, or a file of Slurm, containerlab, Graphviz, "
               "NVIDIA Air or Hedgehog.")
            .arg(file.origin));
  }
}

}  // namespace

Project TopologyFile::project() const {
  return format == TopologyFormat::DesignJson ? readDesignJson(origin) : loadProject(origin);
}

CablePlan TopologyFile::listed() const {
  if (format == TopologyFormat::Text) return readText(text, origin);
  return namingKnownFormats(start, origin, FileUse::Topology,
                            [&] { return readCableSheet(sheets); });
}

TopologyFile TopologyFile::open(const QString& path, const FileReading& reading) {
  // A pipe can be read only once.
  if (QFileInfo(path).isFile() && isDesignJson(path))
    return {path, TopologyFormat::DesignJson, reading};
  return parse(readFileBytes(path, limit::sheetFileBytes), path, reading);
}

TopologyFile TopologyFile::parse(const QByteArray& bytes, const QString& origin,
                                 const FileReading& reading) {
  if (bytes.startsWith("SQLite format 3")) return {origin, TopologyFormat::Project, reading};
  TopologyFile file{.origin = origin, .reading = reading, .start = bytes.left(1 << 14)};
  namingKnownFormats(bytes, origin, FileUse::Topology, [&] { recogniseContent(file, bytes); });
  return file;
}

bool looksLikeTopology(const QString& text) {
  return textFormatOf(text) != nullptr;
}

}  // namespace weft
