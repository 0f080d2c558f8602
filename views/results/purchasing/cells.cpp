#include "views/results/purchasing/cells.h"

#include "model/core/tr.h"

namespace weft {
namespace {

Value markedIfEstimate(const Value& value, bool isEstimate) {
  return isEstimate ? value.shownAs("≈ " + value.text()) : value;
}

}  // namespace

Cell moneyCell(const std::optional<Money>& money, bool isEstimate) {
  if (!money) return {Value::in(Unit::ExactMoney, {}).shownAs(Tr::tr("no price")), Tone::Bad};
  return markedIfEstimate(Value::exact(*money), isEstimate);
}

Cell powerCell(Watts power, bool isEstimate) {
  return power > Watts() ? markedIfEstimate(power, isEstimate) : Value(power).shownAs({});
}

Cell blankIfUnknown(const Value& value) {
  return value.isKnown() ? value : Value::in(Unit::Number, {}).shownAs({});
}

Cell codeCell(const BomLine& line) {
  return line.ordering() == Ordering::Orderable ? Cell(line.partNumber)
                                                : Cell(orderingTitle(line.ordering()), Tone::Muted);
}

QString codeSourceText(const QString& source) {
  return Tr::tr("Ordering code: %1.").arg(source.isEmpty() ? Tr::tr("no source given") : source);
}

QString priceSourceText(const QString& source, bool isEstimate) {
  return (isEstimate ? Tr::tr("Price, an estimate: %1.") : Tr::tr("Price: %1.")).arg(source);
}

QString powerSourceText(const QString& source, bool isEstimate) {
  return (isEstimate ? Tr::tr("Power, an estimate: %1.") : Tr::tr("Power: %1.")).arg(source);
}

}  // namespace weft
