#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/report/report.h"
#include "views/results/transport/transport_results.h"

namespace weft::report {
namespace {

void addTransportTable(Section& section, const TransportTable& content) {
  Table table{content.alignments, content.header};
  for (const QStringList& row : content.rows) table.add(row);
  if (!table.rows.empty()) section.add(std::move(table));
}

Drawing incastQueueChart(const TransportAnalysis& study) {
  Series queue{Tr::tr("Queue")};
  for (const PortSample& sample : study.onset.samples)
    queue.points << QPointF(sample.time.value(), sample.queue.value());
  return lineChart(
      {queue},
      {Tr::tr("Time since the start"), [](double time) { return formatDuration(Seconds(time)); }},
      {Tr::tr("Queue"), [](double bytes) { return formatBytes(Bytes(bytes)); }});
}

void writeTransport(const Source& source, Section& section) {
  const Evaluation& evaluation = source.evaluation();
  TransportAnalysis study;
  try {
    study = analyseTransport(source.scenario(), evaluation, CountedTraffic::Job, source.cancel());
  } catch (const InputError&) {
    return;  // Without switches there is nothing to say.
  }
  addWhatIfs(study, source.scenario(), evaluation.simulation->faults, source.cancel());
  section.add(Paragraph{envelopeSentence(study) + ' ' + deadlockSentence(study)});
  addTransportTable(section, configTable(study.config));
  section.add(Heading{Tr::tr("Many senders, one receiver")});
  section.add(Picture{"incast",
                      Tr::tr("The queue at a port when %1 senders start at once. The table below "
                             "has the same incast once it has settled.")
                          .arg(formatCount(study.senders)),
                      incastQueueChart(study)});
  addTransportTable(section, alternativesTable(study));
  addTransportTable(section, hotPortTable(study, PortQueue::Training, 5));
  section.add(Heading{Tr::tr("What loss would cost")});
  addTransportTable(section, lossTable(study));
  section.add(Paragraph{Tr::tr("These figures come from fluid models, not from this hardware. "
                               "Validate thresholds on the switches before production."),
                        true});
}

const ReportSection transportSection({"transport", QT_TRANSLATE_NOOP("Weft", "Transport"), 540,
                                      writeTransport});

}  // namespace
}  // namespace weft::report
