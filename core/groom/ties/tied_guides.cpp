#include "core/groom/ties/tied_guides.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/groom/curves/polyline.h"
#include "core/groom/surface/parting_line.h"
#include "core/groom/ties/bands.h"
#include "core/groom/ties/gathering.h"
#include "core/groom/ties/loose_locks.h"

#include <algorithm>

namespace coif {
namespace {

/// A woven fibre is this many times as long as its lock.
constexpr float weaveTakeUp = 1.12f;
/// A scalp's area, in squares of the head's half width.
constexpr float scalpArea = 10.5f;

/// One part of a tie's section, which is gathered as one.
struct Lock {
    std::vector<std::size_t> guides;
    float share = 0; ///< Of the hair of a whole head.
    TieSite site;
    Bundle bundle; ///< Empty for a woven box that hangs from its root.
    WeaveProfile profile;
    float furthest = 1e-6f; ///< From the tie to a root.
    bool isFed = false;     ///< Hair joins it all along its path.
};

/// Gives the woven part of a guide the frames of its bundle, and spreads the twist that this takes over the
/// guide's way there. The guide joins the bundle at ring `join`, `run` metres from its root.
void takeFrames(Guides& guides, std::size_t i, const Bundle& bundle, std::size_t join, float run) {
    const std::span<CurvePoint> guide = guides.guide(i);
    const float step = guides.lengthOf(i) / float(guide.size() - 1);
    const std::size_t first =
        std::clamp<std::size_t>(std::size_t(std::ceil(run / step)), 1, guide.size() - 1);
    const vec4 arriving = guide[first].frame;
    for (std::size_t k = first; k < guide.size(); ++k) {
        const float ring = float(join) + std::max(step * float(k) - run, 0.0f) / bundle.step;
        guide[k].frame = bundle.frames[std::min(std::size_t(std::lround(ring)), bundle.frames.size() - 1)];
    }
    const float sign = glm::dot(arriving, guide[first].frame) < 0 ? -1.0f : 1.0f;
    const vec4 twist = sign * glsl::composed(vec4(-vec3(arriving), arriving.w), guide[first].frame);
    for (std::size_t k = 0; k < first; ++k) {
        const vec4 part = glm::mix(glsl::noRotation(), twist, float(k) / float(first));
        guide[k].frame = sign * glsl::composed(guide[k].frame, glm::normalize(part));
    }
}

/// Shapes the guides of one tie.
class Tier {
public:
    Tier(const Tie& tie, std::size_t index, GeneratedGuides& generated)
        : m_tie(tie), m_index(index), m_generated(generated), m_guides(generated.guides),
          m_style(*generated.style), m_flow(*m_style.flow), m_scalp(m_flow, m_style.roots),
          m_points(HeadFrame(*m_style.surface).pointsAt(tie.points)) {}

