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
/// With no `seconds`, the timeline is as long as the animation.
Request setTimelineLength(std::optional<double> seconds);
Request setClip(const QString& entity, const ClipChoice& clip);

/// The field belongs to the groom that `owner` names, to the entity if the groom name is empty, or to the
/// environment if both names are empty.
Request setKey(const GroomName& owner, const FieldInfo& field, const Key& key);
/// With no time, all of the field's keys.
Request deleteKeys(const GroomName& owner, const FieldInfo& field, std::optional<double> seconds);

Request settle(const GroomName& groom, SettlePose pose);

} // namespace requests
} // namespace coif
