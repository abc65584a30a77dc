#include "core/export/cards/canvas.h"

#include <algorithm>
#include <utility>

namespace coif {
namespace {

/// A strand at the very front outweighs one at the very back by e to this power.
constexpr float frontBias = 9;

/// Gives each of `count` elements that is not `isSet` the value of the nearest element that is. Returns false
/// if none is set.
template <class IsSet, class Copy>
bool fillFromNearest(int count, const IsSet& isSet, const Copy& copy) {
    int previous = -1;
    for (int next = 0; next <= count; ++next) {
        if (next < count && !isSet(next))
            continue;
        if (previous < 0 && next == count)
            return false;
        for (int i = previous + 1; i < next; ++i)
            copy(previous < 0 || (next < count && next - i < i - previous) ? next : previous, i);
        if (next < count)
            previous = next;
    }
    return true;
}

void pad(std::vector<HairTexel>& texels, ivec2 size) {
    const auto at = [&](int x, int y) -> HairTexel& { return texels[std::size_t(y) * size.x + x]; };
    const auto copy = [](const HairTexel& from, HairTexel& to) {
        to = from;
        to.alpha = 0;
    };
    std::vector<bool> hasStrands(size.y);
    for (int y = 0; y < size.y; ++y) {
        hasStrands[y] = fillFromNearest(
            size.x, [&](int x) { return at(x, y).alpha > 0; },
            [&](int from, int to) { copy(at(from, y), at(to, y)); });
    }
    fillFromNearest(
        size.y, [&](int y) { return bool(hasStrands[y]); },
        [&](int from, int to) {
            for (int x = 0; x < size.x; ++x)
                copy(at(x, from), at(x, to));
        });
}

} // namespace

void matchColor(std::span<HairTexel> texels, vec3 wanted) {
    glm::dvec4 sum(1e-9);
    for (const HairTexel& texel : texels)
        sum += double(texel.alpha) * glm::dvec4(texel.color, 1);
    const vec3 gain = glm::clamp((wanted + 1e-4f) / (vec3(sum / sum.w) + 1e-4f), 0.3f, 3.0f);
    for (HairTexel& texel : texels)
        texel.color *= gain;
}

void makeSolid(std::span<HairTexel> texels, float inside) {
    for (HairTexel& texel : texels) {
        const float light = glm::mix(inside, 0.75f, std::exchange(texel.alpha, 1.0f));
        texel.color *= light;
        texel.occlusion *= light;
    }
}

void addShadowOnSkin(std::span<HairTexel> texels, ivec2 size, int radius) {
    std::vector<float> cover(texels.size()), sums;
    std::ranges::transform(texels, cover.begin(), &HairTexel::alpha);
    for (const int axis : {0, 1, 0, 1}) {
        const ivec2 strides(1, size.x);
        sums.resize(std::size_t(size[axis]) + 1);
        for (int line = 0; line < size[1 - axis]; ++line) {
            const auto at = [&](int k) -> float& {
                return cover[line * strides[1 - axis] + k * strides[axis]];
            };
            for (int k = 0; k < size[axis]; ++k)
                sums[k + 1] = sums[k] + at(k);
            for (int k = 0; k < size[axis]; ++k) {
                const int low = std::max(k - radius, 0), high = std::min(k + radius + 1, size[axis]);
                at(k) = (sums[high] - sums[low]) / float(high - low);
            }
        }
    }
    for (std::size_t i = 0; i < texels.size(); ++i) {
        HairTexel& texel = texels[i];
        const float lit = std::pow(glm::clamp(1 - cover[i], 0.0f, 1.0f), 0.95f * contrastOf(texel.color));
        const float alpha = 1 - (1 - texel.alpha) * lit;
        const float light = std::pow((texel.alpha + 0.2f * alpha + 1e-4f) / (1.2f * alpha + 1e-4f),
                                     0.55f * contrastOf(texel.color));
        texel.color *= light;
        texel.occlusion *= light;
        texel.alpha = alpha;
    }
}

float contrastOf(vec3 color) {
    return 1 - 0.85f * std::sqrt(std::min(std::max({color.r, color.g, color.b}), 1.0f));
}

Canvas::Canvas(ivec2 size, vec2 texelMetres)
    : m_size(size), m_texelMetres(texelMetres), m_sums(std::size_t(size.x) * std::size_t(size.y)) {}

void Canvas::draw(const Knot& from, const Knot& to, float width, float id, float opacity) {
    const vec2 way = to.place - from.place;
    const float length = glm::length(way);
    if (!(length > 1e-4f && width > 0))
        return;
    // It is walked along its longer axis, and each step covers a run of texels along the other.
    const int along = std::abs(way.y) >= std::abs(way.x) ? 1 : 0, across = 1 - along;
    const float half = 0.5f * std::max(width, 1.0f) * length / std::abs(way[along]);
    const float low = std::min(from.place[along], to.place[along]),
                high = std::max(from.place[along], to.place[along]);
    const vec2 flow = normalizeOr(vec3(way * m_texelMetres * vec2(1, -1), 0), {0, -1, 0});
    vec2 aside(-flow.y, flow.x);
    aside *= (aside[across] < 0) == (across == 0) ? -1.0f : 1.0f;
    const float rise = glm::clamp(2 * (to.depth - from.depth), -0.5f, 0.5f);
    opacity *= std::min(width, 1.0f);
    ivec2 texel(0);
    for (texel[along] = int(std::max(low, 0.0f)); float(texel[along]) < std::min(high, float(m_size[along]));
         ++texel[along]) {
        const float first = std::max(low, float(texel[along])),
                    last = std::min(high, float(texel[along] + 1));
        const float share = (0.5f * (first + last) - from.place[along]) / way[along];
        const float middle = from.place[across] + share * way[across];
        const float depth = glm::clamp(glm::mix(from.depth, to.depth, share), 0.0f, 1.0f);
        const float nearness = std::exp(frontBias * depth);
        const vec3 color = glm::mix(from.color, to.color, share);
        for (texel[across] = int(glm::clamp(middle - half, 0.0f, 1e6f));
             float(texel[across]) < std::min(middle + half, float(m_size[across])); ++texel[across]) {
            const float left = std::max(float(texel[across]), middle - half);
            const float right = std::min(float(texel[across] + 1), middle + half);
            const float alpha = std::min(opacity * std::max(right - left, 0.0f) * (last - first), 1.0f);
            const float weight = alpha * nearness;
            // The normals make each strand round, and tilt each a little at random, so that strands catch the
            // light one by one.
            const float around = 0.4f * (0.5f * (left + right) - middle) / half + 0.4f * (id - 0.5f);
            Sums& sums = m_sums[std::size_t(texel.y) * m_size.x + texel.x];
            sums.clear *= 1 - alpha;
            sums.weight += weight;
            sums.texel.color += weight * color;
            sums.texel.slope += weight * (around * aside - rise * flow);
            sums.texel.flow += weight * flow;
            sums.texel.depth += weight * depth;
            sums.texel.fromRoot += weight * glm::mix(from.fromRoot, to.fromRoot, share);
            // Ids are not blended, since a blend of two would read as a third strand's id.
            if (weight > sums.heaviest) {
                sums.heaviest = weight;
                sums.texel.id = id;
            }
        }
    }
}

std::vector<HairTexel> Canvas::finished(vec3 bare) const {
    std::vector<HairTexel> texels(m_sums.size(), HairTexel{.color = bare});
    glm::dvec2 depths(0, 1e-30), tones(1e-30);
    for (std::size_t i = 0; i < texels.size(); ++i) {
        const auto& [clear, weight, heaviest, sum] = m_sums[i];
        if (clear > 0.998f)
            continue;
        texels[i] = {1 - clear,
                     sum.color / weight,
                     sum.slope / weight,
                     sum.flow / weight,
                     sum.depth / weight,
                     sum.fromRoot / weight,
                     sum.id};
        depths += double(texels[i].alpha) * glm::dvec2(texels[i].depth, 1);
    }
    for (HairTexel& texel : texels) {
        const float forward = texel.depth - float(depths.x / depths.y);
        const float tone = std::exp2(contrastOf(texel.color) * (2.2f * forward + 0.7f * (texel.id - 0.5f)));
        texel.color *= texel.alpha > 0 ? tone : 1;
        texel.occlusion = glm::clamp(0.9f + 1.2f * forward, 0.3f, 1.0f);
        tones += double(texel.alpha) * glm::dvec2(tone, 1);
    }
    for (HairTexel& texel : texels)
        texel.color *= float(tones.y / tones.x);
    pad(texels, m_size);
    return texels;
}

} // namespace coif
