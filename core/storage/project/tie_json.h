#pragma once

#include "core/io/json/json_value.h"
#include "core/model/fields/tie.h"

namespace coif {

/// How far a tie's point may lie from the middle of its head, in the head's radii.
inline constexpr float furthestTiePoint = 100;
inline constexpr std::size_t mostTiePoints = 1000;

/// {name, every field, points, claim}
Json toJson(const Tie& tie);
std::vector<Tie> readTies(const JsonValue& list);
/// Sets the fields of the table that the object names, and ignores its other members.
void readFields(const JsonValue& object, Tie& tie);

} // namespace coif
