#pragma once

#include <QUndoStack>

#include "model/design/project.h"
#include "simengine/study/link_values.h"
#include "views/document/evaluator.h"
#include "views/document/selection.h"

namespace weft {

/// Heat that a page puts on the canvas in place of the chosen overlay, such as measured counters.
struct CustomOverlay {
  QString title;
  LinkValues values;  ///< by link of the shown design
  std::function<QString(double)> format;
};

/// How the project is looked at. None of it is stored in the project or can be undone.
struct ViewOptions {
  std::optional<LinkQuantity> overlay = LinkQuantity::Harm;
  std::set<Network> hiddenNetworks;
  bool isPresenting = false;
  bool showsBuyingPrices = false;  ///< asked for; views go by revealsBuying()
  // These refer to the links of the shown design, and are dropped when it changes.
  std::shared_ptr<const CustomOverlay> custom;
  std::vector<int> traced;  ///< links drawn over all others, such as a path or a cycle

  std::vector<Selection> crossedOut;  ///< failed devices and links

  /// Whether list and buying prices, discounts and margin may be on the screen.
  [[nodiscard]] bool revealsBuying() const { return showsBuyingPrices && !isPresenting; }

  bool operator==(const ViewOptions&) const = default;
};

/// The open project with its history, selection and figures. Every view reads from here, and
/// every change goes through edit() or editProject().
class Document : public QObject {
  Q_OBJECT

 public:
  using Edit = std::function<void(Scenario&)>;
  using ProjectEdit = std::function<void(Project&, int& shownVariant)>;

  Document();
  ~Document() override;

  /// Starts over, with an empty history.
  void reset(Project project, const QString& path = {});
  void markSaved(const QString& path);
  [[nodiscard]] const QString& path() const { return path_; }
  [[nodiscard]] QString title() const;

  [[nodiscard]] const Project& project() const { return *state_.project; }
  [[nodiscard]] std::shared_ptr<const Project> snapshot() const { return state_.project; }
  [[nodiscard]] int variant() const { return state_.variant; }
  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const Design& design() const { return scenario_.design; }
  void showVariant(int variant);

  /// One step of the history. An edit that throws InputError changes nothing, and the error goes to
  /// the caller. Successive edits with the same `mergeKey` make one step.
  void edit(const QString& title, const Edit& change, const QString& mergeKey = {});
  void editProject(const QString& title, const ProjectEdit& change, const QString& mergeKey = {});
  void set(const QString& title, const std::vector<Assignment>& assignments);
  /// Runs `action`, and tells the user of an InputError. Returns whether there was none.
  bool attempt(const std::function<void()>& action);
  bool tryEdit(const QString& title, const Edit& change, const QString& mergeKey = {});
  QUndoStack& history() { return history_; }

  [[nodiscard]] Evaluator& evaluator() const { return evaluatorOf(variant()); }
  [[nodiscard]] Evaluator& evaluatorOf(int variant) const { return *evaluators_.at(variant); }
  /// Of the variant as it is now, with the results that have arrived. A task takes a copy.
  [[nodiscard]] const Study& study() const { return evaluator().study(); }
  /// The same, for every variant.
  [[nodiscard]] std::vector<Study> studies() const;
  /// Null until the first inventory has arrived; it may be an edit behind.
  [[nodiscard]] const Inventory* inventory() const { return evaluator().latest().inventory.get(); }

  /// The fabric of the design as it is now. Expands it on the spot if the inventory is behind.
  [[nodiscard]] std::shared_ptr<const Fabric> currentFabric() const;

  [[nodiscard]] const Selection& selection() const { return selection_; }
  void select(Selection selection);
  [[nodiscard]] const ViewOptions& view() const { return view_; }
  void changeView(const std::function<void(ViewOptions&)>& change);

 signals:
  void wasReset();
  void changed();
  void resultsChanged();
  void selectionChanged();
  void viewChanged();
  /// Asks the canvas to come to the front with the selection in sight.
  void revealRequested();
  /// Asks the window to show the page with this PageSpec name.
  void pageRequested(const QString& name);
  void notice(const QString& message, bool isError);

 private:
  class Step;
  struct State {
    std::shared_ptr<const Project> project;
    int variant = 0;
  };

  void restore(State state);

  State state_;
  Scenario scenario_;
  QString path_;
  QUndoStack history_;
  std::vector<std::unique_ptr<Evaluator>> evaluators_;
  Selection selection_;
  ViewOptions view_;
};

}  // namespace weft
