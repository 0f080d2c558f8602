#include "model/io/writers/workbook.h"

#include <xlsxwriter.h>

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/writers/names.h"

namespace weft {
namespace {

void requireWritten(lxw_error error) {
  if (error != LXW_NO_ERROR)
    throw InputError(Tr::tr("Cannot make the workbook: %1").arg(lxw_strerror(error)));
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
  QByteArray moneyPattern;
  std::map<std::tuple<NumberFormat, bool, RowLook>, lxw_format*> formats;

  lxw_format* formatFor(NumberFormat number, bool isText, RowLook look) {
    lxw_format*& format = formats[{number, isText, look}];
    if (format != nullptr) return format;
    format = workbook_add_format(book);
    const std::array<const char*, 5> patterns{"General", "#,##0", "#,##0.0",
                                              moneyPattern.constData(), "0.0%"};
    format_set_num_format(format, isText ? "@" : patterns[static_cast<int>(number)]);
    if (look != RowLook::Plain) format_set_bold(format);
    if (look == RowLook::Strong) format_set_bg_color(format, 0xe7edfc);
    if (look == RowLook::Title) format_set_font_size(format, 16);
    return format;
  }
};

Workbook::Workbook(const Settings& settings, Currency currency)
    : state_(std::make_unique<State>()) {
  lxw_workbook_options options{};
  options.constant_memory = LXW_TRUE;
  if (!state_->scratch.isValid()) requireWritten(LXW_ERROR_CREATING_TMPFILE);
  QByteArray folder = state_->scratch.path().toUtf8();
  options.tmpdir = folder.data();
  state_->book = workbook_new_opt(state_->file.fileName().toUtf8(), &options);
  if (state_->book == nullptr) requireWritten(LXW_ERROR_MEMORY_MALLOC_FAILED);
  state_->paper = settings.get(setting::paper);
  state_->moneyPattern =
      currency == Currency() ? "\"$\"#,##0.00" : '"' + currency.code().toLatin1() + " \"#,##0.00";
  const auto printable = [](QString text) {
    return text.replace(QRegularExpression("[\\x00-\\x1f]"), " ").toUtf8();
  };
  QByteArray title = printable(projectTitle(settings));
  QByteArray author = printable(settings.get(setting::author));
  lxw_doc_properties properties{};
  properties.title = title.data();
  properties.author = author.data();
  workbook_set_properties(state_->book, &properties);
}

Workbook::~Workbook() {
  // Only closing it lets go of its temporary files.
  if (state_->book != nullptr) workbook_close(state_->book);
}

void Workbook::addSheet(const QString& name, const std::vector<WorkbookColumn>& columns) {
  constexpr int letterPaper = 1;
  constexpr int a4Paper = 9;
  lxw_worksheet* sheet = workbook_add_worksheet(state_->book, name.toUtf8());
  if (sheet == nullptr) requireWritten(LXW_ERROR_CREATING_TMPFILE);
  state_->sheet = sheet;
  state_->row = 0;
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
}

void Workbook::addRow(const std::vector<WorkbookCell>& cells, RowLook look) {
  constexpr int longestCell = 8000;
  const lxw_row_t row = state_->row++;
  lxw_col_t column = 0;
  for (const WorkbookCell& cell : cells) {
    const auto* text = std::get_if<QString>(&cell.content);
    lxw_format* format = state_->formatFor(cell.format, text != nullptr, look);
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
                                                                  format, ""));
    } else {
      requireWritten(worksheet_write_blank(state_->sheet, row, column, format));
    }
    ++column;
  }
}

void Workbook::addFilter() {
  worksheet_autofilter(state_->sheet, 0, 0, state_->row - 1, state_->columns - 1);
}

int Workbook::nextRow() const {
  return static_cast<int>(state_->row) + 1;
}

QByteArray Workbook::finish() {
  requireWritten(workbook_close(std::exchange(state_->book, nullptr)));
  if (!state_->file.open(QIODevice::ReadOnly)) requireWritten(LXW_ERROR_READING_TMPFILE);
  return state_->file.readAll();
}

}  // namespace weft
