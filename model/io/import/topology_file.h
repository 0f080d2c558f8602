#pragma once

#include "model/design/project.h"
#include "model/io/readers/cable_plan.h"
#include "model/io/sheets/sheet.h"

namespace weft {

enum class TopologyFormat { Sheet, Text, Project, DesignJson };

/// A file whose format has been recognised from its content. Its functions throw InputError.
struct TopologyFile {
  QString origin;
  TopologyFormat format = TopologyFormat::Sheet;
  FileReading reading;
  QString text;
  CablePlan (*readText)(const QString&, const QString&) = nullptr;
  std::vector<Sheet> sheets;
  QByteArray start;  ///< by which to name a file that turns out to be no cable sheet

  [[nodiscard]] bool holdsProject() const {
    return format == TopologyFormat::Project || format == TopologyFormat::DesignJson;
  }
  /// Reads the whole project from a file that holds one.
  [[nodiscard]] Project project() const;
  /// What any other file lists.
  [[nodiscard]] CablePlan listed() const;

  static TopologyFile open(const QString& path, const FileReading& reading = {});
  static TopologyFile parse(const QByteArray& bytes, const QString& origin,
                            const FileReading& reading = {});
};

/// Whether text from the start of a file is a topology in a format other than a sheet.
bool looksLikeTopology(const QString& text);

}  // namespace weft
