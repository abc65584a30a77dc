#pragma once

#include "core/model/mesh/mesh.h"

#include <span>

namespace coif {

/// A mesh of polygons as its file has it, before it is smoothed, cut into triangles and repaired.
struct Cage {
    /// A sharp edge between two points, or a sharp corner if they are the same.
    struct Crease {
        uvec2 points{0};
        float sharpness = 0;
    };

    /// It has no triangles: its parts count faces instead.
    Mesh mesh;
    std::vector<uint32_t> faceStarts{0};
    std::vector<uint32_t> corners; ///< The vertices of each face in turn, counter-clockwise.
    /// For each vertex, its point. Vertices that differ only in their attributes share one.
    std::vector<uint32_t> points;
    std::vector<Crease> creases;
    std::vector<bool> isSubdivisionSurface; ///< For each part: its file says that it is rendered smooth.

    uint32_t faceCount() const { return uint32_t(faceStarts.size() - 1); }
    std::span<const uint32_t> face(uint32_t i) const {
        return std::span(corners).subspan(faceStarts[i], faceStarts[i + 1] - faceStarts[i]);
    }
    void endFace() { faceStarts.push_back(uint32_t(corners.size())); }
};

/// Cuts the faces into triangles, concave ones too. The vertices keep their numbers.
Mesh triangulated(Cage cage);

/// For each position, the index of the first that equals it.
std::vector<uint32_t> firstOfEachPosition(std::span<const vec3> positions);

} // namespace coif
