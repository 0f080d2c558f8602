#include "model/core/tr.h"
#include "model/physical/bom/bom.h"

namespace weft {

QString kindTitle(PartKind kind) {
  switch (kind) {
    case PartKind::Server:
      return Tr::tr("Server");
    case PartKind::Switch:
      return Tr::tr("Switch");
    case PartKind::Nic:
      return Tr::tr("NIC");
    case PartKind::Transceiver:
      return Tr::tr("Transceiver");
    case PartKind::Cable:
      return Tr::tr("Cable");
    case PartKind::Gpu:
      return Tr::tr("GPU");
    case PartKind::Storage:
      return Tr::tr("Storage node");
    case PartKind::ConsoleServer:
      return Tr::tr("Console server");
    case PartKind::Trunk:
      return Tr::tr("Trunk");
    case PartKind::PatchPanel:
      return Tr::tr("Patch panel");
    case PartKind::Pdu:
      return Tr::tr("PDU");
    case PartKind::TimeServer:
      return Tr::tr("Time server");
    case PartKind::Tap:
      return Tr::tr("Tap");
    case PartKind::PacketBroker:
      return Tr::tr("Packet broker");
    case PartKind::Licence:
      return Tr::tr("Licence");
    case PartKind::Support:
      return Tr::tr("Support");
    case PartKind::Telemetry:
      return Tr::tr("Telemetry");
    case PartKind::Service:
      return Tr::tr("Service");
    case PartKind::Firewall:
      return Tr::tr("Firewall");
    case PartKind::LoadBalancer:
      return Tr::tr("Load balancer");
    case PartKind::FabricManager:
      return Tr::tr("Fabric manager");
    case PartKind::ManagementNode:
      return Tr::tr("Management node");
    case PartKind::ScaleUpSwitch:
      return Tr::tr("Scale-up switch");
    case PartKind::LineCard:
      return Tr::tr("Line card");
    case PartKind::Cabinet:
      return Tr::tr("Cabinet");
    case PartKind::PowerShelf:
      return Tr::tr("Power shelf");
    case PartKind::Cdu:
      return Tr::tr("CDU");
    case PartKind::PowerCord:
      return Tr::tr("Power cord");
    case PartKind::Spare:
      return Tr::tr("Spare");
  }
  return {};
}

}  // namespace weft
