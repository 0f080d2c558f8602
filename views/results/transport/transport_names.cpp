#include "views/results/transport/transport_names.h"

#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {
namespace {

QString portQueueTitle(PortQueue queue) {
  switch (queue) {
    case PortQueue::Training:
      return Tr::tr("Training");
    case PortQueue::Storage:
      return Tr::tr("Storage");
    case PortQueue::Notifications:
      return Tr::tr("Notifications");
  }
  return {};
}

}  // namespace

QString schemeTitle(Scheme scheme) {
  switch (scheme) {
    case Scheme::Dcqcn:
      return Tr::tr("DCQCN with PFC");
    case Scheme::PfcAlone:
      return Tr::tr("PFC alone");
    case Scheme::Credits:
      return Tr::tr("InfiniBand credits");
    case Scheme::UltraEthernet:
      return Tr::tr("Ultra Ethernet");
  }
  return {};
}

QString countedTrafficTitle(CountedTraffic traffic) {
  switch (traffic) {
    case CountedTraffic::Job:
      return Tr::tr("The training job");
    case CountedTraffic::Incast:
      return Tr::tr("An incast amid other traffic");
    case CountedTraffic::Permutation:
      return Tr::tr("A permutation");
  }
  return {};
}

QString queueHeading(PortQueue queue, const TransportConfig& config) {
  return Tr::tr("%1 queue, priority %2").arg(portQueueTitle(queue)).arg(priorityOf(queue, config));
}

QString portCounterTitle(PortCounter counter) {
  switch (counter) {
    case PortCounter::Queue:
      return Tr::tr("Queue depth");
    case PortCounter::EcnMarks:
      return Tr::tr("ECN marks");
    case PortCounter::Notifications:
      return Tr::tr("Notifications");
    case PortCounter::Pauses:
      return Tr::tr("Pause frames");
    case PortCounter::PauseDuration:
      return Tr::tr("Time paused");
    case PortCounter::Drops:
      return Tr::tr("Drops");
    case PortCounter::Retransmissions:
      return Tr::tr("Retransmissions");
    case PortCounter::Packets:
      return Tr::tr("Packets sent");
  }
  return {};
}

Value portCounterValue(PortCounter counter, double value) {
  if (counter == PortCounter::Queue) return Bytes(value);
  if (counter == PortCounter::PauseDuration) return Value::share(value);
  return Value::number(value).shownAs(
      Tr::tr("%1/s").arg(value < 1e6 ? formatNumber(value) : formatLargeCount(value)));
}

QString nicCounterName(PortCounter counter, int priority) {
  switch (counter) {
    case PortCounter::EcnMarks:
      return "np_ecn_marked_roce_packets";
    case PortCounter::Notifications:
      return "np_cnp_sent";
    case PortCounter::Pauses:
      return QString("rx_prio%1_pause").arg(priority);
    case PortCounter::PauseDuration:
      return QString("rx_prio%1_pause_duration").arg(priority);
    case PortCounter::Drops:
      return "out_of_sequence";
    case PortCounter::Retransmissions:
      return "packet_seq_err";
    case PortCounter::Packets:
      return QString("tx_prio%1_packets").arg(priority);
    default:
      return {};
  }
}

QString switchCounterName(PortCounter counter, int priority) {
  switch (counter) {
    case PortCounter::Queue:
      return "SAI_QUEUE_STAT_SHARED_WATERMARK_BYTES";
    case PortCounter::EcnMarks:
      return "SAI_QUEUE_STAT_WRED_ECN_MARKED_PACKETS";
    case PortCounter::Pauses:
      return QString("SAI_PORT_STAT_PFC_%1_RX_PKTS").arg(priority);
    case PortCounter::PauseDuration:
      return QString("SAI_PORT_STAT_PFC_%1_RX_PAUSE_DURATION").arg(priority);
    case PortCounter::Drops:
      return "SAI_PORT_STAT_IF_IN_DISCARDS";
    case PortCounter::Packets:
      return "SAI_QUEUE_STAT_PACKETS";
    default:
      return {};
  }
}

}  // namespace weft
