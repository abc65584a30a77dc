#include "render/simulation/rods.h"

#include "core/groom/grown/geometry.h"
#include "core/model/fields/field_table.h"
#include "render/simulation/crowd.h"

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

using namespace glsl;

constexpr int fadeTicks = 40;

bool hasPaintedCurls(const GroomGeometry& geometry) {
    return geometry.mask && !(geometry.paintAndSculpt.map(MapKind::Curl).isClear() &&
                              geometry.paintAndSculpt.map(MapKind::Wave).isClear());
}

std::vector<vec2> paintedCurlsOf(const GroomGeometry& geometry) {
    std::vector<vec2> scales(geometry.guides->count(), vec2(1));
    for (std::size_t i = 0; i < scales.size() && hasPaintedCurls(geometry); ++i) {
        const Root& root = geometry.generated->roots[i];
        scales[i] = {geometry.paintAndSculpt.map(MapKind::Curl).valueAt(root.triangle, root.barycentric),
                     geometry.paintAndSculpt.map(MapKind::Wave).valueAt(root.triangle, root.barycentric)};
    }
    return scales;
}

/// How many points of each guide are simulated. Curly strands cover only the start of their guides, and the
/// remainder must have no weight and no collisions.
uint32_t coveredPointsOf(const GpuGroom& groom) {
    const StrandShape& shape = groom.data().shape;
    const float reach = hasPaintedCurls(*groom.grown().geometry) ? 1 : shape.reach;
    const auto edges = uint32_t(std::ceil(reach * float(shape.guidePoints - 1)));
    return std::clamp(edges + 1, 3u, shape.guidePoints);
}

} // namespace

Bindings Rods::bindings(const GpuGroom& groom, const Uniforms& data, QRhiBuffer& grid) const {
    return {bind::uniforms(groomSlot, data),     bind::write(own0Slot, *m_rods),
            bind::write(own1Slot, *m_points),    bind::write(own2Slot, groom.motion()),
            bind::read(own3Slot, groom.roots()), bind::read(own4Slot, groom.holds()),
            bind::read(gridSlot, grid)};
}

void Rods::prepare(Recorder& recorder, const GpuGroom& groom, vec3 restGravity, float crowdCell,
                   Owned<QRhiBuffer>& scratch) {
    const GroomFields& fields = groom.grown().fields;
    RestInputs inputs{groom.grown().geometry, restGravity, growthKey(fields, GrowthStages::RodRest),
                      crowdCell, groom.data().shape.reach};
    if (inputs == m_rest)
        return;
    const GroomGeometry& geometry = *inputs.geometry;
    const Guides& guides = *geometry.guides;
    // Cleared first, so that if an allocation fails, the next tick rebuilds the rest state.
    const std::shared_ptr<const GroomGeometry> old = std::exchange(m_rest, {}).geometry;
    Device& device = recorder.device();
    if (!old || old->guides->ids != guides.ids || old->guides->pointsPerGuide != guides.pointsPerGuide) {
        m_areNew = true;
        m_isGripped = false;
        device.fit(m_rods, guides.count() * sizeof(Rod));
        device.fit(m_points, guides.points.size() * sizeof(RodPoint));
        device.fit(m_noCrowd, sizeof(ivec4));
    }
    m_painted = recorder.bufferOf(paintedCurlsOf(geometry));
    m_rodPoints = coveredPointsOf(groom);

    SelfCollisionBounds crowd(groom);
    crowd.cell = std::max(crowdCell, crowd.cell);
    device.fit(scratch, crowd.nodeCount() * sizeof(ivec4));
    recorder.fill(*scratch, 4 * crowd.nodeCount(), 0);
    GroomData data = groom.data();
    data.obstacles = geometry.obstacles->kernel().obstacles;
    const Uniforms groomUniforms = recorder.uniforms(data);
    const RestJob job{.gravity = restGravity,
                      .rodPoints = m_rodPoints,
                      .collide = fields.collide ? 1.0f : 0.0f,
                      .curls = geometry.source ? 0.0f : 1.0f,
                      .crowd = {crowd.size(), 1 / crowd.cell}};
    const Bindings own{bind::uniforms(jobSlot, recorder.uniforms(job)),
                       bind::read(restGuidesSlot, groom.restGuides()), bind::write(own7Slot, *scratch)};
    recorder.dispatchThreads("simulation/rest_density.comp",
                             own + Bindings{bind::uniforms(groomSlot, groomUniforms)}, guides.points.size());
    recorder.dispatchThreads("simulation/rest.comp",
                             bindings(groom, groomUniforms, groom.restGrid()) + own +
                                 Bindings{bind::read(own5Slot, *m_painted)},
                             guides.count());
    m_rest = std::move(inputs);
}

