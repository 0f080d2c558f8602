#pragma once

#include <functional>

#include "model/design/project.h"
#include "model/physical/bom/inventory.h"

/// An offer to the customer, as one value for the window, the PDF, the workbook and JSON. It holds
/// selling prices only. Its texts are in the language of the thread that builds it.
namespace weft {

struct QuoteLine {
  QString key;     ///< the same for the same goods, in every phase and revision
  QString number;  ///< as in "2.7"
  QString code;    ///< to order it by; empty for a stand-in and for a line of the user's own
  QString description;
  qint64 quantity = 0;
  std::optional<Money> unitPrice;
  bool isEstimate = false;
  bool isStandIn = false;
  bool isSpare = false;
  bool isOwn = false;  ///< a line of the user's own
  bool isHardware = false;
  std::optional<int> leadWeeks;

  [[nodiscard]] std::optional<Money> amount() const;
};

struct QuoteSum {
  Money net;        ///< of the lines that have a price
  Money estimated;  ///< the part of it that rests on estimates
  int pricedLines = 0;
  int unpricedLines = 0;

  void add(const QuoteLine& line);
  QuoteSum& operator+=(const QuoteSum& other);
  /// Empty where no line has a price.
  [[nodiscard]] std::optional<Money> amount() const;
};

struct QuoteGroup : QuoteSum {
  int number = 0;  ///< counted through the whole quote
  QString title;
  std::vector<QuoteLine> lines;
};

struct QuotePhase : QuoteSum {
  int number = 1;
  int gpus = 0;  ///< that the cluster has once it is built
  bool isInTotal = true;
  std::vector<QuoteGroup> groups;
};

struct QuoteTotals : QuoteSum {
  Money tax;
  Money gross;
};

/// Another variant, with the same phases and servers in its total.
struct QuoteAlternative : QuoteSum {
  QString variant;
};

/// A line that differs from the quote that was sent. An added one has no `before`.
struct QuoteChange {
  std::optional<SentLine> before;
  std::optional<SentLine> after;

  [[nodiscard]] const SentLine& line() const { return after ? *after : before.value(); }
  /// To the net total. Empty if a price is missing or the currency has changed.
  [[nodiscard]] std::optional<Money> effect() const;
};

struct QuoteRevision {
  SentQuote previous;
  std::vector<QuoteChange> changes;
  bool changesTerms = false;
};

struct Party {
  QString name;
  QString address;
};

struct Quote {
  QString number;
  int revision = 0;
  bool isSent = false;  ///< just as it stands
  QDate date;
  QDate validUntil;
  Party seller;
  Party buyer;
  QByteArray logoPng;
  QString subject;
  QString variant;  ///< empty where the project has only one
  Currency currency;
  double taxRate = 0;
  QString taxName;
  QString payment;
  QString delivery;
  QStringList terms;
  bool holdsServers = false;
  bool hasDesignErrors = false;  ///< in a phase of the total, or in an alternative

  std::vector<QuotePhase> phases;
  QuoteGroup optionalLines;
  std::vector<QuoteAlternative> alternatives;
  QuoteTotals totals;
  std::optional<QuoteRevision> revised;

  /// The number, with the revision if there is one.
  [[nodiscard]] QString reference() const;
  /// As in "VAT 19%".
  [[nodiscard]] QString taxLabel() const;
  /// Whether the total covers more than the first phase.
  [[nodiscard]] bool holdsSeveralPhases() const {
    return phases.size() > 1 && phases.back().isInTotal;
  }
  /// Those of the phases in the total.
  [[nodiscard]] std::vector<const QuoteLine*> linesInTotal() const;
};

/// A variant's inventory, for a caller that has it already.
using KnownInventory = std::function<const Inventory&(int variant)>;

/// Throws Cancelled and InputError; NotApplicable for a design without parts.
Quote buildQuote(const Project& project, int variant, const CancelToken& cancel = {},
                 const KnownInventory& known = {}, QDate today = QDate::currentDate());

/// What the alternative costs more than the quote, before tax.
std::optional<Money> differenceOf(const QuoteAlternative& alternative, const Quote& quote);

/// Exact, with half of the currency's least unit rounded up.
Money taxOn(Money net, double rate);

}  // namespace weft
