#pragma once

#include "core/base/sparse_array.h"
#include "core/model/mesh/skin.h"

#include <QString>

namespace coif {

/// What a layer does to one guide, in terms that hold for any length and any number of segments.
struct GuideEdit {
    static constexpr float shortest = 0.001f;
    static constexpr float longest = 100;

    float lengthScale = 1;
    float frozen = 0; ///< From 0 to 1. Only PaintAndSculpt::frozen uses it.
    /// Divides the guide into as many equal steps as there are turns, and adds each turn to its step's unit
    /// direction. May be empty.
    std::vector<vec3> turns;

    std::size_t bytes() const { return sizeof *this + turns.size() * sizeof(vec3); }
    bool operator==(const GuideEdit&) const = default;
};

/// What a cut along a line does to one strand.
struct StrandTrim {
    static constexpr float one = 4096;

    uint32_t strand = 0;      ///< As Root::id.
    std::uint16_t factor = 0; ///< On its length, in 4096ths.

    bool operator==(const StrandTrim&) const = default;
};

/// A layer of sculpting, applied on top of the shape that the fields and the layers below give.
struct SculptLayer {
    QString name;
    float weight = 1; ///< From 0 to 1.
    bool visible = true;

    /// The guides' roots when the layer was last brushed. A guide that is rooted elsewhere blends the edits
    /// of the nearest anchors.
    Shared<std::vector<SkinPoint>> anchors;
    SparseArray<GuideEdit> edits; ///< By the index of the anchor.
    Shared<std::vector<SkinPoint>> addedGuides;
    Shared<std::vector<SkinPoint>> deletedGuides;
    Shared<std::vector<StrandTrim>> trims; ///< By rising strand.
    /// Whether strands stop blending between guides that this layer takes apart. Every edit sets it.
    /// It is false only for a layer that is untouched since a project of version 4 or
    /// earlier saved it.
    bool divides = false;

    bool isActive() const { return visible && weight > 0; }
    bool operator==(const SculptLayer&) const = default;
};

} // namespace coif
