#include "core/groom/animation/moment.h"

#include "core/base/error.h"
#include "core/groom/grown/surroundings.h"
#include "core/model/mesh/mesh_cache.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <map>

namespace coif {
namespace {

/// Frame times add up with rounding error. A time that passes the end of a clip or the timeline by no more
/// than this counts as the end, and does not loop.
constexpr double roundingSeconds = 1e-6;

/// Null if the entity plays no clip.
const Clip* clipOf(const Entity& entity, const PlacedMesh& placed) {
    if (!placed.rig)
        return nullptr;
    if (const auto* move = std::get_if<TestMove>(&entity.clip))
        return &placed.rig->clips.at(std::size_t(*move));
    const auto* name = std::get_if<QString>(&entity.clip);
    return name ? placed.rig->clip(*name) : nullptr;
}

double lastKeyOf(const Tracks& tracks) {
    double last = 0;
    for (const Track& track : tracks)
        last = std::max(last, track.keys.back().seconds);
    return last;
}

/// The time at which the clip's current repeat began. A clip repeats only on a looping timeline that is
/// longer than the clip.
double startOfRepeat(const Clip& clip, const Timeline& timeline, double seconds) {
    if (!timeline.loop || clip.seconds <= 0)
        return 0;
    return clip.seconds * std::floor(std::max(seconds - roundingSeconds, 0.0) / clip.seconds);
}

bool haveSamePose(const GrownScene& start, const GrownScene& end) {
    return std::ranges::equal(start.meshes, end.meshes, [](const PlacedMesh& a, const PlacedMesh& b) {
        const auto isPlacedAlike =
            [tolerance = 0.02f * a.bounds().radius()](const Bounds& box, const mat4& one, const mat4& other) {
                return box.isEmpty() || std::ranges::all_of(std::array{0, 3, 5, 6}, [&](int corner) {
                           return glm::distance(transformPoint(one, box.corner(corner)),
                                                transformPoint(other, box.corner(corner))) <= tolerance;
                       });
            };
        if (!a.deformation || !b.deformation || !a.deformation->rig)
            return isPlacedAlike(a.mesh->bounds, a.toWorld, b.toWorld);
        if (const CachedShape *one = a.deformation->pose.cached.get(),
            *other = b.deformation->pose.cached.get();
            one && other) {
            const float tolerance = 0.02f * a.bounds().radius();
            return std::ranges::equal(one->positions, other->positions, [&](vec3 from, vec3 to) {
                return glm::distance(transformPoint(a.toWorld, from), transformPoint(b.toWorld, to)) <=
                       tolerance;
            });
        }
        for (std::size_t i = 0; i < a.rig->bones.size(); ++i) {
            if (!isPlacedAlike(a.rig->bones[i].bounds, a.toWorld * a.deformation->pose.bones[i],
                               b.toWorld * b.deformation->pose.bones[i]))
                return false;
        }
        return true;
    });
}

/// An entity's deformation, in the space of a groom that grows on it.
std::shared_ptr<const Deformation> turnedWith(const GrownGroom& groom,
                                              std::shared_ptr<const Deformation> deformation) {
    if (groom.turn() == mat3(1))
        return deformation;
    Deformation turned = *deformation;
    turned.stretch = groom.turn() * turned.stretch;
    turned.restStretch = groom.turn() * turned.restStretch;
    return std::make_shared<const Deformation>(std::move(turned));
}

/// Poses a copy of the rest scene at one time of the timeline.
class Poser {
public:
    Poser(const GrownScene& rest, GrownScene& moment) : m_rest(rest), m_moment(moment) {}

    void pose(double seconds) {
        for (PlacedMesh& placed : m_moment.meshes)
            deform(placed, seconds);
        for (PlacedMesh& placed : m_moment.meshes)
            placed.toWorld = placementOf(placed.entity).toWorld();
        for (GrownGroom& groom : m_moment.grooms)
            place(groom, seconds);
    }

private:
    void deform(PlacedMesh& placed, double seconds) {
        const Entity& entity = *m_moment.document.find(placed.entity);
        const mat3 stretch = m_moment.document.placement(entity).stretch;
        const mat3 restStretch = m_rest.document.placement(*m_rest.document.find(entity.id)).stretch;
        const Clip* clip = clipOf(entity, placed);
        if (!clip && stretch == restStretch)
            return;
        if (clip)
            seconds -= startOfRepeat(*clip, m_moment.document.timeline, seconds);
        placed.deformation = std::make_shared<const Deformation>(
            deformationOf(placed.mesh, clip ? placed.rig : nullptr,
                          clip ? poseOf(*placed.rig, *clip, seconds) : RigPose(), stretch, restStretch));
        m_deformations[entity.id] = placed.deformation;
        if (const QString problem = clip && clip->cache ? clip->cache->problem() : QString();
            !problem.isEmpty())
            m_moment.unreadFrame = problem;
    }

