#include "views/report/open_points.h"

#include <string_view>

#include <QRegularExpression>

#include "model/catalog/catalog_words.h"
#include "model/core/tr.h"
#include "views/report/phrases.h"

namespace weft::report {
namespace {

/// By a finding's code, with the same arguments. Where there is no title, the finding's own stays.
struct CustomerWording {
  std::string_view code;
  const char* title = nullptr;
  const char* detail = nullptr;
};

constexpr std::array customerWordings{
    CustomerWording{.code = "beyond-air-cooling",
                    .detail = QT_TRANSLATE_NOOP("Weft",
                                                "The hottest gives off %1, and air takes about %2. "
                                                "The site's cooling is to be confirmed.")},
    CustomerWording{
        .code = "scale-up-too-large",
        .detail = QT_TRANSLATE_NOOP("Weft",
                                    "A domain of %3 was asked for, and nothing in this design "
                                    "joins that many. The predictions are for %2.")},
    CustomerWording{
        .code = "own-workload",
        .title = QT_TRANSLATE_NOOP("Weft", "The job is the customer's own training step"),
        .detail = QT_TRANSLATE_NOOP(
            "Weft", "It runs %2 times, with its own compute times. GPU memory was not checked.")},
    CustomerWording{
        .code = "own-workload-missing",
        .title = QT_TRANSLATE_NOOP("Weft", "The customer's own training step was not available"),
        .detail =
            QT_TRANSLATE_NOOP("Weft", "The job is predicted from the shape of the model instead.")},
    CustomerWording{
        .code = "no-exchange-rate",
        .detail = QT_TRANSLATE_NOOP(
            "Weft",
            "Prices that cannot be converted count as missing. Lines without a price: %2.")},
    CustomerWording{
        .code = "vendor-has-no-match",
        .title = QT_TRANSLATE_NOOP("Weft", "Some switches are not from %1"),
        .detail = QT_TRANSLATE_NOOP(
            "Weft",
            "We know of no model of theirs with the ports needed, so the design uses the %3.")},
    CustomerWording{
        .code = "ignored-setting",
        .title = QT_TRANSLATE_NOOP("Weft", "A requirement could not be applied"),
        .detail = QT_TRANSLATE_NOOP("Weft", "The design and its figures are made without it.")},
    CustomerWording{
        .code = "setting-cannot-apply",
        .title = QT_TRANSLATE_NOOP("Weft", "A requirement could not be applied"),
        .detail = QT_TRANSLATE_NOOP("Weft", "The design and its figures are made without it.")},
    CustomerWording{
        .code = "damaged-record",
        .title = QT_TRANSLATE_NOOP("Weft", "Some of the project's data could not be read"),
        .detail = QT_TRANSLATE_NOOP("Weft", "The design and its figures are made without it.")},
    CustomerWording{
        .code = "model-not-understood",
        .title = QT_TRANSLATE_NOOP("Weft", "Parts of the model are approximated"),
        .detail = QT_TRANSLATE_NOOP(
            "Weft",
            "Its unusual layers are counted as ordinary ones, so sizes and times may be far off.")},
    CustomerWording{
        .code = "quantised-model",
        .detail = QT_TRANSLATE_NOOP(
            "Weft",
            "Serving keeps them as narrow as they are. Training is sized and timed in %2.")},
    CustomerWording{
        .code = "stand-ins",
        .title = QT_TRANSLATE_NOOP("Weft", "Some products are still to be chosen"),
        .detail = QT_TRANSLATE_NOOP(
            "Weft",
            "%1 of the value of the compute network's switches, optics and cables has an ordering "
            "code. The rest is specified by type; the largest such item is: %2.")},
    CustomerWording{.code = "no-code-for-form",
                    .detail = QT_TRANSLATE_NOOP(
                        "Weft", "The vendor is to confirm that it is sold with %2 and %3.")},
    CustomerWording{
        .code = "buffer-too-small",
        .detail = QT_TRANSLATE_NOOP(
            "Weft", "The ports of %1 need %2 of headroom, and its buffer is taken as %3.")},
    CustomerWording{.code = "uneven-heads",
                    .detail = QT_TRANSLATE_NOOP("Weft",
                                                "Training software refuses such a tensor-parallel "
                                                "degree. The job is timed as if they could.")},
    CustomerWording{.code = "balanced-routing",
                    .detail = QT_TRANSLATE_NOOP(
                        "Weft", "With real routing, published jobs ran 9 to 24% slower.")},
};

constexpr std::array<std::string_view, 12> notesFitToSend{"fewer-would-fit",
                                                          "console-missing",
                                                          "oob-on-frontend",
                                                          "no-room-to-grow",
                                                          "fabric-manager-unlinked",
                                                          "balancing-needs-nic",
                                                          "distance-in-every-step",
                                                          "idle-gpus",
                                                          "sharded-state",
                                                          "checkpoint-interval",
                                                          "no-gateway",
                                                          "idle-serving-gpus"};

const CustomerWording* customerWordingOf(const Finding& finding) {
  const auto* found =
      std::ranges::find(customerWordings, finding.kind->code, &CustomerWording::code);
  return found != customerWordings.end() ? found : nullptr;
}

bool isNamedBySizing(const Group& group, const Design& design) {
  return design.isSized && !group.id.isDrawn() && !group.pins.contains(Pin::Name);
}

/// A group that sizing has named is called by its tier. One that the user has named keeps its name.
Value inCustomersWords(const Value& argument, const Design& design) {
  if (!argument.name() || argument.text() != *argument.name()) return argument;
  for (const Group& group : design.groups) {
    if (group.name == *argument.name() && isNamedBySizing(group, design))
      return Tr::tr("“%1”").arg(tierTitle(group.network, group.role));
  }
  return catalogText(*argument.name());
}

}  // namespace

QString withPlainDeviceNames(QString text, const Design& design) {
  for (const Group& group : design.groups) {
    if (group.network == Network::Compute || !isSwitch(group.role) ||
        !isNamedBySizing(group, design) || !text.contains(group.name))
      continue;
    const auto isSameTier = [&](const Group& other) {
      return other.network == group.network && other.role == group.role;
    };
    // Where a tier has several groups, a number would not say which switch is meant.
    const QString number = std::ranges::count_if(design.groups, isSameTier) == 1 ? " \\1" : "";
    text.replace(QRegularExpression(R"((?<![\w-]))" + QRegularExpression::escape(group.name) +
                                    R"(-(\d+)(?![\w-]))"),
                 Tr::tr("“%1”").arg(tierTitle(group.network, group.role) + number));
  }
  return text;
}

QString OpenPoint::message() const {
  return paragraphOf({Tr::tr("%1.").arg(title), detail});
}

OpenPoint openPointOf(const Finding& finding, const Design& design) {
  std::vector<Value> arguments;
  arguments.reserve(finding.arguments.size());
  for (const Value& argument : finding.arguments)
    arguments.push_back(inCustomersWords(argument, design));
  const CustomerWording* own = customerWordingOf(finding);
  const auto worded = [&](const char* pattern) {
    return withPlainDeviceNames(filledIn(pattern, arguments), design);
  };
  return {worded(own != nullptr && own->title != nullptr ? own->title : finding.kind->title),
          worded(own != nullptr ? own->detail : finding.kind->detail)};
}

bool concernsCustomer(const Finding& finding) {
  return finding.severity() != Severity::Note || customerWordingOf(finding) != nullptr ||
         std::ranges::count(notesFitToSend, finding.kind->code) > 0;
}

}  // namespace weft::report
