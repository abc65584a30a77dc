#include "core/groom/coat/body_clues.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace coif {
namespace {

/// The joints at and above one that say which part of a body it is in. Each is the highest of its kind.
struct JointPlace {
    uint32_t root = 0;
    std::optional<uint32_t> head;
    std::optional<uint32_t> tail;
    std::optional<uint32_t> limb;
};

std::vector<JointPlace> placesOf(const Rig& rig) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression head("head|skull", anyCase), tail("(?<!pony|de)tail", anyCase),
        limb("leg|arm(?!ature)|thigh|femur|humerus|wing", anyCase);
    std::vector<bool> hasVertices(rig.joints.size()), isHead(rig.joints.size());
    for (const Influence& influence : rig.influences)
        hasVertices[rig.bones[influence.bones[0]].joint] = true;
    for (uint32_t j = 0; j < rig.joints.size(); ++j) {
        // A head joint may only mark a place, while the neck's moves the skull.
        if (const Joint& joint = rig.joints[j]; joint.parent && joint.name.contains(head))
            isHead[hasVertices[j] || !hasVertices[*joint.parent] ? j : *joint.parent] = true;
    }
    std::vector<JointPlace> places;
    for (uint32_t j = 0; j < rig.joints.size(); ++j) {
        const Joint& joint = rig.joints[j];
        JointPlace place = joint.parent ? places[*joint.parent] : JointPlace{j};
        if (!place.head && !place.tail && !place.limb && joint.parent &&
            !joint.name.contains("$AssimpFbx$")) {
            if (joint.name.contains(limb))
                place.limb = j;
            else if (isHead[j])
                place.head = j;
            else if (joint.name.contains(tail))
                place.tail = j;
        }
        places.push_back(place);
    }
    return places;
}

} // namespace

BodyClues::BodyClues(const Mesh& mesh, const Rig* rig) : isProp(mesh.parts.size()) {
    for (const MeshPart& part : mesh.parts) {
        std::vector<vec3>* list = part.kind == PartKind::Nose    ? &nose
                                  : part.kind == PartKind::Eye   ? &eyes
                                  : part.kind == PartKind::Teeth ? &teeth
                                                                 : nullptr;
        for (uint32_t k = 0; list && k < part.triangleCount; ++k)
            list->push_back(mesh.positions[mesh.triangles[part.firstTriangle + k].x]);
    }
    if (!rig || rig->influences.size() != mesh.positions.size())
        return;
    const std::vector<JointPlace> places = placesOf(*rig);
    const auto jointOf = [&](std::size_t vertex) {
        return rig->bones[rig->influences[vertex].bones[0]].joint;
    };
    std::map<uint32_t, Limb> ofJoint;
    std::optional<uint32_t> root;
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        const JointPlace& place = places[jointOf(i)];
        const vec3 position = mesh.positions[i];
        if (place.head) {
            root = place.root;
            head.push_back(position);
            if (place.head == jointOf(i))
                skull.push_back(position);
        } else if (place.tail) {
            tail.push_back(position);
        } else if (const std::optional<uint32_t> top = place.limb) {
            ofJoint[*top].all.push_back(position);
            if (top == jointOf(i))
                ofJoint[*top].top.push_back(position);
        }
    }
    for (auto& [joint, limb] : ofJoint) {
        if (!limb.top.empty())
            limbs.push_back(std::move(limb));
    }
    for (std::size_t i = 0; root && i < mesh.parts.size(); ++i)
        isProp[i] = places[jointOf(mesh.triangles[mesh.parts[i].firstTriangle].x)].root != root;
}

vec3 meanOfPoints(std::span<const vec3> points) {
    glm::dvec3 sum(0);
    for (const vec3 point : points)
        sum += point;
    return sum / double(std::max<std::size_t>(points.size(), 1));
}

} // namespace coif
