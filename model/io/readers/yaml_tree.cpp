#include "model/io/readers/yaml_tree.h"

#include <span>
#include <yaml.h>

#include <QScopeGuard>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/readers/readers.h"

namespace weft {
namespace {

constexpr int mostNodesFromAliases = 5'000'000;

QByteArray yamlName(const yaml_char_t* name) {
  return reinterpret_cast<const char*>(name);
}

class YamlBuilder {
 public:
  YamlBuilder(std::deque<YamlNode>& nodes, const QString& origin)
      : nodes_(nodes), origin_(origin) {}

  void take(const yaml_event_t& event) {
    line_ = static_cast<int>(event.start_mark.line) + 1;
    if (event.type == YAML_SCALAR_EVENT) addScalar(event);
    if (event.type == YAML_ALIAS_EVENT) addAlias(yamlName(event.data.alias.anchor));
    if (event.type == YAML_SEQUENCE_START_EVENT) open(event.data.sequence_start.anchor);
    if (event.type == YAML_MAPPING_START_EVENT) open(event.data.mapping_start.anchor).isMap = true;
    if (event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT) close();
  }

 private:
  struct OpenNode {
    YamlNode* node = nullptr;
    QByteArray anchor;
    int height = 0;
  };

  void addScalar(const yaml_event_t& event) {
    const auto& scalar = event.data.scalar;
    YamlNode& node = open(scalar.anchor);
    node.text = QString::fromUtf8(reinterpret_cast<const char*>(scalar.value),
                                  static_cast<qsizetype>(scalar.length))
                    .trimmed();
    const bool isNull = node.text == u"~" || node.text.compare(u"null", Qt::CaseInsensitive) == 0;
    if (isNull && scalar.style == YAML_PLAIN_SCALAR_STYLE) node.text.clear();
    node.expandedSize += node.text.size() / 64;
    close();
  }

  void addAlias(const QByteArray& anchor) {
    const auto [node, height] = anchors_.value(anchor);
    if (node == nullptr) {
      failAtLine(origin_, line_, Tr::tr("an alias refers to no node that ends before it."));
    }
    fromAliases_ += node->expandedSize;
    if (fromAliases_ > mostNodesFromAliases) {
      failAtLine(origin_, line_,
                 Tr::tr("aliases expand to more than the limit of %1 items.")
                     .arg(formatCount(mostNodesFromAliases)));
    }
    requireShallow(height);
    attach(node, height);
  }

  void requireShallow(int height) const {
    if (height + countOf(open_) <= limit::fileNesting) return;
    failAtLine(origin_, line_,
               Tr::tr("nested deeper than the limit of %1.").arg(limit::fileNesting));
  }

  YamlNode& open(const yaml_char_t* anchor) {
    requireShallow(0);
    open_.push_back({&nodes_.emplace_back(YamlNode{line_}), yamlName(anchor)});
    return nodes_.back();
  }
  void close() {
    const OpenNode done = std::move(open_.back());
    open_.pop_back();
    if (!done.anchor.isEmpty()) anchors_[done.anchor] = {done.node, done.height};
    attach(done.node, done.height);
  }
  void attach(const YamlNode* child, int height) {
    if (open_.empty()) return;
    open_.back().node->children.push_back(child);
    open_.back().node->expandedSize += child->expandedSize;
    open_.back().height = std::max(open_.back().height, height + 1);
  }

  std::deque<YamlNode>& nodes_;
  const QString& origin_;
  int line_ = 0;
  std::vector<OpenNode> open_;
  QHash<QByteArray, std::pair<const YamlNode*, int>> anchors_;
  qint64 fromAliases_ = 0;
};

[[noreturn]] void failAsNoYaml(const yaml_parser_t& parser, const QByteArray& bytes,
                               const QString& origin) {
  // A character that YAML forbids is found before lines are counted.
  const auto line = parser.error == YAML_READER_ERROR
                        ? bytes.left(static_cast<qsizetype>(parser.problem_offset)).count('\n')
                        : static_cast<qsizetype>(parser.problem_mark.line);
  const QString row = QString::fromUtf8(bytes).section(u'\n', line, line);
  if (row.left(static_cast<qsizetype>(parser.problem_mark.column) + 1).trimmed().isEmpty() &&
      row.contains(u'\t')) {
    failAtLine(origin, static_cast<int>(line) + 1,
               Tr::tr("the line is indented with a tab, and YAML takes only spaces."));
  }
  failAtLine(origin, static_cast<int>(line) + 1,
             Tr::tr("this is not valid YAML (%1).").arg(QString::fromUtf8(parser.problem)));
}

}  // namespace

const YamlNode& YamlNode::operator[](QStringView key) const {
  static const YamlNode absent;
  bool merges = false;
  for (int i = countOf(children) - 2; isMap && i >= 0; i -= 2) {
    if (children[i]->text == key) return *children[i + 1];
    merges = merges || children[i]->text == u"<<";
  }
  if (!merges) return absent;
  const YamlNode* found = &absent;
  for (const auto& [name, value] : entries()) {
    if (name->text == key) found = value;
  }
  return *found;
}

std::vector<std::pair<const YamlNode*, const YamlNode*>> YamlNode::entries() const {
  std::vector<std::pair<const YamlNode*, const YamlNode*>> all;
  if (!isMap) return all;
  all.reserve(children.size() / 2);
  // Of several merged maps the first counts, so it comes last.
  for (int i = countOf(children) - 2; i >= 0; i -= 2) {
    if (children[i]->text != u"<<") continue;
    const YamlNode* const& value = children[i + 1];
    const auto sources = value->isMap ? std::span(&value, 1) : std::span(value->children);
    for (int source = countOf(sources) - 1; source >= 0; --source)
      std::ranges::copy(sources[source]->entries(), std::back_inserter(all));
  }
  for (int i = 0; i + 1 < countOf(children); i += 2) {
    if (children[i]->text != u"<<") all.emplace_back(children[i], children[i + 1]);
  }
  return all;
}

YamlTree::YamlTree(const QString& text, const QString& origin, Documents wanted) {
  const QByteArray bytes = text.toUtf8();
  yaml_parser_t parser;
  if (yaml_parser_initialize(&parser) == 0) throw std::bad_alloc();
  const auto closeParser = qScopeGuard([&] { yaml_parser_delete(&parser); });
  yaml_parser_set_input_string(&parser, reinterpret_cast<const yaml_char_t*>(bytes.constData()),
                               bytes.size());
  YamlBuilder builder(nodes_, origin);
  std::size_t start = 0;
  for (bool isDone = false; !isDone;) {
    yaml_event_t event;
    if (yaml_parser_parse(&parser, &event) == 0) failAsNoYaml(parser, bytes, origin);
    const auto freeEvent = qScopeGuard([&] { yaml_event_delete(&event); });
    builder.take(event);
    const bool endsDocument = event.type == YAML_DOCUMENT_END_EVENT;
    if (endsDocument && start < nodes_.size()) documents_.push_back(&nodes_[start]);
    if (endsDocument) start = nodes_.size();
    isDone = (endsDocument && wanted == Documents::First) || event.type == YAML_STREAM_END_EVENT;
  }
  if (nodes_.empty()) nodes_.emplace_back();
}

}  // namespace weft
