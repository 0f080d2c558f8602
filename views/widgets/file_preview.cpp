#include "views/widgets/file_preview.h"

#include <QDialog>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/sheets/remembered_choices.h"
#include "model/io/sheets/text_file.h"
#include "views/results/account_results.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

constexpr int mostPreviewedRows = 120;

void fillLabelledBox(QWidget* row, const QString& title, ChoiceBox* box, int width) {
  auto* layout = new QHBoxLayout(row);
  layout->setContentsMargins({});
  layout->addWidget(makeLabel(title, "muted"));
  layout->addWidget(box);
  box->setAccessibleName(title);
  box->setFixedWidth(width);
  row->hide();
}

QLabel* makePreviewCell(const QString& text, const char* look = "") {
  auto* label = new ElidedLabel(look);
  label->setText(text);
  return label;
}

QGridLayout* addPreviewGrid(QVBoxLayout* body, const QStringList& headings) {
  auto* holder = new QWidget;
  auto* grid = new QGridLayout(holder);
  grid->setContentsMargins(0, 6, 0, 0);
  grid->setVerticalSpacing(3);
  for (int i = 0; i < countOf(headings); ++i) {
    grid->addWidget(makeLabel(headings[i], "heading"), 0, i);
    grid->setColumnStretch(i, i < 3 ? 2 : 1);
  }
  body->addWidget(holder);
  return grid;
}

}  // namespace

FilePreview::FilePreview(std::function<void()> onChanged, Catalog catalog)
    : onChanged_(std::move(onChanged)), catalog_(std::move(catalog)) {
  title_->setObjectName("preview-title");
  encoding_->setObjectName("preview-encoding");
  encoding_->addItem(Tr::tr("Detect"), QString());
  for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252", "windows-1250",
                           "windows-1251", "GB18030", "Big5", "Shift_JIS", "EUC-KR"})
    encoding_->addItem(name, QString(name));
  connect(encoding_, &QComboBox::activated, this, [this](int index) {
    choices_.encoding = encoding_->itemData(index).toString();
    onChanged_();
  });
  connect(header_, &QComboBox::activated, this, [this](int index) {
    choices_ = {.encoding = choices_.encoding,
                .parts = choices_.parts,
                .header = shown_.account().firstRows.at(index).first};
    onChanged_();
  });
  fillLabelledBox(headerRow_, Tr::tr("Header"), header_, 230);
  fillLabelledBox(encodingRow_, Tr::tr("Encoding"), encoding_, 130);
  auto* top = new QHBoxLayout;
  top->addWidget(title_, 1);
  top->addWidget(headerRow_);
  top->addWidget(encodingRow_);
  auto* content = new QWidget;
  body_ = new QVBoxLayout(content);
  body_->setContentsMargins(0, 0, 6, 0);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(top);
  layout->addWidget(makeScrolling(content), 1);
  layout->addWidget(status_);
}

void FilePreview::setChoices(ReadChoices choices) {
  recalls_ = choices == ReadChoices();
  choices_ = std::move(choices);
}

void FilePreview::remember() {
  try {
    rememberChoices(shown_);
  } catch (const InputError& error) {
    showError(this, Tr::tr("The choices hold for this file only"), error.message());
  }
}

void FilePreview::run(std::function<Delivery(const FileReading&, const CancelToken&)> work) {
  const FileReading reading(choices_, recalls_ ? rememberedChoices() : RememberedChoices());
  status_->start(
      Tr::tr("Reading the file…"),
      [this, reading, read = std::move(work)](const CancelToken& cancel) -> Delivery {
        try {
          return read(reading, cancel);
        } catch (const InputError& error) {
          return [this, message = error.message()] { status_->showMessage(message, false, true); };
        }
      },
      [this, reading](const Delivery& deliver) {
        shown_ = reading;
        recalls_ &= choices_ == reading.choices();
        choices_ = reading.choices();
        showAccount();
        deliver();
      });
}

