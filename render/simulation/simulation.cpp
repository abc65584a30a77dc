#include "render/simulation/simulation.h"

#include "render/simulation/crowd.h"
#include "render/simulation/groom_history.h"
#include "render/simulation/moving_obstacles.h"
#include "render/simulation/placements.h"
#include "render/simulation/rods.h"

#include <algorithm>

namespace coif {
namespace {

static_assert(Simulation::tickSeconds == 1.0 / glsl::tickRate);

constexpr float gravity = 9.81f;
/// The wind's clock starts over this often, before a float is too coarse for it.
constexpr int64_t windPeriodTicks = int64_t(2048) * glsl::tickRate;
/// The most grooms in one self-collision grid. They are stepped one after another, so each adds its latency
/// to the tick.
constexpr std::size_t mostInCrowd = 4;

bool isSimulated(const GpuGroom& groom) {
    return groom.grown().fields.simulate && groom.grown().guideCount() > 0;
}

vec3 windOf(const Environment& environment, const GroomFields& fields) {
    return normalizeOr(environment.windDirection, vec3(0)) * environment.windSpeed * fields.wind;
}

struct Simulated {
    GroomHistory history;
    Rods rods;
    Crowd crowd; ///< The self-collision grid of the CollisionGroup that this groom leads.
    std::vector<GroomId> company;
    mat4 previousToCrowd{1};
};

/// One groom's part in a tick.
struct Turn {
    const GpuGroom& groom;
    Simulated& simulated;
    glsl::RodJob job{};
    bool mustRun = false;
    bool wasTeleported = false;
};

/// Grooms that share a self-collision grid, or a single groom. `shape` is empty if there is no
/// self-collision.
struct CollisionGroup {
    std::vector<Turn*> turns;
    std::optional<SelfCollisionBounds> shape;
    bool isOpen = false;

    mat4 toCrowd(const GpuGroom& groom) const {
        const GpuGroom& first = turns.front()->groom;
        return &groom == &first ? mat4(1) : glm::inverse(first.grown().toWorld) * groom.grown().toWorld;
    }
};

/// Groups the grooms that can collide. At simulation level 1 a groom collides only with itself, and at level
/// 2 not at all.
std::vector<CollisionGroup> collisionGroupsOf(std::span<Turn> turns) {
    std::vector<CollisionGroup> companies;
    for (Turn& turn : turns) {
        const int level = turn.simulated.rods.level();
        CollisionGroup own{{&turn}};
        if (turn.groom.grown().fields.selfCollision > 0 && level < 2)
            own.shape.emplace(turn.groom);
        own.isOpen = own.shape && level == 0;
        const auto joined =
            !own.isOpen ? companies.end() : std::ranges::find_if(companies, [&](CollisionGroup& other) {
                return other.isOpen && other.shape && other.turns.size() < mostInCrowd &&
                       other.shape->admit(*own.shape, other.toCrowd(turn.groom));
            });
        if (joined == companies.end())
            companies.push_back(std::move(own));
        else
            joined->turns.push_back(&turn);
    }
    return companies;
}

/// Wakes a whole company if any of its grooms is awake, since moving hair may push the hair beside it.
/// Returns whether any of them has to be stepped.
bool wakeTogether(const CollisionGroup& company) {
    const bool isAwake = std::ranges::any_of(
        company.turns, [](const Turn* turn) { return turn->simulated.history.isAwake(); });
    for (Turn* turn : company.turns) {
        if (isAwake && turn->simulated.history.isAtRest())
            turn->simulated.history.wake(turn->groom.grown().fields);
    }
    return isAwake || std::ranges::any_of(company.turns, &Turn::mustRun);
}

} // namespace

struct Simulation::State {
    Turn observe(Recorder& recorder, const GpuGroom& groom, const Environment& environment) {
        const GrownGroom& grown = groom.grown();
        const auto [found, isNew] = grooms.try_emplace(grown.id);
        Turn turn{groom, found->second, {}, found->second.history.needsTick()};
        GroomHistory& history = turn.simulated.history;
        if (isNew && startsMoved)
            history.wake(grown.fields);
        if (history.observe(grown, obstacles.surroundings(grown.id), turn.job) ==
            GroomHistory::Move::Teleport) {
            groom.putAtRest(recorder);
            turn.mustRun = turn.wasTeleported = true;
        }
        turn.simulated.rods.setLevel(recorder, groom,
                                     simulationLevel(groom, viewpoint, turn.simulated.rods.level()),
                                     history.isAtRest() || startsMoved);

        glsl::RodJob& job = turn.job;
        job.windVelocity = windOf(environment, grown.fields);
        job.gustiness = environment.gustiness;
        job.gravity = vec3(0, -gravity, 0) * mat3(grown.toWorld);
        job.seconds = float(double(ticks % windPeriodTicks) / glsl::tickRate);
        job.preloadShare = preloadShare;
        if (const SkinGrid* grid = obstacles.grid(grown.id)) {
            job.skin = grid->lattice();
            job.skinMoves = grid->moves();
            // How far the rebuilt grid's distances may differ from those of the grid that the hair grew with.
            job.gridError = 0.1f / job.skin.cellsPerMetre;
        }
        if (grab) {
            job.eye = grab->eye;
            job.pointer = grab->direction;
            job.isGrabbed = 1;
        }
        if (job.windVelocity != vec3(0) || grab || preloadShare < 1)
            history.wake(grown.fields);
        hasMoved |= !history.isAtRest();
        return turn;
    }

