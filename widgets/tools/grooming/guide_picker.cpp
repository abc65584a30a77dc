#include "widgets/tools/grooming/guide_picker.h"

#include "core/base/polygon.h"
#include "core/groom/curves/polyline.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"

#include <algorithm>

namespace coif {
namespace {

constexpr float samplePixels = 8;
/// However near the eye a segment is.
constexpr int mostSamplesInSegment = 32;
constexpr float clickPixels = 10;

} // namespace

GuidePicker::GuidePicker(Picker picker, const GuideSelection& selection)
    : m_picker(std::move(picker)), m_states(guideStates(*m_picker.groom().geometry, selection)) {
    const ScreenSpace& screen = m_picker.screen();
    const mat4 toView = screen.toView * m_picker.groom().toWorld;
    const float reach = strandShape(m_picker.groom()).reach;
    for (std::size_t i = 0; i < m_states.size(); ++i) {
        if (!isInSight(m_states[i]))
            continue;
        const std::span<const CurvePoint> guide = guides().guide(i);
        const auto add = [&](vec3 view, float step) {
            if (const float share = step / float(guide.size() - 1); view.z > 0 && share <= reach)
                m_samples.push_back({screen.projected(view), view.z, {i, share}});
        };
        vec3 from = transformPoint(toView, vec3(guide[0].position));
        add(from, 0);
        for (std::size_t k = 1; k < guide.size(); ++k) {
            const vec3 to = transformPoint(toView, vec3(guide[k].position));
            const float spacing = m_picker.metres(samplePixels * screen.pixel, std::abs(to.z)) + 1e-20f;
            const int count =
                1 + int(std::min(glm::distance(from, to) / spacing, float(mostSamplesInSegment)));
            for (int n = 1; n <= count; ++n)
                add(glm::mix(from, to, float(n) / float(count)), float(k - 1) + float(n) / float(count));
            from = to;
        }
    }
}

const Guides& GuidePicker::guides() const {
    return *m_picker.groom().geometry->guides;
}

std::vector<vec2> GuidePicker::positionsOf(std::size_t guide) const {
    std::vector<vec2> positions;
    for (const Sample& sample :
         std::ranges::equal_range(m_samples, guide, {}, [](const Sample& each) { return each.hold.guide; }))
        positions.push_back(sample.position);
    return positions;
}

bool GuidePicker::isBehindSkin(const Sample& sample) const {
    return m_picker.isBehindSkin(sample.position, sample.depth);
}

std::optional<GuideHold> GuidePicker::holdAt(vec2 position,
                                             const std::function<bool(std::size_t)>& isWanted) const {
    // A guide beside the pointer wins over one under it only if it is nearer by this many times that
    // distance.
    constexpr float asideCost = 8;
    std::vector<std::pair<float, const Sample*>> near;
    for (const Sample& sample : m_samples) {
        const float aside = glm::distance(sample.position, position);
        if (aside < clickPixels * m_picker.pixel() && (!isWanted || isWanted(sample.hold.guide)))
            near.emplace_back(sample.depth + asideCost * m_picker.metres(aside, sample.depth), &sample);
    }
    std::ranges::sort(near);
    const auto found =
        std::ranges::find_if(near, [this](const auto& each) { return !isBehindSkin(*each.second); });
    return found == near.end() ? std::nullopt : std::optional(found->second->hold);
}

std::vector<int> GuidePicker::idsWhere(const std::function<bool(vec2)>& isInside, bool reachesThrough) const {
    std::vector<int> ids;
    std::optional<std::size_t> taken;
    for (const Sample& sample : m_samples) {
        if (sample.hold.guide != taken && isInside(sample.position) &&
            (reachesThrough || !isBehindSkin(sample))) {
            taken = sample.hold.guide;
            ids.push_back(guides().publicId(*taken));
        }
    }
    return ids;
}

std::vector<int> GuidePicker::idsNear(vec2 from, vec2 to, float radius, bool reachesThrough) const {
    const vec2 along = to - from;
    const float squared = std::max(glm::dot(along, along), 1e-20f);
    return idsWhere(
        [&](vec2 position) {
            const float share = std::clamp(glm::dot(position - from, along) / squared, 0.0f, 1.0f);
            return glm::distance(position, from + share * along) < radius;
        },
        reachesThrough);
}

std::vector<int> GuidePicker::idsInside(std::span<const vec2> lasso, bool reachesThrough) const {
    vec2 low = lasso.front();
    vec2 high = low;
    for (const vec2 corner : lasso) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    }
    return idsWhere(
        [&](vec2 position) {
            return glm::clamp(position, low, high) == position && insidePolygon(lasso, position) > 0;
        },
        reachesThrough);
}

std::optional<float> GuidePicker::frontDepth(vec2 position) const {
    std::optional<float> depth = m_picker.skinDepth(position);
    for (const Sample& sample : m_samples) {
        if ((!depth || sample.depth < *depth) &&
            glm::distance(sample.position, position) < clickPixels * m_picker.pixel())
            depth = sample.depth;
    }
    return depth;
}

std::vector<vec3> lineLaidOver(const Picker& picker, std::span<const vec2> positions,
                               const std::function<std::optional<float>(vec2)>& frontDepth) {
    constexpr float liftPixels = 5;
    // In depth for each unit across the screen. What falls away more steeply than `cliff` is left behind.
    constexpr float steepestDescent = 1.5f;
    constexpr float steepestClimb = 2;
    constexpr float cliff = 5;
    const float rootDepth = picker.skinDepth(positions.front()).value_or(picker.middleDepth());
    const auto stepTo = [&](std::size_t i) {
        return picker.metres(glm::distance(positions[i], positions[i - 1]), rootDepth);
    };
    const float lift = picker.metres(liftPixels * picker.pixel(), rootDepth);

    std::vector<float> depths(positions.size(), rootDepth);
    for (std::size_t i = 1; i < positions.size(); ++i) {
        const std::optional<float> front = frontDepth(positions[i]);
        const float fall = front ? *front - lift - depths[i - 1] : 0;
        depths[i] =
            depths[i - 1] + (fall > cliff * stepTo(i) ? 0 : std::min(fall, steepestDescent * stepTo(i)));
    }
    for (std::size_t i = positions.size() - 1; i > 1; --i)
        depths[i - 1] = std::min(depths[i - 1], depths[i] + steepestClimb * stepTo(i));

    std::vector<vec3> line(positions.size());
    for (std::size_t i = 0; i < line.size(); ++i)
        line[i] = picker.pointAt(positions[i], depths[i]);
    smoothLine(line, 6);
    return line;
}

} // namespace coif
