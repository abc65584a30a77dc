#pragma once

#include "core/groom/grown/grown_scene.h"

namespace coif {

struct Clip;

inline constexpr double shortestTimeline = 0.01;
inline constexpr double latestSeconds = 3600;

/// The position, the rotation and the scale, as fields that can be keyed.
std::span<const Field<Transform>> transformFields();

/// A field can be keyed if changing it regrows nothing and loads nothing: the look and motion fields, the
/// wind, the sun and the sky's light.
bool canBeKeyed(const FieldInfo& field);

/// The test moves' names in commands, indexed by TestMove.
const QStringList& testMoveNames();
QString testMoveLabel(TestMove move);

/// The document with each keyed field at its value of that time.
Document keyedAt(const Document& document, double seconds);
void applyKeys(const Tracks& tracks, double seconds, GroomFields& fields);

/// The first clip that plays and has frame numbers of its own, as one from Alembic or USD does. May be null.
const Clip* shotOf(const GrownScene& scene);

/// Where the timeline ends or starts over. 0 if nothing is animated and no length is set.
double timelineLength(const GrownScene& scene);

/// Whether the document has any clip or key.
bool isAnimated(const Document& document);

/// Whether the scene's pose jumps between two consecutive times, because the timeline or a clip loops to a
/// pose other than the one that it ended in. A seamless cycle, such as a run, does not jump.
bool jumpsBetween(const GrownScene& rest, double from, double to);

/// The time of the playhead after it has played for `seconds` from `from`.
double playheadAfter(const GrownScene& scene, double from, double seconds);

/// An entity that is being dragged. It is shown at this transform, and its hair is not grown anew.
struct HeldEntity {
    EntityId entity{};
    Transform transform;

    bool operator==(const HeldEntity&) const = default;
};

/// Poses `rest`, a scene as Grower made it, at a time of its timeline: keys are applied to its transforms,
/// fields and environment, and each mesh that a clip deforms gets a `deformation`. The result shares all
/// geometry with `rest`, so this is cheap.
GrownScene sceneAt(const GrownScene& rest, double seconds, const std::optional<HeldEntity>& held = {});

} // namespace coif
