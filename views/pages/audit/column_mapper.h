#pragma once

#include "model/io/import/import.h"
#include "views/widgets/basics.h"
#include "views/widgets/table_view.h"

namespace weft {

/// A sheet's first rows, and a choice of column for each field of a cable.
class ColumnMapper : public QWidget {
 public:
  ColumnMapper(std::shared_ptr<const TopologyFile> file, std::function<void()> onChanged);
  [[nodiscard]] const ColumnMapping& mapping() const { return mapping_; }

 private:
  void refresh();

  std::shared_ptr<const TopologyFile> file_;
  ColumnMapping mapping_;
  std::vector<ChoiceBox*> fields_;
  ChoiceBox* header_ = new ChoiceBox;
  TableView* preview_;
};

}  // namespace weft
