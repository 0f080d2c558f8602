#include "views/canvas/node_labels.h"

#include <algorithm>
#include <cmath>

#include "model/core/format.h"
#include "views/style/theme.h"

namespace weft {
namespace {

/// "hall2-node07.example.net" shortens to "hall2-node07", "node07", "N07" and "07".
QStringList shorteningsOf(const QString& name) {
  const QString host = name.section('.', 0, 0);
  qsizetype stem = host.size();
  while (stem > 0 && host[stem - 1].isDigit()) --stem;
  const QString number = host.mid(stem);
  const QString last = host.section('-', -1);
  if (number.isEmpty()) return {name, host, last};
  if (last == number) return {name, host, host.left(1).toUpper() + number, number};
  return {name, host, last, last.left(1).toUpper() + number, number};
}

/// Each word's first letters, and its digits.
QString abbreviated(const QString& stem, int letters) {
  QString tag;
  for (const QString& word : stem.split('-', Qt::SkipEmptyParts)) {
    tag += word.front().toUpper();
    for (int i = 1; i < word.size(); ++i) {
      if (i < letters || word[i].isDigit()) tag += word[i];
    }
  }
  return !tag.isEmpty() && tag.back().isDigit() ? tag + '-' : tag;
}

/// With `moreDigits` more, so that neighbours are named alike.
bool fitsOn(const NodeMark& node, const QString& name, int moreDigits) {
  QString widest = name + QString(moreDigits, '0');
  std::ranges::replace_if(
      widest, [](QChar letter) { return letter.isDigit(); }, QChar('0'));
  return shapedLabel(widest).size().width() <= node.rect.width() * 0.86;
}

}  // namespace

/// Shaping text takes longer than drawing it, and the same names come frame after frame.
const QStaticText& shapedLabel(const QString& text) {
  constexpr int mostKept = 20'000;
  static QHash<QString, QStaticText> shaped;
  if (shaped.size() > mostKept) shaped.clear();
  QStaticText& label = shaped[text];
  if (label.text() != text) {
    label.setTextFormat(Qt::PlainText);
    label.setText(text);
    label.prepare({}, uiFont(11, QFont::Medium));
  }
  return label;
}

NodeLabels::NodeLabels(const Scenario& scenario, const Arrangement& arrangement)
    : given_(scenario) {
  // The compute network's switches get the shortest tags, whatever is in sight.
  for (const bool isFirst : {true, false}) {
    for (const PlacedGroup& placed : arrangement.groups) {
      const Group& group = placed.group;
      if ((group.network == Network::Compute && isSwitch(group.role)) == isFirst)
        tagOf(group.deviceName(0).section('-', 0, -2));
    }
  }
}

QString NodeLabels::tagOf(const QString& stem) {
  constexpr int mostLetters = 4;
  if (const auto known = tagOfStem_.constFind(stem); known != tagOfStem_.cend()) return *known;
  QString tag = abbreviated(stem, 1);
  for (int letters = 2; tags_.contains(tag) && letters <= mostLetters; ++letters)
    tag = abbreviated(stem, letters);
  if (tags_.contains(tag)) tag = stem + '-';
  tags_.insert(tag);
  tagOfStem_.insert(stem, tag);
  return tag;
}

QString NodeLabels::take(const NodeMark& node) {
  const Group& group = node.placed->group;
  const QString name = given_.device(group, node.devices.first);
  const QString stem = name.section('-', 0, -2);
  const QString number = name.section('-', -1);
  const auto digits = [](int value) { return static_cast<int>(std::log10(value)); };
  int moreDigits = 0;
  QStringList names;
  if (name != group.deviceName(node.devices.first)) {
    names = node.devices.count == 1 ? shorteningsOf(name) : QStringList{name + "…"};
  } else if (node.devices.count > 1) {
    const QString range = number + "–" + QString::number(node.devices.end());
    names = {stem + ' ' + range, tagOf(stem) + range};
  } else {
    names = {name, tagOf(stem) + number};
    if (numberedStem_.isEmpty() || numberedStem_ == stem) names << number;
    moreDigits = digits(group.count) - digits(node.devices.first + 1);
  }
  for (const QString& label : names) {
    if (taken_.contains(label) || !fitsOn(node, label, moreDigits)) continue;
    if (label == number) numberedStem_ = stem;
    taken_.insert(label);
    return label;
  }
  // A count names nothing, so it may repeat.
  const QString count = "×" + formatCount(node.devices.count);
  return node.devices.count > 1 && fitsOn(node, count, 0) ? count : QString();
}

}  // namespace weft
