#include "core/export/cards/cards.h"

#include "core/base/error.h"
#include "core/export/cards/card_fitting.h"
#include "core/export/cards/fur_colors.h"
#include "core/export/cards/helmet.h"
#include "core/export/cards/outlines.h"
#include "core/export/cards/scalp_cap.h"
#include "core/export/cards/tubes.h"
#include "core/groom/curves/strand_set.h"
#include "core/groom/kernel/kernel.h"

#include <algorithm>
#include <deque>
#include <map>

namespace coif {
namespace {

/// The cap's share of the finest level's triangles. Every level has the same cap.
constexpr double capShare = 0.08;
constexpr std::size_t fewestCapTriangles = 24, mostCapTriangles = 6000;
/// The share of a groom's triangles that the bands of its ties may take.
constexpr double bandShare = 0.04;
constexpr std::size_t fewestBandTriangles = 120;

/// One groom at one level of detail.
struct GroomLevel {
    std::vector<CardClump> clumps;
    std::vector<Card> cards;           ///< The tubes, and then one for each clump.
    std::optional<std::size_t> helmet; ///< Its index among the shells.
    std::vector<std::size_t> bands;    ///< The same.
};

/// Cuts clumps into about so many quads in all.
void addCut(std::vector<Card>& cards, std::span<const CardClump> clumps, std::size_t quads, uint32_t sides) {
    if (clumps.empty())
        return;
    const std::vector<Outline> outlines = outlinesOf(clumps);
    // The tolerance keeps triangles from being spent on errors too small to see.
    const auto rows = simplify(outlines, quads / sides, 2e-4f * clumps[0].axes->real.strands.medianLength());
    for (std::size_t i = 0; i < clumps.size(); ++i)
        cards.push_back({&clumps[i], rows[i], straddling(outlines[i], rows[i]), sides});
}

constexpr std::size_t fewestSides = 3, mostSides = 8;

/// The rows that the bundles of a groom's weaves need, to show how they pass over and under each other.
std::size_t rowsForBundles(const CardLayers& layers) {
    float widths = 0;
    for (const CardClump& rope : layers.tubes())
        widths += rope.length / rope.meanWidth();
    return std::size_t(18 * widths);
}

std::size_t quadsForTubes(const CardLayers& layers, std::size_t quads) {
    return std::size_t(layers.tubeShare() * float(quads - 1));
}

/// `bundles` take the place of the groom's ropes, unless there are none.
GroomLevel cardsWithin(const CardLayers& layers, std::span<const CardClump> bundles, std::size_t quads,
                       bool isCapped, const Progress& progress) {
    const std::size_t forTubes = quadsForTubes(layers, quads);
    std::span<const CardClump> tubes = bundles.empty() ? layers.tubes() : bundles;
    tubes = tubes.first(std::min(tubes.size(), forTubes / fewestSides));
    // A long, thin tube needs its segments more than it needs sides.
    const std::size_t rows = bundles.empty() ? 14 * tubes.size() : 3 * rowsForBundles(layers) / 2;
    const auto sides = uint32_t(std::clamp(forTubes / (rows + 1), fewestSides, mostSides));
    GroomLevel level;
    addCut(level.cards, tubes, forTubes, sides);
    for (const Card& tube : level.cards)
        quads -= sides * (tube.rows.size() - 1);
    level.clumps = layers.clumps(quads, isCapped, progress);
    addCut(level.cards, level.clumps, quads, 1);
    return level;
}

class CardMaker {
public:
    CardMaker(std::span<const Hair> grooms, const CardSettings& settings, const Progress& progress)
        : m_grooms(grooms), m_settings(settings), m_progress(progress) {}

