#pragma once

#include "core/export/cards/canvas.h"
#include "core/export/hair/hair.h"
#include "core/export/hair/hair_mesh.h"

#include <functional>

namespace coif {

/// A surface that has hair painted on it: a scalp cap or a helmet. The band of a tie is one with no hair on
/// it.
struct Shell {
    /// A connected part that faces along one axis, and is laid flat along it.
    struct Chart {
        vec3 right{0};
        vec3 up{0};
        vec2 low{0}; ///< In metres along those two.
        vec2 size{0};

        /// From 0 to 1 across the chart, with y up.
        vec2 shareOf(vec3 point) const {
            return (vec2(glm::dot(point, right), glm::dot(point, up)) - low) / size;
        }
    };

    /// A segment of a strand on a chart. Its places are points of the shell.
    struct Mark {
        std::array<vec3, 2> places;
        std::array<Canvas::Knot, 2> knots;
        float area = 0; ///< What it hides, in square metres.
        float id = 0;
        float opacity = 1;
    };

    HairMesh::Kind kind = HairMesh::Kind::Cap;
    std::size_t groom = 0;
    std::vector<vec3> positions;
    std::vector<vec3> normals;
    std::vector<uvec3> triangles;
    std::optional<vec3> plainColor; ///< Of a band. Linear.
    std::vector<uint32_t> chartOfTriangle;
    std::vector<Chart> charts;
    std::vector<std::vector<Mark>> marks; ///< For each chart.

    /// Keeps at most so many triangles, on the vertices that they use. With too few to keep any, it is empty.
    void simplifyTo(std::size_t count);
    /// Sets the normals from the triangles.
    void findNormals();
    void unwrap();

    /// Which strands show on the shell.
    struct Painting {
        float reach = 0;   ///< How far from it they may lie.
        float longest = 0; ///< The metres of each that count, from its root.
        std::size_t mostPoints = 0;
        /// Strands that are shorter than this are painted darker, since no tufts will shade them.
        float tuftLength = 0;
        /// Unset, or the opacity of a strand over a place on the shell.
        std::function<float(const TrianglePoint&)> opacityAt;
    };
    /// Adds a groom's strands to the marks.
    void paint(const Hair& hair, const Painting& painting, const Progress& progress);
    /// The chart fills the canvas but for `gutter` texels all round, which are drawn too.
    void draw(std::size_t chart, Canvas& canvas, int gutter) const;
};

} // namespace coif
