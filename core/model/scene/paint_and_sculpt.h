#pragma once

#include "core/model/fields/map_id.h"
#include "core/model/paint/paint_map.h"
#include "core/model/scene/drawn_flow.h"
#include "core/model/scene/sculpt_layer.h"

namespace coif {

/// A line on the skin, of at least two points, that hair falls away from.
using Parting = Shared<std::vector<SkinPoint>>;

/// A map that the artist made and named, such as the mask of a modifier. It is 0 where it is not painted.
struct NamedMap {
    QString name;
    PaintMap paint;
    /// Hair that is rooted where the map is above a half blends with no other. A tie's map is a section
    /// anyway.
    bool isSection = false;

    float valueAt(uint32_t triangle, vec2 barycentric) const {
        return paint.valueAt(triangle, barycentric, 0);
    }

    bool operator==(const NamedMap&) const = default;
};

/// What an artist has painted, combed and drawn on a groom. It refers to the mesh that `skin` describes, and
/// growth transfers it to any other mesh, so it survives a mesh that is missing, revised or swapped.
struct PaintAndSculpt {
    Skin skin;
    std::array<PaintMap, mapCount> maps;
    /// The density map as it was when `strands` or a mask field was last set. With this map, the number of
    /// roots is exactly `strands`.
    PaintMap countedDensity;
    std::vector<SculptLayer> layers; ///< The lowest first.
    SculptLayer frozen;              ///< Which guides are frozen. Only its anchors and edits are used.
    DrawnFlow flow;
    std::vector<Parting> partings;
    std::vector<NamedMap> namedMaps;
    /// The red, green and blue of the painted dye, in sRGB. Strokes give all three the same opacity.
    std::array<PaintMap, 3> dye;

    PaintMap& map(MapKind kind) { return maps[std::size_t(kind)]; }
    const PaintMap& map(MapKind kind) const { return maps[std::size_t(kind)]; }

    /// Null if there is none of that name.
    const NamedMap* namedMap(const QString& name) const;

    /// The paint of a map: three channels for the dye, none for a named map that does not exist, else one.
    std::span<PaintMap> channels(const MapId& id);
    std::span<const PaintMap> channels(const MapId& id) const;
    bool has(const MapId& id) const { return !channels(id).empty(); }
    bool isPainted(const MapId& id) const;
    /// The maps of the table, the dye, and then the named maps.
    std::vector<MapId> mapIds() const;

    /// A named map counts even while it has no paint.
    bool isEmpty() const;

    /// The memory that this does not share with `other`.
    std::size_t bytesBeyond(const PaintAndSculpt& other) const;

    /// Cache keys, which only copies share. sculptKey() covers the layers and the frozen guides, and key()
    /// covers everything.
    uint64_t sculptKey() const;
    uint64_t key() const;
    bool operator==(const PaintAndSculpt&) const = default;
};

} // namespace coif