    Cards run() {
        report(0);
        for (const Hair& hair : m_grooms)
            m_layers.emplace_back(hair, Curls::Baked, m_progress);
        if (m_settings.hasCap)
            addCaps();
        for (int level = 0; level < m_settings.levels; ++level) {
            report(0.15f + 0.07f * float(level));
            addLevel(level);
        }
        report(0.45f);
        blendTufts();
        const BakedAtlas baked = bake();
        const HairShade shade = shadeOf(m_grooms, std::ranges::all_of(m_layers, &CardLayers::standsUp));
        CardViews views(m_grooms, baked, m_progress);
        Cards cards{.atlas = baked.atlas};
        for (std::vector<GroomLevel>& level : m_levels) {
            report(0.6f + 0.1f * float(cards.levels.size()));
            std::vector<Card*> flat;
            for (GroomLevel& groom : level) {
                for (Card& card : groom.cards) {
                    if (card.sides == 1)
                        flat.push_back(&card);
                }
            }
            views.fit(flat, meshesOf(level, baked, shade, false), m_progress);
            cards.levels.push_back(meshesOf(level, baked, shade, true));
        }
        return cards;
    }

private:
    void report(float done) const { m_progress.report(Text::tr("Making cards"), done); }

    void addCaps() {
        std::map<EntityId, std::vector<const CardLayers*>> ofSkins;
        for (const CardLayers& groom : m_layers) {
            if (groom.isRooted())
                ofSkins[groom.axes().real.ground].push_back(&groom);
        }
        // Each groom must be left a quad at the coarsest level.
        const std::size_t spare =
            (std::size_t(m_settings.triangles) >> (m_settings.levels - 1)) - 2 * m_grooms.size();
        const std::size_t all =
            std::min({std::size_t(capShare * m_settings.triangles), mostCapTriangles, spare});
        for (const auto& [skin, grooms] : ofSkins) {
            if (all / ofSkins.size() < fewestCapTriangles)
                return;
            Shell cap = scalpCapOf(grooms, all / ofSkins.size(), m_progress);
            cap.groom = std::size_t(&grooms[0]->axes().real - m_grooms.data());
            m_capTriangles += cap.triangles.size();
            if (!cap.triangles.empty())
                m_shells.push_back(std::move(cap));
        }
    }

    void addLevel(int level) {
        double demand = 0;
        for (const CardLayers& groom : m_layers)
            demand += groom.demand();
        const std::size_t spare =
            ((std::size_t(m_settings.triangles) >> level) - m_capTriangles) / 2 - m_grooms.size();
        std::vector<GroomLevel>& grooms = m_levels.emplace_back();
        for (std::size_t g = 0; g < m_grooms.size(); ++g) {
            std::size_t quads = 1 + std::size_t(double(spare) * m_layers[g].demand() / demand);
            std::vector<std::size_t> bands;
            quads -= addBands(g, quads, bands);
            Shell helmet = level == CardSettings::helmetLevel && m_layers[g].hasBulk()
                               ? helmetOf(m_grooms[g], 2 * quads, m_progress)
                               : Shell();
            if (helmet.triangles.empty()) {
                const CardLayers& layers =
                    m_layers[g].resolvesRinglets(quads)
                        ? m_ringlets.try_emplace(g, m_grooms[g], Curls::Followed, m_progress).first->second
                        : m_layers[g];
                grooms.push_back(cardsWithin(layers, bundlesWithin(g, quads), quads,
                                             m_capTriangles > 0 && layers.isRooted(), m_progress));
                grooms.back().bands = std::move(bands);
                continue;
            }
            helmet.groom = g;
            grooms.push_back({.helmet = m_shells.size(), .bands = std::move(bands)});
            m_shells.push_back(std::move(helmet));
        }
    }

    /// Empty unless the groom has plaits or twists, and so many quads can follow their bundles.
    std::span<const CardClump> bundlesWithin(std::size_t groom, std::size_t quads) {
        const CardLayers& layers = m_layers[groom];
        if (quadsForTubes(layers, quads) <= fewestSides * rowsForBundles(layers) ||
            std::ranges::none_of(m_grooms[groom].facts, &StrandFacts::bundle))
            return {};
        if (!m_bundles.contains(groom))
            m_bundles[groom] = tubesOf(layers.axes(), Tubes::Bundles, m_progress);
        return m_bundles[groom];
    }

