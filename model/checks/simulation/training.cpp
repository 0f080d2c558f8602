#include "model/checks/simulation/training.h"

namespace weft {

Value layoutValue(const ParallelDegrees& degrees) {
  const auto ways = [](int degree) { return Value(QString::number(degree)); };
  std::vector<Value> parts{
      Value::phrase(QT_TRANSLATE_NOOP("Weft", "TP %1"), {ways(degrees.tensor)})};
  if (degrees.context > 1)
    parts.push_back(Value::phrase(QT_TRANSLATE_NOOP("Weft", " × CP %1"), {ways(degrees.context)}));
  parts.push_back(Value::phrase(QT_TRANSLATE_NOOP("Weft", " × PP %1 × DP %2"),
                                {ways(degrees.pipeline), ways(degrees.data)}));
  if (degrees.expert > 1)
    parts.push_back(Value::phrase(QT_TRANSLATE_NOOP("Weft", ", EP %1"), {ways(degrees.expert)}));
  if (degrees.expertTensor > 1)
    parts.push_back(
        Value::phrase(QT_TRANSLATE_NOOP("Weft", ", ETP %1"), {ways(degrees.expertTensor)}));
  return Value::list(std::move(parts), "");
}

}  // namespace weft
