#pragma once

#include "core/base/math.h"
#include "core/model/fields/map_id.h"

#include <QString>

#include <span>
#include <string_view>
#include <variant>

/// A brush is defined by one table row and one function, in paint_brushes.cpp or sculpt_brushes.cpp. The
/// commands, the menus, the tool strip, the hints and the saved settings are all built from the rows.
namespace coif {

struct BrushedGuide;
struct Dab;
struct GroomGeometry;
struct SculptLayer;
struct Stroke;

/// Blends a map toward the result of `paint`, which turns the value that the user chose into (value times
/// opacity, opacity).
struct LaysPaint {
    vec2 (*paint)(float value);
    bool speckles = false; ///< It lays the paint in blotches.
};

/// Blends a map toward its local mean.
struct BlursPaint {};

/// Bends guides, and keeps their length.
struct MovesPoints {
    /// How a dab at full weight moves point k.
    vec3 (*push)(BrushedGuide& guide, const Dab& dab, std::size_t k);
    /// Spreads each move to the points beside it, so that the brush's edge leaves no kink.
    bool softensEdge = false;
    /// The brush weighs the hair at the start of each step and drags it along. Other brushes act on the hair
    /// at the end of the step.
    bool drags = false;
};

/// Lengthens or shortens guides, and keeps their path.
struct ChangesLength {
    /// The fraction of its length that a guide gains. `weight` is the dab's highest weight along the guide.
    float (*gain)(const BrushedGuide& guide, const Dab& dab, float weight);
};

/// Takes hold of hair where the stroke starts, and keeps hold of it.
struct HoldsGuides {
    bool stretches = false; ///< It moves the points near the hold, and not a whole clump as a rope.
};

/// Changes which guides there are.
struct AddsOrDeletesGuides {
    /// Returns how many it added or deleted.
    std::size_t (*edit)(const GroomGeometry& geometry, const Stroke& stroke, std::span<const Dab> dabs,
                        const std::vector<bool>& filter, SculptLayer& layer);
};

/// Protects guides from the other brushes. It uses no layer.
struct FreezesGuides {};

using BrushEffect = std::variant<LaysPaint, BlursPaint, MovesPoints, HoldsGuides, ChangesLength,
                                 AddsOrDeletesGuides, FreezesGuides>;

/// What a brush works on: a map, through the command map_paint, or the guides, through groom_brush.
enum class BrushTarget { Map, Guides };

struct BrushOptions {
    float strength = 1;
    float falloff = 0.5f;

    bool operator==(const BrushOptions&) const = default;
};

/// Untranslated words, in the context of Text::tr.
struct BrushText {
    const char* source = nullptr;
    const char* disambiguation = nullptr;

    /// Empty if there is no text.
    QString translated() const;
};

/// A row of a brush table. Brushes are compared by address.
struct Brush {
    /// What Ctrl, or a pen's eraser end, turns a brush into.
    struct Opposite {
        std::string_view name; ///< Empty for none. The brush's own name means the same brush, inverted.
        BrushText hint;
        BrushText undoName; ///< The undo label of the inverted brush, if it has its own.
    };

    std::string_view name; ///< As commands spell it. Unique among the brushes of a target.
    BrushEffect effect;
    const char* icon = nullptr; ///< Unique. The brush's settings are saved under it too.
    BrushOptions defaults;      ///< The editor's defaults. Commands have their own.
    BrushText label;
    BrushText hint;
    BrushText undoName; ///< The undo label, if it differs from `label`.
    Opposite opposite;
    bool subtracts = false;  ///< The brush removes hair or paint. Its cursor ring has another colour.
    bool aimsAtSkin = false; ///< For a sculpting brush: the pointer picks the skin, not the hair above it.

    BrushTarget target() const;
    bool paintsMap() const { return target() == BrushTarget::Map; }
    bool speckles() const {
        return std::holds_alternative<LaysPaint>(effect) && std::get<LaysPaint>(effect).speckles;
    }
    bool holdsGuides() const { return std::holds_alternative<HoldsGuides>(effect); }
    /// Null if the brush has no opposite.
    const Brush* oppositeBrush() const;
    QString undoLabel(bool isInverted) const;
};

/// In menu order. The first brush of each list is the one selected for a new user.
std::span<const Brush> paintBrushes();
std::span<const Brush> sculptBrushes();
std::span<const Brush> brushesFor(BrushTarget target);

/// Null if there is none.
const Brush* findBrush(BrushTarget target, std::string_view name);

/// What Shift turns any of the target's brushes into.
const Brush& smoothingBrush(BrushTarget target);

/// The brush that erases a map. On the density map and on a named map it paints 0. On any other map it
/// removes the paint, so that the fields apply unchanged.
const Brush& eraserFor(const MapId& map);

} // namespace coif
