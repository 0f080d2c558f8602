#pragma once

#include <optional>
#include <vector>

#include <QString>

#include "model/base/enum_names.h"
#include "model/units/money.h"
#include "model/units/quantity.h"

namespace weft {

enum class PartKind { Server, Switch, Nic, Transceiver, Cable, Gpu };
constexpr auto enumNames(PartKind /*unused*/) {
  return std::array{"server", "switch", "nic", "transceiver", "cable", "gpu"};
}

enum class Transport { Roce, InfiniBand };
constexpr auto enumNames(Transport /*unused*/) {
  return std::array{"roce", "ib"};
}

enum class PortUse { Data, Management };
constexpr auto enumNames(PortUse /*unused*/) {
  return std::array{"data", "management"};
}

enum class Medium { Dac, TwistedPair, Multimode, SingleMode };
constexpr auto enumNames(Medium /*unused*/) {
  return std::array{"dac", "twisted-pair", "mmf", "smf"};
}

/// A catalog figure with where it came from.
template <class T>
struct Figure {
  std::optional<T> value;  ///< empty when unknown
  QString source;          ///< the document, or the basis of an estimate
  bool isEstimate = true;

  bool operator==(const Figure&) const = default;
};

/// A row of alike cages. One cage takes one module or cable end, and may carry several links.
struct PortBank {
  PortUse use = PortUse::Data;
  int cages = 0;
  QString cageType;
  BitRate cageRate;
  BitRate portRate;  ///< of the fastest single link; below `cageRate` in a twin-port cage
  int mostPortsPerCage = 1;

  [[nodiscard]] bool supports(BitRate rate) const;
  [[nodiscard]] int portsPerCage(BitRate rate) const;
  [[nodiscard]] int ports(BitRate rate) const {
    return supports(rate) ? cages * portsPerCage(rate) : 0;
  }
  bool operator==(const PortBank&) const = default;
};

struct GpuSpec {
  FlopRate bf16Peak;
  FlopRate fp8Peak;  ///< zero where the GPU has no FP8
  Bytes memory;
  ByteRate memoryRate;
  ByteRate scaleUpRate;  ///< NVLink or XGMI, one way

  bool operator==(const GpuSpec&) const = default;
};

struct ServerSpec {
  QString gpu;  ///< a part id, like `nic`
  int gpus = 0;
  QString nic;
  int nics = 0;              ///< they share the first data bank evenly
  bool nicsBuiltIn = false;  ///< and so in the server's price

  bool operator==(const ServerSpec&) const = default;
};

/// A transceiver, a cable with its ends, or a fibre.
struct MediaSpec {
  Medium medium = Medium::Dac;
  QString cageType;  ///< empty for a generic part, which is ordered for whatever cage it meets
  int ports = 1;
  BitRate portRate;  ///< zero for fibre, which carries any speed
  Metres reach;
  Money pricePerMetre;      ///< on top of the part's price
  bool isSplitter = false;  ///< one wide end, and a narrow end for each port

  bool operator==(const MediaSpec&) const = default;
};

struct Part {
  QString id;
  PartKind kind = PartKind::Switch;
  QString vendor;  ///< empty for a generic part
  QString model;
  Figure<Money> price;
  /// A server's maximum with its NICs; a switch's typical draw without optics; both ends of a
  /// cable.
  Figure<Watts> power;
  QString specSource;
  int rackUnits = 0;
  Kilograms weight;
  std::optional<Transport> transport;  ///< empty where the part runs both
  std::vector<PortBank> banks;
  std::optional<GpuSpec> gpu;
  std::optional<ServerSpec> server;
  std::optional<MediaSpec> media;

  [[nodiscard]] QString name() const { return vendor.isEmpty() ? model : vendor + ' ' + model; }
  /// The first bank of data ports. Every server and switch has one.
  [[nodiscard]] const PortBank& mainBank() const { return banks.front(); }
  [[nodiscard]] int ports(PortUse use, BitRate rate) const;
  /// As in "64 × 800G".
  [[nodiscard]] QString portSummary() const;
  bool operator==(const Part&) const = default;
};

}  // namespace weft
