#pragma once

#include "core/base/progress.h"
#include "core/model/mesh/mesh.h"
#include "core/model/scene/coat.h"

namespace coif {

/// The inside of a mesh as coarse cells, with the way along the middle of the body from each cell to the
/// deepest.
class BodyVolume {
public:
    struct Cell {
        vec3 position{0};
        float depth = 0;    ///< Below the skin. A part that is thinner than a cell has a little all the same.
        float distance = 0; ///< Along the way to the deepest cell.
        std::size_t next = 0; ///< On that way.
    };

    BodyVolume(const Mesh& mesh, const Progress& progress);

    /// Those that are joined to the deepest, which is the first. Empty if the mesh encloses nothing.
    const std::vector<Cell>& cells() const { return m_cells; }
    float cellSize() const { return m_cellSize; }
    bool contains(vec3 point) const;
    std::size_t nearest(vec3 point) const;

    /// The smoothed way from a cell to the deepest.
    std::vector<BodyMark> wayFrom(std::size_t cell) const;

private:
    std::size_t indexOf(ivec3 place) const;
    ivec3 placeOf(std::size_t index) const;
    bool isWithin(ivec3 place) const;

    vec3 m_origin{0};
    float m_cellSize = 1;
    ivec3 m_size{0};
    std::vector<bool> m_isJoined;
    std::vector<Cell> m_cells;
};

} // namespace coif