    void prepare(Recorder& recorder, const CollisionGroup& company) {
        Simulated& first = company.turns.front()->simulated;
        std::vector<GroomId> members;
        for (Turn* turn : company.turns) {
            const GroomId id = members.emplace_back(turn->groom.grown().id);
            turn->simulated.rods.prepare(recorder, turn->groom, gravity * obstacles.surroundings(id).restDown,
                                         company.shape ? company.shape->cell : 0, scratch);
            const mat4 toCrowd = company.toCrowd(turn->groom);
            turn->job.toCrowd = rigidBetween(toCrowd, mat4(1));
            turn->job.previousToCrowd =
                rigidBetween(std::exchange(turn->simulated.previousToCrowd, toCrowd), mat4(1));
            if (&turn->simulated != &first)
                turn->simulated.company.clear();
        }
        if (company.shape) {
            first.crowd.advance(recorder, *company.shape,
                                members != first.company ||
                                    std::ranges::any_of(company.turns, &Turn::wasTeleported));
        } else {
            members.clear();
            first.crowd = {};
        }
        first.company = std::move(members);
    }

    void closeHand(Recorder& recorder, std::span<const CollisionGroup> companies, const Grab& closing) {
        recorder.device().fit(hand, sizeof(uint32_t));
        recorder.fill(*hand, 1, 0xffffffffu);
        std::vector<const Turn*> turns;
        for (const CollisionGroup& company : companies)
            turns.insert(turns.end(), company.turns.begin(), company.turns.end());
        for (const Turn* turn : turns) {
            if (turn->groom.grown().fields.visible)
                turn->simulated.rods.reach(recorder, turn->groom, closing, *hand);
        }
        for (const Turn* turn : turns)
            turn->simulated.rods.grip(recorder, turn->groom, closing, *hand);
    }

    void step(Recorder& recorder, const CollisionGroup& company) {
        const Crowd& crowd = company.turns.front()->simulated.crowd;
        for (Turn* turn : company.turns) {
            if (company.shape)
                turn->job.crowd = crowd.layout(turn == company.turns.front());
            const SkinGrid* grid = obstacles.grid(turn->groom.grown().id);
            guidesSimulated += turn->simulated.rods.step(recorder, turn->groom, turn->job,
                                                         grid ? &grid->coarseKeys() : nullptr,
                                                         company.shape ? &crowd.buffer() : nullptr);
        }
    }

