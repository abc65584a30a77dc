#include "core/groom/head/face_hair.h"

#include "core/base/polygon.h"
#include "core/groom/curves/polyline.h"
#include "core/groom/head/hairline.h"

#include <algorithm>
#include <cmath>
#include <span>

// Every place and length in this file is in millimetres on the average face of Face::toAverage(), with x
// measured to either side.
namespace coif::head {
namespace {

/// About the distance outside an ellipse, and never more.
float outsideEllipse(vec2 point, vec2 centre, vec2 radii) {
    return (glm::length((point - centre) / radii) - 1) * std::min(radii.x, radii.y);
}

/// The value at `x` of the line through `knots`, which is level beyond its ends.
float alongKnots(std::initializer_list<vec2> knots, float x) {
    const vec2* next =
        std::find_if(knots.begin() + 1, knots.end() - 1, [&](vec2 knot) { return knot.x > x; });
    const vec2 from = *(next - 1);
    return glm::mix(from.y, next->y, glm::clamp((x - from.x) / (next->x - from.x), 0.0f, 1.0f));
}

vec3 toEitherSide(const Face& face, vec3 position) {
    const vec3 place = face.toAverage(position);
    return {std::abs(place.x), place.y, place.z};
}

/// A place's coordinates on a brow.
struct OnBrow {
    float along;     ///< From 0 at the inner end to 1 at the tail.
    float above;     ///< The height above the brow's middle line.
    float halfWidth; ///< Of the brow there.

    static constexpr float innerX = 9;
    static constexpr float length = 49;

