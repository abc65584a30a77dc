#include "core/model/mesh/triangle_tree.h"

#include <embree4/rtcore.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <new>

namespace coif {

namespace {

RTCDevice sharedDevice() {
    // Never released: a tree may be destroyed after the statics are.
    static RTCDevice device = rtcNewDevice(nullptr);
    return device;
}

/// A cheap test against the triangle's bounding box. Embree reports every triangle of a leaf, and this
/// rejects most of them.
bool isSurelyBeyond(vec3 a, vec3 b, vec3 c, vec3 point, float radius) {
    float squared = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const float gap = std::max({std::min({a[axis], b[axis], c[axis]}) - point[axis],
                                    point[axis] - std::max({a[axis], b[axis], c[axis]}), 0.0f});
        squared += gap * gap;
    }
    return squared > radius * radius;
}

/// Calls visit(triangle, radius) for the triangles that may lie within the radius, which it may shrink.
template <class Visit>
void visitNear(RTCScene scene, vec3 centre, float radius, Visit visit) {
    RTCPointQuery query{centre.x, centre.y, centre.z, 0, radius};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    const auto call = [](RTCPointQueryFunctionArguments* arguments) {
        const float before = arguments->query->radius;
        (*static_cast<Visit*>(arguments->userPtr))(arguments->primID, arguments->query->radius);
        return arguments->query->radius < before;
    };
    rtcPointQuery(scene, &query, &context, call, &visit);
}

} // namespace

struct TriangleTree::Scene {
    std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> handle{rtcNewScene(sharedDevice()),
                                                                   rtcReleaseScene};
};

TriangleTree::TriangleTree(std::span<const vec3> positions, std::span<const uvec3> triangles)
    : m_positions(positions), m_triangles(triangles), m_scene(std::make_unique<Scene>()) {
    RTCScene scene = m_scene->handle.get();
    if (!scene)
        throw std::bad_alloc();
    rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
    if (!triangles.empty()) {
        RTCGeometry geometry = rtcNewGeometry(sharedDevice(), RTC_GEOMETRY_TYPE_TRIANGLE);
        rtcAttachGeometry(scene, geometry);
        rtcReleaseGeometry(geometry);
        void* vertices = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                 sizeof(vec3), positions.size());
        void* indices = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                sizeof(uvec3), triangles.size());
        if (!vertices || !indices)
            throw std::bad_alloc();
        std::ranges::copy(positions, static_cast<vec3*>(vertices));
        std::ranges::copy(triangles, static_cast<uvec3*>(indices));
        rtcCommitGeometry(geometry);
    }
    // Embree's scene keeps a TBB task group. If it were started within one of our parallel loops, the group
    // would keep a pointer to that loop after it has ended, and every later cancellation would follow the
    // pointer. In an arena of its own, the group has no parent.
    tbb::task_arena().execute([&] { rtcCommitScene(scene); });
    if (rtcGetDeviceError(sharedDevice()) == RTC_ERROR_OUT_OF_MEMORY)
        throw std::bad_alloc();
}

TriangleTree::~TriangleTree() = default;

std::optional<TrianglePoint> TriangleTree::castRay(vec3 origin, vec3 direction, float limit) const {
    RTCRayHit query{};
    query.ray = {origin.x, origin.y, origin.z, 0, direction.x, direction.y, direction.z, 0, limit, ~0u, 0, 0};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(m_scene->handle.get(), &query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;
    return closestOn(query.hit.primID, origin + query.ray.tfar * direction);
}

TrianglePoint TriangleTree::closestOn(uint32_t triangle, vec3 point) const {
    const vec3 a = m_positions[m_triangles[triangle].x];
    const vec3 b = m_positions[m_triangles[triangle].y];
    const vec3 c = m_positions[m_triangles[triangle].z];
    const vec2 barycentric = closestBarycentric(a, b, c, point);
    return {a + barycentric.x * (b - a) + barycentric.y * (c - a), triangle, barycentric};
}

std::optional<TrianglePoint> TriangleTree::closest(vec3 point, float reach, vec3 facing) const {
    std::optional<TrianglePoint> best;
    float least = reach;
    // Room for rounding, so that the answer does not depend on the order of the visits.
    const float slack = 1e-6f * glm::length(point);
    visitNear(m_scene->handle.get(), point, 1.001f * reach + slack, [&](uint32_t triangle, float& radius) {
        const uvec3 corners = m_triangles[triangle];
        const vec3 a = m_positions[corners.x];
        if (isSurelyBeyond(a, m_positions[corners.y], m_positions[corners.z], point, radius) ||
            glm::dot(glm::cross(m_positions[corners.y] - a, m_positions[corners.z] - a), facing) < 0)
            return;
        const TrianglePoint candidate = closestOn(triangle, point);
        const float distance = glm::distance(candidate.position, point);
        if (distance < least || (distance == least && (!best || triangle < best->triangle))) {
            best = candidate;
            least = distance;
            radius = std::min(radius, 1.001f * distance + slack);
        }
    });
    return best;
}

std::vector<uint32_t> TriangleTree::within(vec3 centre, float radius) const {
    std::vector<uint32_t> found;
    visitNear(m_scene->handle.get(), centre, 1.001f * radius, [&](uint32_t triangle, float&) {
        const uvec3 corners = m_triangles[triangle];
        const vec3 a = m_positions[corners.x];
        if (glm::dot(a - centre, a - centre) <= radius * radius ||
            (!isSurelyBeyond(a, m_positions[corners.y], m_positions[corners.z], centre, radius) &&
             glm::distance(closestOn(triangle, centre).position, centre) <= radius))
            found.push_back(triangle);
    });
    std::ranges::sort(found);
    return found;
}

vec2 closestBarycentric(vec3 a, vec3 b, vec3 c, vec3 point) {
    const vec3 normal = glm::cross(b - a, c - a);
    const vec2 inPlane =
        vec2(glm::dot(glm::cross(point - a, c - a), normal), glm::dot(glm::cross(b - a, point - a), normal)) /
        glm::dot(normal, normal);
    if (inPlane.x >= 0 && inPlane.y >= 0 && inPlane.x + inPlane.y <= 1)
        return inPlane;

    const auto along = [&](vec3 from, vec3 to) {
        return glm::clamp(glm::dot(point - from, to - from) / (glm::dot(to - from, to - from) + 1e-30f), 0.0f,
                          1.0f);
    };
    const float across = along(b, c);
    return std::min({vec2(along(a, b), 0), vec2(0, along(a, c)), vec2(1 - across, across)},
                    [&](vec2 p, vec2 q) {
                        const vec3 toP = a - point + p.x * (b - a) + p.y * (c - a);
                        const vec3 toQ = a - point + q.x * (b - a) + q.y * (c - a);
                        return glm::dot(toP, toP) < glm::dot(toQ, toQ);
                    });
}

} // namespace coif
