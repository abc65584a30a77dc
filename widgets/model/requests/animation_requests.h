#pragma once

#include "widgets/model/requests/requests.h"

#include <optional>

/// The requests of the timeline, of keys and of the simulation.
namespace coif {

/// What Settle bakes: the hair under its own weight, or as the viewport shows it.
enum class SettlePose { Drape, Current };

namespace requests {

Request setTime(double seconds);
Request setLoop(bool loops);
/// Unset: as long as what is animated.
Request setTimelineLength(std::optional<double> seconds);
Request setClip(const QString& entity, const ClipChoice& clip);

/// With no groom's name the field is the entity's, and with no entity's it is the environment's.
Request setKey(const GroomName& owner, const FieldInfo& field, const Key& key);
/// With no time, all of the field's keys.
Request deleteKeys(const GroomName& owner, const FieldInfo& field, std::optional<double> seconds);

Request settle(const GroomName& groom, SettlePose pose);

} // namespace requests
} // namespace coif
