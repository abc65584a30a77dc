#include "core/groom/grown/surface_colors.h"

#include "core/base/parallel.h"
#include "core/groom/grown/geometry.h"

#include <glm/packing.hpp>

#include <algorithm>

namespace coif {
namespace {

uint32_t packed(vec3 linear) {
    return glm::packUnorm4x8({linearToSrgb(linear.r), linearToSrgb(linear.g), linearToSrgb(linear.b), 1});
}

/// The nearest texel: a filter would reach across the edge of an island of the UVs.
uint32_t texelAt(const QImage& texture, vec2 uv) {
    const ivec2 size(texture.width(), texture.height());
    const ivec2 texel = glm::clamp(ivec2(glm::fract(vec2(uv.x, -uv.y)) * vec2(size)), ivec2(0), size - 1);
    const QRgb color = texture.pixel(texel.x, texel.y);
    return uint32_t(qRed(color) | qGreen(color) << 8 | qBlue(color) << 16) | 0xff000000u;
}

/// Interpolates the triangle's own UVs or vertex colours, so a UV seam beside the triangle does not matter.
uint32_t colorAt(const Mesh& mesh, const TrianglePoint& point, uint32_t fallback) {
    const uvec3 triangle = mesh.triangles[point.triangle];
    const auto after = std::ranges::upper_bound(mesh.parts, point.triangle, {}, &MeshPart::firstTriangle);
    if (after != mesh.parts.begin() && !std::prev(after)->texture.isNull())
        return texelAt(std::prev(after)->texture, interpolate(mesh.uvs, triangle, point.barycentric));
    if (!mesh.colors.empty())
        return packed(glm::clamp(vec3(interpolate(mesh.colors, triangle, point.barycentric)), 0.0f, 1.0f));
    return fallback;
}

} // namespace

std::vector<uint32_t> surfaceColors(const GroomGeometry& geometry, std::optional<Color> meshColor) {
    const Binding& binding = *geometry.binding;
    const uint32_t fallback = meshColor ? packed(meshColor->rgb) : 0;
    std::vector<uint32_t> colors(binding.slotCount, fallback);
    if (!geometry.surface)
        return colors;
    const Surface& surface = *geometry.surface;
    // Imported roots have no triangle, so they take the colour of the closest skin.
    const TriangleTree* tree = geometry.source ? &surface.tree() : nullptr;
    const RootSet& roots = geometry.source ? geometry.source->roots : *geometry.roots;
    parallelFor(binding.strands.chunkCount(), [&](std::size_t c) {
        uint32_t slot = binding.chunkSlots[c];
        for (const Root& root : roots.chunk(c)) {
            const std::optional<TrianglePoint> point = tree ? tree->closest(root.position) : root.place();
            colors[slot++] = point ? colorAt(surface.mesh(), *point, fallback) : fallback;
        }
    });
    return colors;
}

} // namespace coif
