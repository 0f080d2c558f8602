#pragma once

#include <array>
#include <optional>

#include <QStringList>

namespace weft {

/// An enum with a function `enumNames(E)` that lists its stored names, in the enum's order.
/// Files and scripts hold those names, so one that was released never changes.
template <class E>
concept NamedEnum = requires(E value) { enumNames(value); };

template <NamedEnum E>
QString nameOf(E value) {
  return QString::fromLatin1(enumNames(value).at(static_cast<std::size_t>(value)));
}

template <NamedEnum E>
QStringList allNames() {
  QStringList names;
  for (const char* name : enumNames(E{})) names << QString::fromLatin1(name);
  return names;
}

template <NamedEnum E>
std::optional<E> enumFromName(const QString& name) {
  const auto index = allNames<E>().indexOf(name);
  return index < 0 ? std::nullopt : std::optional(static_cast<E>(index));
}

}  // namespace weft
