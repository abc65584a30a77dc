#pragma once

#include <QStringList>

#include <string_view>
#include <type_traits>

namespace coif {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

/// The `name` of each item.
template <class Items>
QStringList namesOf(const Items& items) {
    QStringList names;
    for (const auto& item : items) {
        if constexpr (std::is_same_v<decltype(item.name), QString>)
            names.append(item.name);
        else
            names.append(toQString(item.name));
    }
    return names;
}

/// A sentence to add to the error for an unknown `name`: it suggests the nearest of `valid`, or if none is
/// near, lists the choices.
QString spellingHint(const QString& name, const QStringList& valid);

/// The name in `valid` that `name` may be a misspelling of, or an empty string.
QString nearMiss(const QString& name, const QStringList& valid);

} // namespace coif
