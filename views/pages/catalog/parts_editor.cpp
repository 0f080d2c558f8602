#include <QDialog>
#include <QLineEdit>

#include "model/core/error.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/tr.h"
#include "model/core/typed_numbers.h"
#include "model/editing/part_editing.h"
#include "model/physical/bom/bom.h"
#include "views/pages/catalog/buying_prices.h"
#include "views/pages/catalog/catalog_dialogs.h"
#include "views/results/purchasing/catalog_results.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/field_form.h"
#include "views/widgets/file_preview.h"
#include "views/widgets/picker.h"
#include "views/widgets/results_page.h"

namespace weft {
namespace {

/// Every change goes to the project at once, as a step of its history.
class PartsEditor : public QDialog {
 public:
  PartsEditor(Document& document, QWidget* parent, const QString& partId)
      : QDialog(parent), document_(document) {
    setWindowTitle(Tr::tr("Parts editor"));
    resize(1040, 640);
    setLook(search_, "search");
    search_->setObjectName("part-search");
    search_->setPlaceholderText(Tr::tr("Search by name, kind or ports…"));
    connect(search_, &QLineEdit::textChanged, this, [this] { listParts(); });
    connect(&document, &Document::changed, this, [this] { listParts(); });
    connect(&document, &Document::viewChanged, this, [this] {
      edit(QString(id_));
      listParts();
    });
    table_->setObjectName("parts");
    table_->setEmptyText(Tr::tr("No part matches."));
    table_->onChosen = [this](int key) { edit(listed_.at(key)); };
    auto* left = new QVBoxLayout;
    left->addWidget(search_);
    left->addWidget(table_, 1);
    auto* side = new QWidget;
    side->setFixedWidth(340);
    side->setLayout(side_);
    side_->setContentsMargins(0, 0, 0, 0);
    auto* body = new QHBoxLayout;
    body->setSpacing(14);
    body->addLayout(left, 1);
    body->addWidget(side);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(body, 1);
    layout->addLayout(makeButtons());
    edit(catalog().find(partId) != nullptr ? partId : catalog().ofKind(PartKind::Switch).at(0)->id);
    listParts();
  }

 private:
  [[nodiscard]] const Catalog& catalog() const { return document_.scenario().catalog; }

  QLayout* makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& title,
                         const std::function<void()>& action, const char* look = "") {
      QPushButton* button = makeButton(
          title,
          [this, title, action] {
            try {
              action();
            } catch (const InputError& error) {
              showError(this, title, error.message());
            }
          },
          look);
      button->setObjectName(name);
      button->setAutoDefault(false);
      row->addWidget(button);
    };
    add("part-copy", Tr::tr("New from this one"), [this] { copy(); });
    add("part-import", Tr::tr("Import…"), [this] {
      const QString path =
          askOpenPath(this, Tr::tr("Import parts"),
                      Tr::tr("NetBox device types and catalog files (*.yaml *.yml *.json)"));
      const QString id = path.isEmpty() ? QString() : importPartsFile(document_, this, path);
      if (!id.isEmpty()) showNew(id);
    });
    add("part-remove", Tr::tr("Remove"), [this] {
      document_.editProject(Tr::tr("Remove part"), [id = id_](Project& project, int& /*variant*/) {
        removePart(project, id);
      });
    });
    row->addWidget(
        makeLabel(Tr::tr("≈ marks an estimate. Changes belong to this project, and can be undone."),
                  "small"),
        1);
    row->addWidget(makeBuyingToggle(document_));
    add(
        "part-close", Tr::tr("Close"), [this] { accept(); }, "primary");
    return row;
  }

  void copy() {
    const Part part = copyOfPart(catalog().at(id_), catalog());
    document_.edit(Tr::tr("Add part"), [&](Scenario& scenario) { storePart(scenario, part); });
    showNew(part.id);
  }

  void showNew(const QString& id) {
    edit(id);
    search_->clear();
    listParts();
    table_->scrollToTop();
  }

  void listParts() {
    if (catalog().find(id_) == nullptr) edit(catalog().all().back()->id);
    std::vector<const Part*> parts = catalog().all();
    std::ranges::stable_sort(parts, {}, [](const Part* part) {
      return std::pair(Catalog::shipped().find(part->id) != nullptr, part->kind);
    });
    std::erase_if(parts, [this](const Part* part) {
      const QStringList words{part->id, part->name(), kindTitle(part->kind), part->portSummary()};
      return !hasEveryWord(words.join(' '), search_->text());
    });
    listed_.clear();
    for (const Part* part : parts) listed_ << part->id;
    table_->setTable(partTable(parts, false, !hidesListPrices(document_)));
    table_->markRows([this](int key) { return listed_[key] == id_; });
    showSources();
  }

  [[nodiscard]] Field formField(const PartField& spec) {
    Field field{.name = spec.key, .label = spec.label};
    field.read = [this, id = id_, spec]() -> QString {
      const QString text =
          catalog().find(id) != nullptr ? fieldText(catalog().at(id), spec.key) : QString();
      if (spec.type == FieldType::Number && !text.isEmpty()) return localNumber(text.toDouble());
      return text.isEmpty() && spec.type == FieldType::YesNo ? "no" : text;
    };
    field.write = [this, id = id_, key = spec.key, type = spec.type](const QString& typed) {
      const QString text = type == FieldType::Number ? plainNumbers(typed) : typed;
      document_.edit(Tr::tr("Edit part"), [&](Scenario& scenario) {
        storePart(scenario, withField(scenario.catalog.at(id), scenario.catalog, key, text));
      });
    };
    std::vector<Choice> choices;
    for (const QString& value : spec.choices)
      choices.push_back({value, catalog().find(value) != nullptr ? catalog().at(value).name()
                                                                 : choiceTitle(value)});
    if (!choices.empty()) field.choices = [choices] { return choices; };
    return field;
  }

  void edit(const QString& id) {
    id_ = id;
    if (form_ != nullptr) form_->retire();
    clearLayout(side_);
    form_ = new FieldForm;
    const Part& part = catalog().at(id);
    form_->addHeading(kindTitle(part.kind));
    for (const PartField& spec : fieldsOf(part, catalog())) {
      if (!spec.key.contains("price") || !hidesListPrices(document_)) form_->add(formField(spec));
    }
    sources_ = makeParagraph({}, "small");
    form_->addWide(sources_);
    side_->addWidget(makeScrolling(form_));
    showSources();
  }

  void showSources() {
    sources_->setText(partFacts(catalog().at(id_), !hidesListPrices(document_)).join('\n'));
  }

  Document& document_;
  QLineEdit* search_ = new QLineEdit;
  TableView* table_ = new TableView(Tr::tr("Parts"));
  QVBoxLayout* side_ = new QVBoxLayout;
  FieldForm* form_ = nullptr;
  QLabel* sources_ = nullptr;
  QStringList listed_;
  QString id_;
};

}  // namespace

void showPartsEditor(Document& document, QWidget* parent, const QString& partId) {
  PartsEditor(document, parent, partId).exec();
}

QString importPartsFile(Document& document, QWidget* parent, const QString& path) {
  const auto choices =
      previewFile(parent, Tr::tr("Import parts"),
                  [path, before = document.scenario()](const FileReading& reading) {
                    Scenario tried = before;
                    return importParts(tried, path, reading).front();
                  });
  if (!choices) return {};
  document.edit(Tr::tr("Import parts"),
                [&](Scenario& scenario) { importParts(scenario, path, FileReading(*choices)); });
  return document.scenario().catalog.all().back()->id;
}

}  // namespace weft
