#include "model/catalog/part_json.h"

#include <cmath>

#include "model/catalog/guessed_traits.h"
#include "model/catalog/ordering_json.h"
#include "model/core/limits.h"

namespace weft {
namespace {

constexpr double mostGbps = 1e5;
constexpr double mostPrice = 1e8;

template <class T, class Make>
Sourced<T> readSourced(const JsonReader& part, const QString& key, double most, Make make) {
  if (!part.has(key)) return {};
  const JsonReader json = part.object(key);
  const bool isEstimate = !json.has("source");
  return {make(json.number("value", 0, most)), json.text(isEstimate ? "estimate" : "source"),
          isEstimate};
}

template <class T>
QJsonObject sourcedJson(const Sourced<T>& sourced, double value) {
  return {{"value", value}, {sourced.isEstimate ? "estimate" : "source", sourced.source}};
}

/// Files hold only what differs from the default.
QJsonObject withoutDefaults(QJsonObject json) {
  for (const QString& key : json.keys()) {
    const QJsonValue value = json.value(key);
    if (value == QJsonValue(QString("")) || value == QJsonValue(false) ||
        value == QJsonValue(QJsonArray()))
      json.remove(key);
  }
  return json;
}

BitRate wholeBits(double inGigabits) {
  return BitRate(std::round(inGigabits * 1e9));
}

PortBank readBank(const JsonReader& json) {
  const double cageGbps = json.number("gbps", 1e-6, mostGbps);
  return {.use = json.has("use") ? json.choice<PortUse>("use") : PortUse::Data,
          .cages = json.integer("cages", 1, limit::portsPerDevice),
          .cageType = json.text("cage"),
          .cageRate = wholeBits(cageGbps),
          .portRate = wholeBits(json.numberOr("port_gbps", cageGbps, cageGbps / 8, cageGbps)),
          .mostPortsPerCage = json.integerOr("split", 1, 1, 8),
          .adapter = json.textOr("adapter"),
          .builtInOptics = json.textOr("built_in_optics")};
}

QJsonObject bankJson(const PortBank& bank) {
  return withoutDefaults({{"use", nameOf(bank.use)},
                          {"cages", bank.cages},
                          {"cage", bank.cageType},
                          {"gbps", inGbps(bank.cageRate)},
                          {"port_gbps", inGbps(bank.portRate)},
                          {"split", bank.mostPortsPerCage},
                          {"adapter", bank.adapter},
                          {"built_in_optics", bank.builtInOptics}});
}

GpuSpec readGpu(const JsonReader& json, const Part& part) {
  GpuSpec gpu{.bf16Peak = FlopRate(json.number("bf16_tflops", 1, 1e6) * 1e12),
              .fp8Peak = FlopRate(json.numberOr("fp8_tflops", 0, 0, 1e6) * 1e12),
              .memory = binaryGigabyte * json.number("memory_gb", 1, 1e5),
              .memoryRate = gigabytesPerSecond(json.number("memory_gbs", 1, 1e6)),
              .scaleUpRate = gigabytesPerSecond(json.number("scale_up_gbs", 1, 1e6))};
  if (json.has("family")) {
    gpu.family = json.choice<GpuFamily>("family");
  } else {
    gpu = withGuessedTraits(gpu, part);
  }
  if (json.has("scale_up")) gpu.scaleUp = json.choice<ScaleUp>("scale_up");
  gpu.pcieGeneration = json.integerOr("pcie_generation", gpu.pcieGeneration, 3, 6);
  gpu.rackScaleGpus = json.integerOr("rack_scale_gpus", gpu.rackScaleGpus, 0, 4096);
  if (!json.has("fp4_tflops")) gpu = withLaterTraits(gpu, part);
  gpu.fp4Peak = FlopRate(json.numberOr("fp4_tflops", gpu.fp4Peak.value() / 1e12, 0, 1e6) * 1e12);
  gpu.attentionSpeedup = json.numberOr("attention_speedup", gpu.attentionSpeedup, 0.1, 10);
  return gpu;
}

QJsonObject gpuJson(const GpuSpec& gpu) {
  return {{"bf16_tflops", gpu.bf16Peak.value() / 1e12},
          {"fp8_tflops", gpu.fp8Peak.value() / 1e12},
          {"fp4_tflops", gpu.fp4Peak.value() / 1e12},
          {"attention_speedup", gpu.attentionSpeedup},
          {"memory_gb", gpu.memory / binaryGigabyte},
          {"memory_gbs", inGigabytesPerSecond(gpu.memoryRate)},
          {"scale_up_gbs", inGigabytesPerSecond(gpu.scaleUpRate)},
          {"family", nameOf(gpu.family)},
          {"scale_up", nameOf(gpu.scaleUp)},
          {"pcie_generation", gpu.pcieGeneration},
          {"rack_scale_gpus", gpu.rackScaleGpus}};
}

ServerSpec readServer(const JsonReader& json) {
  return {
      .gpu = json.text("gpu"),
      .gpus = json.integer("gpus", 1, 1024),
      .nic = json.text("nic"),
      .nics = json.integer("nics", 1, limit::portsPerDevice),
      .nicsBuiltIn = json.flag("nics_built_in"),
      .rails = json.integerOr("rails", 0, 0, 1024),
      .rack = json.has("rack") ? std::optional(readRackSystem(json.object("rack"))) : std::nullopt};
}

QJsonObject serverJson(const ServerSpec& server) {
  QJsonObject json{{"gpu", server.gpu},
                   {"gpus", server.gpus},
                   {"nic", server.nic},
                   {"nics", server.nics},
                   {"nics_built_in", server.nicsBuiltIn},
                   {"rails", server.rails}};
  if (server.rack) json["rack"] = rackSystemJson(*server.rack);
  return json;
}

MediaSpec readMedia(const JsonReader& json) {
  return {.medium = json.choice<Medium>("medium"),
          .cageType = json.textOr("cage"),
          .ports = json.integerOr("ports", 1, 1, 8),
          .portRate = gbps(json.numberOr("port_gbps", 0, 0, mostGbps)),
          .reach = Metres(json.number("reach_m", 0, 1e7)),
          .pricePerMetre = Money::fromAmount(json.numberOr("price_per_m", 0, 0, 1e4)),
          .isSplitter = json.flag("splitter"),
          .farCageType = json.textOr("far_cage"),
          .optic = json.textOr("optic"),
          .connector = json.textOr("connector"),
          .laneRate = gbps(json.numberOr("lane_gbps", 0, 0, mostGbps)),
          .sockets = json.integerOr("sockets", 1, 1, 8),
          .isLinear = json.flag("linear"),
          .isBuiltIn = json.flag("built_in")};
}

QJsonObject mediaJson(const MediaSpec& media) {
  return withoutDefaults({{"medium", nameOf(media.medium)},
                          {"cage", media.cageType},
                          {"ports", media.ports},
                          {"port_gbps", inGbps(media.portRate)},
                          {"reach_m", media.reach.value()},
                          {"price_per_m", media.pricePerMetre.amount()},
                          {"splitter", media.isSplitter},
                          {"far_cage", media.farCageType},
                          {"optic", media.optic},
                          {"connector", media.connector},
                          {"lane_gbps", inGbps(media.laneRate)},
                          {"sockets", media.sockets},
                          {"linear", media.isLinear},
                          {"built_in", media.isBuiltIn}});
}

GatewaySpec readGateway(const JsonReader& json) {
  return {.throughput = gbps(json.number("gbps", 1e-3, mostGbps)),
          .sessions = json.integer("sessions", 1, 2'000'000'000),
          .latency = microseconds(json.number("latency_us", 0, 1e7))};
}

QJsonObject gatewayJson(const GatewaySpec& gateway) {
  return {{"gbps", inGbps(gateway.throughput)},
          {"sessions", gateway.sessions},
          {"latency_us", std::round(gateway.latency.value() * 1e9) / 1e3}};
}

}  // namespace

Part partFromJson(const JsonReader& json) {
  Part part{.id = json.text("id"),
            .kind = json.choice<PartKind>("kind"),
            .vendor = json.textOr("vendor"),
            .model = json.text("model"),
            .price = readSourced<Money>(json, "price", mostPrice,
                                        [](double x) { return Money::fromAmount(x); }),
            .power = readSourced<Watts>(json, "power_w", 1e7, [](double x) { return Watts(x); }),
            .specSource = json.textOr("spec_source"),
            .rackUnits = json.integerOr("rack_units", 0, 0, 1000),
            .weight = Kilograms(json.numberOr("weight_kg", 0, 0, 1e5))};
  if (json.has("transport")) part.transport = json.choice<Transport>("transport");
  for (const JsonReader& bank : json.objects("ports")) part.banks.push_back(readBank(bank));
  qint64 cages = 0;
  for (const PortBank& bank : part.banks) cages += bank.cages;
  if (cages > limit::cagesPerDevice)
    json.fail("ports", Tr::tr("has more than the limit of %1 cages").arg(limit::cagesPerDevice));
  if (json.has("buffer_mb")) part.packetBuffer = Bytes(json.number("buffer_mb", 0.001, 1e6) * 1e6);
  if (part.kind == PartKind::Gpu) part.gpu = readGpu(json.object("gpu"), part);
  if (part.kind == PartKind::Server) part.server = readServer(json.object("server"));
  if (part.kind == PartKind::Transceiver || part.kind == PartKind::Cable ||
      part.kind == PartKind::Trunk) {
    part.media = readMedia(json.object("media"));
  }
  if (part.kind == PartKind::Firewall || part.kind == PartKind::LoadBalancer)
    part.gateway = readGateway(json.object("gateway"));
  const bool isCountedByCapacity = part.kind == PartKind::Pdu || part.kind == PartKind::Trunk ||
                                   part.kind == PartKind::PatchPanel ||
                                   part.kind == PartKind::Tap || part.kind == PartKind::Cdu ||
                                   part.kind == PartKind::PacketBroker;
  if (isCountedByCapacity) part.capacity = json.integer("capacity", 1, 100'000);
  if (part.kind == PartKind::Licence || part.kind == PartKind::Support ||
      part.kind == PartKind::Telemetry) {
    part.basis = json.choice<Basis>("per");
  }
  part.needsLiquid = json.flag("needs_liquid");
  part.isWholeRack = json.flag("whole_rack");
  if (json.has("lead_weeks")) part.leadWeeks = json.integer("lead_weeks", 0, 520);
  part.soldIn = json.texts("sold_in");
  part.notSoldIn = json.texts("not_sold_in");
  if (part.kind == PartKind::Nic && json.has("nic")) part.nic = readNic(json.object("nic"));
  part.codes = readCodes(json);
  part.codeSource = json.textOr("code_source");
  part.components = readComponents(json, "components");
  part.powerInlets = json.integerOr("power_inlets", 0, 0, 256);
  part.outlets = json.integerOr("outlets", 0, 0, 256);
  part.balancing = json.textOr("balancing");
  if (part.id.isEmpty()) json.fail("id", Tr::tr("is empty"));
  const bool hasDataPorts = part.kind == PartKind::Server || part.kind == PartKind::Switch ||
                            part.kind == PartKind::Storage || part.gateway;
  const bool isCellSwitch = part.kind == PartKind::Switch && !part.banks.empty() &&
                            part.mainBank().use == PortUse::Fabric;
  if (hasDataPorts && !isCellSwitch &&
      (part.banks.empty() || part.mainBank().use != PortUse::Data)) {
    json.fail("ports", Tr::tr("must start with a bank of data ports"));
  }
  const bool isAppliance =
      part.kind == PartKind::ConsoleServer || part.kind == PartKind::TimeServer ||
      part.kind == PartKind::PacketBroker || part.kind == PartKind::FabricManager ||
      part.kind == PartKind::ManagementNode;
  if (isAppliance && part.banks.empty()) json.fail("ports", Tr::tr("is empty"));
  return part;
}

QJsonObject toJson(const Part& part) {
  QJsonObject json{{"id", part.id},
                   {"kind", nameOf(part.kind)},
                   {"vendor", part.vendor},
                   {"model", part.model},
                   {"spec_source", part.specSource},
                   {"rack_units", part.rackUnits},
                   {"weight_kg", part.weight.value()}};
  if (part.price.value) json["price"] = sourcedJson(part.price, part.price.value->amount());
  if (part.power.value) json["power_w"] = sourcedJson(part.power, part.power.value->value());
  if (part.transport) json["transport"] = nameOf(*part.transport);
  QJsonArray banks;
  for (const PortBank& bank : part.banks) banks.append(bankJson(bank));
  if (!banks.isEmpty()) json["ports"] = banks;
  if (part.packetBuffer) json["buffer_mb"] = part.packetBuffer->value() / 1e6;
  if (part.gpu) json["gpu"] = gpuJson(*part.gpu);
  if (part.server) json["server"] = serverJson(*part.server);
  if (part.media) json["media"] = mediaJson(*part.media);
  if (part.gateway) json["gateway"] = gatewayJson(*part.gateway);
  if (part.capacity > 0) json["capacity"] = part.capacity;
  if (part.basis) json["per"] = nameOf(*part.basis);
  if (part.leadWeeks) json["lead_weeks"] = *part.leadWeeks;
  if (part.nic) json["nic"] = nicJson(*part.nic);
  if (part.powerInlets > 0) json["power_inlets"] = part.powerInlets;
  if (part.outlets > 0) json["outlets"] = part.outlets;
  json.insert("codes", codesJson(part.codes));
  json.insert("code_source", part.codeSource);
  json.insert("components", componentsJson(part.components));
  json.insert("balancing", part.balancing);
  json.insert("needs_liquid", part.needsLiquid);
  json.insert("whole_rack", part.isWholeRack);
  json.insert("sold_in", QJsonArray::fromStringList(part.soldIn));
  json.insert("not_sold_in", QJsonArray::fromStringList(part.notSoldIn));
  return withoutDefaults(json);
}

}  // namespace weft
