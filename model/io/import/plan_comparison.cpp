#include "model/io/import/plan_comparison.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// For each built device, its index among the expected ones, or an index past them.
std::vector<int> matchDevices(const CablePlan& expected, const CablePlan& built,
                              QStringList& notes) {
  using Tier = std::pair<Network, Role>;
  const auto tierOfDevice = [](const PlanDevice& device) {
    return Tier(*device.network, *device.role);
  };
  QHash<QString, int> byName;
  std::map<Tier, std::array<std::vector<int>, 2>> unnamedTiers;
  for (int i = 0; i < countOf(expected.devices); ++i) {
    byName.insert(expected.devices[i].name.toCaseFolded(), i);
    unnamedTiers[tierOfDevice(expected.devices[i])][0].push_back(i);
  }
  std::vector<int> matches;
  for (int i = 0; i < countOf(built.devices); ++i) {
    matches.push_back(
        byName.value(built.devices[i].name.toCaseFolded(), countOf(expected.devices) + i));
    unnamedTiers[tierOfDevice(built.devices[i])][1].push_back(i);
  }
  for (int i = 0; i < countOf(built.devices); ++i) {
    if (matches[i] >= countOf(expected.devices)) continue;
    unnamedTiers.erase(tierOfDevice(built.devices[i]));
    unnamedTiers.erase(tierOfDevice(expected.devices[matches[i]]));
  }
  for (auto& [tier, sides] : unnamedTiers) {
    if (sides[0].empty() || sides[1].empty()) continue;
    const auto sortByName = [](std::vector<int>& devices, const CablePlan& plan) {
      std::ranges::stable_sort(devices, naturallyBefore,
                               [&](int i) { return QStringView(plan.devices[i].name); });
    };
    sortByName(sides[0], expected);
    sortByName(sides[1], built);
    for (int i = 0; i < std::min(countOf(sides[0]), countOf(sides[1])); ++i)
      matches[sides[1][i]] = sides[0][i];
    notes << Tr::tr("%1 (%2) have other names, and are paired in order: %3 is taken to be %4.")
                 .arg(roleTitle(tier.second), networkTitle(tier.first),
                      built.devices[sides[1][0]].name, expected.devices[sides[0][0]].name);
  }
  return matches;
}

class LinkMatcher {
 public:
  using Key = std::pair<CableEnd, CableEnd>;

  LinkMatcher(const CablePlan& expected, const CablePlan& built, const std::vector<int>& matches)
      : partners_(built.cables.size(), -1), isTaken_(expected.cables.size()) {
    for (const PlanCable& cable : expected.cables) {
      expected_.push_back({{cable.lower.device, cable.lower.port.toCaseFolded()},
                           {cable.upper.device, cable.upper.port.toCaseFolded()}});
    }
    for (const PlanCable& cable : built.cables) {
      built_.push_back({{matches[cable.lower.device], cable.lower.port.toCaseFolded()},
                        {matches[cable.upper.device], cable.upper.port.toCaseFolded()}});
    }
  }

  /// Pairs those of the remaining links that have the same key. Gives the built ones among them.
  std::vector<int> pairBy(const std::function<Key(Key)>& keyOf) {
    QHash<Key, QList<int>> waiting;
    for (int i = 0; i < countOf(expected_); ++i) {
      if (!isTaken_[i]) waiting[keyOf(expected_[i])] << i;
    }
    std::vector<int> paired;
    for (int i = 0; i < countOf(built_); ++i) {
      const auto found = partners_[i] < 0 ? waiting.find(keyOf(built_[i])) : waiting.end();
      if (found == waiting.end() || found->isEmpty()) continue;
      partners_[i] = found->takeFirst();
      isTaken_[partners_[i]] = true;
      paired.push_back(i);
    }
    return paired;
  }

  [[nodiscard]] int partnerOf(int builtCable) const { return partners_[builtCable]; }
  [[nodiscard]] bool isTaken(int expectedCable) const { return isTaken_[expectedCable]; }

 private:
  std::vector<Key> expected_;
  std::vector<Key> built_;
  std::vector<int> partners_;
  std::vector<bool> isTaken_;
};

LinkMatcher::Key byPorts(const LinkMatcher::Key& key) {
  return key.first.device < key.second.device ? key : LinkMatcher::Key(key.second, key.first);
}

