#include <QTreeView>

#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"

namespace weft::test {

class AddressesPageTest : public QObject {
  Q_OBJECT

 private slots:
  void thePlanFollowsThePools() {
    Desk desk("gpus=64 networks=compute");
    desk.window.showPage("addresses");
    Desk::settle();
    const QAbstractItemModel& subnets = *desk.find<QTreeView>("addresses-0").model();
    QCOMPARE(subnets.rowCount(), 8);
    QCOMPARE(subnets.index(1, 4).data().toString(), "10.136.0.0/13");
    desk.enter("host-pool", "172.16.0.0/16");
    Desk::settle();
    QCOMPARE(subnets.index(1, 4).data().toString(), "172.16.16.0/20");
    desk.enter("host-pool", "172.16.0.0/28");
    Desk::settle();
    QCOMPARE(subnets.rowCount(), 0);
  }
};

WEFT_TEST(AddressesPageTest)

}  // namespace weft::test

#include "addresses_page_test.moc"
