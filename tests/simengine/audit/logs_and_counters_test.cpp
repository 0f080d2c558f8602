#include "model/io/measurements/counters.h"
#include "model/io/measurements/nccl_log.h"
#include "model/io/measurements/step_times.h"
#include "tests/support/harness.h"

namespace weft::test {

class LogsAndCountersTest : public QObject {
  Q_OBJECT

  static QString splitLog() {
    return contentOf(sourceFile("tests/fuzz/inputs/nccl-log/seed-split.log"));
  }
  static CounterSeries seriesOf(const QString& values, const FileReading& reading = {}) {
    QString text = "time,device,port,drops\n";
    int time = 0;
    for (const QString& value : values.split(u' '))
      text += QString("%1,a,1,%2\n").arg(++time).arg(value);
    return readCounters(parseSheets(text.toUtf8(), "counters.csv", reading)).series.at(0);
  }

 private slots:
  void columnsFollowTheHeader() {
    const NcclRow row = parseNcclLog(splitLog(), "run.log").runs.at(0).rows.at(0);
    QVERIFY(!row.hasWrongValues);
    WEFT_NEAR(row.time.value(), 1e6 / 40e9, 1e-9);
    const QString corrupt = splitLog().replace("0 24.0 1.35 2026", "7 24.0 1.35 2026");
    QVERIFY(parseNcclLog(corrupt, "run.log").runs.at(0).rows.at(0).hasWrongValues);
  }

  void aSplitRunIsOfOneGroup() {
    for (const QString& log : {splitLog(), splitLog().remove("Group  0").remove("Group  1")}) {
      const NcclRun run = parseNcclLog(log, "run.log").runs.at(0);
      QCOMPARE(run.ranks, 2);
      QCOMPARE(run.ranksPerNode, 1);
      WEFT_CONTAINS(run.guesses.join(' '), "split");
    }
  }

  void countersAreKnownByTheirWholeName() {
    const std::vector<std::pair<std::optional<Signal>, QString>> cases{
        {Signal::Drops,
         "SAI_PORT_STAT_IF_IN_FEC_NOT_CORRECTABLE_FRAMES local_ack_timeout_err roce_adp_retrans "
         "PortXmitDiscards PortRcvErrors SymbolErrorCounter ifOutDiscards RX_DRP rx_discards_phy "
         "SAI_QUEUE_STAT_DROPPED_PACKETS rx_prio3_buf_discard rx_crc_errors_phy out_of_buffer"},
        {Signal::PausesSent,
         "dot3OutPauseFrames DOT3HCOUTPFCFRAMES tx_prio3_pause SAI_PORT_STAT_PFC_3_TX_PKTS"},
        {Signal::PausesReceived,
         "EtherLike-MIB::dot3InPauseFrames rx_pause_ctrl_phy PortXmitWait pause_rx "
         "node_infiniband_port_transmit_wait_total rx_prio3_pause_duration"},
        {Signal::EcnMarks,
         "ecn np_cnp_sent rp_cnp_handled np_ecn_marked_roce_packets "
         "SAI_QUEUE_STAT_WRED_ECN_MARKED_PACKETS"},
        {Signal::Depth, "depth queue_depth_bytes SAI_QUEUE_STAT_SHARED_WATERMARK_BYTES"},
        {Signal::LinkDowns, "LinkDownedCounter link_down_events_phy link_error_recovery"},
        {std::nullopt,
         "rx_err_lane_0_phy SAI_PORT_STAT_IF_IN_FEC_CORRECTABLE_FRAMES SAI_QUEUE_STAT_BYTES "
         "SAI_PORT_STAT_IF_IN_FEC_SYMBOL_ERRORS VL15Dropped rp_cnp_ignored pfc_enabled "
         "ecn_threshold PortXmitData rx_pcs_symbol_err_phy"}};
    for (const auto& [signal, names] : cases) {
      for (const QString& name : names.split(u' '))
        QVERIFY2(signalOfCounter(name) == signal, qPrintable(name));
    }
  }

  void totalsSurviveBlanksWrapsAndOffsets() {
    QCOMPARE(seriesOf("10 N/A 18446744073709551615 13").total(), 3.0);
    QCOMPARE(seriesOf("4294967280 4294967290 4 5 6").total(), 22.0);
    QCOMPARE(seriesOf("-50 -50 -40").total(), 10.0);
    QCOMPARE(seriesOf("65530 65535 65535").stuckAt, 65535.0);
    QCOMPARE(seriesOf("65530 65535 65540").stuckAt, 0.0);
  }

  void aBadRowIsListedAndSkipped() {
    const FileReading reading;
    QCOMPARE(seriesOf("1 timeout 4\nConnection,closed 9", reading).total(), 8.0);
    WEFT_CONTAINS(reading.account().ignored.join(' '), "line 3: “timeout”");
    WEFT_CONTAINS(reading.account().ignored.join(' '), "line 5");
    QCOMPARE(
        readStepTimes(parseSheets("start,end\n0,1\n2,1\n3,\n4,5\n6,7\n", "steps.csv")).steps.size(),
        3U);
  }

  void theUserCanSayWhatAColumnCounts() {
    const FileReading reading({.columns = {{"pauses-sent", "Bremsen"}}});
    const Counters counters =
        readCounters(parseSheets("time,device,port,Bremsen\n1,a,1,0\n2,a,1,5\n", "file", reading));
    QCOMPARE(counters.series.at(0).signal, Signal::PausesSent);
  }
};

WEFT_TEST(LogsAndCountersTest)

}  // namespace weft::test

#include "logs_and_counters_test.moc"
