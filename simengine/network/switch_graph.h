#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace weft {

class Corridors;

/// One direction of a link between two switches.
struct SwitchLink {
  int from = 0;
  int to = 0;
  int resource = 0;
  float metres = 0;
  double capacity = 0;
};

/// Shortest paths between switches on any graph. It may be used from several threads at once.
///
/// Switches that no edge switch can tell apart, such as the spines of a zone, form a class (an
/// equitable partition, found by colour refinement). Distances are the same throughout a class, and
/// sprayed traffic loads all alike links between two classes equally. So paths are found between
/// classes, by destination and when first asked for, and none is ever stored. Faults and uneven
/// wiring only make the classes smaller.
class SwitchGraph {
 public:
  static constexpr std::uint16_t noPath = 0xffff;

  /// The links of one capacity from one class to another.
  struct LinkGroup {
    int from = 0;  ///< classes
    int to = 0;
    int offset = 0;  ///< among the links of each switch of `from`
    int links = 0;   ///< of each switch
    int neighbours = 0;
    int poolSize = 0;       ///< the links of all those switches
    int firstResource = 0;  ///< stands for the pool
    float metres = 0;       ///< on average
    double capacity = 0;    ///< of a link
  };

  /// How a switch of some class gets to the destination.
  struct Step {
    std::uint16_t hops = noPath;
    std::uint16_t firstGroup = 0;  ///< the span of the class's groups that has all the closer ones
    std::uint16_t endGroup = 0;
    std::uint16_t linksCloser = 0;
    float metres = 0;
    float reach = 0;  ///< the capacity of its ways there
  };
  using Steps = std::vector<Step>;  ///< by class

  /// Every link is listed in both directions. Paths start and end at edge switches.
  SwitchGraph(const std::vector<bool>& isEdge, const std::vector<SwitchLink>& links, int resources);
  ~SwitchGraph();

  /// In no particular order.
  [[nodiscard]] const std::vector<SwitchLink>& links() const { return links_; }
  /// The same switches, with these of the links in place of all.
  [[nodiscard]] std::shared_ptr<const SwitchGraph> withOnly(
      const std::vector<SwitchLink>& kept) const;

  [[nodiscard]] int classOf(int switchIndex) const { return classOf_[switchIndex]; }
  [[nodiscard]] int classCount() const { return static_cast<int>(members_.size()); }
  [[nodiscard]] int linkGroupCount() const { return static_cast<int>(linkGroups_.size()); }
  [[nodiscard]] const LinkGroup& linkGroup(int index) const { return linkGroups_[index]; }
  [[nodiscard]] int indexOf(const LinkGroup& linkGroup) const {
    return static_cast<int>(&linkGroup - linkGroups_.data());
  }
  [[nodiscard]] const Steps& stepsTo(int edgeSwitch) const {
    return stepsToClass(classOf_[edgeSwitch]);
  }
  /// To the nearest of its switches.
  [[nodiscard]] const Steps& stepsToClass(int destinationClass) const;
  [[nodiscard]] const Corridors& corridors() const;
  [[nodiscard]] int switchCount() const { return static_cast<int>(classOf_.size()); }
  [[nodiscard]] bool isEdgeClass(int index) const { return isEdge_[members_[index].front()]; }
  /// A switch's place in links(), to which a group's offset is added.
  [[nodiscard]] int firstLinkOf(int switchIndex) const { return firstLink_[switchIndex]; }
  [[nodiscard]] std::span<const LinkGroup> groupsOf(int fromClass) const {
    return {linkGroups_.data() + firstGroup_[fromClass],
            linkGroups_.data() + firstGroup_[fromClass + 1]};
  }

  template <class Visit>
  void forEachCloserGroup(const Steps& steps, int fromClass, Visit visit) const {
    const Step& step = steps[fromClass];
    const LinkGroup* const linkGroups = linkGroups_.data() + firstGroup_[fromClass];
    for (int i = step.firstGroup; i < step.endGroup; ++i) {
      if (steps[linkGroups[i].to].hops < step.hops) visit(linkGroups[i]);
    }
  }
  /// What a switch can send through the group, given what lies beyond it.
  [[nodiscard]] static double reachThrough(const Steps& steps, const LinkGroup& linkGroup) {
    return std::min(linkGroup.links * linkGroup.capacity,
                    1.0 * linkGroup.neighbours * steps[linkGroup.to].reach);
  }
  /// The part of what a switch sprays that takes this closer group: by links, or by their reach.
  [[nodiscard]] static double splitTo(const Steps& steps, const LinkGroup& linkGroup,
                                      bool isByReach) {
    const Step& step = steps[linkGroup.from];
    if (linkGroup.links == step.linksCloser) return 1;
    return isByReach ? reachThrough(steps, linkGroup) / step.reach
                     : 1.0 * linkGroup.links / step.linksCloser;
  }
  [[nodiscard]] std::span<const SwitchLink> linksOf(int switchIndex,
                                                    const LinkGroup& linkGroup) const {
    return {links_.data() + firstLink_[switchIndex] + linkGroup.offset,
            static_cast<std::size_t>(linkGroup.links)};
  }
  /// The `choice`-th of the switch's `linksCloser`.
  [[nodiscard]] const SwitchLink& closerLink(const Steps& steps, int switchIndex, int choice) const;

  template <class Visit>
  void forEachPooledLink(const LinkGroup& linkGroup, Visit visit) const {
    for (const int member : members_[linkGroup.from]) {
      for (const SwitchLink& link : linksOf(member, linkGroup)) visit(link.resource);
    }
  }
  /// The resource that stands for this one's pool: itself, unless it joins two switches.
  [[nodiscard]] int poolOf(int resource) const {
    const bool isPooled = resource < std::ssize(groupOf_) && groupOf_[resource] >= 0;
    return isPooled ? linkGroups_[groupOf_[resource]].firstResource : resource;
  }

  /// -1 unless the resource is a link that joins two switches.
  [[nodiscard]] int groupOf(int resource) const {
    return resource < std::ssize(groupOf_) ? groupOf_[resource] : -1;
  }
  /// Of a link that joins two switches.
  [[nodiscard]] int poolSizeOf(int resource) const {
    return linkGroups_[groupOf_[resource]].poolSize;
  }

 private:
  struct Search;

  void findClasses();
  void addLinkGroups(int fromClass);
  [[nodiscard]] Steps findSteps(int destinationClass) const;

  std::vector<bool> isEdge_;
  std::vector<int> firstLink_;
  std::vector<SwitchLink> links_;  ///< by switch, then by group
  std::vector<int> classOf_;
  std::vector<std::vector<int>> members_;
  std::vector<int> firstGroup_{0};
  std::vector<LinkGroup> linkGroups_;
  std::vector<int> groupOf_;  ///< by resource
  std::unique_ptr<Search> search_;
};

}  // namespace weft
