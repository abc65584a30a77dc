#include "render/simulation/simulation.h"

#include "core/groom/guides.h"

namespace coif {
namespace glsl {
#include "render/simulation/types.glsl"
static_assert(mostGuidePoints == Guides::mostPoints);
} // namespace glsl

namespace {

constexpr double substepsPerSecond = glsl::substepRate;

/// A groom that is moved faster than this, in metres a second, was put there: its hair comes along unmoved.
constexpr float teleportSpeed = 15;
constexpr int64_t substepsToSettle = 5 * 120;
/// The wind's clock starts over this often, before a float is too coarse for it.
constexpr int64_t windPeriodSubsteps = 2048 * 120;

bool isSimulated(const GpuGroom& groom) {
    return groom.grown().fields.simulate && groom.grown().guideCount() > 0;
}

vec3 positionOf(const GpuGroom& groom) {
    return vec3(groom.grown().toWorld[3]);
}

} // namespace

bool Simulation::advance(Recorder& recorder, const GpuGrooms& grooms, const Environment& environment,
                         double seconds, const std::set<GroomId>& leftOut) {
    m_carriedSeconds += std::min(seconds, longestFrameSeconds);
    const auto substeps = int(m_carriedSeconds * substepsPerSecond + 1e-6);
    if (substeps == 0)
        return false;
    m_carriedSeconds -= substeps / substepsPerSecond;

    bool stepped = false;
    std::map<GroomId, vec3> positions;
    for (const auto& [id, groom] : grooms) {
        if (!isSimulated(groom) || leftOut.contains(id))
            continue;
        const GroomFields& fields = groom.grown().fields;
        positions[id] = positionOf(groom);
        const vec3 moved = positions[id] - m_positions.try_emplace(id, positions[id]).first->second;
        const vec3 velocity = moved * float(substepsPerSecond / substeps);
        const glsl::SimulationJob job{
            .windVelocity =
                normalizeOr(environment.windDirection, vec3(0)) * environment.windSpeed * fields.wind,
            .gustiness = environment.gustiness,
            .carrierVelocity = glm::length(velocity) < teleportSpeed ? velocity : vec3(0),
            .seconds = float(double(m_substeps % windPeriodSubsteps) / substepsPerSecond),
            .stiffness = fields.stiffness,
            .rootStiffness = fields.rootStiffness,
            .damping = fields.damping,
            .collide = fields.collide ? 1.0f : 0.0f,
            .substeps = uint32_t(substeps)};
        if (job.windVelocity != vec3(0) || job.carrierVelocity != vec3(0))
            m_stirredAt = m_substeps;

        recorder.dispatchThreads(
            "simulation/simulate.comp",
            {bind::uniforms(glsl::jobSlot, recorder.uniforms(job)),
             bind::uniforms(glsl::groomSlot, recorder.uniforms(groom.data())),
             bind::read(glsl::restGuidesSlot, groom.restGuides()), bind::read(glsl::gridSlot, groom.grid()),
             bind::write(glsl::own0Slot, groom.motion()), bind::read(glsl::own1Slot, groom.holds())},
            groom.grown().guideCount());
        stepped = true;
    }
    m_positions = std::move(positions);
    m_substeps += substeps;
    return stepped;
}

bool Simulation::isStirred(const GpuGrooms& grooms, const Environment& environment) const {
    return std::ranges::any_of(grooms, [&](const auto& entry) {
        const auto& [id, groom] = entry;
        const auto last = m_positions.find(id);
        // A groom that has not been stepped yet needs one step, for its place to be known.
        return isSimulated(groom) && (environment.windSpeed * groom.grown().fields.wind > 0 ||
                                      last == m_positions.end() || last->second != positionOf(groom) ||
                                      (m_stirredAt && m_substeps < *m_stirredAt + substepsToSettle));
    });
}

double Simulation::seconds() const {
    return double(m_substeps) / substepsPerSecond + m_carriedSeconds;
}

void Simulation::setClock(double seconds, bool hasMoved) {
    m_substeps = int64_t(seconds * substepsPerSecond + 1e-6);
    m_carriedSeconds = seconds - double(m_substeps) / substepsPerSecond;
    m_stirredAt = hasMoved ? std::optional(m_substeps) : std::nullopt;
    forgetMoves();
}

} // namespace coif
