#include "model/core/format.h"
#include "model/core/language.h"
#include "model/core/tr.h"
#include "model/quote/revisions.h"
#include "model/quote/typed_prices.h"
#include "model/quote/wording.h"
#include "views/document/extensions.h"
#include "views/pages/quote/quote_form.h"
#include "views/pages/report/export_run.h"
#include "views/pages/report/page_preview.h"
#include "views/report/quote/quote_documents.h"
#include "views/report/quote/quote_pages.h"
#include "views/widgets/results_page.h"

namespace weft {
namespace {

/// The form on the left, and on the right the very pages that the PDF has.
class QuotePage : public ResultsPage {
 public:
  explicit QuotePage(Document& shown) : ResultsPage(shown), form_(new QuoteForm(shown)) {
    total_->setObjectName("quote-total");
    state_->setObjectName("quote-state");
    points_->setObjectName("quote-points");
    form_->setFixedWidth(350);
    auto* figures = new QVBoxLayout;
    figures->setSpacing(0);
    figures->addWidget(total_);
    figures->addWidget(state_);
    auto* bar = new QHBoxLayout;
    bar->addLayout(figures, 1);
    addButton(*bar, "quote-sent", Tr::tr("Mark as sent"), [this] { markSent(); });
    addButton(*bar, "quote-workbook", Tr::tr("Workbook…"), [this] { save("quote-xlsx"); });
    addButton(*bar, "quote-pdf", Tr::tr("PDF…"), [this] { save("quote"); });
    setLook(buttons_.back(), "primary");
    buttons_.front()->setToolTip(
        plainToolTip(Tr::tr("Mark the quote as sent. The next one lists what changed since.")));
    auto* right = new QVBoxLayout;
    right->addLayout(bar);
    right->addWidget(points_);
    right->addWidget(makeScrolling(preview_), 1);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(14);
    layout->addWidget(form_);
    layout->addLayout(right, 1);
  }

 private:
  struct Made {
    Quote quote;
    std::vector<Drawing> sheets;
  };

  void addButton(QHBoxLayout& bar, const char* name, const QString& title,
                 const std::function<void()>& action) {
    QPushButton* button = makeButton(title, [this, action] { document().attempt(action); });
    button->setObjectName(name);
    bar.addWidget(buttons_.emplace_back(button));
  }

  void save(const QString& format) {
    askAndExport(document(), this, {&report::documentFormatFor({}, format)});
  }

  void markSent() {
    if (!quote_) return;
    const Quote quote = *quote_;
    document().editProject(Tr::tr("Mark as sent"),
                           [&](Project& project, int& /*variant*/) { markAsSent(project, quote); });
  }

  void refresh() override {
    form_->refresh();
    form_->setVisible(!document().view().isPresenting);
    points_->setVisible(!document().view().isPresenting && !points_->text().isEmpty());
    const std::pair now(document().snapshot(), document().variant());
    if (std::exchange(shown_, now) == now) return;
    quote_.reset();
    testing_.cancel();
    total_->setEnabled(false);
    state_->setText(Tr::tr("Working out the quote…"));
    buttons_.front()->setEnabled(false);
    preview_->markStale();
    task_.start(
        [source = sourceOf(document(), Audience::Customer)](const CancelToken& cancel) {
          const LanguageScope scope(source.language());
          Made made{report::quoteOf(source.cancelledBy(cancel))};
          made.sheets = report::quotePages(made.quote, source.settings().get(setting::paper));
          return made;
        },
        [this](Made made) { present(std::move(made)); },
        [this](const QString& message) {
          total_->clear();
          state_->setText(message);
          points_->clear();
          preview_->setSheets({});
          for (QPushButton* button : buttons_) button->setEnabled(false);
        });
  }

  void present(Made made) {
    const Quote& quote = quote_.emplace(std::move(made.quote));
    preview_->setSheets(std::move(made.sheets));
    total_->setEnabled(true);
    total_->setText(quote.totals.amount() ? formatMoneyExact(quote.totals.gross)
                                          : Tr::tr("no price"));
    state_->setText(QStringList{
        totalTitle(quote), quote.reference(),
        quote.isSent ? Tr::tr("sent on %1").arg(formatDay(quote.date)) : Tr::tr("not yet sent")}
                        .join(" · "));
    showPoints(warningsAboutPrices(document().scenario()) + openPointsOf(quote));
    testing_.start(
        [quote, source = sourceOf(document(), Audience::Customer)](const CancelToken& cancel) {
          return report::pointsBeforeSending(quote, source.cancelledBy(cancel));
        },
        [this](const QStringList& points) { showPoints(points); });
    for (QPushButton* button : buttons_) button->setEnabled(true);
    buttons_.front()->setEnabled(!quote.isSent);
    form_->showDefaults(quote.number, quote.date);
    refresh();
  }

  void showPoints(const QStringList& points) {
    points_->setText(points.join("  ·  "));
    points_->setVisible(!document().view().isPresenting && !points.isEmpty());
  }

  QuoteForm* form_;
  QLabel* total_ = makeLabel({}, "headline");
  ElidedLabel* state_ = new ElidedLabel("small");
  QLabel* points_ = makeParagraph({}, "warning");
  PagePreview* preview_ = new PagePreview;
  std::vector<QPushButton*> buttons_;  ///< "Mark as sent" first
  std::pair<std::shared_ptr<const Project>, int> shown_;
  std::optional<Quote> quote_;  ///< empty while it is out of date
  LatestTask task_;
  LatestTask testing_;  ///< apart, so that the pages need not wait for the tests
};

const Extension<PageSpec> quotePage({"quote", QT_TRANSLATE_NOOP("Weft", "Quote"), 330,
                                     [](Document& document) -> QWidget* {
                                       return new QuotePage(document);
                                     }});

}  // namespace
}  // namespace weft
