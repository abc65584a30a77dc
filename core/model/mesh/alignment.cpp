#include "core/model/mesh/alignment.h"

#include <algorithm>
#include <cmath>

namespace coif {

namespace {

/// Heights from the chin to the crown, with the depth of the face at each.
std::array<vec2, 5> outlineOf(const HeadMarks& head) {
    const auto& [chin, mouth, nose, bridge] = head.profile;
    // At the nose's height, the depth is not that of its tip, so that a long nose does not bring the cheeks
    // forward.
    return {{{chin.y, chin.z},
             {mouth.y, mouth.z},
             {nose.y, 0.5f * (mouth.z + bridge.z)},
             {bridge.y, bridge.z},
             {head.centre.y + head.radii.y, head.centre.z + head.radii.z}}};
}

vec3 alignedByHeads(vec3 point, const HeadMarks& from, const HeadMarks& to) {
    const std::array<vec2, 5> a = outlineOf(from);
    const std::array<vec2, 5> b = outlineOf(to);
    std::size_t i = 0;
    while (i + 2 < a.size() && point.y > a[i + 1].x)
        ++i;
    const float share = glm::clamp((point.y - a[i].x) / std::max(a[i + 1].x - a[i].x, 1e-20f), 0.0f, 1.0f);
    const vec2 here = glm::mix(a[i], a[i + 1], share);
    const vec2 there = glm::mix(b[i], b[i + 1], share);

    const vec3 scale = to.radii / glm::max(from.radii, 1e-20f);
    const vec2 backs(from.centre.z - from.radii.z, to.centre.z - to.radii.z);
    const float depth = (point.z - backs.x) / std::max(here.y - backs.x, from.radii.z + 1e-20f);
    const float frontness = glm::smoothstep(0.5f, 0.9f, depth);
    const auto middleOf = [&](const HeadMarks& head) {
        return glm::mix(head.centre.x, head.profile[2].x, frontness);
    };
    return {middleOf(to) + (point.x - middleOf(from)) * scale.x, there.x + (point.y - here.x) * scale.y,
            backs.y + depth * std::max(there.y - backs.y, to.radii.z)};
}

} // namespace

mat3 facingTurn(float degrees) {
    vec2 ahead(std::sin(glm::radians(degrees)), std::cos(glm::radians(degrees)));
    if (std::fmod(degrees, 90.0f) == 0)
        ahead = glm::round(ahead);
    return {vec3(ahead.y, 0, ahead.x), vec3(0, 1, 0), vec3(-ahead.x, 0, ahead.y)};
}

vec3 aligned(vec3 point, const Skin& from, const Skin& to) {
    if (from.head && to.head)
        return facingTurn(-to.head->facing) *
               alignedByHeads(facingTurn(from.head->facing) * point, *from.head, *to.head);
    // A flat mesh has no size to match along one axis.
    const vec3 sizes = from.bounds.size();
    const float even = to.bounds.longestSide() / std::max(from.bounds.longestSide(), 1e-20f);
    vec3 scale;
    for (int axis = 0; axis < 3; ++axis)
        scale[axis] =
            sizes[axis] > 0.01f * from.bounds.longestSide() ? to.bounds.size()[axis] / sizes[axis] : even;
    return to.bounds.centre() + (point - from.bounds.centre()) * scale;
}

} // namespace coif
