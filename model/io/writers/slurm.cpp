#include <numeric>

#include <QRegularExpression>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/writers/names.h"
#include "model/io/writers/topology_formats.h"

namespace weft {
namespace {

/// Slurm's short form: "gpu-[1-32],login".
QString hostList(const QStringList& names) {
  static const QRegularExpression numbered("^(.*[^0-9])([1-9][0-9]{0,8})$");
  QStringList runs;
  for (qsizetype first = 0; first < names.size();) {
    const auto match = numbered.match(names[first]);
    const QString stem = match.captured(1);
    const qsizetype start = match.captured(2).toInt();
    qsizetype count = 1;
    while (match.hasMatch() && names.value(first + count) == stem + QString::number(start + count))
      ++count;
    runs << (count == 1 ? names[first]
                        : stem + QString("[%1-%2]").arg(start).arg(start + count - 1));
    first += count;
  }
  return runs.join(',');
}

/// Also a server to a server, where there is no switch.
bool joinsServerToLeaf(Role one, Role other) {
  const auto isLow = [](Role role) { return role == Role::Server || role == Role::Leaf; };
  return isLow(one) && isLow(other) && (one == Role::Server || other == Role::Server);
}

bool joinsLeavesAndSpines(Role one, Role other) {
  const auto isInPod = [](Role role) { return role == Role::Leaf || role == Role::Spine; };
  return isInPod(one) && isInPod(other);
}

/// Slurm wants a tree, so each island that a tier's links join becomes one switch.
class SlurmTree {
 public:
  SlurmTree(const Fabric& fabric, const Names& names, std::span<const Host> hosts)
      : fabric_(fabric),
        names_(names),
        parent_(fabric.devices.size()),
        isPlaced_(fabric.devices.size()) {
    std::iota(parent_.begin(), parent_.end(), 0);
    const QStringList nodes = names.hosts(hosts);
    for (int i = 0; i < countOf(hosts); ++i) tops_.push_back({hosts[i].device, nodes[i]});
    addLevel("Nodes", joinsServerToLeaf);
    addLevel("Switches", joinsLeavesAndSpines);
    addLevel("Switches", [](Role /*unused*/, Role /*unused*/) { return true; });
  }

  [[nodiscard]] const QString& text() const { return text_; }
  /// The nodes of each lowest switch.
  [[nodiscard]] const std::vector<QStringList>& leaves() const { return leaves_; }
  [[nodiscard]] int roots() const { return countOf(tops_); }

 private:
  struct Top {
    int device;  ///< any one below it
    QString name;
  };
  struct Island {
    QStringList children;
    QStringList switches;
  };

  int islandOf(int device) {
    while (parent_[device] != device) device = parent_[device] = parent_[parent_[device]];
    return device;
  }

  void addLevel(const QString& childKey, bool (*isOfLevel)(Role, Role)) {
    for (const Link& link : fabric_.links) {
      const Role a = fabric_.devices[link.lower.device].role;
      const Role b = fabric_.devices[link.upper.device].role;
      if (link.network != Network::Compute || !isOfLevel(a, b)) continue;
      const int one = islandOf(link.lower.device);
      const int other = islandOf(link.upper.device);
      parent_[std::max(one, other)] = std::min(one, other);
    }
    std::map<int, Island> islands;
    for (const Top& top : tops_) islands[islandOf(top.device)].children << top.name;
    for (int device = 0; device < countOf(parent_); ++device) {
      const auto island = islands.find(islandOf(device));
      if (isPlaced_[device] || !isSwitch(fabric_.devices[device].role) || island == islands.end())
        continue;
      isPlaced_[device] = true;
      island->second.switches << names_.device(device);
    }
    tops_.clear();
    for (const auto& [device, island] : islands) tops_.push_back({device, write(childKey, island)});
  }

  /// Returns the name that the level above knows the island by.
  QString write(const QString& childKey, const Island& island) {
    if (childKey != "Nodes" && island.children.size() == 1) return island.children.front();
    if (childKey == "Nodes") leaves_.push_back(island.children);
    QString name = island.switches.value(0, childKey.toLower() + '-' + island.children.front());
    if (island.switches.size() > 1) text_ += "# " + hostList(island.switches) + '\n';
    text_ += "SwitchName=" + name + ' ' + childKey + '=' + hostList(island.children) + '\n';
    return name;
  }

  const Fabric& fabric_;
  const Names& names_;
  std::vector<int> parent_;
  std::vector<bool> isPlaced_;
  std::vector<Top> tops_;
  std::vector<QStringList> leaves_;
  QString text_;
};

std::vector<Host> slurmNodes(const ExportInput& input) {
  return gpuHostsOf(input.inventory.fabric, input.scenario.settings);
}

}  // namespace

Exported slurmTopology(const ExportInput& input) {
  const Names names(input, dottedHostName);
  const std::vector<Host> hosts = slurmNodes(input);
  const SlurmTree tree(input.inventory.fabric, names, hosts);
  const QString head =
      "# For TopologyPlugin=topology/tree. Switches that serve the same servers count as one.\n";
  Exported file{(head + tree.text()).toUtf8(), names.renames()};
  if (tree.roots() > 1) {
    file.notes
        << Tr::tr("The compute network has %1 separate parts, and Slurm starts no job across them.")
               .arg(formatCount(tree.roots()));
  }
  if (sharesDomains(hosts)) {
    file.notes << Tr::tr(
        "A tree does not keep a job inside a scale-up domain. The export slurm-block does.");
  }
  return file;
}

Exported slurmBlocks(const ExportInput& input) {
  const Names names(input, dottedHostName);
  const std::vector<Host> hosts = slurmNodes(input);
  if (hosts.empty()) throw NotApplicable(Tr::tr("Slurm needs at least one GPU server."));
  Exported file{.renames = names.renames()};
  std::vector<QStringList> blocks;
  if (sharesDomains(hosts)) {
    const QStringList nodes = names.hosts(hosts);
    blocks.resize(hosts.back().domain + 1);
    for (int i = 0; i < countOf(hosts); ++i) blocks[hosts[i].domain] << nodes[i];
  } else {
    blocks = SlurmTree(input.inventory.fabric, names, hosts).leaves();
  }
  QString text =
      "# For TopologyPlugin=topology/block, from Slurm 23.11. Install it as topology.conf.\n";
  text += sharesDomains(hosts) ? "# A block is a scale-up domain.\n"
                               : "# A block is the servers under the same leaves.\n";
  qsizetype largest = 0;
  for (int i = 0; i < countOf(blocks); ++i) {
    text += "BlockName=block-" + QString::number(i + 1) + " Nodes=" + hostList(blocks[i]) + '\n';
    largest = std::max(largest, blocks[i].size());
  }
  file.bytes = (text + "BlockSizes=" + QString::number(largest) + '\n').toUtf8();
  return file;
}

}  // namespace weft
