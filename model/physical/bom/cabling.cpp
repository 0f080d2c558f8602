#include "model/physical/bom/cabling.h"

#include <algorithm>

#include "model/core/integers.h"
#include "model/core/settings/extras_settings.h"
#include "model/physical/bom/harness.h"
#include "model/physical/bom/media_fit.h"

namespace weft {
namespace {

/// Evenly spaced over the links of the highest compute tier.
std::vector<int> linksToTap(const Fabric& fabric, int taps) {
  std::vector<int> top;
  int highest = tierOf(Role::Server);
  for (int i = 0; taps > 0 && i < countOf(fabric.links); ++i) {
    const Link& link = fabric.links[i];
    const Role role = fabric.devices[link.lower.device].role;
    if (link.network != Network::Compute || (role != Role::Server && !isSwitch(role))) continue;
    const int tier = tierOf(role);
    if (tier < highest) continue;
    if (std::exchange(highest, tier) < tier) top.clear();
    top.push_back(i);
  }
  std::vector<int> chosen(std::min(taps, countOf(top)));
  for (std::size_t i = 0; i < chosen.size(); ++i) chosen[i] = top[i * top.size() / chosen.size()];
  return chosen;
}

class Cabler {
 public:
  Cabler(const Fabric& fabric, const Facility& facility, const Settings& settings)
      : fabric_(fabric),
        facility_(facility),
        chooser_(fabric.catalog, settings),
        tapLossDb_(settings.get(setting::tapSplit) == TapSplit::Even ? 4 : 2) {
    cabling_.tappedLinks = linksToTap(fabric, settings.get(setting::taps));
    // Two modules and a fibre for each link are the most that is usual.
    cabling_.items.reserve(3 * fabric.links.size());
    cabling_.moduleAtEnd.assign(2 * fabric.links.size(), -1);
    cabling_.cableAtEnd.assign(2 * fabric.links.size(), -1);
  }

  Cabling cable() {
    forEachHarness(fabric_, [this](const Harness& harness) { cableHarness(harness); });
    for (auto& [key, problem] : problems_) cabling_.problems.push_back(problem);
    for (auto& [key, trunk] : trunks_) cabling_.trunks.push_back(std::move(trunk));
    return std::move(cabling_);
  }

 private:
  /// Harnesses come by the hundred thousand, in few kinds; so each kind is decided once.
  struct Decisions {
    MediaTerms terms;
    std::map<MediaNeeds, MediaChoice> choices;
    const std::pair<const MediaNeeds, MediaChoice>* lastChoice = nullptr;
    std::map<std::tuple<const Part*, int, Metres>, const Part*> fibres;
  };

  Decisions& decisionsFor(const Link& link) {
    if (link.bundle != lastBundle_) {
      const Part& upper = *fabric_.devices[link.upper.device].part;
      const MediaTerms terms{fabric_.design.bundles[link.bundle].media, upper.vendor,
                             upper.transport.value_or(Transport::Roce)};
      decisions_ = &decisionsByTerms_
                        .try_emplace({terms.wish, terms.vendor, terms.transport}, Decisions{terms})
                        .first->second;
      lastBundle_ = link.bundle;
    }
    return *decisions_;
  }

  /// Returns the widest cage.
  const HarnessCage& stateNeeds(const Harness& harness) {
    needs_.rate = fabric_.links[harness.links.front()].rate;
    needs_.links = countOf(harness.links);
    needs_.length = Metres();
    needs_.crossesRooms = false;
    needs_.tapLossDb = 0;
    for (const int link : harness.links) {
      needs_.length = std::max(needs_.length, facility_.lengthOfLink[link]);
      needs_.crossesRooms |= facility_.crossesRooms(fabric_.links[link]);
      if (std::ranges::binary_search(cabling_.tappedLinks, link)) needs_.tapLossDb = tapLossDb_;
    }
    widths_.clear();
    for (const HarnessCage& cage : harness.cages)
      widths_.push_back(fabric_.bankOf(cage.port).portsPerCage(needs_.rate));
    const HarnessCage& widest = harness.cages[std::ranges::max_element(widths_) - widths_.begin()];
    needs_.cages.assign(
        1, {&fabric_.bankOf(widest.port), 0, fabric_.devices[widest.port.device].part});
    const auto wideCages = std::ranges::count_if(widths_, [](int width) { return width > 1; });
    for (const HarnessCage& cage : harness.cages) {
      const auto known =
          std::ranges::find(needs_.cages, &fabric_.bankOf(cage.port), &CageCount::bank);
      ++(known != needs_.cages.end()
             ? *known
             : needs_.cages.emplace_back(CageCount{&fabric_.bankOf(cage.port), 0,
                                                   fabric_.devices[cage.port.device].part}))
            .cages;
    }
    const bool isStraight = harness.cages.size() == 2 && widths_[0] == widths_[1];
    needs_.shape = isStraight       ? CableShape::Straight
                   : wideCages == 1 ? CableShape::Splitter
                                    : CableShape::None;
    return widest;
  }

