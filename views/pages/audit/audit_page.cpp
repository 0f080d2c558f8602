#include <QFile>
#include <QRegularExpression>
#include <QTabWidget>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/import/topology_file.h"
#include "model/io/measurements/counters.h"
#include "model/io/sheets/csv_reader.h"
#include "model/io/sheets/text_file.h"
#include "model/io/sheets/xlsx_reader.h"
#include "views/document/extensions.h"
#include "views/pages/audit/audit_section.h"
#include "views/pages/audit/import_dialog.h"

namespace weft {
namespace {

constexpr const char* auditPageName = "audit";
constexpr const char* measuredTab = "audit-measured";
constexpr const char* diagnosisTab = "audit-diagnosis";

QWidget* makeAuditPage(Document& document) {
  auto* tabs = new QTabWidget;
  tabs->addTab(makeWiringSection(document), Tr::tr("Wiring"));
  const auto addNamed = [tabs](AuditSection* section, const char* name, const QString& title) {
    section->setObjectName(name);
    tabs->addTab(section, title);
  };
  addNamed(makeMeasuredSection(document), measuredTab, Tr::tr("nccl-tests"));
  addNamed(makeDiagnosisSection(document), diagnosisTab, Tr::tr("Counters"));
  return tabs;
}

bool openInAuditTab(Document& document, QWidget* window, const char* tab, const QString& path) {
  emit document.pageRequested(auditPageName);
  auto* tabs = window->window()->findChild<QTabWidget*>(auditPageName);
  auto* section =
      tabs != nullptr ? dynamic_cast<AuditSection*>(tabs->findChild<QWidget*>(tab)) : nullptr;
  if (section == nullptr) return false;
  tabs->setCurrentWidget(section);
  section->open(path);
  return true;
}

/// Only the file's start is read here, on the window's thread.
bool openDroppedForAudit(Document& document, QWidget* window, const QString& path) {
  QFile file(path);
  const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(1 << 18) : QByteArray();
  if (!isZipArchive(start)) {
    QString text;
    try {
      text = decodeText(start, path);
    } catch (const InputError&) {
      return false;
    }
    if (text.contains(u"algbw") || text.contains(u"NCCL INFO"))
      return openInAuditTab(document, window, measuredTab, path);
    if (!looksLikeTopology(text)) {
      static const QRegularExpression separators("[,;\t\n]");
      static const QRegularExpression sheetName(R"(\.(csv|tsv|txt)$)",
                                                QRegularExpression::CaseInsensitiveOption);
      if (!path.contains(sheetName)) return false;
      const QStringList cells = text.left(2000).split(separators);
      const bool hasCounters = std::ranges::any_of(
          cells, [](const QString& cell) { return signalOfCounter(cell).has_value(); });
      if (hasCounters && text.left(2000).contains(u"time", Qt::CaseInsensitive))
        return openInAuditTab(document, window, diagnosisTab, path);
    }
  }
  importInteractively(document, window, path);
  return true;
}

const Extension<PageSpec> auditPage({auditPageName, QT_TRANSLATE_NOOP("Weft", "Audit"), 510,
                                     makeAuditPage});
const Extension<CommandSpec> importTopologyCommand(
    {"import", QT_TRANSLATE_NOOP("Weft", "Import a topology…"), Menu::File, 30,
     [](Document& document, QWidget* window) {
       importInteractively(document, window, askTopologyPath(window, Tr::tr("Import a topology")));
     },
     "Ctrl+I"});
const Extension<DropSpec> auditDrop({90, openDroppedForAudit});

}  // namespace
}  // namespace weft
