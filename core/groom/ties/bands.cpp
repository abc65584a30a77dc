#include "core/groom/ties/bands.h"

#include "core/groom/curves/polyline.h"

namespace coif {

void addBand(Mesh& mesh, const TieSite& site, const Bundle& bundle) {
    constexpr uint32_t around = 24;
    constexpr uint32_t sides = 8;
    constexpr int coils = 3;
    const float cord = 0.13f * site.bandLength();
    // Guides have too few points to narrow as sharply as the bundle does, so the band is a little wider.
    const float radius =
        site.cinchedRadius() + 0.028f * site.scalpRadius * std::min(site.thickness, 1.0f) + 0.5f * cord;
    std::vector<vec3> line;
    line.reserve(bundle.rings.size());
    for (const Bundle::Ring& ring : bundle.rings)
        line.push_back(ring.centre);
    for (int coil = 0; coil < coils; ++coil) {
        const float along = site.bandLength() * (0.3f + 0.24f * float(coil));
        const vec3 centre = pointAlong(line, along);
        const vec3 tangent = normalizeOr(pointAlong(line, along + cord) - centre, site.axis);
        const vec3 level = perpendicular(tangent, vec3(1, 0, 0));
        // Each coil lies a little askew.
        const vec3 axis = glm::normalize(tangent + 0.07f * float(coil % 2 * 2 - 1) * level);
        const vec3 x = perpendicular(axis, level);
        const auto first = uint32_t(mesh.positions.size());
        const auto vertexAt = [&](uint32_t i, uint32_t k) { return first + i % around * sides + k % sides; };
        for (uint32_t i = 0; i < around; ++i) {
            const float turn = 2 * pi * float(i) / around;
            const vec3 out = std::cos(turn) * x + std::sin(turn) * glm::cross(axis, x);
            for (uint32_t k = 0; k < sides; ++k) {
                const float roll = 2 * pi * float(k) / sides;
                mesh.normals.push_back(std::cos(roll) * out + std::sin(roll) * axis);
                mesh.positions.push_back(centre + radius * out + cord * mesh.normals.back());
                mesh.bounds.add(mesh.positions.back());
                mesh.triangles.emplace_back(vertexAt(i, k), vertexAt(i + 1, k), vertexAt(i + 1, k + 1));
                mesh.triangles.emplace_back(vertexAt(i, k), vertexAt(i + 1, k + 1), vertexAt(i, k + 1));
            }
        }
    }
    mesh.uvs.resize(mesh.positions.size(), vec2(0));
    mesh.parts = {{.triangleCount = uint32_t(mesh.triangles.size())}};
}

} // namespace coif
