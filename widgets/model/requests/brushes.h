#pragma once

#include <QString>

#include <cstddef>
#include <span>

namespace coif {

/// The first four paint a map, and the rest sculpt guides.
enum class BrushId {
    Paint,
    Erase,
    Blur,
    Clear,
    Comb,
    Cut,
    Grow,
    Shrink,
    Smooth,
    Puff,
    Clump,
    Curl,
    Noise,
    Add,
    Delete,
    Freeze
};
inline constexpr std::size_t brushIdCount = 16;

inline bool paintsMap(BrushId brush) {
    return brush < BrushId::Comb;
}

struct BrushOptions {
    float strength = 1;
    float falloff = 0.5f;

    bool operator==(const BrushOptions&) const = default;
};

/// A brush as the window presents it.
struct BrushEntry {
    BrushId id;
    const char* icon;
    BrushOptions defaults;
    /// What Ctrl, or a pen's eraser end, turns it into. Where that is itself, it is inverted if it can be.
    BrushId opposite;
    const char* labelText; ///< These three are untranslated.
    const char* helpText;
    const char* oppositeText; ///< Null if it has no opposite.

    QString label() const;
    QString help() const;
    QString oppositeHelp() const;
};

/// Indexed by BrushId.
std::span<const BrushEntry> brushEntries();
const BrushEntry& brushEntry(BrushId brush);

} // namespace coif
