#include "model/editing/code_text.h"

#include <QStringList>

#include "model/core/error.h"
#include "model/core/tr.h"

namespace weft {

QString codesText(const std::vector<OrderingCode>& codes) {
  QStringList entries;
  for (const OrderingCode& form : codes) {
    QStringList words{form.code};
    if (!form.alias.isEmpty()) words << '=' + form.alias;
    if (form.length) words << QString::number(form.length->value()) + 'm';
    if (form.airflow) words << nameOf(*form.airflow);
    if (form.supply) words << nameOf(*form.supply);
    entries << words.join(' ');
  }
  return entries.join("; ");
}

std::vector<OrderingCode> parseCodes(const QString& text) {
  std::vector<OrderingCode> codes;
  for (const QString& entry : text.split(';')) {
    QStringList words = entry.simplified().split(' ', Qt::SkipEmptyParts);
    if (words.isEmpty()) continue;
    OrderingCode& form = codes.emplace_back(OrderingCode{.code = words.takeFirst()});
    for (const QString& word : words) {
      const double metres = word.endsWith('m') ? word.chopped(1).toDouble() : 0;
      if (word.startsWith('=')) {
        form.alias = word.mid(1);
      } else if (metres > 0) {
        form.length = Metres(metres);
      } else if (const auto airflow = enumFromName<Airflow>(word)) {
        form.airflow = airflow;
      } else if (const auto supply = enumFromName<Supply>(word)) {
        form.supply = supply;
      } else {
        throw InputError(Tr::tr("\"%1\" after the code %2 is no length such as 3m, nor one of %3. "
                                "Put a semicolon between codes.")
                             .arg(word.left(60), form.code.left(60),
                                  (allNames<Airflow>() + allNames<Supply>()).join(", ")));
      }
    }
  }
  return codes;
}

}  // namespace weft