    PlacedTie run(const Progress& progress) {
        const std::span<const ScalpSections::Part> parts = m_style.sections->parts();
        std::map<uint32_t, Lock> locks;
        for (std::size_t i = 0; i < m_guides.count(); ++i) {
            const Root& root = m_generated.roots[i];
            if (parts[root.section].tie != m_index)
                continue;
            if (parts[root.section].isWisp)
                shapeWisp(m_guides, i, root, m_style, m_scalp.radius);
            else
                locks[root.section].guides.push_back(i);
        }
        float total = 0;
        for (auto& [part, lock] : locks) {
            lock.share =
                glm::clamp(parts[part].area / (scalpArea * m_scalp.radius * m_scalp.radius), 1e-4f, 1.2f);
            total += lock.share;
            m_largestShare = std::max(m_largestShare, lock.share);
        }
        if (m_points.empty() && m_tie.divide == 1 && m_tie.style != TieStyle::Cornrow && !locks.empty())
            m_points = {defaultPlace(parts[locks.begin()->first])};
        if (m_tie.isWoven())
            m_guides.weaves[m_index] = weaveOf();

        // Woven boxes that have a tie are gathered there together, as the hairs of a tail are.
        const bool gathersBoxes = m_tie.hasBoxes() && m_tie.isWoven() && !m_points.empty();
        Mesh band;
        for (auto& [part, lock] : locks) {
            progress.throwIfCancelled();
            lock.profile = {m_guides.weaves[m_index], std::pow(lock.share / m_largestShare, thinning)};
            if (gathersBoxes)
                gatherAtPoints(lock, parts[part], 2.2f * total, TieStyle::Tail);
            else if (m_tie.style == TieStyle::Cornrow)
                layOnScalp(lock, parts[part].row.empty() ? lineOverSkin(*m_style.surface, m_points)
                                                         : parts[part].row);
            else if (!parts[part].hasOneGuide)
                gatherAtPoints(lock, parts[part], lock.share, m_tie.style);
            parallelFor(lock.guides.size(),
                        [this, &own = lock](std::size_t i) { shape(own, own.guides[i]); });
            if (m_tie.band && m_tie.canHaveBand() && !lock.bundle.rings.empty() &&
                (!gathersBoxes || band.positions.empty()))
                addBand(band, lock.site, lock.bundle);
        }
        if (m_tie.hasBoxes() && m_tie.isWoven() && !gathersBoxes)
            layApart(locks);
        return {m_tie.name, m_points, !locks.empty(),
                band.positions.empty() ? nullptr : std::make_shared<const Mesh>(std::move(band)),
                m_tie.bandColor};
    }

private:
    /// A weave's radius goes with this power of its hair. It is under a half, since thin braids are made of
    /// fuller hair.
    static constexpr float thinning = 0.42f;

    vec3 defaultPlace(const ScalpSections::Part& part) const {
        return m_tie.section.isEmpty() || !part.middle ? defaultTiePosition(*m_style.surface, m_flow)
                                                       : part.middle->position;
    }

    Weave weaveOf() const {
        const float radius = 0.115f * m_scalp.radius * std::pow(m_largestShare, thinning) * m_tie.size;
        // The most segments that a strand can have must still resolve the weave.
        const float finest = 9 * std::max(m_flow.length, 4 * m_scalp.radius) / limits::grownSegments;
        if (m_tie.style == TieStyle::Loc)
            return {radius, std::max(18 * radius, finest), 1};
        return {radius, std::max(12.5f * radius, finest), m_tie.style == TieStyle::Twist ? 2.0f : 3.0f};
    }

    /// `share` is the amount of hair in the tie, which `style` then shapes.
    void gatherAtPoints(Lock& lock, const ScalpSections::Part& part, float share, TieStyle style) const {
        const glsl::ObstacleKernel obstacles = m_style.obstacles->kernel();
        const bool isAtOwnMiddle = m_tie.hasBoxes() && !m_tie.isWoven();
        const vec3 place = isAtOwnMiddle ? part.middle->position : m_points.front();
        TieSite& site = lock.site;
        site = {place, outwardAt(place), {}, m_scalp.radius, std::sqrt(share) * m_tie.size, m_tie.slack};
        site.position = outsideSkin(place, site.axis, 0.75f * site.tieRadius(),
                                    site.scalpRadius * site.thickness, obstacles);
        if (m_points.size() > 1 && !isAtOwnMiddle && style != TieStyle::Bun) {
            site.path = m_points;
            site.path.front() = site.position;
            site.path = splineThrough(site.path, 4);
            site.axis = normalizeOr(
                0.4f * site.axis +
                    normalizeOr(pointAlong(site.path, site.bandLength()) - site.position, site.axis),
                site.axis);
        } else if (style != TieStyle::Bun) {
            // A plait is heavy and a half-up tail is soft, so neither stands out from the head as a tail
            // does.
            const float sag = m_tie.halfUp ? 1.7f : style == TieStyle::Tail ? 0 : 1;
            site.axis = normalizeOr(
                site.axis + sag * (m_flow.down - site.axis * glm::dot(m_flow.down, site.axis)), site.axis);
        }
        for (const std::size_t i : lock.guides)
            lock.furthest =
                std::max(lock.furthest, glm::distance(m_generated.roots[i].position, site.position));

        if (style == TieStyle::Tail) {
            lock.bundle = tailOf(site, m_flow, obstacles);
            lock.furthest = m_tie.isWoven() ? 2.5f * m_scalp.radius : lock.furthest;
        } else if (style == TieStyle::Bun) {
            lock.bundle = bunOf(site, obstacles);
        } else {
            // All the hair of a braid ends together: at the end of its path, or where the hair runs out.
            const float radius = lock.profile.weave.radius * lock.profile.size;
            const float hanging =
                std::max(m_flow.length - 0.75f * lock.furthest, 0.1f * m_flow.length) / weaveTakeUp;
            lock.profile.metres =
                std::max(site.path.empty() ? hanging : lengthOfLine(site.path), 3 * site.bandLength());
            lock.profile.knotMetres = 1.5f * site.bandLength();
            lock.bundle = hangingBundle(site, m_flow, obstacles, lock.profile.metres, 2 * radius, 0);
            weaveBundle(lock.bundle, lock.profile, glm::cross(m_flow.down, site.axis), obstacles);
        }
    }

