#include "core/groom/grown/root_colors.h"

#include "core/base/parallel.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/map_values.h"
#include "core/model/fields/color_fields.h"

#include <glm/packing.hpp>

#include <algorithm>

namespace coif {
namespace {

uint32_t packed(vec3 linear) {
    return glm::packUnorm4x8(vec4(linearToSrgb(linear), 1));
}

/// The nearest texel: a filter would reach across the edge of an island of the UVs.
uint32_t texelAt(const MeshPart& part, vec2 meshUv) {
    const QImage& texture = part.texture;
    const vec2 uv(part.placement.toImage() * vec3(meshUv, 1));
    const ivec2 size(texture.width(), texture.height());
    const ivec2 texel = glm::clamp(ivec2(glm::fract(vec2(uv.x, -uv.y)) * vec2(size)), ivec2(0), size - 1);
    const QRgb color = texture.pixel(texel.x, texel.y);
    const vec3 tint = part.color ? linearToSrgb(part.color->rgb) : vec3(1);
    return glm::packUnorm4x8(vec4(tint * vec3(qRed(color), qGreen(color), qBlue(color)) / 255.0f, 1));
}

/// Interpolates the triangle's own UVs or vertex colours, so a UV seam beside the triangle does not matter.
uint32_t colorAt(const Mesh& mesh, const TrianglePoint& point, std::optional<Color> meshColor) {
    const uvec3 triangle = mesh.triangles[point.triangle];
    const MeshPart* part = mesh.partOf(point.triangle);
    if (part && !part->texture.isNull())
        return texelAt(*part, interpolate(mesh.uvsOfTextures(), triangle, point.barycentric));
    if (!mesh.colors.empty())
        return packed(glm::clamp(vec3(interpolate(mesh.colors, triangle, point.barycentric)), 0.0f, 1.0f));
    const std::optional<Color> plain = meshColor || !part ? meshColor : part->color;
    return plain ? packed(plain->rgb) : 0;
}

/// Both colours are in sRGB, with their opacity in w.
vec4 layered(vec4 above, vec4 below) {
    const float opacity = glm::mix(below.w, 1.0f, above.w);
    return opacity > 0 ? vec4(glm::mix(vec3(below), vec3(above), above.w / opacity), opacity) : vec4(0);
}

bool showsMeshColors(const GrownGroom& groom) {
    return groom.fields.colorFromSurface && !showsFileColors(groom);
}

bool showsDye(const GrownGroom& groom) {
    return groom.geometry->surface && groom.geometry->paintAndSculpt.isPainted(MapId::dye());
}

} // namespace

bool showsFileColors(const GrownGroom& groom) {
    const SourceStrands* source = groom.geometry->source.get();
    return groom.fields.colorFromFile && source && !source->set->colors.empty();
}

glsl::HairMaterial materialOf(const GrownGroom& groom) {
    glsl::HairMaterial material =
        materialOf(showsFileColors(groom) ? withoutOwnColor(groom.fields) : groom.fields);
    material.hasRootColors = showsMeshColors(groom) || showsDye(groom) ? 1 : 0;
    return material;
}

std::vector<uint32_t> rootColors(const GrownGroom& groom, std::optional<Color> meshColor) {
    const bool fromMesh = showsMeshColors(groom);
    const bool isDyed = showsDye(groom);
    if (!fromMesh && !isDyed)
        return {};
    const GroomGeometry& geometry = *groom.geometry;
    const Binding& binding = *geometry.binding;
    const uint32_t fallback = meshColor ? packed(meshColor->rgb) : 0;
    std::vector<uint32_t> colors(binding.slotCount, fallback);
    if (!geometry.surface)
        return colors;
    const Surface& surface = *geometry.surface;
    const std::span<const TrianglePoint> importedPlaces =
        geometry.source ? geometry.source->placesOn(surface) : std::span<const TrianglePoint>();
    parallelFor(binding.strands.chunkCount(), [&](std::size_t c) {
        uint32_t slot = binding.chunkSlots[c];
        for (const Root& root : geometry.roots->chunk(c)) {
            const TrianglePoint place = geometry.source ? importedPlaces[root.triangle] : root.place();
            const uint32_t below = fromMesh ? colorAt(surface.mesh(), place, meshColor) : 0;
            const vec4 dye =
                isDyed ? dyeAt(geometry.paintAndSculpt.dye, place.triangle, place.barycentric) : vec4(0);
            colors[slot++] = dye.w > 0 ? glm::packUnorm4x8(layered(dye, glm::unpackUnorm4x8(below))) : below;
        }
    });
    return colors;
}

bool haveSameRootColors(const GrownGroom& a, const GrownGroom& b) {
    const GroomGeometry& one = *a.geometry;
    const GroomGeometry& other = *b.geometry;
    return showsMeshColors(a) == showsMeshColors(b) && one.binding == other.binding &&
           one.surface == other.surface &&
           std::ranges::equal(one.paintAndSculpt.dye, other.paintAndSculpt.dye, {}, &PaintMap::key,
                              &PaintMap::key);
}

vec3 fileColorAt(const SourceStrands& source, std::size_t strand, float u) {
    const std::size_t segments = source.strands.strand(strand).size() - 1;
    const float place = u * float(segments);
    const std::size_t segment = std::min(std::size_t(place), segments - 1);
    const vec3* ends = &source.set->colors[source.strands.offsets[strand] + segment];
    return glm::clamp(glm::mix(ends[0], ends[1], place - float(segment)), 0.0f, 1.0f);
}

} // namespace coif
