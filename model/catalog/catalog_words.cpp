#include "model/catalog/catalog_words.h"

#include <QHash>
#include <QRegularExpression>

#include "model/core/language.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// Names of parts, and what the code says of generic ones. Each %1 stands for makers and codes,
/// which hold no word in small letters.
constexpr std::array partNamePatterns{
    QT_TRANSLATE_NOOP("Weft", "%1 transceiver"),
    QT_TRANSLATE_NOOP("Weft", "%1 transceiver for 2 km"),
    QT_TRANSLATE_NOOP("Weft", "%1 transceiver, for an amplified line"),
    QT_TRANSLATE_NOOP("Weft", "%1 splitter"),
    QT_TRANSLATE_NOOP("Weft", "%1 NIC"),
    QT_TRANSLATE_NOOP("Weft", "%1 compute tray"),
    QT_TRANSLATE_NOOP("Weft", "%1 switch tray"),
    QT_TRANSLATE_NOOP("Weft", "%1 compute cabinet"),
    QT_TRANSLATE_NOOP("Weft", "%1 node"),
    QT_TRANSLATE_NOOP("Weft", "%1 RoCE port"),
    QT_TRANSLATE_NOOP("Weft", "%1 Power shelf"),
    QT_TRANSLATE_NOOP("Weft", "%1 rack with busbar and manifolds"),
    QT_TRANSLATE_NOOP("Weft", "%1 appliance (%2)"),
    QT_TRANSLATE_NOOP("Weft", "%1 multimode fibre"),
    QT_TRANSLATE_NOOP("Weft", "%1 single-mode fibre"),
    QT_TRANSLATE_NOOP("Weft", "%1 multimode fibre splitter %2"),
    QT_TRANSLATE_NOOP("Weft", "%1 single-mode fibre splitter %2"),
    QT_TRANSLATE_NOOP("Weft", "%1 co-packaged %2"),
    QT_TRANSLATE_NOOP("Weft", "%1, finned to flat"),
    QT_TRANSLATE_NOOP("Weft", "%1 industrial access switch (placeholder)"),
    QT_TRANSLATE_NOOP("Weft", "%1 management switch"),
    QT_TRANSLATE_NOOP("Weft", "%1 Ethernet switch"),
    QT_TRANSLATE_NOOP("Weft", "%1 InfiniBand switch"),
    QT_TRANSLATE_NOOP("Weft", "%1 in %2 planes"),
    QT_TRANSLATE_NOOP("Weft", "%1 with %2"),
    QT_TRANSLATE_NOOP("Weft", "%1 to %2"),
    QT_TRANSLATE_NOOP("Weft", "Multimode fibre (%1)"),
    QT_TRANSLATE_NOOP("Weft", "Single-mode fibre (%1)"),
    QT_TRANSLATE_NOOP("Weft", "Multimode fibre splitter %1"),
    QT_TRANSLATE_NOOP("Weft", "Single-mode fibre splitter %1"),
    QT_TRANSLATE_NOOP("Weft", "Multimode trunk, %1 fibres"),
    QT_TRANSLATE_NOOP("Weft", "Single-mode trunk, %1 fibres"),
    QT_TRANSLATE_NOOP("Weft", "Patch panel, %1 fibres"),
    QT_TRANSLATE_NOOP("Weft", "built in"),
    QT_TRANSLATE_NOOP("Weft", "By throughput, from a listed switch"),
    QT_TRANSLATE_NOOP("Weft", "By throughput, between an SN5600 and a QM9700"),
    QT_TRANSLATE_NOOP("Weft", "By the port, from the MixNet paper, table 4"),
    QT_TRANSLATE_NOOP("Weft", "MixNet paper, table 4"),
    QT_TRANSLATE_NOOP("Weft", "The GPUs' maximum, and the rest of a DGX H100 for every eight"),
    QT_TRANSLATE_NOOP("Weft", "Cat6 patch cable"),
    QT_TRANSLATE_NOOP("Weft", "Cabinet, 19-inch"),
    QT_TRANSLATE_NOOP("Weft", "Coolant distribution unit"),
    QT_TRANSLATE_NOOP("Weft", "Power cord, device to PDU"),
    QT_TRANSLATE_NOOP("Weft", "Metered PDU"),
    QT_TRANSLATE_NOOP("Weft", "Flash storage node"),
    QT_TRANSLATE_NOOP("Weft", "Management node"),
    QT_TRANSLATE_NOOP("Weft", "Firewall"),
    QT_TRANSLATE_NOOP("Weft", "Load balancer"),
    QT_TRANSLATE_NOOP("Weft", "Console server, %1 × serial"),
    QT_TRANSLATE_NOOP("Weft", "GNSS time server with antenna"),
    QT_TRANSLATE_NOOP("Weft", "Passive optical tap, %1 links"),
    QT_TRANSLATE_NOOP("Weft", "Packet broker, %1 ports"),
    QT_TRANSLATE_NOOP("Weft", "Network operating system licence, for a switch"),
    QT_TRANSLATE_NOOP("Weft", "Fabric manager licence, for an adapter"),
    QT_TRANSLATE_NOOP("Weft", "Support, for a fabric switch and year"),
    QT_TRANSLATE_NOOP("Weft", "Support, for a management switch and year"),
    QT_TRANSLATE_NOOP("Weft", "Telemetry platform, for a GPU"),
    QT_TRANSLATE_NOOP("Weft", "Tuning and validation, for a day"),
};

const std::vector<QRegularExpression>& partNameExpressions() {
  static const std::vector<QRegularExpression> expressions = [] {
    std::vector<QRegularExpression> all;
    for (const char* pattern : partNamePatterns) {
      QString expression = QRegularExpression::escape(QString(pattern));
      expression.replace(QRegularExpression(R"(\\%\d)"), R"(((?:(?!\b[a-z]{2}).)+?))");
      all.emplace_back(QRegularExpression::anchoredPattern(expression));
    }
    return all;
  }();
  return expressions;
}

/// Null if no pattern fits.
QString byPattern(const QString& english) {
  for (std::size_t i = 0; i < partNamePatterns.size(); ++i) {
    const QRegularExpressionMatch match = partNameExpressions()[i].match(english);
    if (!match.hasMatch()) continue;
    QString pattern = Tr::tr(partNamePatterns.at(i));
    if (match.lastCapturedIndex() == 0) return pattern;
    return match.lastCapturedIndex() == 1 ? pattern.arg(match.captured(1))
                                          : pattern.arg(match.captured(1), match.captured(2));
  }
  return {};
}

QString translatedName(QString english) {
  if (QString whole = Tr::tr(english.toUtf8().constData()); whole != english) return whole;
  // A cage may stand wherever a pattern has a code.
  english.replace("OSFP finned", Tr::tr("OSFP finned")).replace("OSFP flat", Tr::tr("OSFP flat"));
  if (QString fitted = byPattern(english); !fitted.isNull()) return fitted;
  // A size, a cage or a length follows the last comma.
  const qsizetype comma = english.lastIndexOf(", ");
  if (comma < 0) return english;
  const QString head = translatedName(english.first(comma));
  const QString tail = translatedName(english.sliced(comma + 2));
  return head + ", " + tail == english ? english : head + "，" + tail;
}

}  // namespace

QString catalogText(const QString& english) {
  constexpr int longest = 400;
  if (!writesChinese() || english.size() > longest) return english;
  thread_local QHash<QString, QString> known;  // a cable schedule asks for the same few
  const auto found = known.constFind(english);
  return found != known.cend() ? *found : *known.insert(english, translatedName(english));
}

}  // namespace weft
