#pragma once

#include "core/model/fields/field.h"

#include <optional>

namespace coif {

struct Key {
    double seconds = 0;
    FieldValue value;

    bool operator==(const Key&) const = default;
};

/// The keys of one field: at least one, in order of time.
struct Track {
    std::string_view field; ///< Points into a field table.
    std::vector<Key> keys;

    /// Numbers, vectors and colours follow a smooth curve that never overshoots a key. Other types jump at
    /// their keys. Before the first key and after the last, that key holds.
    FieldValue at(double seconds) const;

    bool operator==(const Track&) const = default;
};

using Tracks = std::vector<Track>;

/// Null if the field has no keys.
const Track* trackOf(const Tracks& tracks, std::string_view field);
/// Replaces a key that is at that time already.
void setKey(Tracks& tracks, std::string_view field, const Key& key);
/// Removes the field's key at that time, or without a time all of its keys. Returns how many were removed.
std::size_t removeKeys(Tracks& tracks, std::string_view field, std::optional<double> seconds);

/// Keys that are nearer to each other than this count as the same key.
inline constexpr double keySpacingSeconds = 0.0005;

/// The moves that any mesh can make without a skeleton of its own. A head bends at its neck.
enum class TestMove { Turn, Nod, Shake, Walk };

/// What an entity's mesh plays: nothing, a test move, or the clip of that name in its file.
using ClipChoice = std::variant<std::monostate, TestMove, QString>;

struct Timeline {
    double seconds = 0; ///< The playhead. Moving it adds no undo step.
    bool loop = true;
    std::optional<double> length; ///< Unset: to the end of the longest clip, or to the last key.

    bool operator==(const Timeline&) const = default;
};

} // namespace coif
