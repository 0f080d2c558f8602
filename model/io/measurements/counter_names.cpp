#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include "model/core/tr.h"
#include "model/io/measurements/counters.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

/// Of InfiniBand, mlx5, SAI and Linux, whose names do not say what they mean in common words.
std::optional<Signal> signalOfProperName(const QString& name) {
  static const QHash<QString, Signal> known = [] {
    QHash<QString, Signal> all;
    const auto add = [&](Signal signal, const QString& names) {
      for (const QString& one : names.split(u' ')) all.insert(one, signal);
    };
    add(Signal::PausesReceived, "portxmitwait xmitwait porttransmitwait txwait portvlxmitwait");
    add(Signal::Drops,
        "outofbuffer rxoutofbuffer packetseqerr outofsequence impliednakseqerr localacktimeouterr "
        "roceadpretrans roceadpretransto duplicaterequest excessivebufferoverrunerrors "
        "portrcvremotephysicalerrors ifinfecnotcorrectableframes rxmissederrors");
    add(Signal::EcnMarks, "rpcnphandled");
    add(Signal::Depth, "queuebytes queuelength queuelen");
    add(Signal::LinkDowns,
        "linkdowned linkdown linkdowns linkerrorrecovery linkdownevents linkdowneventsphy "
        "linkflaps "
        "flaps flapcount carrierchanges carriertransitions carrierdownchanges carrierdowncount");
    return all;
  }();
  const auto found = known.constFind(name);
  return found == known.cend() ? std::nullopt : std::optional(*found);
}

enum class CounterWord { Filler, Received, Sent, Pause, Drop, Mark, Level };

const QHash<QString, CounterWord>& counterWords() {
  static const QHash<QString, CounterWord> words = [] {
    QHash<QString, CounterWord> all;
    const auto add = [&](CounterWord kind, const QString& names) {
      for (const QString& one : names.split(u' ')) all.insert(one, kind);
    };
    add(CounterWord::Filler,
        "port if interface queue q prio priority pri pg tc uc pkt pkts packet packets frame frames "
        "count counts num bytes byte octets kb mb cells phy ctrl mac global dot hc stat stats "
        "ether "
        "duration us transition transitions buf buffer cong congestion wred tail green yellow red "
        "shared curr current max avg peak egress ingress np roce cbfc per sec second rate delta "
        "pct "
        "percent symbol crc icrc fcs encapsulated");
    add(CounterWord::Received, "rx rcv rcvd recv receive received in input");
    add(CounterWord::Sent, "tx xmit sent send transmit transmitted out output");
    add(CounterWord::Pause, "pause pauses pfc xoff");
    add(CounterWord::Drop,
        "drop drops dropped drp discard discards discarded err errs error errors");
    add(CounterWord::Mark, "ecn cnp cnps mark marks marked");
    add(CounterWord::Level, "depth occupancy watermark qlen");
    return all;
  }();
  return words;
}

/// Empty unless known words and numbers make up the whole name. So "rx_err_lane_0_phy", which
/// counts corrected bits, is not taken for drops.
std::vector<CounterWord> wordsOfCounter(const QString& name) {
  constexpr int longestWord = 12;
  std::vector<std::optional<std::vector<CounterWord>>> upTo(name.size() + 1);
  upTo[0].emplace();
  for (int start = 0; start < name.size(); ++start) {
    if (!upTo[start]) continue;
    if (name[start].isDigit() && !upTo[start + 1]) upTo[start + 1] = upTo[start];
    for (int length = 1; length <= longestWord && start + length <= name.size(); ++length) {
      const auto word = counterWords().constFind(name.mid(start, length));
      if (word == counterWords().cend() || upTo[start + length]) continue;
      upTo[start + length].emplace(*upTo[start]).push_back(*word);
    }
  }
  return upTo.back().value_or(std::vector<CounterWord>());
}

}  // namespace

QString signalTitle(Signal signal) {
  switch (signal) {
    case Signal::Depth:
      return Tr::tr("Queue depth");
    case Signal::PausesReceived:
      return Tr::tr("Pauses received");
    case Signal::PausesSent:
      return Tr::tr("Pauses sent");
    case Signal::EcnMarks:
      return Tr::tr("ECN marks");
    case Signal::Drops:
      return Tr::tr("Drops");
    case Signal::LinkDowns:
      return Tr::tr("Link goes down");
  }
  return {};
}

std::optional<Signal> signalOfCounter(const QString& name) {
  // A unit in brackets, a MIB or a path, and what exporters put around a name.
  static const QRegularExpression wrapping(R"([(\[{].*|.*(::|/(?=\w{2}))|/s$)");
  static const QRegularExpression affixes(
      "^(sai(port|queue|ingressprioritygroup)stat|node(infiniband|network|ethtool)|sonic|ib)"
      "|(counter)?(extended|ext)?(total)?$");
  const QString plain = plainName(name.left(120).remove(wrapping)).remove(affixes);
  if (const auto signal = signalOfProperName(plain)) return signal;
  const std::vector<CounterWord> words = wordsOfCounter(plain);
  const auto has = [&](CounterWord word) { return std::ranges::count(words, word) > 0; };
  if (has(CounterWord::Drop)) return Signal::Drops;
  if (has(CounterWord::Level)) return Signal::Depth;
  if (has(CounterWord::Pause))
    return has(CounterWord::Sent) ? Signal::PausesSent : Signal::PausesReceived;
  return has(CounterWord::Mark) ? std::optional(Signal::EcnMarks) : std::nullopt;
}

}  // namespace weft
