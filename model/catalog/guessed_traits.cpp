#include "model/catalog/guessed_traits.h"

#include <algorithm>
#include <array>

namespace weft {
namespace {

constexpr int nvl72Gpus = 72;

/// A GPU that the catalog held before parts had traits.
struct EarlyGpu {
  const char* id = "";
  GpuFamily family = GpuFamily::Other;
  bool isRackScale = false;
  double gibibytesFor288 = 0;  ///< where it was listed with 288 GB, and the driver shows less
};

constexpr std::array earlyGpus{
    EarlyGpu{.id = "a100", .family = GpuFamily::Ampere},
    EarlyGpu{.id = "a100-40", .family = GpuFamily::Ampere},
    EarlyGpu{.id = "h100", .family = GpuFamily::Hopper},
    EarlyGpu{.id = "h200", .family = GpuFamily::Hopper},
    EarlyGpu{.id = "b200", .family = GpuFamily::Blackwell},
    EarlyGpu{.id = "b300", .family = GpuFamily::Blackwell, .gibibytesFor288 = 270},
    EarlyGpu{.id = "gb200", .family = GpuFamily::Blackwell, .isRackScale = true},
    EarlyGpu{
        .id = "gb300", .family = GpuFamily::Blackwell, .isRackScale = true, .gibibytesFor288 = 278},
    EarlyGpu{.id = "mi300x", .family = GpuFamily::Instinct},
    EarlyGpu{.id = "mi325x", .family = GpuFamily::Instinct},
    EarlyGpu{.id = "mi355x", .family = GpuFamily::Instinct}};

EarlyGpu judgedByItsLooks(const GpuSpec& gpu, const Part& part) {
  const auto isMadeBy = [&](const char* vendor) {
    return part.vendor.trimmed().compare(vendor, Qt::CaseInsensitive) == 0;
  };
  if (isMadeBy("AMD")) return {.family = GpuFamily::Instinct};
  if (!isMadeBy("NVIDIA")) return {};
  if (gpu.fp8Peak == FlopRate()) return {.family = GpuFamily::Ampere};
  if (gpu.scaleUpRate < gigabytesPerSecond(900)) return {.family = GpuFamily::Hopper};
  return {.family = GpuFamily::Blackwell,
          .isRackScale = part.model.startsWith("GB", Qt::CaseInsensitive)};
}

}  // namespace

GpuSpec withGuessedTraits(GpuSpec gpu, const Part& part) {
  const auto* shipped =
      std::ranges::find_if(earlyGpus, [&](const EarlyGpu& early) { return part.id == early.id; });
  const EarlyGpu guess = shipped != earlyGpus.end() ? *shipped : judgedByItsLooks(gpu, part);
  gpu.family = guess.family;
  gpu.scaleUp = guess.family == GpuFamily::Instinct ? ScaleUp::Mesh : ScaleUp::Switched;
  if (guess.family == GpuFamily::Ampere) gpu.pcieGeneration = 4;
  if (guess.family == GpuFamily::Blackwell) gpu.pcieGeneration = 6;
  gpu.rackScaleGpus = guess.isRackScale ? nvl72Gpus : 0;
  if (guess.gibibytesFor288 > 0 && gpu.memory == binaryGigabyte * 288)
    gpu.memory = binaryGigabyte * guess.gibibytesFor288;
  return gpu;
}

GpuSpec withLaterTraits(GpuSpec gpu, const Part& part) {
  const std::vector<const Part*> shipped = Catalog::shipped().ofKind(PartKind::Gpu);
  auto same = std::ranges::find(shipped, part.id, &Part::id);
  if (same == shipped.end()) {
    same = std::ranges::find_if(shipped, [&](const Part* other) {
      return other->gpu->family == gpu.family && other->gpu->bf16Peak == gpu.bf16Peak &&
             other->gpu->memory == gpu.memory;
    });
  }
  if (same == shipped.end()) return gpu;
  gpu.fp4Peak = (*same)->gpu->fp4Peak;
  gpu.attentionSpeedup = (*same)->gpu->attentionSpeedup;
  return gpu;
}

void addLaterGpus(Catalog& catalog) {
  for (const Part* gpu : Catalog::shipped().ofKind(PartKind::Gpu)) {
    if (catalog.find(gpu->id) == nullptr) catalog.add(*gpu);
  }
}

}  // namespace weft