/// The design with its ports named by position, if more of the built links are named so.
CablePlan namedAsBuilt(const CablePlan& design, const CablePlan& built,
                       const std::vector<int>& matches) {
  CablePlan byPosition = design;
  for (PlanCable& cable : byPosition.cables) {
    if (cable.positions[0].isEmpty()) return design;
    cable.lower.port = cable.positions[0];
    cable.upper.port = cable.positions[1];
  }
  const auto inPlace = [&](const CablePlan& plan) {
    return LinkMatcher(plan, built, matches).pairBy(byPorts).size();
  };
  return inPlace(byPosition) > inPlace(design) ? byPosition : design;
}

QString describeLink(const CablePlan& plan, const PlanCable& cable) {
  const QString ends = plan.nameOfEnd(cable.lower) + " – " + plan.nameOfEnd(cable.upper);
  return cable.isRateGuessed ? ends : ends + ", " + formatPortRate(*cable.rate);
}

}  // namespace

QString linkChangeTitle(LinkChange change) {
  switch (change) {
    case LinkChange::Missing:
      return Tr::tr("Missing");
    case LinkChange::Extra:
      return Tr::tr("Extra");
    case LinkChange::Moved:
      return Tr::tr("Moved");
    case LinkChange::Speed:
      return Tr::tr("Other speed");
  }
  return {};
}

QString PlanComparison::summary() const {
  if (differences.empty())
    return Tr::tr("All %1 links are as expected.").arg(formatCount(sameLinks));
  const auto count = [&](LinkChange change) {
    return formatCount(std::ranges::count(differences, change, &LinkDifference::change));
  };
  return Tr::tr("Links: %1 as expected, %2 missing, %3 extra, %4 moved, %5 at another speed.")
      .arg(formatCount(sameLinks), count(LinkChange::Missing), count(LinkChange::Extra),
           count(LinkChange::Moved), count(LinkChange::Speed));
}

PlanComparison comparePlans(const CablePlan& design, const CablePlan& built) {
  using Key = LinkMatcher::Key;
  PlanComparison result;
  const std::vector<int> matches = matchDevices(design, built, result.notes);
  const CablePlan expected = namedAsBuilt(design, built, matches);
  LinkMatcher matcher(expected, built, matches);
  const auto byDevices = [&](const Key& key) {
    return byPorts({{key.first.device}, {key.second.device}});
  };
  std::vector<bool> isInPlace(built.cables.size());
  const std::vector<int> exact = matcher.pairBy(byPorts);
  for (const int cable : exact) isInPlace[cable] = true;
  const bool portsCount = exact.size() * 2 >= std::min(expected.cables.size(), built.cables.size());
  if (portsCount) {
    matcher.pairBy([](const Key& key) { return Key(key.first, {}); });
    matcher.pairBy([](const Key& key) { return Key({}, key.second); });
    matcher.pairBy(byDevices);
  } else {
    result.notes << Tr::tr(
        "The ports have other names, so only the devices that each link joins are compared.");
    for (const int cable : matcher.pairBy(byDevices)) isInPlace[cable] = true;
    matcher.pairBy([](const Key& key) { return Key({key.first.device}, {}); });
  }

  for (int i = 0; i < countOf(built.cables); ++i) {
    const PlanCable& cable = built.cables[i];
    if (matcher.partnerOf(i) < 0) {
      result.differences.push_back({LinkChange::Extra, {}, describeLink(built, cable), cable.line});
      continue;
    }
    const PlanCable& wanted = expected.cables[matcher.partnerOf(i)];
    if (isInPlace[i] &&
        (cable.rate == wanted.rate || cable.isRateGuessed || wanted.isRateGuessed)) {
      ++result.sameLinks;
      continue;
    }
    result.differences.push_back({isInPlace[i] ? LinkChange::Speed : LinkChange::Moved,
                                  describeLink(expected, wanted), describeLink(built, cable),
                                  cable.line});
  }
  for (int i = 0; i < countOf(expected.cables); ++i) {
    if (!matcher.isTaken(i))
      result.differences.push_back(
          {LinkChange::Missing, describeLink(expected, expected.cables[i])});
  }
  return result;
}

}  // namespace weft