void FilePreview::showAccount() {
  const Account& account = shown_.account();
  title_->setText(accountTitle(account));
  encoding_->setCurrentIndex(encoding_->findData(choices_.encoding));
  encodingRow_->setVisible(!account.encoding.isEmpty() || account.format.isEmpty());
  showHeaders(account);
  clearLayout(body_);
  Account told = account;
  if (mostIgnored_ == 0) told.ignored.clear();
  if (mostIgnored_ == 0) told.moreIgnored = 0;
  if (const QStringList remarks = accountRemarks(told, mostIgnored_); !remarks.isEmpty()) {
    QLabel* label = makeParagraph(remarks.join(u'\n'), "notice");
    label->setObjectName("preview-remarks");
    body_->addWidget(label);
  }
  if (!account.parts.empty()) {
    QGridLayout* grid = addPreviewGrid(
        body_, {Tr::tr("Name in the file"), Tr::tr("Description"), Tr::tr("Taken as"), {}});
    for (int i = 0; i < std::min(countOf(account.parts), mostPreviewedRows); ++i)
      addPart(*grid, account.parts[i]);
  }
  if (!account.columns.empty()) {
    QGridLayout* grid = addPreviewGrid(
        body_, {Tr::tr("Column"), Tr::tr("First value"), Tr::tr("Read as"), Tr::tr("Unit")});
    for (int i = 0; i < std::min(countOf(account.columns), mostPreviewedRows); ++i)
      addColumn(*grid, account, i);
  }
  if (std::max(countOf(account.columns), countOf(account.parts)) > mostPreviewedRows)
    body_->addWidget(makeParagraph(Tr::tr("Only the first %1 are shown.").arg(mostPreviewedRows)));
  body_->addStretch();
}

void FilePreview::showHeaders(const Account& account) {
  header_->clear();
  for (const auto& [place, text] : account.firstRows) {
    const QString sheet = place.sheet.isEmpty() ? QString() : place.sheet + ": ";
    header_->addItem(sheet + (place.line == 0
                                  ? Tr::tr("no header")
                                  : Tr::tr("line %1: %2").arg(QString::number(place.line), text)));
    if (place == account.header) header_->setCurrentIndex(header_->count() - 1);
  }
  headerRow_->setVisible(header_->count() > 0);
}

void FilePreview::chooseMeaning(const QString& column, const QString& before,
                                const QString& field) {
  if (field == before) return;
  choices_.ignoredColumns.removeAll(column);
  if (!before.isEmpty() && choices_.columns.value(before) == column)
    choices_.columns.remove(before);
  if (field.isEmpty()) {
    choices_.ignoredColumns << column;
  } else {
    choices_.columns.insert(field, column);
  }
  onChanged_();
}

void FilePreview::addColumn(QGridLayout& grid, const Account& account, int column) {
  const ReadColumn& read = account.columns[column];
  const int row = grid.rowCount();
  const QString title = columnTitle(account, column);
  grid.addWidget(makePreviewCell(title), row, 0);
  grid.addWidget(makePreviewCell(read.sample, "muted"), row, 1);
  const auto field = std::ranges::find(account.fields, read.field, &ReadField::key);
  if (account.fields.empty() || (field == account.fields.end() && !read.meaning.isEmpty())) {
    grid.addWidget(read.meaning.isEmpty() ? makePreviewCell(Tr::tr("Not used"), "muted")
                                          : makePreviewCell(read.meaning),
                   row, 2);
  } else {
    auto* meaning = new ChoiceBox;
    meaning->setObjectName(QString("meaning-%1").arg(column + 1));
    meaning->setAccessibleName(title);
    meaning->addItem(Tr::tr("Not used"), QString());
    for (const ReadField& one : account.fields) meaning->addItem(one.title, one.key);
    meaning->setCurrentIndex(std::max(0, meaning->findData(read.field)));
    const bool isNamed =
        !plainName(read.heading).isEmpty() && read.heading.toInt() == 0 &&
        std::ranges::count(account.columns, read.heading, &ReadColumn::heading) == 1;
    connect(meaning, &QComboBox::activated, this,
            [this, meaning, before = read.field,
             name = isNamed ? read.heading : QString::number(column + 1)](int index) {
              chooseMeaning(name, before, meaning->itemData(index).toString());
            });
    grid.addWidget(meaning, row, 2);
  }
  if (field == account.fields.end() || field->units.isEmpty()) {
    grid.addWidget(makePreviewCell(read.unit, "muted"), row, 3);
    return;
  }
  auto* unit = new ChoiceBox;
  unit->setObjectName("unit-" + read.field);
  unit->setAccessibleName(Tr::tr("Unit"));
  unit->addItem(Tr::tr("As written"), QString());
  for (const QString& one : field->units) unit->addItem(one, one);
  unit->setCurrentIndex(std::max(0, unit->findData(read.unit)));
  connect(unit, &QComboBox::activated, this, [this, unit, key = read.field](int index) {
    choices_.units.remove(key);
    if (index > 0) choices_.units.insert(key, unit->itemData(index).toString());
    onChanged_();
  });
  grid.addWidget(unit, row, 3);
}

