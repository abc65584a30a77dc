#include "core/model/scene/document.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace coif {

namespace {

/// Exact at quarter turns, so that an entity stood on its side has no stray tilt.
vec2 cosineAndSine(float degrees) {
    const double turned = std::remainder(double(degrees), 360.0);
    const double radians = turned * std::numbers::pi / 180;
    const vec2 result(std::cos(radians), std::sin(radians));
    return std::fmod(turned, 90.0) == 0 ? glm::round(result) : result;
}

mat3 rotationMatrix(vec3 degrees) {
    const vec2 x = cosineAndSine(degrees.x);
    const vec2 y = cosineAndSine(degrees.y);
    const vec2 z = cosineAndSine(degrees.z);
    const mat3 aboutX(1, 0, 0, 0, x[0], x[1], 0, -x[1], x[0]);
    const mat3 aboutY(y[0], 0, -y[1], 0, 1, 0, y[1], 0, y[0]);
    const mat3 aboutZ(z[0], z[1], 0, -z[1], z[0], 0, 0, 0, 1);
    return aboutZ * aboutY * aboutX;
}

mat3 diagonal(vec3 scale) {
    return {scale.x, 0, 0, 0, scale.y, 0, 0, 0, scale.z};
}

} // namespace

const Entity* Document::find(EntityId id) const {
    // Commands add entities in the order of their ids, so bisection finds them. Only a project that was
    // written by other means may need the full search.
    for (std::size_t first = 0, end = entities.size(); first < end;) {
        const std::size_t middle = std::midpoint(first, end);
        if (entities[middle].id == id)
            return &entities[middle];
        if (entities[middle].id < id)
            first = middle + 1;
        else
            end = middle;
    }
    const auto found = std::ranges::find(entities, id, &Entity::id);
    return found == entities.end() ? nullptr : &*found;
}

const Entity* Document::find(const QString& name) const {
    const auto found = std::ranges::find(entities, name, &Entity::name);
    return found == entities.end() ? nullptr : &*found;
}

Placement Document::placement(const Entity& entity) const {
    const Entity* parent = entity.parent ? find(*entity.parent) : nullptr;
    const Placement above = parent ? placement(*parent) : Placement{};
    const Transform& own = entity.transform;
    const mat3 rotation = rotationMatrix(own.rotation);

    Placement result;
    result.rigid = mat4(mat3(above.rigid) * rotation);
    result.rigid[3] = vec4(transformPoint(above.toWorld(), own.position), 1);

    // An even stretch commutes with the rotation. Leaving the rotation out then keeps the result's bits,
    // which key the growth cache, independent of it.
    const float aboveScale = above.stretch[0][0];
    if (above.stretch == mat3(aboveScale))
        result.stretch = diagonal(aboveScale * own.scale);
    else
        result.stretch = glm::transpose(rotation) * above.stretch * rotation * diagonal(own.scale);
    return result;
}

} // namespace coif
