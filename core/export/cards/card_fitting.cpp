#include "core/export/cards/card_fitting.h"

#include "core/base/parallel.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <set>

namespace coif {
namespace {

constexpr int viewCount = 18;
constexpr int viewSide = 256;
constexpr int coverSide = 256;
/// So that a card can be taken out of a pixel again, by division.
constexpr float mostAlpha = 0.97f;

/// Calls visit(x, y, barycentric) for each pixel whose centre is in the triangle.
template <class Visit>
void scanTriangle(vec2 a, vec2 b, vec2 c, const Visit& visit) {
    const vec2 u = b - a, v = c - a;
    const float area = u.x * v.y - u.y * v.x;
    if (!(std::abs(area) > 1e-6f))
        return;
    const vec2 perX = vec2(v.y, -u.y) / area, perY = vec2(-v.x, u.x) / area;
    const vec3 slopes(perX, -perX.x - perX.y);
    const auto firstAbove = [](float value) {
        return int(std::ceil(glm::clamp(value - 0.5f, 0.0f, float(viewSide))));
    };
    for (int y = firstAbove(std::min({a.y, b.y, c.y})), end = firstAbove(std::max({a.y, b.y, c.y})); y < end;
         ++y) {
        const vec2 atZero = perY * (float(y) + 0.5f - a.y) - perX * a.x;
        const vec3 weights(atZero, 1 - atZero.x - atZero.y);
        float left = 0, right = viewSide;
        for (int k = 0; k < 3; ++k) {
            if (slopes[k] > 0)
                left = std::max(left, -weights[k] / slopes[k]);
            else if (slopes[k] < 0)
                right = std::min(right, -weights[k] / slopes[k]);
        }
        for (int x = firstAbove(left), last = firstAbove(right); x < last; ++x)
            visit(x, y, atZero + perX * (float(x) + 0.5f));
    }
}

std::vector<float> smallCoverOf(const Atlas& atlas) {
    const QImage& alpha = atlas[AtlasMap::Alpha];
    std::vector<vec2> sums(std::size_t(coverSide) * coverSide, vec2(0));
    for (const auto& [texels, isCutOut] : atlas.patches) {
        for (int y = texels.top(); y <= texels.bottom(); ++y) {
            const uchar* row = alpha.constScanLine(y);
            for (int x = texels.left(); x <= texels.right(); ++x) {
                const float value = float(row[x]) / 255;
                sums[(coverSide - 1 - y * coverSide / alpha.width()) * coverSide +
                     x * coverSide / alpha.width()] +=
                    vec2(isCutOut ? float(value > cardAlphaCutoff) : value, 1);
            }
        }
    }
    std::vector<float> cover(sums.size());
    std::ranges::transform(sums, cover.begin(),
                           [](vec2 sum) { return mostAlpha * sum.x / std::max(sum.y, 1.0f); });
    return cover;
}

/// A change to a card. Its root stays.
struct Move {
    float twist = 0;    ///< In radians.
    float widening = 0; ///< These three are shares of its half width.
    float aside = 0;
    float forward = 0;
};

Card moved(Card card, const Move& move) {
    for (std::size_t k = 0; k < card.rows.size(); ++k) {
        const CardClump::Station& station = card.clump->stations[card.rows[k]];
        const vec3 middle = 0.5f * (card.edges[k][0] + card.edges[k][1]);
        vec3 half = card.edges[k][0] - middle;
        const float freedom = k > 0 ? 1 : 0;
        const vec3 centre =
            middle + freedom * (move.aside * half + move.forward * glm::cross(station.along, half));
        half = glm::angleAxis(move.twist * station.freedom, station.along) * half *
               (1 + freedom * move.widening);
        card.edges[k] = {centre + half, centre - half};
    }
    return card;
}

} // namespace

vec3 CardViews::inView(const View& view, vec3 point) const {
    return view.axes * (point - m_centre) + vec3(0.5f * viewSide, 0.5f * viewSide, 0);
}

CardViews::CardViews(std::span<const Hair> grooms, const BakedAtlas& baked, const Progress& progress)
    : m_baked(baked), m_views(viewCount), m_cover(smallCoverOf(baked.atlas)) {
    Bounds bounds;
    for (const Hair& hair : grooms) {
        for (const vec3 point : hair.strands.strands().points)
            bounds.add(point);
    }
    m_centre = bounds.centre();
    m_pixelsPerMetre = 0.55f * viewSide / (bounds.radius() + 1e-9f);
    parallelFor(m_views.size(), [&](std::size_t i) {
        progress.throwIfCancelled();
        // A spiral from straight above to well below the horizon.
        const float height = 0.98f - 1.5f * float(i) / (viewCount - 1), angle = 2.39996f * float(i);
        const vec3 toEye(std::sqrt(1 - height * height) * vec3(std::sin(angle), 0, std::cos(angle)) +
                         vec3(0, height, 0));
        const vec3 right = glm::normalize(glm::cross(vec3(0, 1, 0), toEye));
        View& view =
            m_views[i] = {glm::transpose(mat3(right, glm::cross(toEye, right), toEye)) * m_pixelsPerMetre,
                          std::vector<Pixel>(std::size_t(viewSide) * viewSide)};
        std::set<EntityId> skins;
        for (const Hair& hair : grooms) {
            for (const uvec3 t : hair.skin&& skins.insert(hair.ground).second
                                     ? std::span(hair.skin->mesh().triangles)
                                     : std::span<const uvec3>()) {
                const std::vector<vec3>& at = hair.skin->mesh().positions;
                const vec3 a = inView(view, at[t.x]), b = inView(view, at[t.y]), c = inView(view, at[t.z]);
                scanTriangle(a, b, c, [&](int x, int y, vec2 weights) {
                    float& depth = view.pixels[y * viewSide + x].skinDepth;
                    depth = std::max(depth, a.z + weights.x * (b.z - a.z) + weights.y * (c.z - a.z));
                });
            }
        }
        for (const Hair& hair : grooms)
            drawStrands(view, hair);
    });
}

void CardViews::drawStrands(View& view, const Hair& hair) const {
    const Strands& strands = hair.strands.strands();
    const std::size_t stride = 1 + strands.points.size() / 1'200'000;
    const float toPixels = 1e-3f * hair.density * hair.standsFor * float(stride) * m_pixelsPerMetre;
    std::vector<float> depths(view.pixels.size());
    for (std::size_t i = 0; i < strands.count(); i += stride) {
        vec3 to = inView(view, strands.strand(i)[0]);
        for (uint32_t k = strands.offsets[i] + 1; k < strands.offsets[i + 1]; ++k) {
            const vec3 from = std::exchange(to, inView(view, strands.points[k]));
            const float length = glm::length(vec2(to - from));
            const int steps = 1 + int(length);
            const float area =
                0.5f * toPixels * (strands.widthsMm[k - 1] + strands.widthsMm[k]) * length / float(steps);
            const vec3 step = (to - from) / float(steps);
            vec3 point = from + 0.5f * step;
            for (int s = 0; s < steps; ++s, point += step) {
                const uvec2 pixel{ivec2(point + 1.0f) - 1};
                if (std::max(pixel.x, pixel.y) < viewSide &&
                    point.z > view.pixels[pixel.y * viewSide + pixel.x].skinDepth - 0.5f)
                    depths[pixel.y * viewSide + pixel.x] += area;
            }
        }
    }
    for (std::size_t i = 0; i < depths.size(); ++i)
        view.pixels[i].wanted *= std::exp(-depths[i]);
}

template <class Visit>
void CardViews::cover(View& view, const std::array<Corner, 3>& triangle, const Visit& visit) const {
    const vec3 a = inView(view, triangle[0].position), b = inView(view, triangle[1].position),
               c = inView(view, triangle[2].position);
    const vec3 first(triangle[0].uv * float(coverSide), a.z);
    const vec3 u = vec3(triangle[1].uv * float(coverSide), b.z) - first,
               v = vec3(triangle[2].uv * float(coverSide), c.z) - first;
    scanTriangle(a, b, c, [&](int x, int y, vec2 weights) {
        const vec3 place = first + weights.x * u + weights.y * v;
        const ivec2 texel = glm::clamp(ivec2(place), 0, coverSide - 1);
        if (Pixel& pixel = view.pixels[y * viewSide + x]; place.z > pixel.skinDepth)
            visit(pixel, 1 - m_cover[texel.y * coverSide + texel.x]);
    });
}

template <class Visit>
void CardViews::cover(View& view, const Card& card, const Visit& visit) const {
    const auto corner = [&](std::size_t row, int edge) {
        return Corner{card.edges[row][edge], card.uvAt(m_baked, row, float(edge))};
    };
    for (std::size_t k = 1; k < card.rows.size(); ++k) {
        cover(view, {corner(k - 1, 0), corner(k - 1, 1), corner(k, 0)}, visit);
        cover(view, {corner(k, 0), corner(k - 1, 1), corner(k, 1)}, visit);
    }
}

void CardViews::improve(Card& card, float step) {
    std::vector<Card> tries{card};
    for (const float way : {step, -step}) {
        for (const Move& move : {Move{.twist = 0.6f * way}, Move{.widening = 0.25f * way},
                                 Move{.aside = 0.35f * way}, Move{.forward = 0.35f * way}})
            tries.push_back(moved(card, move));
    }
    tries.emplace_back(card).isMirrored ^= true;
    for (const uint32_t strip : card.strips) {
        if (std::ranges::count(tries, strip, &Card::strip) == 0)
            tries.emplace_back(card).strip = strip;
    }

    std::array<std::vector<float>, viewCount> changes;
    parallelFor(viewCount, [&](std::size_t v) {
        View& view = m_views[v];
        float seen = 0;
        cover(view, card, [&](Pixel& pixel, float clear) {
            pixel.clear /= clear;
            seen += std::abs(pixel.clear * clear - pixel.wanted);
        });
        // Where the cards already match all over this one, it has little to gain and nothing to lose.
        changes[v].resize(tries.size());
        for (std::size_t i = 0; i < tries.size() && seen > 0.02f; ++i) {
            cover(view, tries[i], [&](const Pixel& pixel, float clear) {
                const float before = pixel.clear - pixel.wanted, after = pixel.clear * clear - pixel.wanted;
                changes[v][i] += after * after - before * before;
            });
        }
    });
    std::size_t best = 0;
    float least = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < tries.size(); ++i) {
        // The views do not see how well a card lies among its own strands, so a change must gain something.
        float error = i > 0 ? 0.3f : 0;
        for (const std::vector<float>& change : changes)
            error += change[i];
        if (error < least) {
            least = error;
            best = i;
        }
    }
    card = std::move(tries[best]);
    if (best > 0)
        card.liftOffSkin();
    parallelFor(viewCount, [&](std::size_t v) {
        cover(m_views[v], card, [](Pixel& pixel, float clear) { pixel.clear *= clear; });
    });
}

void CardViews::fit(std::span<Card* const> cards, std::span<const HairMesh> fixed, const Progress& progress) {
    const auto drawAll = [&](std::size_t v) {
        View& view = m_views[v];
        // Deep in the hair the product would round to 0, from which no card can be taken out.
        const auto hide = [](Pixel& pixel, float clear) {
            pixel.clear = std::max(pixel.clear * clear, 1e-30f);
        };
        for (Pixel& pixel : view.pixels)
            pixel.clear = 1;
        for (const HairMesh& mesh : fixed) {
            const auto corner = [&](uint32_t i) {
                return Corner{mesh.vertices[i].position, mesh.vertices[i].uv};
            };
            for (const uvec3 t : mesh.triangles)
                cover(view, {corner(t.x), corner(t.y), corner(t.z)}, hide);
        }
        for (const Card* card : cards)
            cover(view, *card, hide);
    };
    for (const float step : {1.0f, 0.8f, 0.5f}) {
        parallelFor(viewCount, drawAll);
        for (Card* card : cards) {
            progress.throwIfCancelled();
            // The views cannot judge a card that is no wider than their pixels.
            if (card->clump->meanWidth() * m_pixelsPerMetre > 1)
                improve(*card, step);
        }
    }
}

} // namespace coif
