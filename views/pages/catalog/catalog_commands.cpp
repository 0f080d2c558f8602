#include <QDialog>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include "model/core/tr.h"
#include "model/editing/substitution.h"
#include "views/document/extensions.h"
#include "views/pages/catalog/catalog_dialogs.h"
#include "views/widgets/basics.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

void editParts(Document& document, QWidget* window) {
  const Selection& selection = document.selection();
  const Group* group =
      selection.items.empty() ? nullptr : document.design().group(selection.items.front());
  showPartsEditor(document, window, group != nullptr ? group->part : QString());
}

void askVendor(Document& document, QWidget* window) {
  QDialog dialog(window);
  dialog.setWindowTitle(Tr::tr("Move to another vendor"));
  auto* vendors = new ChoiceBox;
  vendors->setObjectName("new-vendor");
  vendors->setAccessibleName(Tr::tr("Vendor"));
  for (const QString& name : document.scenario().catalog.switchVendors())
    vendors->addItem(name, name);
  QPushButton* move = makeButton(
      Tr::tr("Move"), [&] { dialog.accept(); }, "primary");
  move->setObjectName("move-to-vendor");
  auto* buttons = new QHBoxLayout;
  buttons->addStretch();
  buttons->addWidget(makeButton(Tr::tr("Cancel"), [&] { dialog.reject(); }));
  buttons->addWidget(move);
  auto* layout = new QVBoxLayout(&dialog);
  layout->addWidget(
      makeParagraph(Tr::tr("Every switch of this variant becomes the vendor's nearest model. The "
                           "servers and the transport stay.")));
  layout->addWidget(vendors);
  layout->addLayout(buttons);
  move->setDefault(true);
  dialog.resize(380, 140);
  if (dialog.exec() != QDialog::Accepted) return;
  const QString vendor = vendors->currentText();
  QStringList unmatched;
  document.edit(Tr::tr("Move to %1").arg(vendor),
                [&](Scenario& scenario) { unmatched = moveToVendor(scenario, vendor); });
  constexpr int mostLines = 20;
  if (unmatched.isEmpty()) {
    emit document.notice(Tr::tr("Every switch had a match."), false);
  } else {
    askQuestion(window, Tr::tr("Not everything had a match"),
                unmatched.mid(0, mostLines).join('\n'), {Tr::tr("OK")});
  }
}

/// Other features take tables and YAML too, so the start of the file, or its name, must say so.
bool openCatalogFile(Document& document, QWidget* window, const QString& path) {
  static const QRegularExpression deviceType("^manufacturer:", QRegularExpression::MultilineOption);
  static const QRegularExpression priceHeading(
      "(list|unit|net)[ _]price|\\bmsrp\\b|[,;\\t]\"?price\\b",
      QRegularExpression::CaseInsensitiveOption);
  const QFileInfo info(path);
  QFile file(path);
  const QString start =
      file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(2048)) : QString();
  const QString suffix = info.suffix().toLower();
  if ((suffix == "yaml" || suffix == "yml") && start.contains(deviceType)) {
    importPartsFile(document, window, path);
    return true;
  }
  const bool isPriceList =
      QStringList{"csv", "tsv", "xlsx"}.contains(suffix) &&
      (info.baseName().contains("price", Qt::CaseInsensitive) || start.contains(priceHeading));
  if (isPriceList) showPriceImport(document, window, path);
  return isPriceList;
}

const std::array<Extension<CommandSpec>, 3> catalogCommands{{
    Extension<CommandSpec>({"vendor-move", QT_TRANSLATE_NOOP("Weft", "Move to another vendor…"),
                            Menu::Design, 610, askVendor}),
    Extension<CommandSpec>(
        {"parts-editor", QT_TRANSLATE_NOOP("Weft", "Parts editor…"), Menu::Design, 620, editParts}),
    Extension<CommandSpec>({"price-list", QT_TRANSLATE_NOOP("Weft", "Price list…"), Menu::Design,
                            630, askForPriceList}),
}};

const Extension<DropSpec> catalogDrop({5, openCatalogFile});

}  // namespace
}  // namespace weft
