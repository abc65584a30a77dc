#pragma once

#include "core/model/mesh/mesh.h"
#include "core/model/mesh/stencils.h"

#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace coif {

/// A mesh at one time of its cache. The lists have one entry for each vertex.
struct CachedShape {
    std::vector<vec3> positions;
    std::vector<vec3> normals;
    /// How far the skin has turned from the first frame, as quaternions. Neighbours have like signs.
    std::vector<vec4> turns;
    Bounds bounds;
};

/// The frames of a deforming mesh. They stay in their file, and only the latest few are held. Any thread may
/// call any member.
class MeshCache {
public:
    /// Gives the file's points in one frame, or throws an Error.
    using FrameReader = std::function<std::vector<vec3>(std::size_t frame)>;

    /// `rest` is the first frame, and `vertices` makes its vertices of the file's points. `seconds` rise from
    /// 0, one for each frame.
    MeshCache(const Mesh& rest, Stencils vertices, std::vector<double> seconds, FrameReader read);

    /// Points move in straight lines between frames. A frame that cannot be read shows as the first.
    std::shared_ptr<const CachedShape> at(double seconds) const;
    /// Why a frame could not be read; empty if all could so far.
    QString problem() const;

private:
    using Points = std::shared_ptr<const std::vector<vec3>>;

    Points frame(std::size_t index) const;
    std::vector<mat3> skinAxes(const std::vector<vec3>& positions) const;
    void addTurns(CachedShape& shape) const;

    std::vector<vec3> m_positions;
    std::vector<vec3> m_normals;
    std::vector<uvec3> m_triangles; ///< Of places.
    std::vector<uint32_t> m_places; ///< For each vertex, the first that shares its position.
    /// Each place with a neighbour that comes earlier in this list, or with itself.
    std::vector<uvec2> m_walk;
    std::vector<mat3> m_axes;
    Stencils m_vertices;
    std::vector<double> m_seconds;
    FrameReader m_read;

    mutable std::mutex m_mutex;
    mutable std::deque<std::pair<std::size_t, Points>> m_frames;
    mutable std::deque<std::pair<double, std::shared_ptr<const CachedShape>>> m_shapes;
    mutable QString m_problem;
};

} // namespace coif