    // The mean of the width and the arc, so that a brow is as long on a flat forehead as on a round one.
    explicit OnBrow(vec3 place)
        : along((0.5f * (place.x + 78 * std::atan2(place.x, std::max(place.z, 1.0f))) - innerX) / length),
          above(place.y -
                alongKnots({{0, 15.5f}, {0.3f, 18.3f}, {0.55f, 20}, {0.68f, 20}, {0.82f, 18.3f}, {1, 13.5f}},
                           along)),
          halfWidth(alongKnots({{0, 5}, {0.2f, 5.6f}, {0.6f, 5.1f}, {0.8f, 4.1f}, {1, 2.2f}}, along)) {}
};

float insideBrow(vec3 place) {
    const OnBrow brow(place);
    // The inner end fades in over a longer way than the upper and lower edges do.
    return std::min({brow.halfWidth - std::abs(brow.above), 0.3f * OnBrow::length * brow.along,
                     0.4f * OnBrow::length * (1.04f - brow.along), place.z - 35});
}

float outsideLips(vec3 place) {
    constexpr std::array<vec2, 12> lips{{{-25, -63},
                                         {-5, -55.5f},
                                         {0, -56.3f},
                                         {5, -55.5f},
                                         {15, -57.5f},
                                         {25.5f, -62},
                                         {25.5f, -65},
                                         {18, -71},
                                         {9, -74.5f},
                                         {0, -75},
                                         {-9, -74.5f},
                                         {-18, -71}}};
    return std::max(-insidePolygon(lips, place), 30 - place.z);
}

float insideMoustache(vec3 place) {
    constexpr std::array<vec2, 10> outline{{{-20, -44},
                                            {0, -44},
                                            {13, -43.5f},
                                            {21, -46},
                                            {30, -52},
                                            {37, -62},
                                            {38, -74},
                                            {26, -73},
                                            {24, -63},
                                            {-20, -63}}};
    return std::min({insidePolygon(outline, place), outsideLips(place), place.z - 50, 101 - place.z});
}

/// The beard without the moustache.
float insideJaw(vec3 place) {
    // Against the arc from the nose round to the ear: the sideburn, and the cheek line down to the mouth.
    constexpr std::array<vec2, 11> belowCheek{{{-40, -64},
                                               {22, -64},
                                               {28, -53},
                                               {46, -49},
                                               {64, -41},
                                               {78, -28},
                                               {85, -12},
                                               {87, 2},
                                               {260, 2},
                                               {260, -300},
                                               {-40, -300}}};
    // From the side, as (z, y): in front of the ear, behind the angle of the jaw, and across the throat.
    constexpr std::array<vec2, 9> beforeNeck{
        {{1, 10}, {1, -42}, {-7, -62}, {-7, -88}, {4, -112}, {24, -132}, {60, -136}, {160, -136}, {160, 10}}};
    const vec2 round(75 * std::atan2(place.x, std::max(place.z, 1.0f)), place.y);
    return std::min({insidePolygon(belowCheek, round), insidePolygon(beforeNeck, {place.z, place.y}),
                     3 * outsideLips(place), 95 - place.x});
}

float insideFuzz(vec3 place) {
    // From the side, as (z, y): under the hairline, and down the neck behind the ear.
    constexpr std::array<vec2, 9> outline{
        {{160, 72}, {55, 72}, {25, 35}, {0, 0}, {0, -50}, {-45, -75}, {-60, -125}, {20, -160}, {160, -160}}};
    const float behindFace = 25 - place.z;
    return std::min({insidePolygon(outline, {place.z, place.y}), 85 - place.x, 2 * outsideLips(place),
                     2 * std::max(outsideEllipse(place, {33, 0}, {23, 13}), behindFace),
                     2 * std::max(outsideEllipse(place, {7, -41}, {11, 5.5f}), behindFace)});
}

float insideRegion(HeadRegion region, vec3 place) {
    switch (region) {
    case HeadRegion::Brows:
        return insideBrow(place);
    case HeadRegion::Beard:
        return std::max(insideJaw(place), insideMoustache(place));
    case HeadRegion::Moustache:
        return insideMoustache(place);
    case HeadRegion::Fuzz:
        return insideFuzz(place);
    case HeadRegion::Lashes:
    case HeadRegion::Scalp:
        break;
    }
    Q_UNREACHABLE_RETURN(0);
}

/// The density at a `depth` inside an edge, from which it rises over `width`. A few hairs already cover the
/// skin, so it starts slowly.
float thickening(float depth, float width) {
    const float share = glm::clamp(depth / width, 0.0f, 1.0f);
    return share * share * (2 - share);
}

float moustacheCover(vec3 place, float wander) {
    const float depth = insideMoustache(place);
    const float philtrum = 1 - 0.35f * (1 - glm::smoothstep(0.0f, 4.0f, place.x));
    return depth > 0 ? philtrum * thickening(depth + 0.25f * wander, 2.5f) : 0;
}

float jawCover(vec3 place, float wander) {
    const float depth = insideJaw(place);
    if (depth <= 0)
        return 0;
    // The chin is denser than the cheeks, and sparser than the moustache. The skin is nearly bare on each
    // side of the tuft under the lower lip.
    const float cheek = glm::mix(0.7f, 0.55f, glm::smoothstep(25.0f, 55.0f, place.x));
    const float bare =
        1 - glm::smoothstep(-3.0f, 4.0f, outsideEllipse(place, {16, -77}, {9, 6}) + 0.5f * wander);
    return cheek * (place.z > 50 ? 1 - 0.85f * bare : 1) *
           thickening(depth + wander, alongKnots({{-45, 11}, {-20, 6}}, place.y));
}

/// The direction on the skin that rises by `degrees` from level, on the way from the nose to the ear.
vec3 risingOutward(vec3 normal, float side, float degrees) {
    const vec3 outward = side * normalizeOr(glm::cross(vec3(0, 1, 0), normal), vec3(1, 0, 0));
    const vec3 upward = side * glm::cross(normal, outward);
    return std::cos(glm::radians(degrees)) * outward + std::sin(glm::radians(degrees)) * upward;
}

FaceFlow::Growth browGrowth(vec3 place, vec3 normal, float side) {
    const OnBrow brow(place);
    // Seen from the front, the four quarters of an artist's brow rise by 37, 10, -4 and -27 degrees. The
    // inner hairs start steeper, since the skin there faces down. The upper hairs lie down to meet the lower.
    const float rise =
        alongKnots({{0, 88}, {0.25f, 46}, {0.45f, 12}, {0.66f, -4}, {0.875f, -27}}, brow.along) -
        20 * glm::clamp(brow.above / brow.halfWidth, -1.0f, 1.0f) * glm::smoothstep(0.05f, 0.3f, brow.along);
    return {risingOutward(normal, side, rise), glm::radians(alongKnots({{0, 22}, {0.3f, 13}}, brow.along)),
            alongKnots({{0, 0.6f}, {0.25f, 1}, {0.65f, 1}, {1, 0.6f}}, brow.along)};
}

FaceFlow::Growth moustacheGrowth(vec3 place, float side) {
    // The hairs over the lip are trimmed to clear the mouth.
    return {{side * alongKnots({{0, 0.05f}, {18, 0.7f}, {26, 0.6f}, {32, 0.2f}}, place.x), -1, 0},
            glm::radians(24.0f),
            alongKnots({{-58, 0.55f}, {-48, 1}}, place.y) + 0.2f * glm::smoothstep(16.0f, 30.0f, place.x)};
}

FaceFlow::Growth beardGrowth(vec3 place, vec3 normal, float side) {
    // Down, and toward the chin. Under the jaw, where down is off the skin, the hair points forward.
    const float underJaw = glm::smoothstep(0.4f, 0.9f, -normal.y);
    const float aside = glm::smoothstep(5.0f, 45.0f, place.x);
    const float length = glm::mix(0.25f, 1.0f, glm::smoothstep(0.0f, 30.0f, insideJaw(place))) *
                         alongKnots({{-100, 1}, {-60, 0.75f}, {-15, 0.55f}}, place.y);
    const FaceFlow::Growth jaw{{-0.2f * side * aside, -1, 0.3f * aside + 0.3f * underJaw},
                               glm::radians(glm::mix(28.0f, 50.0f, underJaw)),
                               length};
    const FaceFlow::Growth lip = moustacheGrowth(place, side);
    const float onLip =
        glm::smoothstep(-4.0f, 2.0f, insideMoustache(place) - std::max(insideJaw(place), 0.0f));
    return {glm::mix(jaw.along, lip.along, onLip), glm::mix(jaw.exitAngle, lip.exitAngle, onLip),
            glm::mix(jaw.length, 0.52f * lip.length, onLip)};
}

FaceFlow::Growth fuzzGrowth(vec3 place, float side) {
    // Outward on the forehead, and down from there. It is longest in front of the ears.
    const float forehead = glm::smoothstep(5.0f, 30.0f, place.y);
    const float outward = glm::smoothstep(0.0f, 15.0f, place.x) * glm::mix(0.5f, 2.0f, forehead);
    return {{side * outward, -1, -0.3f * outward},
            glm::radians(35.0f),
            alongKnots({{20, 1}, {60, 0.6f}, {100, 0.35f}}, place.z)};
}

/// Lashes stand in a band of this half width, in two or three rows.
constexpr float lashBand = 0.75f;

float lashCover(const OnEyelid& place) {
    if (place.millimetres >= lashBand)
        return 0;
    // None grow by the tear duct, and the lower lid has fewer.
    return (1 - glm::smoothstep(0.5f * lashBand, lashBand, place.millimetres)) *
           glm::smoothstep(0.08f, 0.3f, place.along) * (place.lid->kind == Eyelid::Kind::Lower ? 0.35f : 1);
}

} // namespace

OnEyelid nearestEyelid(const Face& face, vec3 position) {
    OnEyelid nearest;
    for (const Eyelid& lid : face.eyelids()) {
        const LinePlace place = nearestOnLine(lid.points, position);
        if (const float millimetres = place.distance / face.millimetre(); millimetres < nearest.millimetres)
            nearest = {&lid, place.metres / (lengthOfLine(lid.points) + 1e-20f), millimetres};
    }
    return nearest;
}

float faceCover(const Face& face, HeadRegion region, vec3 position) {
    if (region == HeadRegion::Lashes)
        return lashCover(nearestEyelid(face, position));
    const vec3 place = toEitherSide(face, position);
    const float depth = insideRegion(region, place);
    if (depth <= 0)
        return 0;
    // The two sides of a face differ.
    const float wander = edgeWander(face.toAverage(position));
    if (region == HeadRegion::Brows)
        return thickening(depth + 0.3f * wander, 3.4f);
    if (region == HeadRegion::Fuzz)
        return thickening(depth, 8) * alongKnots({{60, 1}, {105, 0.5f}}, place.z);
    // A moustache on its own is trimmed at the corners of the mouth.
    if (region == HeadRegion::Moustache)
        return moustacheCover(place, wander) * glm::smoothstep(-64.0f, -57.0f, place.y);
    return std::max(moustacheCover(place, wander), jawCover(place, wander));
}

bool mayReachRegion(const Face& face, HeadRegion region, const std::array<vec3, 3>& corners) {
    if (region == HeadRegion::Lashes) {
        const float span =
            std::max(glm::distance(corners[0], corners[1]), glm::distance(corners[0], corners[2]));
        return nearestEyelid(face, corners[0]).millimetres < lashBand + span / face.millimetre();
    }
    // No depth above changes faster than this along the skin.
    constexpr float steepest = 3.5f;
    const vec3 first = face.toAverage(corners[0]);
    const float span = std::max(glm::distance(first, face.toAverage(corners[1])),
                                glm::distance(first, face.toAverage(corners[2])));
    return insideRegion(region, toEitherSide(face, corners[0])) + steepest * span > 0;
}

FaceFlow::FaceFlow(const Face& face, const GroomFields& fields, vec3 comb)
    : m_face(&face), m_region(fields.headRegion),
      m_comb(fields.setByHand.contains("direction") ? comb : vec3(0)),
      m_steepness(2 * (1 - fields.directionBlend)) {}

FaceFlow::Growth FaceFlow::at(vec3 root, vec3 normal) const {
    const vec3 place = toEitherSide(*m_face, root);
    const float side = m_face->toAverage(root).x < 0 ? -1.0f : 1.0f;
    Growth growth{};
    if (m_region == HeadRegion::Brows)
        growth = browGrowth(place, normal, side);
    else if (m_region == HeadRegion::Beard)
        growth = beardGrowth(place, normal, side);
    else if (m_region == HeadRegion::Moustache)
        growth = moustacheGrowth(place, side);
    else
        growth = fuzzGrowth(place, side);

    const vec3 along = glm::normalize(growth.along) + m_comb;
    return {normalizeOr(along - normal * glm::dot(along, normal), vec3(0, 0, 1)),
            std::min(m_steepness * growth.exitAngle, 0.49f * pi), std::min(growth.length, 1.0f)};
}

} // namespace coif::head