void Rods::setLevel(Recorder& recorder, const GpuGroom& groom, int level, bool isAtRest) {
    const GroomGeometry& geometry = *groom.grown().geometry;
    const bool isLinked = m_level > 0 && m_linkedGuides == geometry.unsculpted;
    m_isReleasing = level != m_level && isLinked && !isAtRest && m_fadeTicks < fadeTicks;
    if (m_isReleasing || (level == m_level && (level == 0 || isLinked)))
        return;
    if (level > 0) {
        const Leaders leaders = leadersOf(geometry, level);
        m_links = recorder.bufferOf(leaders.links);
        m_leaderCount = leaders.count;
    }
    m_linkedGuides = level > 0 ? geometry.unsculpted : nullptr;
    m_level = level;
    m_fadeTicks = isAtRest ? 0 : fadeTicks;
}

void Rods::dispatchHand(Recorder& recorder, ShaderName shader, const GpuGroom& groom, const Grab& grab,
                        QRhiBuffer& hand) const {
    const GroomGeometry& geometry = *groom.grown().geometry;
    const float edge = geometry.guides->length / float(geometry.guides->pointsPerGuide - 1);
    const GripJob job{grab.eye, grab.slope, grab.direction, m_rodPoints,
                      0.7f * std::max(edge, std::min(geometry.generated->style->spacing, 4 * edge))};
    recorder.dispatchThreads(
        shader,
        bindings(groom, recorder.uniforms(groom.data()), groom.grid()) +
            Bindings{bind::uniforms(jobSlot, recorder.uniforms(job)), bind::write(own5Slot, hand)},
        geometry.guides->count());
}

void Rods::reach(Recorder& recorder, const GpuGroom& groom, const Grab& grab, QRhiBuffer& hand) const {
    dispatchHand(recorder, "simulation/reach.comp", groom, grab, hand);
}

void Rods::grip(Recorder& recorder, const GpuGroom& groom, const Grab& grab, QRhiBuffer& hand) {
    dispatchHand(recorder, "simulation/grip.comp", groom, grab, hand);
    m_isGripped = true;
}

uint32_t Rods::step(Recorder& recorder, const GpuGroom& groom, RodJob job, QRhiBuffer* coarseKeys,
                    QRhiBuffer* crowd) {
    const GroomFields& fields = groom.grown().fields;
    const StrandShape& shape = groom.data().shape;
    // During a grab every guide is simulated, since any of them may have been gripped.
    const bool follows = m_level > 0 && job.isGrabbed == 0;
    if (!follows)
        m_fadeTicks = fadeTicks;
    else if (m_isReleasing)
        m_fadeTicks = std::min(m_fadeTicks + 2, fadeTicks);
    job.rodCount = follows && m_fadeTicks == 0 ? m_leaderCount : shape.guideCount;
    job.rodPoints = m_rodPoints;
    job.start = std::exchange(m_areNew, false) ? rodsAreNew : job.start;
    job.hasLinks = job.rodCount < shape.guideCount;
    job.stiffness = fields.stiffness;
    job.rootStiffness = fields.rootStiffness;
    job.damping = fields.damping;
    job.hold = fields.hold;
    job.friction = fields.friction;
    job.selfCollision = crowd ? fields.selfCollision : 0;
    job.wetness = fields.wetness;
    job.collide = fields.collide ? 1.0f : 0.0f;
    job.splatStride = splatStrideOf(job.rodCount);
    job.volumeScale = float(job.splatStride) * float(shape.guideCount) / float(job.rodCount);
    job.isGrabbed = job.isGrabbed != 0 && m_isGripped;
    const uint32_t rodsPerGroup = rodGroupSize / shape.guidePoints;
    const uint32_t groups = (job.rodCount + rodsPerGroup - 1) / rodsPerGroup;
    job.threads = groups * rodGroupSize;

    const Bindings shared = bindings(groom, recorder.uniforms(groom.data()), groom.grid()) +
                            Bindings{bind::read(own5Slot, m_level > 0 ? *m_links : *m_painted)};
    recorder.dispatch("simulation/step.comp",
                      shared + Bindings{bind::uniforms(jobSlot, recorder.uniforms(job)),
                                        bind::read(own6Slot, coarseKeys ? *coarseKeys : groom.restGuides()),
                                        bind::write(own7Slot, crowd ? *crowd : *m_noCrowd)},
                      {groups, 1, 1});
    if (!follows)
        return job.rodCount;
    // Until the fade ends, a follower's own forces work against this share. So it must rise early, or the
    // last ticks would jump.
    const float faded = 1 - float(m_fadeTicks) / fadeTicks;
    const FollowerJob following{m_leaderCount, std::pow(faded, 3.0f)};
    if (!m_isReleasing)
        m_fadeTicks = std::max(m_fadeTicks - 1, 0);
    recorder.dispatchThreads("simulation/followers.comp",
                             shared + Bindings{bind::uniforms(jobSlot, recorder.uniforms(following))},
                             std::size_t(shape.guideCount - m_leaderCount) * shape.guidePoints);
    return job.rodCount;
}

} // namespace coif
