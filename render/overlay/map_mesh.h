#pragma once

#include "core/groom/grown/grown_groom.h"
#include "core/model/fields/map_id.h"

#include <optional>
#include <vector>

namespace coif {

struct MapVertex {
    vec3 position;
    vec3 normal;
    float value;
    uint32_t dye = 0; ///< sRGB bytes with red lowest, premultiplied by the opacity. With dye, the value is 0.
};

/// The value at which the overlay is clear: 1 for a map that scales a field, else 0.
float neutralValue(const MapId& map);

/// A map as triangles across which its value is linear. They are in chunks, so that a brush dab rebuilds only
/// a few.
class MapMesh {
public:
    struct Change {
        std::size_t chunk = 0;
        std::vector<MapVertex>
            vertices; ///< Three a triangle. Those that are neutral throughout are left out.
    };

    /// Returns the chunks that differ from those of the last call. The groom must have the map, and a mesh.
    std::vector<Change> update(const GrownGroom& groom, const MapId& map);
    std::size_t chunkCount() const { return m_chunkCount; }

private:
    bool differsOnlyInFaces(const GrownGroom& groom, const MapId& map) const;

    std::optional<GrownGroom> m_groom;
    MapId m_map;
    std::size_t m_chunkCount = 0;
};

} // namespace coif
