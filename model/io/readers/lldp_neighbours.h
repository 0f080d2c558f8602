#pragma once

#include <optional>
#include <vector>

#include <QStringList>

/// The forms in which switches and hosts print their LLDP neighbours.
namespace weft {

struct LldpNeighbour {
  QString host;  ///< who reports it; empty if the text does not say
  QString port;
  QString peer;
  QString peerChassis;
  QString peerPort;
  QString peerPortDescription;
  QString speed;
  int line = 0;
};

using LldpField = QString LldpNeighbour::*;

/// A table with a row for each neighbour, whose columns are known by their headings.
class LldpTable {
 public:
  struct Column {
    QString heading;
    LldpField field = nullptr;  ///< null if the column is ignored
    qsizetype start = 0;
  };

  /// Nothing unless the row heads a local port, a neighbour and the neighbour's port.
  static std::optional<LldpTable> headedBy(const QString& row);

  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
  /// Nothing for a row that does not fit the columns.
  [[nodiscard]] std::optional<LldpNeighbour> read(const QString& row) const;

 private:
  [[nodiscard]] QStringList cellsOf(const QString& row) const;

  std::vector<Column> columns_;
  QChar separator_;  ///< null where spaces line the columns up
};

/// A line of the long forms, which give a neighbour as several "key: value" lines.
struct LldpDetail {
  LldpField field = nullptr;
  QString value;
  bool startsPort = false;  ///< heads all the neighbours of a local port
};
std::optional<LldpDetail> lldpDetailIn(const QString& row);

/// Of lldpd, and of Arista's and Cisco's "| json". Throws InputError.
std::vector<LldpNeighbour> lldpNeighboursInJson(const QString& text, const QString& origin);

}  // namespace weft
