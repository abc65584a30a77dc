#include "core/brushes/line_cut.h"

#include "core/base/parallel.h"
#include "core/brushes/sight.h"
#include "core/brushes/trims.h"
#include "core/groom/curves/polyline.h"
#include "core/groom/grown/geometry.h"

#include <algorithm>

namespace coif {
namespace {

/// The surface through the eye and the line, and its mirror image.
class Blade {
public:
    Blade(const CutLine& line, const Surface* surface)
        : m_line(line), m_surface(surface), m_sight(line.eye, line.points),
          m_places(m_sight.placesOf(line.points)) {
        for (const vec2 place : m_places)
            m_bounds.add(vec3(place, 0));
    }

    /// The metres from a strand's root to where it first crosses.
    std::optional<float> crossingOf(std::span<const vec3> strand) const {
        std::optional<float> first = crossingOf(strand, mat4(1));
        if (const std::optional<float> image =
                m_line.mirror ? crossingOf(strand, *m_line.mirror) : std::nullopt)
            first = std::min(first.value_or(*image), *image);
        return first;
    }

private:
    std::optional<float> crossingOf(std::span<const vec3> strand, const mat4& move) const {
        float metres = 0;
        vec3 from = transformPoint(move, strand[0]);
        vec2 start = m_sight.placeOf(from);
        for (const vec3 point : strand.subspan(1)) {
            const vec3 to = transformPoint(move, point);
            const vec2 end = m_sight.placeOf(to);
            if (const std::optional<float> share = shareToLine(start, end);
                share && (m_line.through || !m_sight.isHidden(glm::mix(from, to, *share), m_surface)))
                return metres + *share * glm::distance(from, to);
            metres += glm::distance(from, to);
            from = to;
            start = end;
        }
        return std::nullopt;
    }

    std::optional<float> shareToLine(vec2 start, vec2 end) const {
        if (glm::any(glm::lessThan(glm::max(start, end), vec2(m_bounds.min))) ||
            glm::any(glm::greaterThan(glm::min(start, end), vec2(m_bounds.max))))
            return std::nullopt;
        const auto cross = [](vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; };
        for (std::size_t i = 1; i < m_places.size(); ++i) {
            const vec2 edge = m_places[i] - m_places[i - 1];
            const vec2 shares =
                vec2(cross(m_places[i - 1] - start, edge), cross(m_places[i - 1] - start, end - start)) /
                cross(end - start, edge);
            if (shares.x >= 0 && shares.x <= 1 && shares.y >= 0 && shares.y <= 1)
                return shares.x;
        }
        return std::nullopt;
    }

    const CutLine& m_line;
    const Surface* m_surface;
    Sight m_sight;
    std::vector<vec2> m_places;
    Bounds m_bounds;
};

/// What the cut means for one strand.
struct Goal {
    float metres = 0;
    float feathering = 0;
    bool isCut = false;
};

/// Shortens each guide to the longest of its strands, so that brushes and the simulation end where the hair
/// does.
void cutGuides(const GroomGeometry& geometry, std::span<const StrandRecord> records,
               std::span<const Goal> goals, LayerWriter& writer) {
    const Guides& guides = *geometry.guides;
    std::vector<float> needed(guides.count());
    std::vector<bool> isCut(guides.count());
    for (std::size_t i = 0; i < records.size(); ++i) {
        for (int k = 0; k < 3; ++k)
            needed[guidesOf(records[i])[k]] = std::max(needed[guidesOf(records[i])[k]], goals[i].metres);
        if (goals[i].isCut)
            isCut[leadGuide(records[i])] = true;
    }
    for (std::size_t i = 0; i < guides.count(); ++i) {
        // A strand's factor on its length has a limit, so no cut takes a guide to less than an eighth.
        if (const float scale = std::max(1.02f * needed[i] / guides.lengthOf(i), 0.125f);
            isCut[i] && scale < 0.95f)
            writer.setShape(i, GuideCurve(guides, i).rescaled(scale));
    }
    writer.store();
}

} // namespace

std::size_t cutAlong(const CutLine& line, const GrownGroom& groom, PaintAndSculpt& paintAndSculpt,
                     std::size_t index, const std::function<GrownGroom()>& regrow, const Progress& progress) {
    const GroomGeometry& geometry = *groom.geometry;
    const Blade blade(line, geometry.surface.get());
    const std::vector<StrandRecord> records = geometry.binding->strands.flattened();
    Strands strands = strandsAsGrown(groom, progress);
    std::vector<Goal> goals(records.size());
    parallelFor(goals.size(), [&](std::size_t i) {
        const uint32_t lead = leadGuide(records[i]);
        const std::optional<float> crossing =
            allows(line.filter, lead) && geometry.guides->frozen[lead] < 0.5f
                ? blade.crossingOf(strands.strand(i))
                : std::nullopt;
        goals[i].metres = crossing.value_or(lengthOfLine(strands.strand(i)));
        goals[i].isCut = crossing.has_value();
        // Feathering cuts into the hair in points, so part of it is shared by the strands of a guide.
        const float own = glsl::unitFloat(glsl::hashBits(records[i].seed + 47));
        const float shared = glsl::unitFloat(glsl::hashBits(geometry.guides->ids[lead] + 47));
        goals[i].feathering =
            crossing ? std::min(line.feather * own * (0.5f + 0.5f * shared), 0.7f * *crossing) : 0;
    });
    const auto count = std::size_t(std::ranges::count(goals, true, &Goal::isCut));
    if (count == 0)
        return 0;

    // A file's strands keep their own points, so their guides stay as long as they are.
    if (!geometry.source) {
        LayerWriter writer(geometry, paintAndSculpt, index);
        cutGuides(geometry, records, goals, writer);
        strands = strandsAsGrown(regrow(), progress);
    }
    // Clumping and the stack shape a strand by its length, so the first round leaves its tip a little off.
    constexpr int rounds = 3;
    const std::vector<Root> roots = geometry.binding->roots.flattened();
    for (int round = 0; round < rounds; ++round) {
        std::vector<float> factors(goals.size(), 1);
        parallelFor(goals.size(), [&](std::size_t i) {
            std::vector<vec3> strand(strands.strand(i).begin(), strands.strand(i).end());
            const float length = lengthOfLine(strand) + 1e-20f;
            float metres = goals[i].metres;
            if (goals[i].isCut && round > 0) {
                const vec3 onward = normalizeOr(strand.back() - strand[strand.size() - 2], vec3(0));
                strand.push_back(strand.back() + onward * (0.15f * length + goals[i].feathering));
                if (const float crossing = blade.crossingOf(strand).value_or(metres);
                    std::abs(crossing - metres) < 0.2f * metres)
                    metres = crossing;
            }
            if (const float factor = (metres - goals[i].feathering) / length;
                goals[i].isCut || std::abs(factor - 1) > 0.01f)
                factors[i] = factor;
        });
        addTrims(paintAndSculpt.layers[index], roots, factors);
        if (round + 1 < rounds)
            strands = strandsAsGrown(regrow(), progress);
    }
    return count;
}

} // namespace coif