    vec3 outwardAt(vec3 place) const {
        if (m_flow.head)
            return normalizeOr(place - m_scalp.centre, vec3(0, 0, -1));
        const TrianglePoint skin = m_style.surface->tree().closest(place).value_or(TrianglePoint());
        return m_style.surface->normalAt(skin.triangle, skin.barycentric);
    }

    void layOnScalp(Lock& lock, std::vector<vec3> line) const {
        if (line.size() < 2)
            return;
        const Surface& surface = *m_style.surface;
        const float radius = lock.profile.weave.radius * lock.profile.size;
        line = evenlySpaced(line, 48);
        for (vec3& point : line) {
            const TrianglePoint skin = surface.tree().closest(point).value_or(TrianglePoint());
            point = skin.position + 1.35f * radius * surface.normalAt(skin.triangle, skin.barycentric);
        }
        smoothLine(line, 4);
        // The site is as thick as the weave lies high, so that the bundle keeps that far from the skin.
        lock.site = {line[0],        normalizeOr(line[1] - line[0], m_flow.down), line,
                     m_scalp.radius, 1.3f * radius / (0.17f * m_scalp.radius),    0};
        lock.isFed = true;
        lock.profile.feedingMetres = lengthOfLine(line);
        // Past the scalp, a row goes on for as long as about half of its hair does.
        lock.profile.metres =
            lock.profile.feedingMetres + std::max(0.55f * m_flow.length / weaveTakeUp, 14 * radius);
        lock.bundle = hangingBundle(lock.site, m_flow, m_style.obstacles->kernel(), lock.profile.metres,
                                    1.5f * radius, 0);
        lock.bundle.heldMetres = lock.profile.feedingMetres;
        weaveBundle(lock.bundle, lock.profile, glm::cross(line[0] - m_scalp.centre, lock.site.axis),
                    m_style.obstacles->kernel());
    }

    /// The ring at which a root's hair joins a bundle that takes in hair along its path. Hair slants toward
    /// the row, the way that it was pulled.
    std::size_t joinOf(const Lock& lock, vec3 root) const {
        const LinePlace place = nearestOnLine(lock.site.path, root);
        const float metres = std::min(place.metres + 0.75f * place.distance, lock.profile.feedingMetres);
        return std::min(std::size_t(metres / lock.bundle.step) + 1, lock.bundle.rings.size() - 2);
    }

