// The CSV file of Alibaba's AICB (github.com/aliyun/aicb, log_analyzer/log.py): what one rank does,
// a row for each call. Its workloads and the logs of their runs have the same columns.

#include <algorithm>
#include <span>

#include <QRegularExpression>

#include "model/core/limits.h"
#include "model/io/sheets/text_file.h"
#include "model/io/workloads/workload_formats.h"

namespace weft {
namespace {

enum AicbField {
  AicbType,
  AicbGroup,
  AicbRanks,
  AicbSize,
  AicbStage,
  AicbRemark,
  AicbTime,
  AicbCount
};

std::vector<ColumnSpec> aicbColumns() {
  return {{"comm_type", {"comm_type"}, true},
          {"comm_group", {"comm_group"}, true},
          {"comm_group_size", {"comm_group_size"}, true},
          {"msg_size", {"msg_size"}, true},
          {"stage", {"stage"}},
          {"additional", {"additional"}},
          {"_elapsed_time", {"_elapsed_time"}},
          {"count", {"count"}}};
}

/// The GPUs of a title such as "[rank0 ~ rank31]".
std::optional<int> ranksInTitle(const Sheet& sheet) {
  static const QRegularExpression title(R"(^\[rank0 *~ *rank(\d{1,6})\]$)");
  if (sheet.rows.empty()) return std::nullopt;
  const QRegularExpressionMatch match = title.match(sheet.rows.front().cell(0));
  return match.hasMatch() ? std::optional(match.captured(1).toInt() + 1) : std::nullopt;
}

class AicbReader {
 public:
  explicit AicbReader(std::vector<Sheet> sheets) : table_(std::move(sheets), aicbColumns()) {}

  OwnWorkload read() {
    GroupSizes sizes;
    for (const SheetRow& row : table_.rows()) {
      hasNextStage_ |= table_.text(row, AicbRemark).endsWith("_next");
      // Sends give their group's size as 1.
      const std::optional<OwnGroup> group = ownGroupNamed(nameIn(row, AicbGroup));
      if (group && !isSendOrReceive(row)) {
        if (const auto ranks = wholeNumberIn(table_, row, AicbRanks, limit::gpus))
          sizes.state(table_, row, *group, *ranks);
      }
    }
    sizes.applyTo(workload_, table_);
    for (const SheetRow& row : firstStep()) add(row);
    return workload_;
  }

 private:
  /// "all_reduce" of "CommType.all_reduce".
  [[nodiscard]] QString nameIn(const SheetRow& row, AicbField field) const {
    return table_.text(row, field).section('.', -1);
  }

  [[nodiscard]] bool isSendOrReceive(const SheetRow& row) const {
    return nameIn(row, AicbType) == "isend" || nameIn(row, AicbType) == "irecv";
  }

  /// The set-up and each step end with a row of epoch_end.
  std::span<const SheetRow> firstStep() {
    std::vector<std::span<const SheetRow>> parts;
    for (std::span<const SheetRow> rest = table_.rows(); !rest.empty();) {
      const auto end = std::ranges::find_if(
          rest, [&](const SheetRow& row) { return nameIn(row, AicbType) == "epoch_end"; });
      parts.emplace_back(rest.begin(), end);
      rest = rest.subspan(std::min(parts.back().size() + 1, rest.size()));
    }
    if (parts.empty()) return {};
    if (parts.size() > 1 && !parts.front().empty())
      workload_.caveats.insert(OwnCaveat::SetUpIgnored);
    if (parts.size() > 2) workload_.caveats.insert(OwnCaveat::LaterStepsIgnored);
    return parts[parts.size() > 1 ? 1 : 0];
  }

  void add(const SheetRow& row) {
    if (table_.text(row, AicbStage).startsWith("init")) {
      workload_.caveats.insert(OwnCaveat::SetUpIgnored);
      return;
    }
    OwnRow own{.overlaps = table_.text(row, AicbRemark) == "overlap",
               .repeats = wholeNumberIn(table_, row, AicbCount, OwnWorkload::mostRows).value_or(1)};
    if (nameIn(row, AicbType) == "computation") {
      own.compute = computation(row);
    } else {
      own.collective = isSendOrReceive(row) ? send(row) : collective(row);
      if (table_.number(row, AicbTime)) workload_.caveats.insert(OwnCaveat::TimesIgnored);
    }
    workload_.rows.push_back(own);
  }

  /// A log has its time in milliseconds. A workload has the shapes of two matrices, or nanoseconds.
  Seconds computation(const SheetRow& row) {
    if (table_.number(row, AicbTime)) return computeTimeIn(table_, row, AicbTime, 1e-3);
    if (!table_.text(row, AicbSize).startsWith('('))
      return computeTimeIn(table_, row, AicbSize, 1e-9);
    workload_.caveats.insert(OwnCaveat::ShapesIgnored);
    return {};
  }

  /// What crosses one boundary between stages, either way, stands for what every stage sends.
  std::optional<OwnCollective> send(const SheetRow& row) {
    const QString remark = table_.text(row, AicbRemark);
    const bool namesPeer = remark.endsWith("_next") || remark.endsWith("_prev");
    if (namesPeer ? remark.endsWith("_next") != hasNextStage_ : nameIn(row, AicbType) == "irecv")
      return std::nullopt;
    if (workload_.pipeline == 1) {
      workload_.pipeline = 2;
      workload_.caveats.insert(OwnCaveat::StagesAssumed);
    }
    return OwnCollective{OwnOp::SendRecv, OwnGroup::Pipeline, messageSizeIn(table_, row, AicbSize)};
  }

  std::optional<OwnCollective> collective(const SheetRow& row) {
    const QString type = nameIn(row, AicbType);
    if (type == "reduce") workload_.caveats.insert(OwnCaveat::ReduceAsBroadcast);
    const std::optional<OwnOp> op = type == "reduce" ? OwnOp::Broadcast : ownOpNamed(type);
    const std::optional<OwnGroup> group = ownGroupNamed(nameIn(row, AicbGroup));
    if (op && group) return OwnCollective{*op, *group, messageSizeIn(table_, row, AicbSize)};
    noteIgnored(workload_, OwnCaveat::OpsIgnored, op ? table_.text(row, AicbGroup) : type);
    return std::nullopt;
  }

  SheetTable table_;
  OwnWorkload workload_;
  bool hasNextStage_ = false;
};

}  // namespace

bool isAicbTable(const std::vector<Sheet>& sheets) {
  return guessColumns(sheets, aicbColumns()).columns[AicbType] >= 0;
}

OwnWorkload readAicbTable(std::vector<Sheet> sheets) {
  const std::optional<int> gpus = ranksInTitle(sheets.front());
  OwnWorkload workload = AicbReader(std::move(sheets)).read();
  if (gpus && workload.data && workload.tensor == 1) {
    const qint64 named = qint64{*workload.data} * workload.context * workload.pipeline;
    if (*gpus > named && *gpus % named == 0) {
      workload.tensor = static_cast<int>(*gpus / named);
      workload.caveats.insert(OwnCaveat::TensorAssumed);
    }
  }
  return workload;
}

}  // namespace weft
