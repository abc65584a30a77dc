#include "core/groom/guides/haircut.h"

#include "core/groom/guides/smooth_noise.h"

namespace coif {
namespace {

/// The front hairline, in the head's radii above its centre, and in radians forward of its top.
constexpr float hairlineHeight = 0.52f;
constexpr float hairlineAngle = 1.0f;
/// The brows, in the head's radii above its centre.
constexpr float browHeight = 0.03f;
/// Half the width of a fringe at the hairline, in the head's radii: to the outer ends of the brows.
constexpr float fringeHalfWidth = 0.72f;

/// The middle of an afro's ball, in the head's radii from its centre.
constexpr vec3 ballCentre{0, 0.3f, -0.08f};

/// How far forward of the top of the head a fringe's apex is, in radians.
float apexAngleOf(float fringe) {
    return glm::mix(0.9f, 0.05f, fringe);
}

} // namespace

Haircut::Haircut(const GroomFields& fields, const Head& head, float length)
    : m_head(head), m_length(length), m_fringe(fields.fringe), m_fringeLength(fields.fringeLength),
      m_layers(fields.layers), m_taper(fields.taper), m_roundness(fields.roundness),
      m_seed(uint32_t(fields.seed)) {
    if (fields.hemline)
        m_hemline = glm::mix(head.chinHeight, head.centre.y, fields.hemlineHeight);
}

float Haircut::shareAt(vec3 root) const {
    const vec3 place = onHead(root);
    float share = 1;
    if (m_taper > 0) {
        // Each clipper guard is a fixed ratio shorter than the one above it, so the length falls
        // exponentially. The bands drop toward the nape, and the forehead counts as the top.
        const float forehead =
            glm::smoothstep(0.45f, 0.8f, place.z) * (1 - glm::smoothstep(0.5f, 0.8f, std::abs(place.x)));
        const float height =
            place.y + 0.45f * forehead +
            0.15f * glm::smoothstep(0.0f, 0.5f, place.z) * glm::smoothstep(0.3f, 0.6f, place.y);
        const float lowest = glm::mix(-0.5f, -1.15f, glm::smoothstep(0.1f, 0.8f, -place.z));
        const float down = glm::clamp((0.95f - height) / (0.95f - lowest), 0.0f, 1.0f);
        share = std::exp(-4.2f * m_taper * std::pow(down, 0.85f) * glm::smoothstep(0.0f, 0.22f, down));
    }
    if (m_roundness > 0) {
        // Coils shrink to about half their length. The hair is longest where the scalp is nearest to the
        // ball's middle, and it tapers toward the ears and the nape.
        const float thickness = 0.5f * m_length;
        const float beyond = glm::distance(root, m_head.centre + ballCentre * m_head.radii) -
                             std::min(m_head.radii.x, (1 - ballCentre.y) * m_head.radii.y);
        const float edge = glm::mix(0.5f, 1.0f, glm::smoothstep(-0.9f, 0.15f, place.y));
        // It is rounded off toward the forehead too, where it would stand out like the peak of a cap.
        const float brim = 1 - 0.4f * glm::smoothstep(0.45f, 0.9f, place.z);
        share *= glm::mix(1.0f, edge * brim * glm::clamp(1 - beyond / thickness, 0.3f, 1.0f), m_roundness);
    }
    return share;
}

vec4 Haircut::pickedAt(vec3 root) const {
    // Straight out from the middle of the ball, but up and off the forehead.
    const float lift = 0.3f * glm::smoothstep(0.3f, 0.9f, onHead(root).z);
    return {normalizeOr(root - m_head.centre - (ballCentre - vec3(0, lift, 0)) * m_head.radii, vec3(0, 1, 0)),
            m_roundness};
}

float Haircut::depthInFringe(vec3 point) const {
    const vec3 place = onHead(point);
    if (!hasFringe() || place.z < -0.4f)
        return -1;
    // A rounded triangle, from its apex to the temples.
    const float apex = apexAngleOf(m_fringe);
    const float across = std::abs(place.x) / fringeHalfWidth;
    const float edge = glm::mix(apex, hairlineAngle, across * (0.35f + 0.65f * across));
    return std::min(std::atan2(place.z, place.y) - edge, 1 - across);
}

bool Haircut::isInFringe(const Root& root) const {
    return hasFringe() &&
           depthInFringe(root.position) > 0.08f * (glsl::unitFloat(glsl::hashBits(root.id + 23)) - 0.5f);
}

vec3 Haircut::fringeDirectionAt(vec3 point) const {
    const vec3 place = onHead(point);
    const float high = glm::smoothstep(0.35f, 0.9f, place.y);
    return glm::normalize(
        vec3(place.x * glm::mix(0.25f, 1.3f, high), high * 0.6f - 1, glm::mix(-0.3f, 1.0f, high)));
}

/// The fringe is cut in a curve that drops toward the temples, and a little unevenly.
float Haircut::fringeHeightAt(vec3 point) const {
    const float across = onHead(point).x / fringeHalfWidth;
    const float uneven = smoothNoise(vec3(7 * across, 0, 0), m_seed + 5).x;
    const float drop = m_fringeLength * across * across * (0.06f + 0.08f * across * across);
    return m_head.centre.y +
           m_head.radii.y * (glm::mix(hairlineHeight, browHeight, m_fringeLength) - drop + 0.03f * uneven);
}

float Haircut::layeredShareAt(vec3 root) const {
    if (m_layers <= 0)
        return 1;
    const vec3 place = onHead(root);
    const float piece = smoothNoise(3.5f * place, m_seed + 3).x;
    const float top = glm::smoothstep(-0.2f, 1.0f, place.y) * (0.33f + 0.2f * piece);
    const float framing = glm::smoothstep(0.3f, 0.9f, place.z) * 0.36f;
    return (1 - m_layers * top) * (1 - m_layers * framing);
}

float Haircut::lengthAlong(const Root& root, std::span<const vec4> path, float uncut) const {
    const bool isFringe = isInFringe(root);
    const auto heightOverCut = [&](vec4 point) {
        return point.y - (isFringe ? fringeHeightAt(vec3(point)) : *m_hemline);
    };
    float metres = uncut;
    if (isFringe || m_hemline) {
        metres = 0;
        for (std::size_t i = 1; i < path.size() && heightOverCut(path[i - 1]) > 0; ++i) {
            const float from = heightOverCut(path[i - 1]);
            const float to = heightOverCut(path[i]);
            metres += glm::distance(vec3(path[i - 1]), vec3(path[i])) * (to < 0 ? from / (from - to) : 1);
        }
        // Hair that is rooted below the cut is clipped short, not shaved.
        metres = std::min(std::max(metres, 0.12f * m_head.radii.x), uncut);
    }
    return isFringe ? metres : metres * layeredShareAt(root.position);
}

} // namespace coif