void FilePreview::addPart(QGridLayout& grid, const ReadPart& part) {
  const int row = grid.rowCount();
  auto* match = new ChoiceBox;
  match->setObjectName("match-" + part.name);
  match->setAccessibleName(part.name);
  const bool isGuessed = !part.choice.isEmpty() && !choices_.parts.contains(part.name);
  if (!isGuessed) match->addItem(Tr::tr("Left out"), QString());
  match->addItem(Tr::tr("A line of my own"), QString(ReadChoices::ownLine));
  std::vector<const Part*> parts = catalog_.all();
  std::ranges::sort(parts, {}, &Part::name);
  for (const Part* one : parts) match->addItem(one->name(), one->id);
  match->setCurrentIndex(std::max(0, match->findData(part.choice)));
  connect(match, &QComboBox::activated, this, [this, match, name = part.name](int index) {
    const QString choice = match->itemData(index).toString();
    choices_.parts.remove(name);
    if (!choice.isEmpty()) choices_.parts.insert(name, choice);
    onChanged_();
  });
  grid.addWidget(makePreviewCell(part.name), row, 0);
  grid.addWidget(makePreviewCell(part.description, "muted"), row, 1);
  grid.addWidget(match, row, 2, 1, 2);
}

std::optional<ReadChoices> previewFile(QWidget* parent, const QString& title, PreviewedRead read,
                                       const std::optional<ReadChoices>& earlier) {
  QDialog dialog(parent);
  dialog.setWindowTitle(title);
  dialog.resize(820, 480);
  QLabel* summary = makeParagraph({}, "title");
  summary->setObjectName("preview-summary");
  QPushButton* take = makeButton(
      Tr::tr("Take the file"), [&] { dialog.accept(); }, "primary");
  take->setObjectName("preview-take");
  FilePreview* preview = nullptr;
  const auto readAgain = [&] {
    take->setEnabled(false);
    summary->clear();
    preview->start(
        [read](const FileReading& reading, const CancelToken& /*cancel*/) { return read(reading); },
        [summary, take](const QString& result) {
          summary->setText(result);
          take->setEnabled(true);
        });
  };
  preview = new FilePreview(readAgain);
  preview->setChoices(earlier.value_or(ReadChoices()));
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(summary, 1);
  buttons->addWidget(makeButton(Tr::tr("Cancel"), [&] { dialog.reject(); }));
  buttons->addWidget(take);
  take->setDefault(true);
  auto* layout = new QVBoxLayout(&dialog);
  layout->addWidget(preview, 1);
  layout->addLayout(buttons);
  readAgain();
  if (dialog.exec() != QDialog::Accepted) return std::nullopt;
  preview->remember();
  return preview->choices();
}

}  // namespace weft
