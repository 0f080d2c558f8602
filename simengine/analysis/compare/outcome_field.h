#pragma once

#include <optional>
#include <type_traits>

#include "simengine/analysis/compare/outcome.h"

namespace weft {

enum class OutcomePart { Hardware, Training, Serving };

/// One member of an Outcome as a plain number, in SI units or in the outcome's currency, so that
/// code can walk a list of members.
struct OutcomeField {
  OutcomePart part = OutcomePart::Hardware;
  /// Empty where its workload does not run, or it is unknown.
  std::optional<double> (*read)(const Outcome&) = nullptr;
  /// Adds its part to an outcome that lacks it.
  void (*write)(Outcome&, double) = nullptr;
};

namespace detail {

template <class T>
std::optional<double> plainNumber(const T& held) {
  if constexpr (std::is_arithmetic_v<T>) {
    return static_cast<double>(held);
  } else if constexpr (requires { held.has_value(); }) {
    return held ? plainNumber(*held) : std::nullopt;
  } else {
    return Value(held).number();
  }
}

template <class T>
void setPlainNumber(T& held, double number, Currency currency) {
  if constexpr (std::is_same_v<T, Money>) {
    held = Money::fromAmount(number, currency);
  } else if constexpr (requires { held.has_value(); }) {
    setPlainNumber(held.emplace(), number, currency);
  } else {
    held = static_cast<T>(number);
  }
}

template <auto part, auto member>
constexpr OutcomeField fieldInPart(OutcomePart which) {
  return {.part = which,
          .read =
              [](const Outcome& outcome) {
                const auto& held = outcome.*part;
                return held ? plainNumber((*held).*member) : std::nullopt;
              },
          .write =
              [](Outcome& outcome, double number) {
                auto& held = outcome.*part;
                if (!held) held.emplace();
                setPlainNumber((*held).*member, number, outcome.cost.currency());
              }};
}

}  // namespace detail

/// `member` points into Outcome, TrainingOutcome or ServingOutcome.
template <auto member>
constexpr OutcomeField outcomeField() {
  if constexpr (std::is_invocable_v<decltype(member), TrainingOutcome>) {
    return detail::fieldInPart<&Outcome::training, member>(OutcomePart::Training);
  } else if constexpr (std::is_invocable_v<decltype(member), ServingOutcome>) {
    return detail::fieldInPart<&Outcome::serving, member>(OutcomePart::Serving);
  } else {
    return {.part = OutcomePart::Hardware,
            .read = [](const Outcome& outcome) { return detail::plainNumber(outcome.*member); },
            .write =
                [](Outcome& outcome, double number) {
                  detail::setPlainNumber(outcome.*member, number, outcome.cost.currency());
                }};
  }
}

}  // namespace weft
