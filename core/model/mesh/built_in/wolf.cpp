#include "core/model/mesh/built_in/wolf.h"

#include "core/model/mesh/built_in/clay.h"
#include "core/model/mesh/built_in/contour.h"

// Only the left half is described, in millimetres. The origin is on the ground, under the belly.
namespace coif::wolf {

using namespace clay;

namespace {

float trunk(vec3 p) {
    const float chest = ellipsoid(p, {0, 535, 140}, {128, 170, 250});
    const float loin = limb(p, {0, 572, 20, 120}, {0, 592, -230, 98});
    const float pelvis = ellipsoid(p, {0, 590, -320}, {98, 102, 122});
    const float neck = limb(p, {0, 590, 280, 122}, {0, 735, 465, 84});
    return blend(blend(blend(chest, loin, 70), pelvis, 60), neck, 70);
}

float paw(vec3 p, vec3 heel) {
    const vec3 q = vec3(std::abs(p.x - heel.x), p.y, p.z - heel.z) / 1.15f;
    const float toes =
        blend(limb(q, {6, 30, 12, 15}, {11, 15, 54, 13}), limb(q, {10, 28, 4, 14}, {25, 14, 32, 12}), 5);
    return blend(ellipsoid(q, {0, 26, 10}, {25, 24, 30}), toes, 12);
}

float foreleg(vec3 p) {
    static const Tube leg{{66, 630, 250, 46}, {86, 510, 305, 58}, {90, 390, 258, 50}, {80, 280, 268, 34},
                          {74, 170, 274, 24}, {74, 120, 277, 28}, {74, 78, 282, 22},  {74, 35, 290, 24}};
    return blend(leg.distance(p), paw(p, {74, 0, 288}), 20);
}

float hindLeg(vec3 p) {
    static const Tube leg{{66, 570, -325, 60}, {88, 415, -262, 58}, {86, 320, -318, 43}, {80, 220, -394, 24},
                          {80, 180, -406, 28}, {80, 110, -396, 21}, {80, 35, -388, 23}};
    const float thigh = ellipsoid(p, {72, 490, -318}, {56, 140, 106});
    return blend(blend(leg.distance(p), thigh, 50), paw(p, {80, 0, -390}), 20);
}

float tail(vec3 p) {
    static const Tube bones{
        {0, 648, -400, 34}, {0, 622, -488, 30}, {0, 525, -560, 33}, {0, 400, -605, 34}, {0, 290, -658, 15}};
    return bones.distance(p);
}

/// A pointed leaf, hollow in front.
float ear(vec3 p) {
    static const vec3 up = glm::normalize(vec3(0.34f, 1, 0.04f));
    static const vec3 across = glm::normalize(glm::cross(up, vec3(0.45f, 0, 1)));
    const vec3 offset = p - vec3(52, 818, 500);
    const vec3 e(glm::dot(offset, across), glm::dot(offset, up), glm::dot(offset, glm::cross(across, up)));
    const float leaf = limb({e.x, e.y, 1.4f * e.z}, {0, 14, 0, 40}, {0, 84, 0, 10}) / 1.4f;
    return trim(leaf, -limb(e, {0, 30, 26, 27}, {0, 74, 12, 8}), 6);
}

float eye(vec3 p) {
    return glm::distance(p, vec3(31.5f, 795, 587)) - 13.5f;
}

float nose(vec3 p) {
    const float pad =
        blend(ellipsoid(p, {0, 752, 714}, {18, 12, 16}), ellipsoid(p, {0, 744, 717}, {10, 11, 12}), 8);
    return trim(pad, 4.5f - glm::distance(p, vec3(9, 749, 729)), 3);
}

float head(vec3 p) {
    const float skull =
        blend(ellipsoid(p, {0, 783, 524}, {70, 63, 88}), ellipsoid(p, {42, 748, 524}, {42, 48, 58}), 30);
    const float muzzle = blend(limb(p, {0, 770, 590, 32}, {0, 747, 696, 20}),
                               limb(p, {17, 746, 595, 28}, {11, 734, 694, 18}), 18);
    const float jaw = limb(p, {0, 722, 560, 32}, {0, 712, 684, 13});
    const float brow = limb(p, {22, 808, 592, 11}, {46, 811, 570, 12});
    const float face = blend(blend(blend(skull, muzzle, 34), jaw, 8), brow, 20);
    const float socket = limb(p, {29, 790, 608, 3.5f}, {48, 799, 590, 5});
    return blend(trim(face, -socket, 14), ear(p), 18);
}

float skin(vec3 p) {
    const float legs = p.z > 0 ? foreleg(p) : hindLeg(p);
    const float body = blend(blend(trunk(p), legs, 45), tail(p), 45);
    return p.z > 380 ? blend(body, head(p), 40) : body;
}

float distanceAt(vec3 point) {
    const vec3 p(std::abs(point.x), point.y, point.z);
    return blend(blend(skin(p), nose(p), 3), eye(p), 1.5f);
}

Detail detailAt(vec3 p) {
    if (eye(p) < 8 || nose(p) < 8)
        return {2.5f, 0.14f};
    return p.z > 440 || p.y < 70 ? Detail{10, 0.7f} : Detail{20, 1.5f};
}

PartKind kindAt(vec3 point) {
    const vec3 p(std::abs(point.x), point.y, point.z);
    return eye(p) < skin(p) ? PartKind::Eye : nose(p) < skin(p) ? PartKind::Nose : PartKind::Skin;
}

} // namespace

Mesh surface() {
    Mesh mesh = contour({distanceAt, detailAt, {{0, 0, -700}, {180, 960, 760}}, 1.25f});
    mesh.uvs.assign(mesh.positions.size(), vec2(0.5f));
    addMirrorImage(mesh);
    mesh.uvs.assign(mesh.positions.size(), vec2(0));
    auto rest = mesh.triangles.begin();
    for (const auto& [name, kind] :
         {std::pair{"body", PartKind::Skin}, {"eyes", PartKind::Eye}, {"nose", PartKind::Nose}}) {
        const auto end = std::stable_partition(rest, mesh.triangles.end(), [&, wanted = kind](uvec3 corners) {
            const std::vector<vec3>& at = mesh.positions;
            return kindAt((at[corners.x] + at[corners.y] + at[corners.z]) / 3.0f) == wanted;
        });
        mesh.parts.push_back({.name = name,
                              .firstTriangle = uint32_t(rest - mesh.triangles.begin()),
                              .triangleCount = uint32_t(end - rest),
                              .kind = kind,
                              .color = usualColorOf(kind, false)});
        rest = end;
    }
    for (vec3& position : mesh.positions)
        position *= 0.001f;
    return mesh;
}

} // namespace coif::wolf
