#include "model/import/readers/yaml_tree.h"

#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/import/readers/readers.h"
#include "model/units/format.h"

namespace weft {
namespace {

constexpr int mostNodesFromAliases = 5'000'000;

[[noreturn]] void failAsTooDeep(const QString& origin, int line) {
  failAtLine(origin, line, Tr::tr("nested deeper than the limit of %1.").arg(limit::fileNesting));
}

class YamlBuilder : public YAML::EventHandler {
 public:
  YamlBuilder(std::deque<YamlNode>& nodes, const QString& origin)
      : nodes_(nodes), origin_(origin) {}

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    open(mark, anchor);
    close();
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) {
      failAtLine(origin_, mark.line + 1, Tr::tr("an alias refers to the node that holds it."));
    }
    const auto [node, height] = found->second;
    fromAliases_ += node->expandedSize;
    if (fromAliases_ > mostNodesFromAliases) {
      failAtLine(origin_, mark.line + 1,
                 Tr::tr("aliases expand to more than the limit of %1 items.")
                     .arg(formatCount(mostNodesFromAliases)));
    }
    if (height + countOf(open_) > limit::fileNesting) failAsTooDeep(origin_, mark.line + 1);
    attach(node, height);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    YamlNode& node = open(mark, anchor);
    node.text = QString::fromStdString(value).trimmed();
    node.expandedSize += node.text.size() / 64;
    close();
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, anchor).isMap = true;
  }
  void OnMapEnd() override { close(); }

 private:
  struct OpenNode {
    YamlNode* node = nullptr;
    YAML::anchor_t anchor = 0;
    int height = 0;
  };

  YamlNode& open(const YAML::Mark& mark, YAML::anchor_t anchor) {
    if (countOf(open_) > limit::fileNesting) failAsTooDeep(origin_, mark.line + 1);
    open_.push_back({&nodes_.emplace_back(YamlNode{mark.line + 1}), anchor});
    return nodes_.back();
  }
  void close() {
    const OpenNode done = open_.back();
    open_.pop_back();
    if (done.anchor != YAML::NullAnchor) anchors_[done.anchor] = {done.node, done.height};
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
  std::vector<OpenNode> open_;
  std::map<YAML::anchor_t, std::pair<const YamlNode*, int>> anchors_;
  qint64 fromAliases_ = 0;
};

/// yaml-cpp scans a run of opening brackets to its end before it reports the first of them.
void refuseRunsOfBrackets(const QString& text, const QString& origin) {
  int line = 1;
  int depth = 0;
  for (const QChar c : text) {
    line += c == u'\n' ? 1 : 0;
    if (c == u']' || c == u'}') depth = std::max(0, depth - 1);
    // Generous, since brackets in comments and strings are counted too.
    if ((c == u'[' || c == u'{') && ++depth > 100 * limit::fileNesting) failAsTooDeep(origin, line);
  }
}

}  // namespace

const YamlNode& YamlNode::operator[](QStringView key) const {
  static const YamlNode absent;
  const YamlNode* found = &absent;
  for (const auto& [name, value] : entries()) {
    if (name->text == key) found = value;
  }
  return *found;
}

std::vector<std::pair<const YamlNode*, const YamlNode*>> YamlNode::entries() const {
  std::vector<std::pair<const YamlNode*, const YamlNode*>> own;
  for (std::size_t i = 0; isMap && i + 1 < children.size(); i += 2) {
    const YamlNode* value = children[i + 1];
    if (children[i]->text != u"<<") {
      own.emplace_back(children[i], value);
      continue;
    }
    for (const YamlNode* source : value->isMap ? std::vector{value} : value->children) {
      const auto merged = source->entries();
      own.insert(own.begin(), merged.begin(), merged.end());
    }
  }
  return own;
}

YamlTree::YamlTree(const QString& text, const QString& origin) {
  refuseRunsOfBrackets(text, origin);
  std::istringstream stream(text.toStdString());
  YamlBuilder builder(nodes_, origin);
  try {
    YAML::Parser(stream).HandleNextDocument(builder);
  } catch (const YAML::Exception& error) {
    failAtLine(origin, error.mark.line + 1,
               Tr::tr("this is not valid YAML (%1).").arg(QString::fromStdString(error.msg)));
  }
  if (nodes_.empty()) nodes_.emplace_back();
}

}  // namespace weft
