#include <QCoreApplication>
#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include "model/core/files.h"
#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

/// The package installs the same file as its copyright notice.
QWidget* makeLicenceNotice() {
  constexpr qint64 mostNoticeBytes = 1 << 16;
  auto* notice =
      new QPlainTextEdit(QString::fromUtf8(readTextFile(":/licences/copyright", mostNoticeBytes)));
  notice->setObjectName("licences");
  notice->setAccessibleName(Tr::tr("Licences"));
  notice->setReadOnly(true);
  return notice;
}

void showAbout(Document& /*document*/, QWidget* window) {
  QDialog dialog(window);
  dialog.setWindowTitle(Tr::tr("About Weft"));
  dialog.resize(640, 560);
  auto* column = new QVBoxLayout(&dialog);
  column->setContentsMargins(20, 18, 20, 16);
  column->setSpacing(10);
  column->addWidget(makeParagraph("Weft " + QCoreApplication::applicationVersion(), "title"));
  column->addWidget(makeParagraph(Tr::tr(
      "Designs, simulates and prices the networks of AI clusters. Its figures are predictions: "
      "the manual's page on accuracy says how far they have been compared with measurements.")));
  column->addWidget(makeLicenceNotice(), 1);
  QPushButton* close = makeButton(
      Tr::tr("Close"), [&] { dialog.accept(); }, "primary");
  column->addWidget(close, 0, Qt::AlignRight);
  close->setDefault(true);
  close->setFocus();
  dialog.exec();
}

const Extension<CommandSpec> aboutCommand{
    {"about", QT_TRANSLATE_NOOP("Weft", "About Weft"), Menu::Help, 100, showAbout}};

}  // namespace
}  // namespace weft
