#include <QHash>
#include <QRegularExpression>

#include "model/core/integers.h"
#include "model/io/readers/lldp_neighbours.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

/// Of Arista, Cisco, Cumulus and NetQ, Dell, H3C, HPE, Huawei, Juniper, Nokia, Onyx and SONiC.
const QHash<QString, LldpField>& lldpHeadings() {
  static const QHash<QString, LldpField> headings = [] {
    QHash<QString, LldpField> all;
    const auto add = [&](LldpField field, const QString& names) {
      for (const QString& name : names.split(u' ')) all.insert(name, field);
    };
    add(&LldpNeighbour::host, "hostname localdevice localhost");
    add(&LldpNeighbour::port,
        "port interface name localport localportid locportid localintf localintrfce "
        "localinterface");
    add(&LldpNeighbour::peer,
        "neighbordeviceid neighbordevice neighbordev neighborsystemname systemname sysname "
        "remotedevice remotehost remhostname remotesystemname peerhostname");
    add(&LldpNeighbour::peerChassis,
        "deviceid chassisid remchassisid remotechassisid neighborchassisid");
    add(&LldpNeighbour::peerPort,
        "neighborportid neighborport neighborintf neighborinterface portid portinfo remoteport "
        "remoteportid remportid peerinterface");
    add(&LldpNeighbour::peerPortDescription, "remoteportdescr portdesc portdescr portdescription");
    add(&LldpNeighbour::speed, "speed");
    add(nullptr, "parentinterface holdtime exptimesec lastchanged");
    return all;
  }();
  return headings;
}

struct PlacedWord {
  QString text;
  qsizetype start = 0;
};

std::vector<PlacedWord> placedWordsOf(const QString& row) {
  static const QRegularExpression word(R"(\S+)");
  std::vector<PlacedWord> words;
  for (const QRegularExpressionMatch& match : word.globalMatch(row))
    words.push_back({match.captured(), match.capturedStart()});
  return words;
}

/// Headings hold spaces and may be one space apart, so the longest known run of words is one.
std::vector<LldpTable::Column> columnsOfAlignedHeader(const QString& row) {
  constexpr int mostWords = 3;
  const std::vector<PlacedWord> words = placedWordsOf(row);
  std::vector<LldpTable::Column> columns;
  for (int first = 0, length = 1; first < countOf(words); first += length) {
    LldpTable::Column column{words[first].text, nullptr, words[first].start};
    QString run;
    length = 1;
    for (int count = 1; count <= std::min(mostWords, countOf(words) - first); ++count) {
      run += (count > 1 ? " " : "") + words[first + count - 1].text;
      if (!lldpHeadings().contains(plainName(run))) continue;
      column.heading = run;
      length = count;
    }
    columns.push_back(column);
  }
  return columns;
}

QStringList separatedCells(const QString& row, QChar separator) {
  QStringList cells = row.split(separator);
  for (QString& cell : cells) cell = cell.remove(u'"').trimmed();
  return cells;
}

}  // namespace

std::optional<LldpTable> LldpTable::headedBy(const QString& row) {
  static const QRegularExpression telling("neighbor|remote|rem |peer |port.?i[dn]",
                                          QRegularExpression::CaseInsensitiveOption);
  if (!row.contains(telling)) return std::nullopt;
  LldpTable table;
  for (const QChar separator : QStringView(u"|;,\t")) {
    if (row.count(separator) < 2 || row.contains(u"\t\t") || !table.separator_.isNull()) continue;
    table.separator_ = separator;
    for (const QString& cell : separatedCells(row, separator)) table.columns_.push_back({cell});
  }
  if (table.separator_.isNull()) table.columns_ = columnsOfAlignedHeader(row);
  const auto has = [&](LldpField field) {
    return std::ranges::count(table.columns_, field, &Column::field) > 0;
  };
  for (Column& column : table.columns_) {
    const LldpField field = lldpHeadings().value(plainName(column.heading));
    if (!has(field)) column.field = field;
  }
  const bool namesPeer = has(&LldpNeighbour::peer) || has(&LldpNeighbour::peerChassis);
  if (!namesPeer || !has(&LldpNeighbour::port) || !has(&LldpNeighbour::peerPort))
    return std::nullopt;
  return table;
}

QStringList LldpTable::cellsOf(const QString& row) const {
  if (!separator_.isNull()) return separatedCells(row, separator_);
  // Cisco cuts a long name off where the next column starts, and leaves no space.
  static const QRegularExpression ciscoPort(R"(^[A-Z][a-z]{1,2}\d+(/\d+)*\s)");
  const qsizetype second = columns_[1].start;
  const bool abuts = columns_[0].field == &LldpNeighbour::peerChassis && row.size() > second &&
                     !row.left(second).contains(u' ') && row.mid(second).contains(ciscoPort);
  std::vector<PlacedWord> words =
      placedWordsOf(abuts ? row.left(second) + ' ' + row.mid(second) : row);
  for (PlacedWord& word : words) word.start -= abuts && word.start > second ? 1 : 0;

  // By their places, cells may be empty or hold spaces.
  QStringList cells(countOf(columns_));
  bool isAligned = true;
  int column = 0;
  for (const PlacedWord& word : words) {
    while (column + 1 < countOf(columns_) && columns_[column + 1].start <= word.start) ++column;
    const bool isFirst = cells[column].isEmpty();
    if (isFirst && columns_[column].field != nullptr && word.start != columns_[column].start)
      isAligned = false;
    cells[column] += (isFirst ? "" : " ") + word.text;
  }
  if (isAligned && row.contains(u"  ")) return cells;

  // A long value has pushed the others aside, or the spacing was lost in copying.
  static const QRegularExpression wideGap(R"(\s{2,}|\t)");
  if (const QStringList apart = row.trimmed().split(wideGap); apart.size() == cells.size())
    return apart;
  cells.clear();
  for (const PlacedWord& word : words) cells << word.text;
  for (int i = 0; i < countOf(columns_) && cells.size() + 1 == countOf(columns_); ++i) {
    if (plainName(columns_[i].heading) == u"capability") cells.insert(i, QString());
  }
  const bool endsInProse = columns_.back().field == &LldpNeighbour::peerPortDescription;
  const bool fits =
      endsInProse ? cells.size() + 1 >= countOf(columns_) : cells.size() == countOf(columns_);
  return fits ? cells : QStringList();
}

std::optional<LldpNeighbour> LldpTable::read(const QString& row) const {
  const QStringList cells = cellsOf(row);
  LldpNeighbour neighbour;
  for (int i = 0; i < countOf(columns_); ++i) {
    if (columns_[i].field != nullptr) neighbour.*columns_[i].field = cells.value(i);
  }
  const bool namesPeer = !neighbour.peer.isEmpty() || !neighbour.peerChassis.isEmpty();
  const bool isPort =
      std::ranges::any_of(std::as_const(neighbour.port), [](QChar c) { return c.isDigit(); });
  if (!namesPeer || !isPort || neighbour.peerPort.isEmpty()) return std::nullopt;
  return neighbour;
}

}  // namespace weft
