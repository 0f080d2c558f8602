#include "views/shell/page_list.h"

#include <array>
#include <limits>

#include <QButtonGroup>

#include "model/core/tr.h"
#include "views/style/icons.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

struct PageGroup {
  const char* title;
  int leastWidthForPanel;  ///< of the window
};

constexpr int widerThanAny = std::numeric_limits<int>::max();
constexpr std::array pageGroups{PageGroup{QT_TRANSLATE_NOOP("Weft", "Design"), 0},
                                PageGroup{QT_TRANSLATE_NOOP("Weft", "Performance"), 1440},
                                PageGroup{QT_TRANSLATE_NOOP("Weft", "Cost"), widerThanAny},
                                PageGroup{QT_TRANSLATE_NOOP("Weft", "Decide"), widerThanAny},
                                PageGroup{QT_TRANSLATE_NOOP("Weft", "Installed"), 0}};

const PageGroup& groupOfPage(const PageSpec& page) {
  return pageGroups.at(std::clamp<std::size_t>(page.position / 100, 1, pageGroups.size()) - 1);
}

}  // namespace

std::vector<PageSpec> allPages() {
  std::vector<PageSpec> pages{{"topology", QT_TRANSLATE_NOOP("Weft", "Topology"), 100, nullptr}};
  pages.insert(pages.end(), Extension<PageSpec>::all().begin(), Extension<PageSpec>::all().end());
  return pages;
}

bool needsWidth(const PageSpec& page, int windowWidth) {
  return windowWidth < groupOfPage(page).leastWidthForPanel;
}

PageList::PageList(Document& document)
    : fold_(makeButton(
          {}, [this] { setFolded(chosenFold.emplace(!isFolded_)); }, "page")) {
  setObjectName("pageList");
  setLook(this, "rail");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(6, 0, 6, 6);
  column->setSpacing(1);
  auto* exclusive = new QButtonGroup(this);
  const PageGroup* group = nullptr;
  for (const PageSpec& page : allPages()) {
    if (std::exchange(group, &groupOfPage(page)) != &groupOfPage(page)) {
      headings_.push_back({makeLabel({}, "pageGroup"), Tr::tr(group->title).toUpper()});
      column->addWidget(headings_.back().label);
    }
    QPushButton* button = makeButton(
        {}, [&document, page] { emit document.pageRequested(page.name); }, "page");
    button->setObjectName(QString("page-") + page.name);
    button->setAccessibleName(Tr::tr(page.title));
    button->setIcon(iconNamed(page.name));
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    exclusive->addButton(button);
    column->addWidget(buttons_.emplace_back(button));
  }
  column->addStretch();
  fold_->setObjectName("foldPages");
  fold_->setAccessibleName(Tr::tr("Show or hide the names of the pages"));
  fold_->setToolTip(fold_->accessibleName());
  fold_->setFocusPolicy(Qt::TabFocus);
  column->addWidget(fold_);
  setFolded(false);
}

void PageList::markPage(const QString& name) {
  findChild<QPushButton*>("page-" + name)->setChecked(true);
}

void PageList::setFolded(bool folds) {
  isFolded_ = folds;
  for (QPushButton* button : buttons_) {
    button->setText(folds ? QString() : ' ' + button->accessibleName());
    button->setToolTip(folds ? button->accessibleName() : QString());
  }
  for (const Heading& heading : headings_) {
    heading.label->setText(folds ? QString() : heading.title);
    heading.label->setMinimumHeight(folds ? 8 : 20);
    heading.label->setMaximumHeight(folds ? 14 : 36);
  }
  fold_->setIcon(iconNamed(folds ? "right" : "left"));
  setFixedWidth(folds ? 47 : 124);
}

}  // namespace weft
