#include <cerrno>
#include <functional>

#include <QDir>
#include <QFile>
#include <QScopeGuard>
#include <QTemporaryDir>

#include "model/core/files.h"
#include "model/io/store/autosave.h"
#include "model/io/store/project_file.h"
#include "model/io/writers/workbook.h"
#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace weft::test {

class FullDiskTest : public QObject {
  Q_OBJECT

#ifdef Q_OS_LINUX
  static constexpr auto tooLarge = "limit on the size of a file";
  const QTemporaryDir folder_;

  /// Runs a shell script, in which `weft` is weft-cli.
  [[nodiscard]] CliRun shell(const QString& script, const QStringList& launcher = {}) const {
    return runProgram(
        folder_.path(),
        launcher + QStringList{
                       "bash", "-c",
                       "export XDG_RUNTIME_DIR=$PWD; weft() { \"$WEFT_CLI\" \"$@\"; }; " + script});
  }

  /// The same where small/ is a disk of 512 KiB that only the script sees.
  [[nodiscard]] CliRun onSmallDisk(const QString& script) const {
    return shell("mkdir -p small && mount -t tmpfs -o size=512k small small && " + script,
                 {"unshare", "--map-root-user", "--mount"});
  }

  static QString errorUnderLimit(rlim_t bytes, const std::function<void()>& action) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit limit{bytes, before.rlim_max};
    surviveFileSizeLimit();
    setrlimit(RLIMIT_FSIZE, &limit);
    const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &before); });
    return errorOf(action);
  }

 private slots:
  void initTestCase() { QCOMPARE(runCli(folder_.path(), "new p.weft --set gpus=16").exitCode, 0); }

  void aLimitOnSizeLeavesTheEarlierExport_data() {
    QTest::addColumn<QString>("file");
    for (const char* file : {"b.csv", "b.xlsx", "r.pdf", "r.docx", "f.png", "f.svg", "d.json"})
      QTest::newRow(file) << QString(file);
  }
  void aLimitOnSizeLeavesTheEarlierExport() {
    QFETCH(QString, file);
    writeFileAtomically(folder_.filePath(file), "earlier");
    const CliRun run = shell("ulimit -f 1; weft export p.weft " + file);
    QCOMPARE(run.exitCode, 2);
    QCOMPARE(run.out, "");
    WEFT_CONTAINS(run.error, tooLarge);
    QCOMPARE(contentOf(folder_.filePath(file)), "earlier");
  }

  void aFullDiskIsNamed_data() {
    QTest::addColumn<QString>("command");
    QTest::newRow("csv") << "weft export p.weft small/old --as csv";
    QTest::newRow("workbook") << "weft export p.weft small/old --as xlsx";
    QTest::newRow("project") << "weft set small/p.weft --set customer=x";
    QTest::newRow("workbook's scratch") << "TMPDIR=$PWD/small weft export p.weft b.xlsx";
    QTest::newRow("project's scratch") << "TMPDIR=$PWD/small weft set p.weft --set customer=x";
  }
  void aFullDiskIsNamed() {
    if (onSmallDisk("true").exitCode != 0) QSKIP("This system lets no user mount a disk");
    QFETCH(QString, command);
    const QString fill =
        "cp p.weft small; echo earlier >small/old; cat /dev/zero >small/rest 2>&-; ";
    const CliRun run = onSmallDisk(fill + command +
                                   "; echo $?; cat small/old; cmp p.weft small/p.weft && ls small");
    WEFT_CONTAINS(run.error, ": the disk is full");
    QCOMPARE(run.out, "2\nearlier\nold\np.weft\nrest\n");
  }

  void aQuotaHasItsOwnWords() {
    QCOMPARE(errorOf([] { refuseWrite("b.csv", EDQUOT, "other"); }),
             "Cannot write b.csv: your quota on the disk is used up.");
  }

  void standardOutputThatIsFullFails() {
    for (const QString command :
         {"bom p.weft --json", "bom p.weft", "bom --help", "--help", "--version"}) {
      const CliRun run = shell("weft " + command + " >/dev/full");
      QCOMPARE(run.exitCode, 2);
      WEFT_CONTAINS(run.error, "Cannot write the standard output: the disk is full.");
    }
  }

  void aFolderOfDocumentsIsReplacedWholeOrNotAtAll() {
    const QString first = folder_.filePath("set/first");
    writeFilesAtomically({{first, "earlier"}});
    const std::vector<FileContent> files{{first, "later"},
                                         {folder_.filePath("set/second"), QByteArray(2000, 'x')}};
    WEFT_CONTAINS(errorUnderLimit(1000, [&] { writeFilesAtomically(files); }), tooLarge);
    QCOMPARE(contentOf(first), "earlier");
    QCOMPARE(QDir(folder_.filePath("set")).entryList(QDir::Files), QStringList{"first"});
  }

  void aWorkbookIsNeverCutOff() {
    const auto make = [] {
      Workbook book({}, {});
      book.addSheet("Rows", {{"Text"}});
      for (int row = 0; row < 500; ++row) book.addRow({{QString("The same in every row")}});
      book.finish();
    };
    // The sheet's text takes 46 kB, and packed it takes 3: every limit below that loses rows.
    for (rlim_t limit = 0; limit < 44'000; limit += 1000)
      WEFT_CONTAINS(errorUnderLimit(limit, make), tooLarge);
    QCOMPARE(errorUnderLimit(100'000, make), "");
  }

  void aJournalKeepsNoHalfLine() {
    QFile journal(folder_.filePath("journal"));
    QVERIFY(journal.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered));
    appendWhole(journal, "first\n");
    WEFT_CONTAINS(errorUnderLimit(8, [&] { appendWhole(journal, "second\n"); }), tooLarge);
    appendWhole(journal, "third\n");
    QCOMPARE(contentOf(journal.fileName()), "first\nthird\n");
  }

  void aFailedAutosaveKeepsTheEarlierCopy() {
    const Project project = loadProject(folder_.filePath("p.weft"));
    Autosave autosave(folder_.filePath("autosave"));
    autosave.write(project, "earlier");
    WEFT_CONTAINS(errorUnderLimit(20'000, [&] { autosave.write(project, "later"); }), tooLarge);
    QCOMPARE(autosave.read().second, "earlier");
  }

  void aPipeIsWrittenToAndNotReplaced() {
    const CliRun run = shell(
        "mkfifo pipe; weft export p.weft pipe --as csv >/dev/null & timeout 60 cat pipe; "
        "wait; test -p pipe");
    QCOMPARE(run.exitCode, 0);
    WEFT_CONTAINS(run.out, "kind,network,part");
  }
#endif
};

WEFT_TEST(FullDiskTest)

}  // namespace weft::test

#include "full_disk_test.moc"
