#pragma once

#include "model/io/writers/cable_schedule.h"

namespace weft {

/// Always quoted, so that 01, 1/1 and no stay text.
QString yamlText(const QString& text);

/// A containerlab topology. Labels and variables keep what `weft-cli import` reads back.
class LabFile {
 public:
  /// The names are those of containers. Both must outlive the file.
  LabFile(const ExportInput& input, const Names& names);

  /// `fields` are further lines of YAML, not indented.
  void addNode(int device, const QStringList& fields = {});
  void addLink(int link, const QString& lowerInterface, const QString& upperInterface);
  /// `remarks` become comments at the top.
  [[nodiscard]] Exported finish(const QStringList& remarks) const;

 private:
  const ExportInput& input_;
  const Names& names_;
  Names printed_;
  std::vector<CableRun> runs_;
  int nodeCount_ = 0;
  QString nodes_;
  QString links_;
};

}  // namespace weft
