#include "model/exchange/formats.h"

#include <QFileInfo>

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/exchange/bom_csv.h"

namespace weft {

const std::vector<ExportFormat>& exportFormats() {
  static const std::vector<ExportFormat> formats{
      {"csv", "csv", Tr::tr("Bill of materials as CSV"),
       [](const Scenario& /*unused*/, const Inventory& inventory) {
         return bomCsv(inventory.bom);
       }}};
  return formats;
}

const ExportFormat& exportFormatFor(const QString& path, const QString& name) {
  const QString wanted = (name.isEmpty() ? QFileInfo(path).suffix() : name).toLower();
  QStringList known;
  for (const ExportFormat& format : exportFormats()) {
    if (wanted == (name.isEmpty() ? format.extension : format.name)) return format;
    known << format.name;
  }
  throw InputError(Tr::tr("Cannot export %1: there is no format \"%2\". There are: %3.")
                       .arg(path, wanted, known.join(", ")));
}

}  // namespace weft