    int64_t ticks = 0;
    double carriedSeconds = 0;
    Placements placements;        ///< In the latest frame.
    Placements earlierPlacements; ///< In the one before, unless the scene jumped between them.
    double frameSeconds = 0;      ///< Between those two.
    bool hasMoved = false;
    bool startsMoved = false; ///< The next tick continues from motion that was set from outside.
    bool hasJumped = true;
    float preloadShare = 1;
    std::size_t guidesSimulated = 0;
    std::optional<Viewpoint> viewpoint;
    std::optional<Grab> grab;
    std::optional<uint32_t> closedPress;
    std::map<GroomId, Simulated> grooms;
    MovingObstacles obstacles;
    Owned<QRhiBuffer> scratch;
    Owned<QRhiBuffer> hand;
};

Simulation::Simulation() : m_state(std::make_unique<State>()) {}

Simulation::~Simulation() = default;

bool Simulation::advance(Recorder& recorder, GpuGrooms& grooms, const PosedScene& scene, double seconds,
                         const std::set<GroomId>& leftOut) {
    State& state = *m_state;
    const Placements before = std::exchange(state.placements, Placements(scene.moment));
    const bool hasMoved = !state.hasJumped && before != state.placements;
    const auto place = [&](const GrownScene& moment) {
        for (const GrownGroom& groom : moment.grooms)
            grooms.at(groom.id).place(groom.toWorld);
    };
    seconds = std::min(seconds, longestFrameSeconds);
    Placements earlier = std::exchange(state.earlierPlacements, state.hasJumped ? Placements() : before);
    // After a much shorter frame, its speed says little about this one.
    const auto gap = float(std::exchange(state.frameSeconds, seconds) / std::max(seconds, 1e-9));
    if (gap < 0.5f)
        earlier = {};
    bool hasStepped = false;
    for (state.carriedSeconds += seconds; state.carriedSeconds > tickSeconds - 1e-8;) {
        state.carriedSeconds = std::max(state.carriedSeconds - tickSeconds, 0.0);
        if (hasMoved && state.carriedSeconds > 1e-8) {
            const GrownScene between =
                before.partWayTo(scene.moment, float(1 - state.carriedSeconds / seconds), earlier, gap);
            place(between);
            hasStepped |= tick(recorder, grooms, {scene.rest, between, scene.meshOf}, leftOut);
            place(scene.moment);
        } else {
            hasStepped |= tick(recorder, grooms, scene, leftOut);
        }
    }
    return hasStepped;
}

bool Simulation::tick(Recorder& recorder, GpuGrooms& grooms, const PosedScene& scene,
                      const std::set<GroomId>& leftOut) {
    State& state = *m_state;
    std::erase_if(state.grooms, [&](const auto& entry) {
        const auto groom = grooms.find(entry.first);
        return groom == grooms.end() || !isSimulated(groom->second);
    });
    using Purpose = MovingObstacles::Purpose;
    state.obstacles.place(recorder, grooms, scene, state.viewpoint, leftOut,
                          std::exchange(state.hasJumped, false) ? Purpose::TickAfterJump : Purpose::Tick);
    std::vector<Turn> turns;
    for (const auto& [id, groom] : grooms) {
        if (isSimulated(groom) && !leftOut.contains(id))
            turns.push_back(state.observe(recorder, groom, scene.moment.environment));
    }

    std::vector<CollisionGroup> companies = collisionGroupsOf(turns);
    std::erase_if(companies, std::not_fn(wakeTogether));
    for (const CollisionGroup& company : companies)
        state.prepare(recorder, company);
    if (state.grab && std::exchange(state.closedPress, state.grab->press) != state.grab->press)
        state.closeHand(recorder, companies, *state.grab);
    state.guidesSimulated = 0;
    recorder.sideBySide(companies, [&](const CollisionGroup& company) { state.step(recorder, company); });
    state.startsMoved = false;
    ++state.ticks;
    return !companies.empty();
}

void Simulation::placeObstacles(Recorder& recorder, GpuGrooms& grooms, const PosedScene& scene,
                                const std::set<GroomId>& leftOut) {
    m_state->obstacles.place(recorder, grooms, scene, m_state->viewpoint, leftOut,
                             MovingObstacles::Purpose::Drawing);
}

void Simulation::forgetMoves() {
    m_state->hasJumped = true;
    for (auto& [id, simulated] : m_state->grooms)
        simulated.history.forgetMoves();
}

void Simulation::setGrab(const std::optional<Grab>& grab) {
    m_state->grab = grab;
    if (!grab)
        m_state->closedPress.reset();
}

void Simulation::setViewpoint(const std::optional<Viewpoint>& viewpoint) {
    m_state->viewpoint = viewpoint;
}

void Simulation::releasePreload() {
    m_state->preloadShare = 0;
}

bool Simulation::wouldMoveHair(const GpuGrooms& grooms, const PosedScene& scene) const {
    return std::ranges::any_of(grooms, [&](const auto& entry) {
        const auto& [id, groom] = entry;
        if (!isSimulated(groom))
            return false;
        const auto found = m_state->grooms.find(id);
        if (found == m_state->grooms.end() || m_state->grab ||
            windOf(scene.moment.environment, groom.grown().fields) != vec3(0))
            return true;
        const GroomHistory& history = found->second.history;
        return history.isAwake() || history.needsTick() ||
               history.wouldWake(groom.grown(), Surroundings(groom.grown(), scene.rest, scene.moment));
    });
}

bool Simulation::hasMoved() const {
    return m_state->hasMoved;
}

std::size_t Simulation::guidesSimulated() const {
    return m_state->guidesSimulated;
}

double Simulation::seconds() const {
    return double(m_state->ticks) * tickSeconds + m_state->carriedSeconds;
}

void Simulation::setClock(double seconds, bool hasMoved) {
    m_state->ticks = int64_t(seconds * glsl::tickRate + 1e-6);
    m_state->carriedSeconds = std::max(seconds - double(m_state->ticks) * tickSeconds, 0.0);
    m_state->hasMoved = m_state->startsMoved = hasMoved;
    m_state->hasJumped = true;
    m_state->closedPress.reset();
    m_state->grooms.clear();
}

} // namespace coif
