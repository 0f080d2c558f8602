#include "model/io/writers/workbook.h"

#include <cerrno>
#include <map>
#include <numeric>
#include <utility>
#include <xlsxwriter.h>

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QtEndian>

#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/writers/names.h"
#include "model/io/writers/workbook_check.h"
#include "model/io/writers/workbook_looks.h"

namespace weft {
namespace {

[[noreturn]] void refuseWorkbook(int error, const QString& otherwise) {
  refuseScratchWrite(Tr::tr("the workbook"), error, otherwise);
}

/// libxlsxwriter ignores a failed write, so only errno tells of it. Clear that before the call.
void requireRoom() {
  if (const int error = errno; isOutOfRoom(error)) refuseWorkbook(error, {});
}

void requireWritten(lxw_error error) {
  requireRoom();
  if (error != LXW_NO_ERROR)
    throw InputError(Tr::tr("Cannot make the workbook: %1").arg(lxw_strerror(error)));
}

/// The errno of writing a file of this size, or 0.
int errorInWriting(const QString& path, qint64 bytes) {
  const QByteArray block(1 << 16, 'x');
  QFile probe(path);
  errno = 0;
  if (!probe.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) return errno;
  for (qint64 written = 0; written < bytes; written += block.size()) {
    if (probe.write(block) != block.size()) return errno;
  }
  return 0;
}

}  // namespace

struct Workbook::State {
  lxw_workbook* book = nullptr;
  lxw_worksheet* sheet = nullptr;
  QTemporaryDir scratch;  ///< libxlsxwriter 1.1.4 writes only to files
  QFile file{scratch.filePath("book.xlsx")};
  lxw_row_t row = 0;
  lxw_col_t columns = 0;
  Paper paper = Paper::A4;
  Currency currency;
  std::map<CellLook, lxw_format*> formats;
  std::vector<int> formWidths;  ///< empty unless the sheet is a form
  qint64 filledRows = 0;        ///< on all sheets
  qint64 cells = 0;

  lxw_format* formatFor(const CellLook& look) {
    lxw_format*& format = formats[look];
    if (format == nullptr) {
      format = workbook_add_format(book);
      look.applyTo(format, currency);
    }
    return format;
  }

