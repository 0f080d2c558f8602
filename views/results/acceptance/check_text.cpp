#include "views/results/acceptance/check_text.h"

#include <QLocale>
#include <QStringList>

#include "model/core/format.h"
#include "model/core/language.h"
#include "model/core/overloaded.h"
#include "model/core/tr.h"
#include "views/results/traffic/traffic_names.h"
#include "views/results/training/training_results.h"

namespace weft {
namespace {

struct CheckWords {
  QString title;
  QString detail;
};

CheckWords wordsOfCheck(const TestCheck& check) {
  using namespace checked;
  using Words = CheckWords;
  const auto against = [&](const Value& line) {
    return Tr::tr("%1 of %2")
        .arg(Value::in(line.unit(), check.value * *line.number()).text(), line.text());
  };
  const auto idle = [](Span span) { return Tr::tr("%1, idle").arg(spanTitle(span)); };
  const Overloaded wordsOf{
      [](const DomainGpus& it) {
        return Words{Tr::tr("GPUs in a high-bandwidth domain"),
                     Tr::tr("domains: %1").arg(formatCount(it.domains))};
      },
      [](ServersLackingRail) { return Words{Tr::tr("Servers that lack a rail")}; },
      [](LinksOnWrongRail) { return Words{Tr::tr("Links on the wrong rail")}; },
      [](SwitchesOnPath) { return Words{Tr::tr("Most switches on a path")}; },
      [](SeparatePaths) { return Words{Tr::tr("Separate paths between two leaves")}; },
      [](const Bisection& it) {
        return Words{Tr::tr("Bisection bandwidth"),
                     Tr::tr("%1 of the NICs' rate, each way").arg(formatPercent(it.shareOfNics))};
      },
      [](Oversubscription) {
        return Words{Tr::tr("True oversubscription"), Tr::tr("by max-flow")};
      },
      [](SegmentsThatMeet) { return Words{Tr::tr("Segments that are not isolated")}; },
      [&](const OnePair& it) {
        return Words{Tr::tr("One pair %1")
                         .arg(writesChinese() ? spanTitle(it.span) : spanTitle(it.span).toLower()),
                     against(it.lineRate)};
      },
      [&](const AllPairs& it) {
        return Words{Tr::tr("The slowest of all pairs at once"), against(it.lineRate)};
      },
      [&](const AllToAll& it) {
        return Words{Tr::tr("Every GPU to every other"), against(it.lineRate)};
      },
      [](const JainsIndex& it) {
        return Words{Tr::tr("%1, Jain's index").arg(crowdTitle(it.crowd)),
                     Tr::tr("mean %1, variance %2")
                         .arg(formatPercent(it.fairness.mean),
                              textLocale().toString(it.fairness.variance, 'f', 4))};
      },
      [](const SlowestFlows& it) {
        return Words{Tr::tr("%1, slowest 1%").arg(crowdTitle(it.crowd)),
                     Tr::tr("of its fair rate")};
      },
      [](const NeighbourLoss& it) {
        Words words{Tr::tr("Speed lost to another tenant's incast")};
        if (const auto worst = it.underWorstSeed)
          words.detail = Tr::tr("%1 under the worst hash seed").arg(formatPercent(*worst));
        return words;
      },
      [&](const LatencyInDomain& it) {
        return Words{idle(it.span), Tr::tr("the fabric's load does not reach it")};
      },
      [&](const IdleLatency& it) {
        return Words{idle(it.span), Tr::tr("hosts %1, switches %2, cables %3")
                                        .arg(formatDuration(it.hosts), formatDuration(it.switches),
                                             formatDuration(it.cables))};
      },
      [](const LoadedLatency& it) {
        return Words{Tr::tr("%1, under load").arg(spanTitle(it.span)),
                     Tr::tr("queues %1").arg(formatDuration(it.queues))};
      },
      [](const CollectiveSpeed& it) {
        return Words{messageTitle(it.message),
                     Tr::tr("%1 on %2")
                         .arg(Value(it.worst.busBandwidth).text(), testScopeTitle(it.worst.scope))};
      },
      [](StoppingSpines) { return Words{Tr::tr("Spines, cores and uplinks that stop the job")}; },
      [](BeyondRestart) {
        return Words{Tr::tr("Servers, links and leaves that cost more than a restart")};
      },
      [](BystanderLoss) {
        return Words{Tr::tr("Speed lost by a tenant that does not use the part")};
      },
      [](LongestRecovery) { return Words{Tr::tr("Longest recovery")}; },
      [](FailureSlowdown) { return Words{Tr::tr("Slowdown without one spine, core or uplink")}; },
      [](JobsThatCannotRun) {
        return Words{Tr::tr("Jobs that cannot run even without a failure")};
      },
      [](OutOfReach) { return Words{Tr::tr("Devices out of reach with the fabric down")}; }};
  return std::visit(wordsOf, check.subject);
}

QString serverSetTitle(ServerSet set) {
  switch (set) {
    case ServerSet::One:
      return Tr::tr("one server");
    case ServerSet::Four:
      return Tr::tr("four servers");
    case ServerSet::All:
      return Tr::tr("the whole cluster");
  }
  return {};
}

}  // namespace

QString spanTitle(Span span) {
  switch (span) {
    case Span::Server:
      return Tr::tr("Inside a server");
    case Span::Domain:
      return Tr::tr("Inside a scale-up domain");
    case Span::Leaf:
      return Tr::tr("Under one leaf");
    case Span::Spine:
      return Tr::tr("Across a spine");
    case Span::Core:
      return Tr::tr("Across the cores");
    case Span::Rooms:
      return Tr::tr("Across rooms");
  }
  return {};
}

QString crowdTitle(Crowd crowd) {
  switch (crowd) {
    case Crowd::RandomPairs:
      return Tr::tr("Random pairs");
    case Crowd::Incast:
      return Tr::tr("Incast");
    case Crowd::Tenants:
      return Tr::tr("Tenants together");
  }
  return {};
}

QString testScopeTitle(const TestScope& scope) {
  return std::visit(Overloaded{[](ServerSet set) { return serverSetTitle(set); },
                               [](Scope part) { return scopeTitle(part); }},
                    scope);
}

QString messageTitle(const TestMessage& message) {
  return (writesChinese() ? Tr::tr("%1 (%2)") : Tr::tr("%1 of %2"))
      .arg(opTitle(message.op), formatBytes(message.size));
}

QString cutTitle(Cut::Kind kind) {
  switch (kind) {
    case Cut::Kind::HalfOfServers:
      return Tr::tr("Half of the servers");
    case Cut::Kind::HalfOfNics:
      return Tr::tr("Half of the NICs, leaf by leaf");
    case Cut::Kind::Leaf:
      return Tr::tr("One leaf");
    case Cut::Kind::SpineSet:
      return Tr::tr("One set of spines");
    case Cut::Kind::Room:
      return Tr::tr("One room");
  }
  return {};
}

QString passText(bool passes) {
  return passes ? Tr::tr("Passes") : Tr::tr("Fails");
}

QString checkTitle(const TestCheck& check) {
  return wordsOfCheck(check).title;
}

Value checkValue(const TestCheck& check) {
  return Value::in(check.unit, check.value);
}

Value checkLimit(const TestCheck& check, const Settings& settings) {
  const Value limit = Value::in(check.unit, check.limit(settings));
  if (!limit.isKnown()) return limit.shownAs({});
  if (check.bound == Bound::AtLeast) return limit.shownAs("≥ " + limit.text());
  return limit.number() == 0 ? limit : limit.shownAs("≤ " + limit.text());
}

QString checkDetail(const TestCheck& check, const TestedDesign& design) {
  QStringList parts{wordsOfCheck(check).detail};
  // A count of failures has no one example.
  if (const auto* worst = std::get_if<RankedFailure>(&check.cause);
      worst != nullptr && check.unit != Unit::Count)
    parts << describeFailure(worst->failure, design.scenario, *design.inventory);
  if (const auto& range = check.overSeeds) {
    parts << Tr::tr("%1 to %2 over %3 hash seeds")
                 .arg(formatPercent(range->least), formatPercent(range->most),
                      formatCount(range->seeds));
  }
  parts.removeAll(QString());
  return parts.join(" · ");
}

Value valueForPrograms(Unit unit, std::optional<double> number) {
  return unit == Unit::BitsPerSecond && number ? Value(toByteRate(BitRate(*number)))
                                               : Value::in(unit, number);
}

}  // namespace weft
