#pragma once

#include "views/document/document.h"
#include "views/widgets/field_form.h"
#include "views/widgets/table_view.h"

namespace weft {

/// All that the user says of a quote: its terms, their own lines, and both parties.
class QuoteForm : public QWidget {
 public:
  explicit QuoteForm(Document& document);

  void refresh();
  /// What stands in the fields that are left to Weft.
  void showDefaults(const QString& number, QDate date);

 private:
  class LongText;

  void addSettings(std::initializer_list<const SettingSpec*> specs);
  void addLongText(const SettingSpec& spec, int lines);
  /// It shows only with the buying prices.
  void addMargin();
  void addOwnLines();
  void addLogoButtons();

  Document& document_;
  FieldForm* form_ = new FieldForm;
  TableView* lines_;
  QPushButton* removeLogo_ = nullptr;
  std::vector<LongText*> longTexts_;
  QStringList lineNames_;
  QMap<const SettingSpec*, QString> defaults_;
};

}  // namespace weft
