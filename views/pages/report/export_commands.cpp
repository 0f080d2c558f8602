#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/pages/report/report_dialog.h"

namespace weft {
namespace {

void openReportDialog(Document& document, QWidget* window, const QString& format) {
  auto* dialog = new ReportDialog(document, window, format);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->open();
}

/// A command is a plain function, so each format's name is part of one.
template <std::size_t Size>
struct FormatName {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): that is what a string literal is
  constexpr FormatName(const char (&name)[Size]) { std::ranges::copy(name, letters.begin()); }
  std::array<char, Size> letters{};
};

template <FormatName Name>
CommandSpec exportCommand(int position) {
  static const QByteArray action = QByteArray("export-") + Name.letters.data();
  static const report::DocumentFormat& format = report::documentFormatFor({}, Name.letters.data());
  return {action.constData(), format.title, Menu::Export, position,
          [](Document& document, QWidget* window) {
            if (format.name == "svg" || format.name == "png") {
              openReportDialog(document, window, format.name);
            } else {
              askAndExport(document, window, {&format});
            }
          }};
}

const std::vector<Extension<CommandSpec>> exportCommands{
    CommandSpec{
        "report", QT_TRANSLATE_NOOP("Weft", "Report with preview…"), Menu::Export, 100,
        [](Document& document, QWidget* window) { openReportDialog(document, window, "pdf"); },
        "Ctrl+P"},
    CommandSpec{"export-all", QT_TRANSLATE_NOOP("Weft", "Every document, into a folder…"),
                Menu::Export, 110,
                [](Document& document, QWidget* window) { askAndExport(document, window, {}); }},
    exportCommand<"pdf">(200),
    exportCommand<"docx">(210),
    exportCommand<"html">(220),
    exportCommand<"brief">(222),
    exportCommand<"brief-docx">(224),
    exportCommand<"decision">(228),
    exportCommand<"comparison">(230),
    exportCommand<"pptx">(234),
    exportCommand<"slide">(236),
    exportCommand<"drawio">(238),
    exportCommand<"acceptance">(240),
    exportCommand<"acceptance-docx">(250),
    exportCommand<"acceptance-files">(260),
    exportCommand<"quote">(290),
    exportCommand<"quote-xlsx">(292),
    exportCommand<"price-request">(294),
    exportCommand<"xlsx">(300),
    exportCommand<"xlsx-rooms">(302),
    exportCommand<"xlsx-phases">(304),
    exportCommand<"csv">(310),
    exportCommand<"cables-xlsx">(320),
    exportCommand<"cables">(330),
    exportCommand<"addresses">(340),
    exportCommand<"frr">(350),
    exportCommand<"slurm">(400),
    exportCommand<"slurm-block">(405),
    exportCommand<"containerlab">(410),
    exportCommand<"dot">(420),
    exportCommand<"simai">(430),
    exportCommand<"simai-ecn">(432),
    exportCommand<"netbox">(435),
    exportCommand<"netbox-racks">(440),
    exportCommand<"netbox-devices">(450),
    exportCommand<"netbox-interfaces">(460),
    exportCommand<"netbox-cables">(470),
    exportCommand<"json">(480),
    exportCommand<"svg">(500),
    exportCommand<"png">(510)};

}  // namespace
}  // namespace weft
