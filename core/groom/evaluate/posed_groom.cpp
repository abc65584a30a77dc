#include "core/groom/evaluate/posed_groom.h"

#include "core/base/parallel.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"
#include "core/groom/grown/skin_binding.h"
#include "core/groom/grown/surroundings.h"
#include "core/groom/kernel/strand_kernel.h"
#include "core/model/mesh/clip.h"

namespace coif {
namespace {

/// Null if the groom is not simulated, or the pose holds no motion that matches its guides.
const GuideMotion* motionOf(const GrownGroom& groom, const ScenePose* pose) {
    if (!pose || !groom.fields.simulate)
        return nullptr;
    const auto found = pose->grooms.find(groom.id);
    const bool fits =
        found != pose->grooms.end() && found->second.size() == groom.geometry->guides->points.size();
    return fits ? found->second.data() : nullptr;
}

/// Null while the skin is at rest.
const Deformation* skinOf(const GrownGroom& groom, const ScenePose* pose) {
    return pose && groom.geometry->surface ? groom.deformation.get() : nullptr;
}

std::vector<GuideRoot> rootsOf(const GrownGroom& groom, const Deformation* deformation,
                               const PosedSkin* skin) {
    std::vector<GuideRoot> roots = restRootsOf(*groom.geometry->guides);
    if (deformation)
        std::ranges::transform(guideSkinBindings(*groom.geometry, *deformation), roots.begin(),
                               [&](const SkinBinding& skinBinding) { return skin->rootOn(skinBinding); });
    return roots;
}

std::vector<CurvePoint> guidesFrom(const GrownGroom& groom, const ScenePose* pose,
                                   std::span<const GuideRoot> roots) {
    const std::vector<CurvePoint>& rest = groom.geometry->guides->points;
    std::vector<CurvePoint> curves = rest;
    const GuideMotion* motion = motionOf(groom, pose);
    if (!motion && !skinOf(groom, pose))
        return curves;
    const std::vector<GuideMotion> none(motion ? 0 : rest.size());
    glsl::simd::StrandKernel kernel{
        {}, nullptr, strandShape(groom), rest.data(), motion ? motion : none.data(), curves.data()};
    parallelFor(roots.size(), [&](std::size_t i) { kernel.poseGuide(uint32_t(i), roots[i]); });
    return curves;
}

Obstacles obstaclesAround(const GrownGroom& groom, const Surroundings& surroundings,
                          const Progress& progress) {
    Obstacles obstacles{groom.geometry->obstacles->grid, surroundings.proxies};
    if (surroundings.meshesAreAtRest)
        return obstacles;
    // As in growth, colliders are clipped to the hair's reach, so that a large one such as a floor does not
    // make the distance grid coarse around the head.
    const Bounds reach = groom.bounds().expanded(groom.geometry->guides->length);
    std::vector<Mesh> placed;
    for (const Body& body : surroundings.meshes) {
        Mesh mesh = transformed(body.deformation ? deformed(*body.deformation) : *body.mesh, body.toGroom);
        placed.push_back(body.entity == groom.ground ? std::move(mesh) : clipped(mesh, reach));
    }
    std::vector<const Mesh*> meshes;
    meshes.reserve(placed.size());
    for (const Mesh& mesh : placed)
        meshes.push_back(&mesh);
    obstacles.grid = std::make_shared<const DistanceGrid>(buildDistanceGrid(meshes, progress));
    return obstacles;
}

} // namespace

PosedGroom::PosedGroom(const GrownGroom& groom, const ScenePose* pose, const Progress& progress)
    : motion(motionOf(groom, pose)), hasMoved(motion || skinOf(groom, pose)),
      obstacles(pose && groom.surroundings ? obstaclesAround(groom, *groom.surroundings, progress)
                                           : *groom.geometry->obstacles),
      clumps(groom.geometry->binding->clumps) {
    const Binding& binding = *groom.geometry->binding;
    const Deformation* deformation = skinOf(groom, pose);
    const auto skin = deformation ? std::make_unique<PosedSkin>(*deformation) : nullptr;
    roots = rootsOf(groom, deformation, skin.get());
    guides = guidesFrom(groom, pose, roots);
    if (!hasMoved) {
        strands = binding.strands;
        return;
    }

    const std::vector<SkinBinding> onSkin =
        skin ? strandSkinBindings(*groom.geometry, *deformation) : std::vector<SkinBinding>();
    glsl::simd::StrandKernel kernel{
        obstacles.kernel().obstacles,
        obstacles.kernel().gridDistances,
        strandShape(groom),
        (groom.geometry->source ? groom.geometry->unsculpted : groom.geometry->guides)->points.data(),
        motion,
        guides.data()};
    const auto move = [&](std::span<StrandRecord> records, std::span<const SkinBinding> skinBindings) {
        for (std::size_t i = 0; i < records.size(); ++i) {
            if (skin) {
                const vec3 root = skin->rootOn(skinBindings[i]).position;
                const uvec3 own = guidesOf(records[i]);
                records[i].rootOffset =
                    glsl::offsetFromGuides(root, records[i].weights, roots[own.x].position,
                                           roots[own.y].position, roots[own.z].position);
                records[i].rootDistance = kernel.nearestObstacle(root).w;
            }
            if (motion)
                records[i] = kernel.dividedRecord(records[i]);
        }
    };
    move(clumps, skin ? clumpSkinBindings(*groom.geometry, *deformation) : std::vector<SkinBinding>());
    std::vector<std::vector<StrandRecord>> chunks(binding.strands.chunkCount());
    parallelFor(chunks.size(), [&](std::size_t c) {
        chunks[c] = binding.strands.chunk(c);
        move(chunks[c], std::span(onSkin).subspan(skin ? binding.chunkSlots[c] : 0));
    });
    for (std::vector<StrandRecord>& chunk : chunks)
        strands.append(std::move(chunk));
}

std::vector<CurvePoint> posedGuides(const GrownGroom& groom, const ScenePose* pose) {
    const Deformation* deformation = skinOf(groom, pose);
    const auto skin = deformation ? std::make_unique<PosedSkin>(*deformation) : nullptr;
    return guidesFrom(groom, pose, rootsOf(groom, deformation, skin.get()));
}

} // namespace coif
