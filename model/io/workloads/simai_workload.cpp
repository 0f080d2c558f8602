// The text that AICB writes for SimAI, run as that simulator does (github.com/aliyun/SimAI,
// workload/Workload.cc and Layer.cc). After a line of degrees and one with the count of layers,
// each layer has a name, a dependency, three passes and the time of an update. A pass is its
// nanoseconds of compute, its collective and that collective's bytes.

#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"
#include "model/io/workloads/workload_formats.h"

namespace weft {
namespace {

struct SimAiLayer {
  OwnRow forward;
  OwnRow inputGradient;
  OwnRow weightGradient;
};

/// The words of one line.
struct SimAiLine {
  QStringList words;
  QString place;

  [[noreturn]] void fail(const QString& cause) const {
    throw InputError(Tr::tr("%1: %2").arg(place, cause));
  }

  [[nodiscard]] double number(qsizetype word, double least, double most) const {
    bool isNumber = false;
    const double value = words.value(word).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value) || value < least || value > most) {
      fail(Tr::tr("\"%1\" is not a number from %2 to %3")
               .arg(excerpt(words.value(word)), formatCount(static_cast<qint64>(least)),
                    formatCount(static_cast<qint64>(most))));
    }
    return value;
  }

  /// The number after a key, which may lack its colon.
  [[nodiscard]] std::optional<double> after(const QString& key, double least, double most) const {
    const qsizetype word = std::max(words.indexOf(key), words.indexOf(key + ':'));
    return word < 0 ? std::nullopt : std::optional(number(word + 1, least, most));
  }

  [[nodiscard]] int degree(const QString& key) const {
    return static_cast<int>(after(key, 1, limit::gpus).value_or(1));
  }

  /// A collective without a suffix runs in the `usual` group.
  [[nodiscard]] OwnRow pass(qsizetype first, OwnGroup usual) const {
    constexpr double nanosecond = 1e-9;
    OwnRow row{
        Seconds(number(first, 0, OwnWorkload::longestCompute.value() / nanosecond) * nanosecond)};
    const QString& name = words[first + 1];
    if (name == "NONE") return row;
    const std::optional<OwnOp> op = ownOpNamed(name.section('_', 0, 0));
    const std::optional<OwnGroup> group =
        name.contains('_') ? ownGroupNamed(name.section('_', 1)) : usual;
    if (!op || !group ||
        (*group != usual && *group != OwnGroup::Expert && *group != OwnGroup::ExpertData))
      fail(Tr::tr("\"%1\" is no collective that Weft knows").arg(excerpt(name)));
    row.collective = {*op, *group, Bytes(number(first + 2, 0, OwnWorkload::largestSize.value()))};
    return row;
  }

  [[nodiscard]] SimAiLayer layer() const {
    constexpr int wordsInALayer = 12;
    constexpr int forwardWord = 2;
    constexpr int wordsInAPass = 3;
    if (words.size() != wordsInALayer)
      fail(Tr::tr("a layer needs %1 fields, and this has %2").arg(wordsInALayer).arg(words.size()));
    SimAiLayer passes{pass(forwardWord, OwnGroup::Tensor),
                      pass(forwardWord + wordsInAPass, OwnGroup::Tensor),
                      pass(forwardWord + 2 * wordsInAPass, OwnGroup::Data)};
    passes.weightGradient.overlaps = true;
    return passes;
  }
};

OwnWorkload degreesIn(const SimAiLine& heading) {
  OwnWorkload workload{.tensor = heading.degree("model_parallel_NPU_group"),
                       .pipeline = heading.degree("pp"),
                       .expert = heading.degree("ep")};
  if (heading.after("all_gpus", 1, limit::gpus)) {
    const qint64 copy = qint64{workload.tensor} * workload.pipeline;
    if (heading.degree("all_gpus") % copy != 0)
      heading.fail(Tr::tr("all_gpus is no multiple of model_parallel_NPU_group × pp"));
    workload.data = static_cast<int>(heading.degree("all_gpus") / copy);
  }
  if (heading.after("checkpoints", 0, OwnWorkload::mostRows).value_or(0) > 0)
    workload.caveats.insert(OwnCaveat::RecomputationIgnored);
  return workload;
}

/// Each of `ga` micro-batches passes `vpp` chunks, and is sent on after each, both ways.
void addPipeline(OwnWorkload& workload, const SimAiLine& heading) {
  if (workload.pipeline == 1) return;
  const double passes = 1.0 * heading.degree("ga") * heading.degree("vpp");
  workload.bubbleShare = (workload.pipeline - 1) / passes;
  const Bytes size(heading.after("pp_comm", 0, OwnWorkload::largestSize.value()).value_or(0));
  workload.rows.push_back(
      {.collective = OwnCollective{OwnOp::SendRecv, OwnGroup::Pipeline, size},
       .repeats = static_cast<int>(std::min(2 * passes, OwnWorkload::mostRows + 1.0))});
}

}  // namespace

bool isSimAiWorkload(const QString& text) {
  return QStringView(text).trimmed().startsWith(u"HYBRID_TRANSFORMER");
}

OwnWorkload readSimAiWorkload(const QString& text, const QString& origin) {
  std::vector<SimAiLine> lines;
  int number = 0;
  for (const QStringView line : QStringView(text).tokenize(u'\n')) {
    ++number;
    if (line.trimmed().isEmpty()) continue;
    lines.push_back({line.toString().simplified().split(' '), placeInFile(origin, number)});
    if (std::ssize(lines) > OwnWorkload::mostRows) {
      lines.back().fail(Tr::tr("With their repeats, its rows pass the limit of %1.")
                            .arg(formatCount(OwnWorkload::mostRows)));
    }
  }
  OwnWorkload workload = degreesIn(lines.front());
  if (lines.size() < 2) lines.front().fail(Tr::tr("no layers follow"));
  const auto count = static_cast<qint64>(lines[1].number(0, 1, OwnWorkload::mostRows));
  if (count != std::ssize(lines) - 2) {
    lines[1].fail(Tr::tr("it announces %1 layers, and %2 follow")
                      .arg(formatCount(count), formatCount(std::ssize(lines) - 2)));
  }
  std::vector<SimAiLayer> layers;
  for (const SimAiLine& line : std::span(lines).subspan(2)) layers.push_back(line.layer());
  for (const SimAiLayer& layer : layers) workload.rows.push_back(layer.forward);
  addPipeline(workload, lines.front());
  for (const auto& layer : std::views::reverse(layers))
    workload.rows.insert(workload.rows.end(), {layer.inputGradient, layer.weightGradient});
  return workload;
}

}  // namespace weft
