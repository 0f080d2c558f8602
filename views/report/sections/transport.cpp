#include "model/core/tr.h"
#include "views/report/phrases.h"
#include "views/report/report.h"
#include "views/results/traffic/traffic_names.h"
#include "views/results/transport/config_results.h"
#include "views/results/transport/transport_charts.h"
#include "views/results/transport/transport_results.h"

namespace weft::report {
namespace {

void writeTransport(const Source& source, Section& section) {
  const Study& study = source.study();
  const Cluster& cluster = study.cluster(source.cancel());
  if (!transportConfig(cluster, source.inventory().facility, study.settings()).hasSwitches())
    return;
  TransportAnalysis analysis = analyseTransport(study, CountedTraffic::Job, source.cancel());
  addWhatIfs(analysis, source.cancel());
  addFailuresNote(section, study.scenario());
  section.add(Paragraph{
      paragraphOf({Tr::tr("RDMA slows sharply when packets are lost, so we checked the switches' "
                          "buffers against many senders that send to one receiver (incast)."),
                   envelopeSentence(analysis), deadlockSentence(analysis)})});
  section.add(tableOf(configMetrics(analysis.config, "config"), Tr::tr("Thresholds and buffers")));
  section.add(Heading{Tr::tr("Many senders, one receiver")});
  section.add(incastQueueChart(analysis));
  section.add(alternativesTable(analysis));
  if (Table ports = hotPortTable(analysis, PortQueue::Training, hotPortsInBrief);
      !ports.rows.empty())
    section.add(std::move(ports));
  if (!analysis.envelope.isLossless) {
    section.add(Heading{Tr::tr("What loss would cost")});
    section.add(lossTable(analysis));
  }
  section.add(
      Paragraph{Tr::tr("These figures are calculated, and not measured on this hardware. The "
                       "thresholds are to be confirmed on the switches before production."),
                true});
}

const ReportSection transportSection({ReportPart::Transport,
                                      QT_TRANSLATE_NOOP("Weft", "Congestion control"), 540,
                                      writeTransport});

}  // namespace
}  // namespace weft::report
