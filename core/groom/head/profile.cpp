#include "core/groom/head/profile.h"

#include <algorithm>

namespace coif::head {

namespace {

/// The middle of the face from the side. Levels run from 0 at the chin to 1 at the cranium's centre.
class Outline {
public:
    Outline(const Head& head, const TriangleTree& tree) : m_head(head), m_tree(tree) {}

    /// Moves the profile sideways onto the nose, which is at `level`. A scanned face is seldom quite in the
    /// middle of its skull.
    void centreOn(float level) {
        const auto depthAt = [&](float aside) {
            m_aside = aside;
            return at(level).z;
        };
        const float width = 0.08f * m_head.radii.x;
        m_aside = best(-2 * width, 2 * width, [&](float aside) {
            return std::min(depthAt(aside - width), depthAt(aside + width)) - 0.05f * std::abs(aside);
        });
    }

    vec3 at(float level) const {
        const vec3 origin(m_head.centre.x + m_aside, glm::mix(m_head.chinHeight, m_head.centre.y, level),
                          m_head.centre.z + 2 * m_head.radii.z);
        const auto hit = m_tree.castRay(origin, vec3(0, 0, -m_head.radii.z), 2);
        return hit ? hit->position : origin - vec3(0, 0, m_head.radii.z);
    }

    /// The value from `low` to `high` at which `score` is highest.
    template <class Score>
    static float best(float low, float high, const Score& score) {
        constexpr int steps = 64;
        std::array<float, steps + 1> scores{};
        for (int i = 0; i <= steps; ++i)
            scores[i] = score(glm::mix(low, high, float(i) / steps));
        return glm::mix(low, high, float(std::ranges::max_element(scores) - scores.begin()) / steps);
    }

private:
    const Head& m_head;
    const TriangleTree& m_tree;
    float m_aside = 0;
};

} // namespace

std::array<vec3, 4> findProfile(const Head& head, const TriangleTree& tree) {
    Outline outline(head, tree);
    const auto depth = [&](float level) { return outline.at(level).z; };
    // Each search is biased toward the feature's usual level, so that on a blank face that level wins.
    const float bias = 0.03f * head.radii.z;
    const float nose = Outline::best(
        0.35f, 0.8f, [&](float level) { return depth(level) - bias * std::abs(level - 0.56f); });
    outline.centreOn(nose);
    // The bridge of the nose is the deepest dip below a short chord of the profile, which finds it however
    // far the forehead slopes back.
    const float bridge = Outline::best(nose + 0.12f, nose + 0.45f, [&](float level) {
        return 0.5f * (depth(level - 0.1f) + depth(level + 0.1f)) - depth(level) -
               bias * std::abs(level - nose - 0.3f);
    });
    const float mouth = nose * Outline::best(0.45f, 0.72f, [&](float share) {
                            const float level = share * nose;
                            const float notch =
                                std::min(depth(level - 0.04f), depth(level + 0.04f)) - depth(level);
                            return notch - bias * std::abs(share - 0.58f);
                        });

    vec3 chin = outline.at(0.4f * mouth);
    chin.y = head.chinHeight;
    // The depth is taken above and below the mouth, since between parted lips a ray would hit the back of the
    // mouth.
    vec3 lips = outline.at(mouth);
    lips.z = std::max(depth(mouth - 0.04f), depth(mouth + 0.04f));
    return {chin, lips, outline.at(nose), outline.at(bridge)};
}

} // namespace coif::head
