#include "model/io/measurements/nccl_table.h"

#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

double bytesOfType(const QString& type) {
  if (type.contains(u"64") || type == u"double") return 8;
  if (type.contains(u"16") || type == u"half") return 2;
  return type.contains(u'8') || type == u"char" ? 1 : 4;
}

std::optional<double> logNumber(QString field) {
  bool isNumber = false;
  const double value = field.replace(u',', u'.').toDouble(&isNumber);
  return isNumber && value >= 0 && value < 1e16 ? std::optional(value) : std::nullopt;
}

bool isWholeInLog(const QString& field) {
  return !field.contains(u'.') && !field.contains(u',');
}

/// Versions print the operator and the root, leave them blank or have no such columns, whatever
/// the header says. So they are known by their form.
void takeOperatorAndRoot(QStringList& fields, NcclRowTraits& traits) {
  traits.reduces =
      !fields.isEmpty() && fields[0].at(0).isLetter() && fields.takeFirst().toLower() != u"none";
  // A time may be whole too, but bandwidths never are.
  const bool hasRootColumn =
      fields.value(0) == u"-1" ||
      (fields.size() > 3 && isWholeInLog(fields[0]) && !isWholeInLog(fields[3]) &&
       !fields[3].contains(u'e') && fields[3] != u"N/A");
  traits.hasRoot = hasRootColumn && fields.takeFirst() != u"-1";
}

QStringList usualTimings(qsizetype fields, const FileReading& reading) {
  reading.assume(Tr::tr("A table has no header, so its columns are taken in the usual order."));
  const QStringList half = fields == 6 ? QStringList{"time", "algbw", "busbw"}
                                       : QStringList{"time", "algbw", "busbw", "wrong"};
  // Further columns may stand before the second half.
  return fields > 2 * half.size() ? half : half + half;
}

QString meaningOfNcclColumn(const QString& name) {
  if (name == u"size" || name == u"count" || name == u"type") return Tr::tr("Message size");
  if (name == u"redop" || name == u"root") return Tr::tr("Collective");
  if (name == u"time") return Tr::tr("Time");
  if (name == u"algbw" || name == u"busbw") return Tr::tr("Bandwidth");
  return name == u"wrong" || name == u"error" ? Tr::tr("Wrong values") : QString();
}

}  // namespace

NcclLayout::NcclLayout(const QString& header, const FileReading& reading) {
  const QStringList headings = header.simplified().split(u' ');
  // Other lines speak of algbw too.
  if (!headings.contains(u"size", Qt::CaseInsensitive)) return;
  for (const QString& heading : headings) {
    const QString name = plainName(heading);
    if (const QString meaning = meaningOfNcclColumn(name); meaning.isEmpty()) {
      reading.ignoreColumn(excerpt(heading));
    } else {
      reading.use(heading, meaning);
    }
    if (!timings_.isEmpty() || name == u"time" || name == u"cputime")
      timings_ << (name == u"error" ? "wrong" : name);
  }
  if (!timings_.contains(u"algbw") || !timings_.contains(u"busbw")) timings_.clear();
  if (timings_.contains(u"cputime"))
    reading.assume(Tr::tr("The log gives CPU times, so the times are worked out from algbw."));
}

std::optional<NcclRow> NcclLayout::read(QStringList fields, int line, NcclRowTraits& traits,
                                        const FileReading& reading) const {
  const auto size = logNumber(fields.takeFirst());
  const auto count = logNumber(fields.takeFirst());
  const QString type = fields.takeFirst().toLower();
  NcclRowTraits own = traits;
  takeOperatorAndRoot(fields, own);
  const QStringList headings = timings_.isEmpty() ? usualTimings(fields.size(), reading) : timings_;
  const auto first = [&](QStringView name) { return fields.value(headings.indexOf(name)); };
  const auto inPlace = [&](QStringView name) {
    return fields.value(headings.indexOf(name, headings.indexOf(name) + 1));
  };
  const auto algbw = logNumber(first(u"algbw"));
  const auto busbw = logNumber(first(u"busbw"));
  const auto time = logNumber(fields.value(0));
  if (!size || !count || !time || !algbw || !busbw || isWholeInLog(first(u"busbw")) ||
      fields.size() < 4)
    return std::nullopt;
  NcclRow row{line,
              Bytes(*size),
              microseconds(*time),
              gigabytesPerSecond(*algbw),
              gigabytesPerSecond(*busbw),
              microseconds(logNumber(inPlace(u"time")).value_or(0))};
  if (headings.front() == u"cputime")
    row.time = *algbw >= 0.01 ? row.size / row.algorithmBandwidth : Seconds();
  // The old "error" column holds rounding errors, far below 1.
  row.hasWrongValues = logNumber(first(u"wrong")) >= 1 || logNumber(inPlace(u"wrong")) >= 1;
  own.checksValues |= logNumber(first(u"wrong")).has_value();
  own.checksInPlace = inPlace(u"wrong") != u"N/A" || first(u"wrong") == u"N/A";
  if (*count > 0) own.shares = *size / (*count * bytesOfType(type));
  traits = own;
  return row;
}

}  // namespace weft