    /// Adds the bands of a groom's ties, unless its level has too few triangles. Returns the quads that they
    /// take.
    std::size_t addBands(std::size_t groom, std::size_t quads, std::vector<std::size_t>& shells) {
        const std::vector<Hair::Band>& bands = m_grooms[groom].bands;
        const std::size_t each =
            std::size_t(bandShare * double(2 * quads)) / std::max<std::size_t>(bands.size(), 1);
        if (each < fewestBandTriangles)
            return 0;
        std::size_t triangles = 0;
        for (const Hair::Band& band : bands) {
            Shell shell{.kind = HairMesh::Kind::Band,
                        .groom = groom,
                        .positions = band.mesh.positions,
                        .triangles = band.mesh.triangles,
                        .plainColor = band.color};
            shell.simplifyTo(each);
            if (shell.triangles.empty())
                continue;
            shell.findNormals();
            shell.unwrap();
            triangles += shell.triangles.size();
            shells.push_back(m_shells.size());
            m_shells.push_back(std::move(shell));
        }
        return (triangles + 1) / 2;
    }

    void blendTufts() {
        std::vector<const Hair*> fur;
        for (std::size_t g = 0; g < m_grooms.size(); ++g) {
            if (m_layers[g].standsUp())
                fur.push_back(&m_grooms[g]);
        }
        if (fur.empty())
            return;
        const FurColors colors(fur);
        for (std::vector<GroomLevel>& level : m_levels) {
            for (GroomLevel& groom : level) {
                for (CardClump& clump : groom.clumps) {
                    if (clump.isTuft)
                        colors.blendIn(clump);
                }
            }
        }
    }

    /// Also gives every card its strip.
    BakedAtlas bake() {
        std::vector<Card*> cards;
        std::vector<const CardClump*> clumps;
        for (std::vector<GroomLevel>& level : m_levels) {
            for (GroomLevel& groom : level) {
                for (Card& card : groom.cards)
                    clumps.push_back(cards.emplace_back(&card)->clump);
            }
        }
        BakedAtlas baked = bakeAtlas(clumps, m_shells, m_settings.atlasSide, m_progress);
        for (std::size_t i = 0; i < cards.size(); ++i) {
            cards[i]->strips = baked.stripsOfClumps[i];
            cards[i]->strip = cards[i]->strips[0];
            // Half of the cards mirror their strip, which hides that strips repeat.
            cards[i]->isMirrored = cards[i]->sides == 1 && glsl::unitFloats(clumps[i]->seed).w < 0.5f;
        }
        return baked;
    }

    std::vector<HairMesh> meshesOf(std::span<const GroomLevel> level, const BakedAtlas& baked,
                                   const HairShade& shade, bool withFlatCards) const {
        std::vector<HairMesh> meshes;
        const auto addShell = [&](std::size_t i) {
            meshes.push_back(meshOf(m_shells[i], m_grooms[m_shells[i].groom], baked.charts[i], shade));
        };
        for (std::size_t g = 0; g < level.size(); ++g) {
            if (const std::optional<std::size_t> helmet = level[g].helmet) {
                addShell(*helmet);
                continue;
            }
            HairMesh& mesh = meshes.emplace_back(HairMesh{.name = m_grooms[g].name, .groom = g});
            for (const Card& card : level[g].cards) {
                if (withFlatCards || card.sides > 1)
                    addCard(mesh, card, baked, shade);
            }
        }
        for (const GroomLevel& groom : level) {
            for (std::size_t i = 0; i < groom.bands.size(); ++i) {
                addShell(groom.bands[i]);
                meshes.back().name += QString(" %1").arg(i + 1);
            }
        }
        for (std::size_t i = 0; i < m_shells.size(); ++i) {
            if (m_shells[i].kind == HairMesh::Kind::Cap)
                addShell(i);
        }
        return meshes;
    }

    std::span<const Hair> m_grooms;
    const CardSettings& m_settings;
    const Progress& m_progress;
    std::deque<CardLayers> m_layers;
    std::map<std::size_t, CardLayers> m_ringlets; ///< For the grooms and levels that follow their curls.
    std::map<std::size_t, std::vector<CardClump>> m_bundles; ///< For the grooms whose weaves a level follows.
    std::vector<Shell> m_shells;
    std::size_t m_capTriangles = 0;
    std::vector<std::vector<GroomLevel>> m_levels;
};

} // namespace

Cards cardsOf(std::span<const Hair> grooms, const CardSettings& settings, const Progress& progress) {
    if (const std::size_t least = grooms.size() << settings.levels; std::size_t(settings.triangles) < least)
        throw Error(Text::tr("So many grooms need at least %1 triangles.").arg(least));
    return CardMaker(grooms, settings, progress).run();
}

} // namespace coif
