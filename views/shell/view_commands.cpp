#include <QAction>
#include <QRegularExpression>
#include <QSettings>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/physical/fabric/given_names.h"
#include "views/document/extensions.h"
#include "views/shell/main_window.h"
#include "views/shell/workbench.h"
#include "views/style/theme.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/picker.h"

namespace weft {
namespace {

void zoomCanvas(QWidget* window, double factor) {
  Canvas& canvas = shellOf(window).canvas();
  canvas.moveViewport([&](Viewport& view) { view.zoom(factor, canvas.rect().center()); });
}

void findDevice(Document& document, QWidget* window) {
  pick(window, Tr::tr("Find a device by name"), [&document](const QString& query) {
    std::vector<Pick> picks;
    const auto offer = [&](const Group& group, const QString& name, std::optional<int> ordinal) {
      picks.push_back({name, document.scenario().catalog.at(group.part).name(),
                       [&document, id = group.id, ordinal] {
                         document.select({{id}, ordinal});
                         emit document.revealRequested();
                       }});
    };
    // "leaf 12", "leaf-12" and "l12" all mean the twelfth device of a group with such a name.
    const auto parts = QRegularExpression(R"(^(.*?)[-\s]*(\d{1,7})$)").match(query);
    const int number = parts.captured(2).toInt();
    const GivenNameLookup given(document.scenario());
    const auto isExact = [&](const QString& name) {
      return name.compare(query, Qt::CaseInsensitive) == 0;
    };
    constexpr int mostPartialMatches = 200;
    for (const Group& group : document.design().groups) {
      if (group.name.contains(query, Qt::CaseInsensitive)) offer(group, group.name, {});
      const auto isRenamed = [&](int ordinal) {
        return given.device(group, ordinal) != group.deviceName(ordinal);
      };
      if (number >= 1 && number <= group.count && !isRenamed(number - 1) &&
          group.name.contains(parts.captured(1), Qt::CaseInsensitive))
        offer(group, group.deviceName(number - 1), number - 1);
      if (query.isEmpty() || !given.covers(group)) continue;
      for (int ordinal = 0; ordinal < group.count; ++ordinal) {
        const QString name = given.device(group, ordinal);
        const bool matches =
            isExact(name) || (countOf(picks) < mostPartialMatches && hasEveryWord(name, query));
        if (matches && isRenamed(ordinal)) offer(group, name, ordinal);
      }
    }
    std::ranges::stable_sort(picks, {}, [&](const Pick& one) {
      return std::pair(!isExact(one.title),
                       !one.title.startsWith(query.left(1), Qt::CaseInsensitive));
    });
    return picks;
  });
}

void collectCommands(const QList<QAction*>& actions, const QString& prefix,
                     std::vector<Pick>& picks) {
  for (QAction* action : actions) {
    if (action->menu() != nullptr) {
      collectCommands(action->menu()->actions(), action->iconText() + ": ", picks);
    } else if (action->isEnabled() && !action->isSeparator()) {
      picks.push_back({prefix + action->iconText(),
                       action->shortcut().toString(QKeySequence::NativeText),
                       [action] { action->trigger(); }});
    }
  }
}

void showCommandPalette(Document& document, QWidget* window) {
  std::vector<Pick> all;
  collectCommands(shellOf(window).menus().actions(), {}, all);
  const auto addPage = [&](const QString& name, const QString& title) {
    all.push_back({Tr::tr("Go to: %1").arg(title), {}, [&document, name] {
                     emit document.pageRequested(name);
                   }});
  };
  for (const PageSpec& page : allPages()) addPage(page.name, Tr::tr(page.title));
  pick(window, Tr::tr("Type a command"), [all](const QString& query) {
    std::vector<Pick> picks = all;
    std::erase_if(picks, [&](const Pick& one) { return !hasEveryWord(one.title, query); });
    return picks;
  });
}

void switchTheme(Document& document, QWidget* /*window*/) {
  applyTheme(theme().isDark ? Theme::light() : Theme::dark());
  QSettings().setValue("dark", theme().isDark);
  emit document.viewChanged();
  emit document.resultsChanged();
}

void chooseLanguage(Document& /*document*/, QWidget* window) {
  const QStringList locales{"en_US", "zh_CN", QString()};
  const int answer =
      askQuestion(window, Tr::tr("Which language should Weft use?"),
                  Tr::tr("The window and the reports change the next time you start Weft."),
                  {"English", "简体中文", Tr::tr("The system's"), Tr::tr("Cancel")});
  if (answer < locales.size()) QSettings().setValue("language", locales[answer]);
}

void togglePresenting(Document& document, QWidget* window) {
  const bool begins = !document.view().isPresenting;
  document.changeView([begins](ViewOptions& view) {
    view.isPresenting = begins;
    view.showsBuyingPrices = false;
  });
  if (!begins) return;
  document.select({});
  // The tools are out of sight, so a click must do no more than point.
  if (auto* select = window->findChild<QAction*>("select"); !select->isChecked()) select->trigger();
  shellOf(window).showPage("topology")->setFocus();
  shellOf(window).canvas().moveViewport(&Viewport::fit);
}

void toggleFold(FoldSplitter& splitter) {
  splitter.setFolded(!splitter.isFolded());
}

const std::array<Extension<CommandSpec>, 12> viewCommands{{
    {{"language", QT_TRANSLATE_NOOP("Weft", "Language…"), Menu::View, 130, chooseLanguage}},
    {{"find", QT_TRANSLATE_NOOP("Weft", "Find a device…"), Menu::Edit, 210, findDevice, "Ctrl+F"}},
    {{"zoomIn", QT_TRANSLATE_NOOP("Weft", "Zoom in"), Menu::View, 0,
      [](Document&, QWidget* window) { zoomCanvas(window, 1.5); }, "Ctrl++; Ctrl+="}},
    {{"zoomOut", QT_TRANSLATE_NOOP("Weft", "Zoom out"), Menu::View, 10,
      [](Document&, QWidget* window) { zoomCanvas(window, 1 / 1.5); }, "Ctrl+-"}},
    {{"fit", QT_TRANSLATE_NOOP("Weft", "Fit the design"), Menu::View, 20,
      [](Document&, QWidget* window) { shellOf(window).canvas().moveViewport(&Viewport::fit); },
      "Ctrl+0"}},
    {{"dark", QT_TRANSLATE_NOOP("Weft", "Dark theme"), Menu::View, 100, switchTheme, "", nullptr,
      [](const Document&) { return theme().isDark; }}},
    {{"present", QT_TRANSLATE_NOOP("Weft", "Present"), Menu::View, 110, togglePresenting, "F9",
      nullptr, [](const Document& document) { return document.view().isPresenting; }}},
    {{"addPart", QT_TRANSLATE_NOOP("Weft", "Add a part…"), Menu::Design, 0,
      [](Document&, QWidget* window) {
        shellOf(window).showPage("topology");
        shellOf(window).workbench().canvasCard().offerParts();
      },
      "P", [](const Document& document) { return !document.view().isPresenting; }}},
    {{"foldSide", QT_TRANSLATE_NOOP("Weft", "Fold or show the side panel"), Menu::View, 112,
      [](Document&, QWidget* window) { toggleFold(shellOf(window).workbench().side()); }, "F7"}},
    {{"foldBottom", QT_TRANSLATE_NOOP("Weft", "Fold or show the charts"), Menu::View, 114,
      [](Document&, QWidget* window) { toggleFold(shellOf(window).workbench().bottom()); }, "F8"}},
    {{"resetLayout", QT_TRANSLATE_NOOP("Weft", "Reset the panels"), Menu::View, 120,
      [](Document&, QWidget* window) { shellOf(window).resetLayout(); }}},
    {{"commands", QT_TRANSLATE_NOOP("Weft", "Command palette…"), Menu::Help, 0, showCommandPalette,
      "Ctrl+K; Ctrl+Shift+P"}},
}};

}  // namespace
}  // namespace weft
