#include "app/cli/compare/ranks.h"

#include <future>

#include <QJsonDocument>
#include <QLibrary>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/json_reader.h"
#include "model/core/tr.h"
#include "views/results/compare/outcome_json.h"

namespace weft::cli {

std::unique_ptr<Ranks> Ranks::join(const SweepPlan& plan) {
  if (std::ranges::none_of(
          std::array{"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"},
          [](const char* variable) { return qEnvironmentVariableIntValue(variable) > 1; }))
    return nullptr;
  QString cause;
  for (const char* folder : {"/../lib/weft", ""}) {
    QLibrary module(QCoreApplication::applicationDirPath() + folder + "/weft-mpi");
    module.setLoadHints(QLibrary::ExportExternalSymbolsHint);
    if (const QFunctionPointer bridge = module.resolve(mpiBridgeSymbol))
      return std::make_unique<Ranks>(*reinterpret_cast<const MpiBridge* (*)()>(bridge)(), plan);
    if (cause.isEmpty()) cause = module.errorString();
  }
  throw InputError(
      Tr::tr("Sweeping on several ranks needs Open MPI, and a Weft that was built with it. %1")
          .arg(cause));
}

Ranks::Ranks(const MpiBridge& mpi, const SweepPlan& plan)
    : mpi_(mpi), plan_(plan), fingerprint_(plan.fingerprint()) {
  int ranks = 0;
  mpi_.start(&rank_, &ranks);
  designsByRank_.resize(ranks);
}

Ranks::~Ranks() {
  for (int from = 0; busyRanks_ > 0;) busyRanks_ -= poll(from) ? 1 : 0;
  for (int rank = 1; isFirst() && rank < countOf(designsByRank_); ++rank) send(rank, {});
  mpi_.stop();
}

void Ranks::send(int rank, const QJsonObject& message) const {
  const QByteArray bytes = compactJson(message);
  mpi_.send(rank, bytes.constData(), countOf(bytes));
}

/// Sleeps a moment if nothing waits: MPI's own waiting spins, and would take a core.
std::optional<QJsonObject> Ranks::poll(int& rank) const {
  const int size = mpi_.peek(&rank);
  if (size < 0) {
    std::this_thread::sleep_for(std::chrono::microseconds(500));
    return {};
  }
  QByteArray bytes(size, '\0');
  mpi_.receive(rank, bytes.data(), size);
  return QJsonDocument::fromJson(bytes).object();
}

void Ranks::run(std::span<const int> designs, Depth depth, const OnOutcome& onOutcome) {
  std::future<std::pair<int, Outcome>> own;
  const auto handOut = [&](int rank) {
    if (designs.empty()) return;
    const int design = designs.front();
    designs = designs.subspan(1);
    ++designsByRank_[rank];
    if (rank == 0) {
      own = std::async(std::launch::async, [this, design, depth] {
        return std::pair(design, plan_.evaluateDesign(design, depth));
      });
    } else {
      send(rank, {{"design", design}, {"simulate", depth == Depth::Simulated}});
      ++busyRanks_;
    }
  };
  for (int rank = 0; rank < countOf(designsByRank_); ++rank) handOut(rank);
  while (own.valid() || busyRanks_ > 0) {
    if (own.valid() && own.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
      std::apply(onOutcome, own.get());
      handOut(0);
    }
    int rank = 0;
    const auto answer = poll(rank);
    if (!answer) continue;
    --busyRanks_;
    if (answer->value("plan") != fingerprint_)
      throw InputError(Tr::tr("Rank %1 has read another project than rank 0.").arg(rank));
    handOut(rank);
    onOutcome(answer->value("design").toInt(), outcomeFromJson(*answer));
  }
}

void Ranks::serve() {
  for (int from = 0;;) {
    const auto task = poll(from);
    if (!task) continue;
    if (task->isEmpty()) return;
    QJsonObject answer = toJson(
        plan_.evaluateDesign(task->value("design").toInt(),
                             task->value("simulate").toBool() ? Depth::Simulated : Depth::Counted));
    answer["design"] = task->value("design");
    answer["plan"] = fingerprint_;
    send(0, answer);
  }
}

}  // namespace weft::cli