    /// The motion that an entity takes from its ancestors' test moves, so that the children of a head, such
    /// as eyes or a cap, move with it.
    mat4 inheritedTestMove(const Entity& entity) const {
        const Entity* parent = entity.parent ? m_moment.document.find(*entity.parent) : nullptr;
        if (!parent)
            return mat4(1);
        const auto found = m_deformations.find(parent->id);
        if (found == m_deformations.end() || !std::holds_alternative<TestMove>(parent->clip))
            return inheritedTestMove(*parent);
        const mat4 toWorld = m_moment.document.placement(*parent).toWorld();
        JointPose move = poseFromMatrix(toWorld * found->second->pose.bones.back() * glm::inverse(toWorld));
        move.scale = vec3(1);
        return inheritedTestMove(*parent) * move.matrix();
    }

    Placement placementOf(EntityId id) const {
        const Entity& entity = *m_moment.document.find(id);
        Placement placement = m_moment.document.placement(entity);
        placement.rigid = inheritedTestMove(entity) * placement.rigid;
        return placement;
    }

    void place(GrownGroom& groom, double seconds) const {
        const std::vector<Groom>& own = m_moment.document.find(groom.entity)->grooms;
        if (const auto found = std::ranges::find(own, groom.id, &Groom::id); found != own.end())
            applyKeys(found->tracks, seconds, groom.fields);
        groom.toWorld = placementOf(groom.ground).rigid * mat4(glm::transpose(groom.turn()));
        if (const auto found = m_deformations.find(groom.ground); found != m_deformations.end())
            groom.deformation = turnedWith(groom, found->second);
        Surroundings surroundings(groom, m_rest, m_moment);
        if (!surroundings.meshesAreAtRest || !surroundings.proxiesAreAtRest)
            groom.surroundings = std::make_shared<const Surroundings>(std::move(surroundings));
    }

    const GrownScene& m_rest;
    GrownScene& m_moment;
    std::map<EntityId, std::shared_ptr<const Deformation>> m_deformations;
};

} // namespace

QString testMoveLabel(TestMove move) {
    return std::array{Text::tr("Turn"), Text::tr("Nod"), Text::tr("Shake"),
                      Text::tr("Walk")}[std::size_t(move)];
}

bool isAnimated(const Document& document) {
    return !document.tracks.empty() || std::ranges::any_of(document.entities, [](const Entity& entity) {
        return !entity.tracks.empty() || !std::holds_alternative<std::monostate>(entity.clip) ||
               std::ranges::any_of(entity.grooms, [](const Groom& groom) { return !groom.tracks.empty(); });
    });
}

const Clip* shotOf(const GrownScene& scene) {
    for (const PlacedMesh& placed : scene.meshes) {
        const Entity* entity = scene.document.find(placed.entity);
        if (const Clip* clip = entity ? clipOf(*entity, placed) : nullptr; clip && clip->framesPerSecond)
            return clip;
    }
    return nullptr;
}

double timelineLength(const GrownScene& scene) {
    const Document& document = scene.document;
    if (document.timeline.length)
        return *document.timeline.length;
    double length = lastKeyOf(document.tracks);
    for (const Entity& entity : document.entities) {
        length = std::max(length, lastKeyOf(entity.tracks));
        for (const Groom& groom : entity.grooms)
            length = std::max(length, lastKeyOf(groom.tracks));
    }
    for (const PlacedMesh& placed : scene.meshes) {
        const Entity* entity = document.find(placed.entity);
        if (const Clip* clip = entity ? clipOf(*entity, placed) : nullptr)
            length = std::max(length, clip->seconds);
    }
    return length;
}

bool jumpsBetween(const GrownScene& rest, double from, double to) {
    if (to < from)
        return !haveSamePose(sceneAt(rest, 0), sceneAt(rest, timelineLength(rest)));
    return std::ranges::any_of(rest.meshes, [&](const PlacedMesh& placed) {
        const Entity* entity = rest.document.find(placed.entity);
        const Clip* clip = entity ? clipOf(*entity, placed) : nullptr;
        const double start = clip ? startOfRepeat(*clip, rest.document.timeline, to) : 0;
        return clip && start != startOfRepeat(*clip, rest.document.timeline, from) &&
               !haveSamePose(sceneAt(rest, start), sceneAt(rest, start + 2 * roundingSeconds));
    });
}

double playheadAfter(const GrownScene& scene, double from, double seconds) {
    const double length = timelineLength(scene), to = from + seconds;
    if (length <= 0)
        return from;
    if (to <= length + roundingSeconds || !scene.document.timeline.loop)
        return std::min(to, std::max(length, from));
    return std::fmod(to, length);
}

GrownScene sceneAt(const GrownScene& rest, double seconds, const std::optional<HeldEntity>& held) {
    GrownScene moment = rest;
    if (!held && !isAnimated(rest.document))
        return moment;
    moment.document = keyedAt(rest.document, seconds);
    for (Entity& entity : moment.document.entities) {
        if (held && entity.id == held->entity)
            entity.transform = held->transform;
    }
    moment.environment = moment.document.environment;
    Poser(rest, moment).pose(seconds);
    return moment;
}

} // namespace coif
