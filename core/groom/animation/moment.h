#pragma once

#include "core/groom/grown/grown_scene.h"

namespace coif {

inline constexpr double shortestTimeline = 0.01;
inline constexpr double latestSeconds = 3600;

/// The position, the rotation and the scale, as fields that can be keyed.
std::span<const Field<Transform>> transformFields();

/// Look and motion fields, and the wind, the sun and the sky's light can: all that regrows and loads nothing.
bool canBeKeyed(const FieldInfo& field);

/// As commands spell them, indexed by TestMove.
const QStringList& testMoveNames();
QString testMoveLabel(TestMove move);

/// The document with each keyed field at its value of that time.
Document keyedAt(const Document& document, double seconds);
void applyKeys(const Tracks& tracks, double seconds, GroomFields& fields);

/// Where the timeline ends or starts over. 0 if nothing is animated and no length is set.
double timelineLength(const GrownScene& scene);

/// Whether any clip or key is there to change the scene.
bool isAnimated(const Document& document);

/// Whether, on the way between two times that follow one another, the timeline or a clip starts over in
/// another pose than it ended in. A run cycle does not.
bool jumpsBetween(const GrownScene& rest, double from, double to);

/// Where a timeline that stood at `from` stands after playing for `seconds`.
double playedTo(const GrownScene& scene, double from, double seconds);

/// An entity that is being dragged. It is shown at this transform, and its hair is not grown anew.
struct HeldEntity {
    EntityId entity{};
    Transform transform;

    bool operator==(const HeldEntity&) const = default;
};

/// A scene as Grower made it, which is at rest, at a time of its timeline: keys are applied to its
/// transforms, fields and environment, and what a clip bends has a `deformation`. It shares all geometry, and
/// is cheap.
GrownScene sceneAt(const GrownScene& rest, double seconds, const std::optional<HeldEntity>& held = {});

} // namespace coif