  const MediaChoice& choiceFor(Decisions& decisions, const MediaNeeds& needs) const {
    if (decisions.lastChoice != nullptr && decisions.lastChoice->first == needs)
      return decisions.lastChoice->second;
    auto known = decisions.choices.find(needs);
    if (known == decisions.choices.end())
      known = decisions.choices.emplace(needs, chooser_.choose(needs, decisions.terms)).first;
    decisions.lastChoice = &*known;
    return known->second;
  }

  void cableHarness(const Harness& harness) {
    Decisions& decisions = decisionsFor(fabric_.links[harness.links.front()]);
    const HarnessCage& widest = stateNeeds(harness);
    const MediaChoice& choice = choiceFor(decisions, needs_);
    if (choice.cable != nullptr) {
      const int item = addItem({choice.cable, widest.link, widest.port, needs_.length});
      for (const int end : harness.ends) cabling_.cableAtEnd[end] = item;
    } else if (choice.modules.empty()) {
      noteProblem(harness, decisions);
    } else {
      for (const HarnessCage& cage : harness.cages) {
        const auto kind =
            std::ranges::find(needs_.cages, &fabric_.bankOf(cage.port), &CageCount::bank) -
            needs_.cages.begin();
        const int item = addItem({choice.modules[kind], cage.link, cage.port});
        for (int i = cage.ends.first; i < cage.ends.end(); ++i)
          cabling_.moduleAtEnd[harness.ends[i]] = item;
      }
      addFibres(harness);
    }
  }

  int addItem(MediaItem item) {
    if (item.length > Metres())
      item.length = item.part->soldLength(item.length).value_or(item.length);
    cabling_.items.push_back(item);
    return countOf(cabling_.items) - 1;
  }

  [[nodiscard]] const Part& moduleAt(int end) const {
    return *cabling_.items[cabling_.moduleAtEnd[end]].part;
  }
  [[nodiscard]] int legsAt(int end) const {
    return linksPerSocket(*moduleAt(end).media, fabric_.bankOf(portAtEnd(fabric_, end)),
                          needs_.rate);
  }
  [[nodiscard]] std::pair<int, int> socketOf(int end) const {
    return {cabling_.moduleAtEnd[end], portAtEnd(fabric_, end).lane / legsAt(end)};
  }

  int addFibre(int end, int legs, Metres length) {
    const auto [known, isNew] = decisions_->fibres.try_emplace({&moduleAt(end), legs, length});
    if (isNew) known->second = chooser_.fibreFor(moduleAt(end), legs, length, decisions_->terms);
    const MediaItem fibre{known->second, end / 2, portAtEnd(fabric_, end), length};
    const int item = addItem(fibre);
    // The second fibre of a link follows the first, which stands for both at the link's ends.
    if (fibresPerLink(*moduleAt(end).media, needs_.rate) == 2) addItem(fibre);
    return item;
  }

  /// Every connector of every module takes one fibre end.
  void addFibres(const Harness& harness) {
    sockets_.clear();
    for (const int end : harness.ends) sockets_.emplace_back(socketOf(end), end);
    std::ranges::sort(sockets_);
    for (auto first = sockets_.begin(); first != sockets_.end();) {
      ends_.clear();
      for (const auto socket = first->first; first != sockets_.end() && first->first == socket;
           ++first)
        ends_.push_back(first->second);
      if (cabling_.cableAtEnd[ends_.front()] < 0) addFibreToSocket();
    }
  }