    void shape(const Lock& lock, std::size_t i) const {
        m_guides.kinds[i] = m_tie.isWoven() ? GuideKind::Woven : GuideKind::Tied;
        const Bundle& bundle = lock.bundle;
        const Root& root = m_generated.roots[i];
        if (bundle.rings.empty()) {
            if (m_tie.style == TieStyle::Loc)
                kinkLoc(m_guides, i, root, lock.profile.weave.radius);
            return weaveFromRoot(lock, i, 0);
        }

        const std::size_t join = lock.isFed ? joinOf(lock, root.position) : 0;
        const vec3 slot = slotOf(root.position, lock.site, lock.furthest);
        const vec3 goal(bundle.point(join, slot));
        const ScalpRun way{
            .step = std::min(m_scalp.radius / 12, 0.25f * glm::distance(root.position, goal) + 1e-9f),
            .slack = m_tie.slack,
            .avoidsEars = m_flow.head && !lock.isFed && m_flow.onHead(goal).z < -0.4f,
            .endSpread = lock.isFed ? 0 : tiedSpread};
        std::vector<vec4> path =
            runToTie(root, goal, way, m_flow, m_scalp.radius, m_style.obstacles->kernel());
        const float run = pathLength(path);
        for (std::size_t k = join + 1; k < bundle.rings.size(); ++k)
            path.push_back(bundle.point(k, slot));

        const bool isTail = bundle.frames.empty() && m_tie.style != TieStyle::Bun;
        const float length = !isTail                  ? pathLength(path)
                             : lock.site.path.empty() ? m_flow.length * m_generated.scales[i].length
                                                      : run + lengthOfLine(lock.site.path);
        m_guides.setShape(i, path, length, glm::cross(root.normal, goal - root.position));
        pinGuide(m_guides, i, run + bundle.heldMetres - bundle.step * float(join));
        if (!bundle.frames.empty())
            takeFrames(m_guides, i, bundle, join, run);
        else if (m_tie.isWoven())
            weaveFromRoot(lock, i, run + bundle.heldMetres);
    }

    /// Makes a guide the centre line of a weave that starts at its root, and never moves for `held` metres.
    void weaveFromRoot(const Lock& lock, std::size_t i, float held) const {
        WeaveProfile profile = lock.profile;
        profile.metres = m_guides.lengthOf(i);
        const float boxRadius = m_scalp.radius * std::sqrt(lock.share * scalpArea / pi);
        profile.tuftSpread = glm::clamp(2 * profile.weave.radius / boxRadius, 0.05f, 0.2f);
        const std::span<CurvePoint> guide = m_guides.guide(i);
        for (std::size_t k = 1; k < guide.size(); ++k)
            guide[k].position.w = profile.at(profile.metres * float(k) / float(guide.size() - 1));
        // The hairs of the box meet in a knot at the first point.
        guide[1].position.w *= 0.3f;
        pinGuide(m_guides, i, held);
    }

    void layApart(const std::map<uint32_t, Lock>& locks) const {
        std::vector<std::size_t> guides;
        guides.reserve(locks.size());
        for (const auto& [part, lock] : locks)
            guides.push_back(lock.guides.front());
        layLocksApart(m_guides, guides, 2.1f * m_guides.weaves[m_index].radius, *m_style.obstacles);
    }

    const Tie& m_tie;
    std::size_t m_index;
    const GeneratedGuides& m_generated;
    Guides& m_guides;
    const GuideStyle& m_style;
    const Flow& m_flow;
    Scalp m_scalp;
    std::vector<vec3> m_points;
    float m_largestShare = 1e-4f;
};

} // namespace

std::vector<Tie> tiesOf(const GroomFields& fields, const Surface& surface) {
    if (!fields.isTied() || !fields.source.isEmpty())
        return fields.ties;
    if (fields.classicTie)
        return {};
    std::vector<Tie> ties = fields.ties;
    // Any tail is as full as `volume` makes it. This braid is too.
    ties.push_back({.style = fields.braid ? TieStyle::Braid : TieStyle::Tail,
                    .size = fields.braid ? 0.8f + fields.volume : 1,
                    .slack = fields.tieSlack,
                    .wisps = 0.3f * fields.babyHairs});
    if (fields.ponytailPosition)
        ties.back().points = {HeadFrame(surface).placeOf(surface.fromMeshPoint(*fields.ponytailPosition))};
    return ties;
}

TiedGuides::TiedGuides(const GeneratedGuides& loose, std::span<const Tie> ties, const Progress& progress)
    : generated(loose) {
    generated.guides.weaves.resize(ties.size());
    for (std::size_t i = 0; i < ties.size(); ++i)
        placed.push_back(Tier(ties[i], i, generated).run(progress));
}

} // namespace coif
