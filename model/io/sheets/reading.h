#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <QMap>
#include <QStringList>

/// The way of working that all readers share: the user's choices go in, and an account comes out.
namespace weft {

/// Where a table's headings stand.
struct ReadHeader {
  QString sheet;  ///< empty for the first
  int line = 0;   ///< 0 if it has none

  bool operator==(const ReadHeader&) const = default;
};

/// What the user says of a file, in place of a reader's guess.
struct ReadChoices {
  QString encoding;                ///< any name that ICU knows
  QMap<QString, QString> columns;  ///< a field's key → a heading, a number from 1, or noColumn
  QMap<QString, QString> units;    ///< a field's key → one of its units
  QMap<QString, QString> parts;    ///< a name in the file → a part's id, or ownLine
  QStringList ignoredColumns;      ///< by heading or number
  std::optional<ReadHeader> header;

  static constexpr auto noColumn = "none";
  static constexpr auto ownLine = "own";

  /// `column` counts from 0, and is -1 for a name that heads no column.
  [[nodiscard]] bool ignores(const QString& heading, int column) const;
  bool operator==(const ReadChoices&) const = default;
};

/// Earlier choices, by the headings of the file that they were made for.
using RememberedChoices = QMap<QString, ReadChoices>;

/// Something that a column can mean.
struct ReadField {
  QString key;
  QString title;
  QStringList units;  ///< that the user may choose from
};

/// A column of a table, or a key or kind of line in another format.
struct ReadColumn {
  QString heading;
  QString meaning;  ///< translated; empty if the column is ignored
  QString field;    ///< its key, if the meaning is one of Account::fields
  QString unit;
  QString sample;
};

/// A name that the catalog lacks, or that the user matched.
struct ReadPart {
  QString name;
  QString description;
  QString choice;  ///< as in ReadChoices::parts; empty while it is left out
};

/// What a reader used, assumed and ignored. All sentences are translated.
struct Account {
  QString origin;
  QString format;
  QString encoding;               ///< empty for a file that is not text
  std::vector<ReadField> fields;  ///< empty where the format fixes what a column means
  std::vector<ReadColumn> columns;
  std::vector<ReadPart> parts;
  QStringList assumed;
  QStringList ignored;  ///< other than columns: the first rows that were skipped, whole sections
  int moreIgnored = 0;  ///< that `ignored` does not list
  ReadHeader header;
  std::vector<std::pair<ReadHeader, QString>> firstRows;  ///< of which the user may choose another
  QString headingsKey;  ///< under which choices for this file are remembered
};

/// One reading of one file. Copies share it, as those of a CancelToken do, so its account is there
/// even if the reader throws. For one thread at a time.
class FileReading {
 public:
  FileReading() : FileReading(ReadChoices()) {}
  explicit FileReading(ReadChoices choices, RememberedChoices remembered = {});

  [[nodiscard]] const ReadChoices& choices() const;
  [[nodiscard]] Account& account() const;

  void setFormat(const QString& name) const { account().format = name; }
  /// Gives a column its meaning, and adds it if it is new.
  void use(const QString& heading, const QString& meaning, const QString& unit = {}) const;
  /// Adds a column without a meaning, unless it is there.
  void ignoreColumn(const QString& heading) const;
  /// Each takes a whole sentence, and keeps it once.
  void assume(const QString& sentence) const;
  void ignore(const QString& sentence) const;

  /// Adds the choices remembered for these headings to the user's, and says so. False if none.
  bool recall(const QStringList& headings) const;  // NOLINT(modernize-use-nodiscard)
  [[nodiscard]] bool remembersAny() const;
  /// Without the remembered ones.
  [[nodiscard]] const ReadChoices& statedChoices() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

/// Starts the reading of each file that a command or an edit turns out to name.
using ReadingSource = std::function<FileReading()>;

/// Throws InputError for a choice that none of these files had a use for.
void requireChoicesApplied(const std::vector<FileReading>& readings);

QString keyOfHeadings(const QStringList& headings);

}  // namespace weft
