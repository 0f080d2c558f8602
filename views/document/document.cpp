#include "views/document/document.h"

#include <QFileInfo>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "model/editing/apply_settings.h"
#include "model/editing/variants.h"
#include "model/physical/fabric/expand.h"
#include "model/physical/fabric/given_names.h"

namespace weft {

class Document::Step : public QUndoCommand {
 public:
  Step(Document& document, const QString& title, State after, QString mergeKey)
      : QUndoCommand(title),
        document_(document),
        before_(document.state_),
        after_(std::move(after)),
        mergeKey_(std::move(mergeKey)) {}

  void undo() override { document_.restore(before_); }
  void redo() override { document_.restore(after_); }
  [[nodiscard]] int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }
  bool mergeWith(const QUndoCommand* other) override {
    const auto& next = static_cast<const Step&>(*other);
    if (next.mergeKey_ != mergeKey_) return false;
    after_ = next.after_;
    setObsolete(*after_.project == *before_.project);
    return true;
  }

 private:
  Document& document_;
  State before_;
  State after_;
  QString mergeKey_;
};

Document::Document() {
  reset(Project::of(emptyScenario()));
}

Document::~Document() {
  // Clearing the stack in its destructor would call views that are gone.
  history_.disconnect();
}

void Document::reset(Project project, const QString& path) {
  path_ = path;
  evaluators_.clear();
  const int shown = project.baseline;
  selection_ = {};
  restore({std::make_shared<const Project>(std::move(project)), shown});
  history_.clear();
  emit selectionChanged();
  emit wasReset();
}

void Document::markSaved(const QString& path) {
  path_ = path;
  history_.setClean();
  emit changed();
}

QString Document::title() const {
  if (!path_.isEmpty()) return QFileInfo(path_).completeBaseName();
  return scenario_.settings.find(setting::name).value_or(Tr::tr("Untitled"));
}

void Document::showVariant(int variant) {
  if (variant != state_.variant) restore({state_.project, variant});
}

void Document::edit(const QString& title, const Edit& change, const QString& mergeKey) {
  editProject(
      title,
      [&](Project& project, const int& shown) {
        Scenario edited = scenario_;
        change(edited);
        storeAndResize(project, shown, edited);
      },
      mergeKey);
}

void Document::editProject(const QString& title, const ProjectEdit& change,
                           const QString& mergeKey) {
  auto edited = std::make_shared<Project>(project());
  int shown = variant();
  change(*edited, shown);
  if (*edited != project()) history_.push(new Step(*this, title, {edited, shown}, mergeKey));
}

void Document::set(const QString& title, const std::vector<Assignment>& assignments) {
  QStringList lost;
  // A file whose path was typed has had no preview.
  FileReading reading;
  edit(title, [&](Scenario& scenario) {
    lost = applySettings(scenario, assignments, [&] { return reading; });
  });
  lost << reading.account().assumed << reading.account().ignored.mid(0, 1);
  if (!lost.isEmpty()) emit notice(lost.join(' '), false);
}

bool Document::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    emit notice(error.message(), true);
    return false;
  }
  return true;
}

bool Document::tryEdit(const QString& title, const Edit& change, const QString& mergeKey) {
  return attempt([&] { edit(title, change, mergeKey); });
}

std::vector<Study> Document::studies() const {
  std::vector<Study> all;
  all.reserve(evaluators_.size());
  for (const auto& each : evaluators_) all.push_back(each->study());
  return all;
}

std::shared_ptr<const Fabric> Document::currentFabric() const {
  const auto& inventory = evaluator().latest().inventory;
  if (inventory && !evaluator().isInventoryStale()) return {inventory, &inventory->fabric};
  Findings ignored;
  auto fabric = std::make_shared<Fabric>(expand(design(), scenario_.catalog, ignored));
  applyGivenNames(*fabric, scenario_);
  return fabric;
}

void Document::select(Selection selection) {
  if (selection == selection_) return;
  selection_ = std::move(selection);
  changeView([](ViewOptions& view) { view.traced.clear(); });
  emit selectionChanged();
}

void Document::changeView(const std::function<void(ViewOptions&)>& change) {
  const ViewOptions before = view_;
  change(view_);
  if (view_ != before) emit viewChanged();
}

void Document::restore(State state) {
  state_ = std::move(state);
  const Design before = std::move(scenario_.design);
  scenario_ = project().scenario(variant());
  evaluators_.resize(project().variants.size());
  for (int i = 0; i < countOf(evaluators_); ++i) {
    if (!evaluators_[i])
      evaluators_[i] = std::make_unique<Evaluator>([this] { emit resultsChanged(); });
    evaluators_[i]->update(i == variant() ? scenario_ : project().scenario(i));
  }

  Selection kept = selection_;
  std::erase_if(kept.items, [this](const ItemId& id) {
    return design().group(id) == nullptr && design().bundle(id) == nullptr &&
           !scenario_.layout.notes.contains(id);
  });
  const bool isOtherDesign = design() != before;
  if (isOtherDesign || kept.items.empty()) kept.member.reset();
  // Views must have read the new design before they hear of anything else.
  const bool isOtherSelection = std::exchange(selection_, kept) != kept;
  const bool losesOverlay = isOtherDesign && (view_.custom || !view_.traced.empty());
  if (losesOverlay) {
    view_.custom.reset();
    view_.traced.clear();
  }
  emit changed();
  if (isOtherSelection) emit selectionChanged();
  if (losesOverlay) emit viewChanged();
  emit resultsChanged();
}

}  // namespace weft
