#include "core/export/hair/hair.h"

#include "core/groom/evaluate/evaluate.h"
#include "core/groom/evaluate/strand_colors.h"
#include "core/groom/grown/band_meshes.h"
#include "core/groom/grown/deformation.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"

#include <algorithm>

namespace coif {
namespace {

/// Enough to find a hairline to a millimetre.
constexpr std::size_t mostRoots = 200'000;

std::shared_ptr<const Surface> skinOf(const GrownGroom& groom, bool isPosed, float scale) {
    const std::shared_ptr<const Surface>& grownOn = groom.geometry->surface;
    const mat4 transform = mat4(mat3(scale)) * (isPosed ? groom.toWorld : groom.toEntity);
    if (grownOn && isPosed && groom.deformation) {
        const Deformation& bent = *groom.deformation;
        return std::make_shared<const Surface>(transformed(deformed(bent), transform * mat4(bent.stretch)),
                                               mat3(1), true);
    }
    if (!grownOn || transform == mat4(1))
        return grownOn;
    return std::make_shared<const Surface>(transformed(grownOn->mesh(), transform), mat3(1), true);
}

std::vector<Hair::Band> bandsOf(const GrownGroom& groom, bool isPosed, float scale) {
    std::vector<Hair::Band> bands;
    for (const PlacedTie& tie : groom.geometry->ties) {
        if (tie.band)
            bands.push_back(
                {transformed(*tie.band,
                             mat4(mat3(scale)) * (isPosed ? bandToWorld(groom, *tie.band) : groom.toEntity)),
                 tie.bandColor.rgb});
    }
    return bands;
}

bool hasLength(std::span<const vec3> strand) {
    return std::ranges::any_of(strand, [&](vec3 point) { return glm::distance(point, strand[0]) > 1e-6f; });
}

} // namespace

std::optional<TrianglePoint> Hair::onSkin(vec3 point, float reach) const {
    return skin ? skin->tree().closest(point, reach) : std::nullopt;
}

Bounds Hair::rootBounds() const {
    Bounds bounds;
    for (const vec3 root : roots)
        bounds.add(root);
    return bounds;
}

std::vector<vec3> Hair::sampledRoots() const {
    std::vector<vec3> points(strands.count());
    for (std::size_t i = 0; i < points.size(); ++i)
        points[i] = strands.strands().strand(i)[0];
    return points;
}

vec2 Hair::skinUv(const std::optional<TrianglePoint>& place) const {
    return place ? interpolate(skin->mesh().uvs, skin->mesh().triangles[place->triangle], place->barycentric)
                 : vec2(0);
}

Hair sampleHair(const Document& document, const GrownGroom& groom, const ScenePose* pose, std::size_t strands,
                const Progress& progress, float scale) {
    const Entity& entity = *document.find(groom.entity);
    const std::optional<MeshComponent>& ground = document.find(groom.ground)->mesh;
    const Strands all = pose ? evaluateInPose(groom, *pose, progress) : evaluateAtRest(groom, progress);
    const BulkVector<vec3> allColors = pointColors(groom, all, ground ? ground->color : std::nullopt);

    const std::vector<StrandFacts> allFacts = strandFactsOf(groom);
    std::vector<StrandFacts> facts;
    Strands sample;
    BulkVector<vec3> colors;
    const std::vector<uint32_t> chosen = evenIndices(all.count(), strands);
    for (const uint32_t i : chosen) {
        if (!hasLength(all.strand(i)))
            continue;
        const auto append = [&](auto& to, const auto& from) {
            to.insert(to.end(), from.begin() + all.offsets[i], from.begin() + all.offsets[i + 1]);
        };
        append(sample.points, all.points);
        append(sample.widthsMm, all.widthsMm);
        append(colors, allColors);
        if (std::optional<float>& woven = facts.emplace_back(allFacts[i]).wovenFrom)
            *woven *= scale;
        sample.offsets.push_back(uint32_t(sample.points.size()));
    }
    for (vec3& point : sample.points)
        point *= scale;
    for (float& width : sample.widthsMm)
        width *= scale;
    std::vector<vec3> roots;
    for (const uint32_t i : evenIndices(all.count(), mostRoots))
        roots.push_back(scale * all.strand(i)[0]);
    return {.name = std::ranges::find(entity.grooms, groom.id, &Groom::id)->name,
            .strands = MeasuredStrands(std::move(sample)),
            .colors = std::move(colors),
            .facts = std::move(facts),
            .standsFor = chosen.empty() ? 1 : float(all.count()) / float(chosen.size()),
            .density = drawnWidthScale(groom),
            .roots = std::move(roots),
            .ground = groom.ground,
            .skin = skinOf(groom, pose != nullptr, scale),
            .bands = bandsOf(groom, pose != nullptr, scale)};
}

} // namespace coif
