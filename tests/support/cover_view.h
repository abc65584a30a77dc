#pragma once

#include "core/groom/curves/strands.h"
#include "core/model/mesh/mesh.h"
#include "tests/support/gltf_file.h"

namespace coif::test {

/// An orthographic view of a mesh, which measures how much of each pixel hair hides in front of it.
class CoverView {
public:
    static constexpr int side = 400;
    using Cover = std::vector<float>;

    /// The angles are in degrees.
    CoverView(const Mesh& skin, const Bounds& hair, float azimuth, float elevation)
        : m_centre(hair.centre()), m_pixelsPerMetre(0.5f * side / hair.radius()),
          m_turn(glm::quat(glm::radians(vec3(elevation, 0, 0))) *
                 glm::quat(glm::radians(vec3(0, azimuth, 0)))),
          m_depths(std::size_t(side) * side, -1e9f), m_triangles(m_depths.size(), -1) {
        for (std::size_t i = 0; i < skin.triangles.size(); ++i) {
            scan(skin.positions, skin.triangles[i], [&](std::size_t pixel, vec2, float depth) {
                m_depths[pixel] = depth;
                m_triangles[pixel] = int(i);
            });
        }
    }

    /// Strands are taken to be scattered at random within a pixel.
    Cover coverOf(const Strands& strands, float widening) const {
        Cover cover(m_depths.size());
        for (std::size_t i = 0; i < strands.count(); ++i) {
            for (std::size_t k = strands.offsets[i] + 1; k < strands.offsets[i + 1]; ++k) {
                const vec3 from = inView(strands.points[k - 1]), way = inView(strands.points[k]) - from;
                const int steps = 1 + int(glm::length(vec2(way)));
                const float area =
                    glm::length(vec2(way)) * 1e-3f * strands.widthsMm[k] * widening * m_pixelsPerMetre;
                for (int step = 0; step < steps; ++step) {
                    const vec3 point = from + way * ((float(step) + 0.5f) / float(steps));
                    if (const int pixel = int(point.y) * side + int(point.x);
                        point.z > m_depths.at(pixel) - 0.5f)
                        cover[pixel] += area / float(steps);
                }
            }
        }
        for (float& value : cover)
            value = 1 - std::exp(-value);
        return cover;
    }

    /// Each mesh is tested or blended, as its material says.
    Cover coverOf(const GltfFile& file, const QImage& texture) const {
        Cover cover(m_depths.size());
        for (std::size_t mesh = 0; mesh < file.json["meshes"].size(); ++mesh) {
            const auto positions = file.attribute<vec3>("POSITION", mesh);
            const auto uvs = file.attribute<vec2>("TEXCOORD_0", mesh);
            const std::size_t material = file.json["meshes"][mesh]["primitives"][0]["material"];
            const float cutoff = file.json["materials"][material].value("alphaCutoff", 0.0f);
            for (const uvec3 t : file.triangles(mesh)) {
                scan(positions, t, [&](std::size_t pixel, vec2 weights, float) {
                    const ivec2 texel(interpolate(uvs, t, weights) * float(texture.width()));
                    const float alpha = float(qAlpha(texture.pixel(texel.x, texel.y))) / 255;
                    cover[pixel] += (1 - cover[pixel]) * (cutoff > 0 ? float(alpha >= cutoff) : alpha);
                });
            }
        }
        return cover;
    }

    /// The triangle of the skin in a pixel, or -1.
    int skinAt(std::size_t pixel) const { return m_triangles[pixel]; }

private:
    vec3 inView(vec3 point) const {
        return m_turn * (point - m_centre) * m_pixelsPerMetre + vec3(0.5f * side, 0.5f * side, 0);
    }

    /// Calls visit(pixel, barycentric, depth) where the triangle is in front of the skin.
    template <class Visit>
    void scan(std::span<const vec3> positions, uvec3 t, const Visit& visit) const {
        const vec3 a = inView(positions[t.x]), b = inView(positions[t.y]), c = inView(positions[t.z]);
        const auto cross = [](vec2 u, vec2 v) { return u.x * v.y - u.y * v.x; };
        const ivec2 low = glm::max(ivec2(glm::min(a, glm::min(b, c))), 0);
        const ivec2 high = glm::min(ivec2(glm::max(a, glm::max(b, c))), side - 1);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const vec2 p = vec2(x, y) + 0.5f - vec2(a);
                const vec2 w = vec2(cross(p, c - a), cross(b - a, p)) / cross(b - a, c - a);
                const float depth = a.z + w.x * (b.z - a.z) + w.y * (c.z - a.z);
                if (w.x >= 0 && w.y >= 0 && w.x + w.y <= 1 && depth > m_depths[y * side + x])
                    visit(y * side + x, w, depth);
            }
        }
    }

    vec3 m_centre;
    float m_pixelsPerMetre;
    mat3 m_turn;
    std::vector<float> m_depths;
    std::vector<int> m_triangles;
};

} // namespace coif::test
