#pragma once

#include <deque>
#include <vector>

#include <QString>

namespace weft {

struct YamlNode {
  int line = 0;
  bool isMap = false;
  QString text;                           ///< of a scalar
  std::vector<const YamlNode*> children;  ///< of a map, keys and values in turn
  qint64 expandedSize = 1;                ///< in nodes, were its aliases written out

  /// Follows merge keys. An empty node if there is none.
  [[nodiscard]] const YamlNode& operator[](QStringView key) const;
  /// Of a map, with merged ones first.
  [[nodiscard]] std::vector<std::pair<const YamlNode*, const YamlNode*>> entries() const;
};

/// A YAML document that is safe to walk: its depth, and its size with aliases written out, are
/// bounded.
class YamlTree {
 public:
  enum class Documents { First, All };

  /// Throws InputError.
  YamlTree(const QString& text, const QString& origin, Documents wanted = Documents::First);
  [[nodiscard]] const std::vector<const YamlNode*>& documents() const { return documents_; }
  [[nodiscard]] const YamlNode& root() const { return nodes_.front(); }

 private:
  std::deque<YamlNode> nodes_;
  std::vector<const YamlNode*> documents_;
};

}  // namespace weft