  /// For the link ends of one connector.
  void addFibreToSocket() {
    const int end = ends_.front();
    const int legs = legsAt(end);
    const auto crosses = [&](int at) { return facility_.crossesRooms(fabric_.links[at / 2]); };
    if (legs == 1 && legsAt(end ^ 1) > 1 && !crosses(end)) return;  // a leg of the far splitter
    const auto farSocket = socketOf(end ^ 1);
    const auto farEnds =
        std::ranges::equal_range(sockets_, farSocket, {}, &decltype(sockets_)::value_type::first);
    const bool isStraight =
        legs == legsAt(end ^ 1) && farEnds.size() == ends_.size() &&
        std::ranges::all_of(ends_, [&](int at) { return socketOf(at ^ 1) == farSocket; });
    Metres length(1);
    for (const int at : ends_) {
      // Where two splitters meet, the lower one makes the run.
      const bool isStub = !isStraight && legsAt(at ^ 1) > 1 && at % 2 == 1;
      length = std::max(length, crosses(at) ? facility_.cordOfDevice[portAtEnd(fabric_, at).device]
                                : isStub    ? Metres()
                                            : facility_.lengthOfLink[at / 2]);
    }
    const int item = addFibre(end, isStraight ? 1 : legs, length);
    for (const int at : ends_) {
      cabling_.cableAtEnd[at] = item;
      if (!crosses(at) && (isStraight || legsAt(at ^ 1) == 1)) cabling_.cableAtEnd[at ^ 1] = item;
      if (crosses(at) && at % 2 == 0 && (!isStraight || at == end)) addToTrunk(at);
    }
  }

  void addToTrunk(int end) {
    const Link& link = fabric_.links[end / 2];
    const MediaSpec& module = *moduleAt(end).media;
    const auto [from, to] =
        std::minmax({facility_.roomOf(link.lower.device), facility_.roomOf(link.upper.device)});
    TrunkRun& trunk = trunks_
                          .try_emplace({from, to, link.network, module.medium},
                                       TrunkRun{from, to, link.network, module.medium})
                          .first->second;
    // A trunk is ended in whole connectors, whichever of their fibres are lit.
    const int fibres = module.connector.startsWith("MPO-16") ? 16
                       : module.connector.startsWith("MPO")  ? 12
                                                             : 2;
    trunk.fibres += fibres * fibresPerLink(module, link.rate);
    trunk.bundles.insert(link.bundle);
  }

  void noteProblem(const Harness& harness, Decisions& decisions) {
    cabling_.linksWithoutMedia.insert(cabling_.linksWithoutMedia.end(), harness.links.begin(),
                                      harness.links.end());
    MediaNeeds sideBySide = needs_;
    sideBySide.length = Metres();
    sideBySide.crossesRooms = false;
    sideBySide.tapLossDb = 0;
    const MediaFault fault = choiceFor(decisions, sideBySide).mainPart() != nullptr
                                 ? MediaFault::OutOfReach
                                 : MediaFault::WrongCage;
    const int link = harness.links.front();
    const auto [known, isNew] =
        problems_.try_emplace({fabric_.links[link].bundle, fault}, MediaProblem{fault, link});
    MediaProblem& problem = known->second;
    problem.links += needs_.links;
    if (needs_.length <= problem.longest) return;
    problem.longest = needs_.length;
    problem.remedy =
        chooser_.choose(needs_, {{}, decisions.terms.vendor, decisions.terms.transport}).mainPart();
  }

  const Fabric& fabric_;
  const Facility& facility_;
  MediaChooser chooser_;
  double tapLossDb_;
  std::map<std::tuple<QString, QString, Transport>, Decisions> decisionsByTerms_;
  Decisions* decisions_ = nullptr;
  int lastBundle_ = -1;
  std::map<std::pair<int, MediaFault>, MediaProblem> problems_;
  std::map<std::tuple<int, int, Network, Medium>, TrunkRun> trunks_;
  Cabling cabling_;
  MediaNeeds needs_;
  std::vector<std::pair<std::pair<int, int>, int>> sockets_;
  std::vector<int> ends_;
  std::vector<int> widths_;  ///< in links, by cage of the harness
};

}  // namespace

Cabling chooseCabling(const Fabric& fabric, const Facility& facility, const Settings& settings) {
  return Cabler(fabric, facility, settings).cable();
}

void addMediaLoads(Facility& facility, const Fabric& fabric, const Cabling& cabling) {
  std::vector<int> endsOfItem(cabling.items.size());
  const auto poweredAt = [&](int end) {
    return cabling.moduleAtEnd[end] >= 0 ? cabling.moduleAtEnd[end] : cabling.cableAtEnd[end];
  };
  for (int end = 0; end < countOf(cabling.cableAtEnd); ++end) {
    if (poweredAt(end) >= 0) ++endsOfItem[poweredAt(end)];
  }
  for (int end = 0; end < countOf(cabling.cableAtEnd); ++end) {
    const int item = poweredAt(end);
    if (item < 0) continue;
    const Watts share = cabling.items[item].part->power.value.value_or(Watts()) / endsOfItem[item];
    Rack& rack = facility.racks[facility.slotOfDevice[portAtEnd(fabric, end).device].rack];
    rack.load += share;
    facility.roomDetails[rack.room].load += share;
  }
}

}  // namespace weft