  /// libxlsxwriter clears errno with each temporary file, so the cause is found by writing as much
  /// again.
  [[noreturn]] void refuseCutOff() const {
    constexpr qint64 mostBytesOfACell = 256;
    constexpr qint64 mostOtherBytes = 1 << 18;
    refuseWorkbook(
        errorInWriting(scratch.filePath("probe"), cells * mostBytesOfACell + mostOtherBytes),
        Tr::tr("a part of it could not be stored"));
  }
};

Workbook::Workbook(const Settings& settings, Currency currency)
    : state_(std::make_unique<State>()) {
  if (const int error = errno; !state_->scratch.isValid())
    refuseWorkbook(error, state_->scratch.errorString());
  errno = 0;
  lxw_workbook_options options{};
  options.constant_memory = LXW_TRUE;
  QByteArray folder = state_->scratch.path().toUtf8();
  options.tmpdir = folder.data();
  state_->book = workbook_new_opt(state_->file.fileName().toUtf8(), &options);
  if (state_->book == nullptr) requireWritten(LXW_ERROR_MEMORY_MALLOC_FAILED);
  state_->paper = settings.get(setting::paper);
  state_->currency = currency;
  const auto printable = [](QString text) {
    return text.replace(QRegularExpression("[\\x00-\\x1f]"), " ").toUtf8();
  };
  QByteArray title = printable(projectTitle(settings));
  QByteArray author = printable(authorOf(settings));
  lxw_doc_properties properties{};
  properties.title = title.data();
  properties.author = author.data();
  workbook_set_properties(state_->book, &properties);
}

Workbook::~Workbook() {
  if (state_->book == nullptr) return;
  // Only closing it lets go of its sheets' temporary files, but that needs a sheet.
  if (state_->sheet != nullptr) {
    workbook_close(state_->book);
  } else {
    lxw_workbook_free(state_->book);
  }
}

void Workbook::addSheet(const QString& name, const std::vector<WorkbookColumn>& columns) {
  constexpr int letterPaper = 1;
  constexpr int a4Paper = 9;
  errno = 0;
  lxw_worksheet* sheet = workbook_add_worksheet(state_->book, name.toUtf8());
  if (sheet == nullptr) state_->refuseCutOff();
  state_->sheet = sheet;
  state_->row = 0;
  state_->formWidths.clear();
  state_->columns = static_cast<lxw_col_t>(columns.size());
  worksheet_set_paper(sheet, state_->paper == Paper::A4 ? a4Paper : letterPaper);
  worksheet_set_landscape(sheet);
  worksheet_fit_to_pages(sheet, 1, 0);
  for (lxw_col_t i = 0; i < state_->columns; ++i)
    worksheet_set_column(sheet, i, i, columns[i].characters, nullptr);
  if (columns.front().title.isEmpty()) {
    worksheet_gridlines(sheet, LXW_HIDE_ALL_GRIDLINES);
    return;
  }
  for (lxw_col_t i = 0; i < state_->columns; ++i) {
    lxw_format* header = workbook_add_format(state_->book);
    format_set_bold(header);
    format_set_font_color(header, LXW_COLOR_WHITE);
    format_set_bg_color(header, 0x25324a);
    if (columns[i].holdsNumbers) {
      format_set_align(header, LXW_ALIGN_RIGHT);
      format_set_indent(header, 2);  // clear of the filter's button
    }
    requireWritten(worksheet_write_string(sheet, 0, i, columns[i].title.toUtf8(), header));
  }
  worksheet_freeze_panes(sheet, 1, 0);
  worksheet_repeat_rows(sheet, 0, 0);
  state_->row = 1;
  ++state_->filledRows;
}

void Workbook::addForm(const QString& name, const std::vector<int>& charactersOfColumns) {
  constexpr int widestUpright = 150;
  std::vector<WorkbookColumn> columns;
  columns.reserve(charactersOfColumns.size());
  for (const int characters : charactersOfColumns) columns.push_back({{}, characters});
  addSheet(name, columns);
  state_->formWidths = charactersOfColumns;
  if (std::reduce(charactersOfColumns.begin(), charactersOfColumns.end()) <= widestUpright)
    worksheet_set_portrait(state_->sheet);
  worksheet_set_margins(state_->sheet, 0.4, 0.4, 0.6, 0.7);
  worksheet_set_footer(state_->sheet, "&R&P / &N");
}

void Workbook::addLogo(const QByteArray& png) {
  constexpr int sizeAt = 16;  // in a PNG's first chunk
  constexpr double usualDotsPerMetre = 96 / 0.0254;
  const auto numberAt = [&](qsizetype at) {
    return at + 4 > png.size() ? 1.0
                               : std::max(1.0, 1.0 * qFromBigEndian<quint32>(&png.data()[at]));
  };
  // A spreadsheet sizes a picture by the resolution that it states.
  const qsizetype stated = png.indexOf("pHYs");
  const double density = stated < 0 ? 1 : numberAt(stated + 4) / usualDotsPerMetre;
  lxw_image_options options{};
  options.object_position = LXW_OBJECT_MOVE_DONT_SIZE;
  options.x_scale = options.y_scale =
      density * std::min(200 / numberAt(sizeAt), 64 / numberAt(sizeAt + 4));
  errno = 0;
  requireWritten(worksheet_insert_image_buffer_opt(
      state_->sheet, state_->row, 0, reinterpret_cast<const unsigned char*>(png.data()),
      static_cast<std::size_t>(png.size()), &options));
}

void Workbook::freezeRowsSoFar() {
  worksheet_freeze_panes(state_->sheet, state_->row, 0);
}

void Workbook::addRow(const std::vector<WorkbookCell>& cells, RowLook look) {
  constexpr int longestCell = 8000;
  const lxw_row_t row = state_->row++;
  const bool isForm = !state_->formWidths.empty();
  if (isForm && !cells.empty())
    worksheet_set_row(state_->sheet, row, heightOfRow(cells, look, state_->formWidths), nullptr);
  if (look == RowLook::Heading) worksheet_repeat_rows(state_->sheet, row, row);
  state_->filledRows += cells.empty() ? 0 : 1;
  state_->cells += countOf(cells);
  errno = 0;
  lxw_col_t column = 0;
  for (const WorkbookCell& cell : cells) {
    const auto* text = std::get_if<QString>(&cell.content);
    lxw_format* format = state_->formatFor(CellLook::of(cell, look, isForm));
    const auto last = static_cast<lxw_col_t>(column + cell.span - 1);
    if (last > column)
      requireWritten(worksheet_merge_range(state_->sheet, row, column, row, last, "", format));
    if (text != nullptr) {
      requireWritten(worksheet_write_string(state_->sheet, row, column,
                                            text->left(longestCell).toUtf8(), format));
    } else if (const auto* number = std::get_if<double>(&cell.content)) {
      requireWritten(worksheet_write_number(state_->sheet, row, column, *number, format));
    } else if (const auto* formula = std::get_if<Formula>(&cell.content)) {
      const QByteArray code = formula->text.toUtf8();
      requireWritten(formula->value ? worksheet_write_formula_num(state_->sheet, row, column, code,
                                                                  format, *formula->value)
                                    : worksheet_write_formula_str(state_->sheet, row, column, code,
                                                                  format, formula->words.toUtf8()));
    } else {
      requireWritten(worksheet_write_blank(state_->sheet, row, column, format));
    }
    column = static_cast<lxw_col_t>(last + 1);
  }
}

void Workbook::addFilter() {
  worksheet_autofilter(state_->sheet, 0, 0, state_->row - 1, state_->columns - 1);
}

int Workbook::nextRow() const {
  return static_cast<int>(state_->row) + 1;
}

QByteArray Workbook::finish() {
  QFile& file = state_->file;
  errno = 0;
  const lxw_error error = workbook_close(std::exchange(state_->book, nullptr));
  requireRoom();
  if (error != LXW_NO_ERROR || !isWholeWorkbook(file.fileName(), state_->filledRows))
    state_->refuseCutOff();
  QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  if (bytes.size() != file.size()) refuseWorkbook(0, file.errorString());
  return bytes;
}

}  // namespace weft
