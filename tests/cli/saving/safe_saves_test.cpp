#include <QFile>
#include <QFileInfo>
#include <QLockFile>
#include <QTemporaryDir>
#include <QThread>

#include "model/core/files.h"
#include "model/core/random.h"
#include "model/core/settings/project_settings.h"
#include "model/io/store/autosave.h"
#include "model/io/store/project_file.h"
#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace weft::test {

class SafeSavesTest : public QObject {
  Q_OBJECT

  const QTemporaryDir folder_;
  const QString path_ = folder_.filePath("a.weft");

  void startSaving(QProcess& saver, const QString& customer) const {
    saver.start(qEnvironmentVariable("WEFT_CLI"), {"set", path_, "--set", "customer=" + customer});
    saver.waitForStarted(-1);
  }
  [[nodiscard]] QString storedCustomer() const {
    return loadProject(path_).shared.get(setting::customer);
  }

#ifdef Q_OS_UNIX
  void expectRefusal(const QString& cause, const std::function<void()>& hinder) const {
    const QByteArray before = contentOf(path_);
    QProcess saver;
    saver.setChildProcessModifier(hinder);
    startSaving(saver, "never stored");
    if (saver.error() == QProcess::FailedToStart)
      QSKIP("An ordinary user cannot reach the build folder");
    QVERIFY(saver.waitForFinished(-1));
    QCOMPARE(saver.exitCode(), 2);
    WEFT_CONTAINS(QString(saver.readAllStandardError()), "a.weft: " + cause);
    QCOMPARE(contentOf(path_), before);
  }
#endif

 private slots:
  void initTestCase() {
    qputenv("TMPDIR", folder_.path().toLocal8Bit());  // a killed save leaves its scratch files
    QCOMPARE(runCli(folder_.path(), "new a.weft --set gpus=8 --set networks=compute").exitCode, 0);
  }

  void aKilledSaveLeavesTheOldProjectOrTheNew() {
    // The kills are spread around the moment at which the file changes: a save that got through
    // moves the next kill earlier, and one that did not moves it later.
    Random random(13);
    double microseconds = 20'000;
    int gotThrough = 0;
    constexpr int kills = 200;
    QString stored = storedCustomer();
    for (int round = 0; round < kills; ++round) {
      const QString customer = QString::number(round);
      QProcess saver;
      startSaving(saver, customer);
      QThread::usleep(static_cast<unsigned long>(microseconds * (0.7 + 0.6 * random.fraction())));
      saver.kill();
      saver.waitForFinished(-1);
      const QString now = storedCustomer();
      QVERIFY(now == stored || now == customer);
      gotThrough += now == customer ? 1 : 0;
      microseconds *= now == customer ? 0.9 : 1.1;
      stored = now;
    }
    QVERIFY(gotThrough > 0 && gotThrough < kills);
  }

  void anEmptyLockFileBlocksNoSave() {
    writeFileAtomically(path_ + ".lock", {});
    writeFileAtomically(path_ + ".lock.rmlock", {});
    QCOMPARE(runCli(folder_.path(), "set a.weft --set customer=next").error, "");
    QCOMPARE(storedCustomer(), "next");
    QVERIFY(!QFile::exists(path_ + ".lock"));
  }

  void aLivingOwnerKeepsItsLockEvenIfTheFileIsEmpty() {
    QLockFile lock(path_ + ".lock");
    QVERIFY(lock.tryLock() && QFile::resize(lock.fileName(), 0));
    WEFT_CONTAINS(runCli(folder_.path(), "set a.weft --set customer=never").error,
                  "Another program is saving");
  }

  void anEmptyLockFileHidesNoAutosave() {
    const QString copy = folder_.filePath("autosave/crashed.weft");
    writeFilesAtomically({{copy, contentOf(path_)}, {copy + ".lock", {}}});
    const auto orphan = Autosave::adoptOrphan(folder_.filePath("autosave"));
    QVERIFY(orphan != nullptr);
    QCOMPARE(orphan->path(), copy);
  }

#ifdef Q_OS_UNIX
  void aLimitOnSizeLeavesTheProjectWhole() {
    expectRefusal("it is larger than the system's limit",
                  [half = static_cast<rlim_t>(QFileInfo(path_).size() / 2)] {
                    const rlimit room{half, half};
                    setrlimit(RLIMIT_FSIZE, &room);
                  });
  }

  void aReadOnlyFolderLeavesTheProjectWhole() {
    constexpr uid_t nobody = 65534;
    const auto all = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther;
    QVERIFY(QFile::setPermissions(folder_.path(), all));
    QVERIFY(QFile::setPermissions(
        path_, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadOther | QFile::WriteOther));
    qunsetenv("TMPDIR");
    // Permissions do not hold root back.
    expectRefusal("Permission denied", [] {
      if (geteuid() == 0 && setuid(nobody) != 0) _exit(1);
    });
    QVERIFY(QFile::setPermissions(folder_.path(), all | QFile::WriteOwner));
  }
#endif
};

WEFT_TEST(SafeSavesTest)

}  // namespace weft::test

#include "safe_saves_test.moc"
