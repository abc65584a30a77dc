#include "core/growth/growth.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/spelling.h"
#include "core/groom/grown/stack_columns.h"
#include "core/groom/guides/drape.h"
#include "core/groom/guides/lashes.h"
#include "core/groom/guides/source_guides.h"
#include "core/groom/head/facing.h"
#include "core/groom/surface/field_direction.h"
#include "core/groom/ties/classic_tie.h"
#include "core/groom/ties/gathering.h"
#include "core/groom/tracing/traced_growth.h"
#include "core/groom/tracing/traced_strands.h"
#include "core/growth/transfer.h"
#include "core/model/fields/field_table.h"
#include "core/model/mesh/clip.h"
#include "core/model/mesh/repair.h"

#include <QElapsedTimer>

#include <tbb/parallel_invoke.h>

namespace coif {
namespace {

/// Far larger than any real groom, and far below the distance whose square overflows a float.
constexpr float furthestMetres = 1e7f;

void requireWithinSizeLimit(const Bounds& bounds) {
    if (!bounds.isEmpty() && !(glm::length(glm::max(-bounds.min, bounds.max)) < furthestMetres)) {
        throw Error(Text::tr("The groom reaches more than %L1 km from its origin. Check its file, its length "
                             "and its entity's scale.")
                        .arg(furthestMetres / 1000));
    }
}

/// The box that hair of this length can reach from its roots. The length is rounded up to a power of two, so
/// that dragging the length slider seldom rebuilds the distance grid.
Bounds reachOf(const Bounds& roots, float length) {
    return roots.expanded(std::exp2(std::ceil(std::log2(std::max(length, 1e-4f)))));
}

QStringList headWarnings(const GroomFields& fields, const Surface& surface) {
    if (!fields.autoScalp || fields.maskChannel != MaskChannel::None)
        return {};
    const Head* head = surface.head();
    if (!head)
        return {Text::tr("autoScalp found no upright head, so maskDirection and maskAngle decide where hair "
                         "grows. If the mesh has one, check facing.")};
    const float width = 2 * head->radii.x;
    if (fields.lengthMode == LengthMode::Metres && (width < 0.03f || width > 0.75f))
        return {Text::tr("The head is %L1 m wide, and hair is measured in metres. An adult's is 0.15 m: "
                         "scale the entity, or the presets will not fit.")
                    .arg(width, 0, 'g', 3)};
    return {};
}

/// The kinds of root on a mesh, which index GroomGeometry::scatterings. The stack's levels of clumps come
/// last.
enum Scattered : std::size_t { StrandRoots, GuideRoots, ClumpCentres, SubClumpCentres, FirstStackCentres };

/// The `count` roots of a file's strands that have the lowest ranks, which are an even choice among them.
std::vector<Root> lowestRanked(const RootSet& roots, int count) {
    std::vector<Root> all = roots.flattened();
    const auto end = all.begin() + std::min<std::ptrdiff_t>(count, std::ssize(all));
    std::ranges::partial_sort(all, end, {},
                              [](const Root& root) { return std::pair(root.rank, root.triangle); });
    return {all.begin(), end};
}

uint64_t digestOf(std::span<const Root> roots) {
    Digest digest(roots.size());
    for (const Root& root : roots)
        digest.add(root.identity());
    return digest.value();
}

class Growth {
public:
    Growth(const GrowthInputs& inputs, GrowthCaches& caches, const Progress& progress)
        : m_in(inputs), m_fields(inputs.fields), m_caches(caches), m_progress(progress),
          m_stackClumps(stackClumpCounts(inputs.fields.modifiers)) {
        m_result.scatterings.resize(FirstStackCentres + m_stackClumps.size());
        m_timer.start();
    }

    std::shared_ptr<const GroomGeometry> run() {
        report(0);
        if (m_in.mesh.value)
            m_surface = facingSurface();
        m_result.surface = m_surface.value;
        return m_fields.showsSource() ? fromFile() : fromMesh();
    }

private:
    void report(float fraction) const { m_progress.report(Text::tr("Growing hair"), fraction); }

    /// Fields enter a cache key only through this function, so a new field needs only its row in the field
    /// table. The rest of a key is the keys of earlier stages, the paint, and values computed for the stage.
    QByteArray fieldsKey(GrowthStages stages) const { return growthKey(m_fields, stages); }

    /// The scaled mesh, turned so that its head looks along +Z. Strands that are shown as their file has them
    /// need no head, and stay in the entity's space.
    Keyed<Surface> facingSurface() const {
        const LooseParts looseParts = m_fields.ignoreLooseParts ? LooseParts::Ignored : LooseParts::Measured;
        const bool smooths = m_fields.smoothSkin && !m_fields.showsSource();
        const CacheKey key(m_in.mesh.key, m_in.stretch, looseParts, smooths);
        const Mesh& mesh = m_in.mesh->mesh;
        Keyed<Surface> scaled = m_caches.surfaces.get(key, [&] {
            return smooths ? Surface(withSmoothNormals(mesh), m_in.stretch, m_in.isPrimitive, looseParts)
                           : Surface(mesh, m_in.stretch, m_in.isPrimitive, looseParts);
        });
        if (m_fields.showsSource())
            return scaled;
        const float degrees = facingDegrees(m_fields, [&] { return scaled->foundFacing(); });
        return degrees == 0 ? scaled
                            : m_caches.surfaces.emplace(CacheKey(scaled.key, degrees), scaled.value, degrees);
    }

    /// Spheres, capsules and planes become analytic proxies. Any other collider shares the skin's distance
    /// grid, and is first clipped to `reach`, so that a large floor does not make the grid too coarse for a
    /// head.
    Keyed<Obstacles> obstacles(const Bounds& reach) const {
        std::vector<glsl::Proxy> proxies;
        std::vector<const Collider*> others;
        CacheKey gridKey(m_surface.key);
        CacheKey proxyKey;
        const mat4 turn(m_surface.value ? m_surface->turn() : mat3(1));
        for (const Collider& collider : m_in.colliders) {
            const auto proxy = proxyFor(collider.source, turn * collider.transform, reach.centre());
            if (proxy && proxies.size() < glsl::maxProxies) {
                proxies.push_back(*proxy);
                proxyKey.add(*proxy);
            } else {
                others.push_back(&collider);
                gridKey.add(CacheKey(collider.mesh.key, collider.transform, reach));
            }
        }
        const Keyed<DistanceGrid> grid = m_caches.grids.get(gridKey, [&] {
            std::deque<Mesh> placed;
            std::vector<const Mesh*> meshes;
            if (m_surface.value)
                meshes.push_back(&m_surface->mesh());
            for (const Collider* collider : others)
                meshes.push_back(&placed.emplace_back(
                    clipped(transformed(collider->mesh->mesh, turn * collider->transform), reach)));
            return meshes.empty() ? DistanceGrid() : buildDistanceGrid(meshes, m_progress);
        });
        return m_caches.obstacles.get(CacheKey(gridKey, proxyKey),
                                      [&] { return Obstacles{grid.value, proxies}; });
    }

    /// The layers' names, weights and visibility stay out of the cache key. Otherwise dragging a layer's
    /// weight would transfer every map again.
    PaintAndSculpt transferredPaintAndSculpt() const {
        if (!needsTransfer(m_in.paintAndSculpt, *m_surface))
            return m_in.paintAndSculpt;
        PaintAndSculpt bare = m_in.paintAndSculpt;
        for (SculptLayer& layer : bare.layers)
            layer = {{},
                     1,
                     true,
                     layer.anchors,
                     layer.edits,
                     layer.addedGuides,
                     layer.deletedGuides,
                     layer.trims,
                     layer.divides};
        PaintAndSculpt result = *m_caches.paintAndSculpts.get(
            CacheKey(m_surface.key, bare.key()), [&] { return transferred(bare, *m_surface, m_progress); });
        for (std::size_t i = 0; i < result.layers.size(); ++i) {
            const SculptLayer& own = m_in.paintAndSculpt.layers[i];
            result.layers[i].name = own.name;
            result.layers[i].weight = own.weight;
            result.layers[i].visible = own.visible;
        }
        return result;
    }

    /// For a file's strands. Their paint lies on the mesh and follows it, but their sculpting is anchored to
    /// the strands themselves.
    PaintAndSculpt withTransferredPaint() const {
        PaintAndSculpt paint = m_in.paintAndSculpt;
        paint.layers = {};
        paint.frozen = {};
        if (!m_surface.value || !needsTransfer(paint, *m_surface))
            return m_in.paintAndSculpt;
        PaintAndSculpt result = *m_caches.paintAndSculpts.get(
            CacheKey(m_surface.key, paint.key()), [&] { return transferred(paint, *m_surface, m_progress); });
        result.layers = m_in.paintAndSculpt.layers;
        result.frozen = m_in.paintAndSculpt.frozen;
        return result;
    }

    Keyed<SourceStrands> sourceStrands() {
        // When the file's strands are shown directly, the fields of the Roots stage choose which are kept.
        const CacheKey key(m_in.file.key, m_in.hairMesh.key, m_surface.key, m_in.stretch,
                           fieldsKey(m_fields.showsSource() ? GrowthStages::Source | GrowthStages::Roots
                                                            : GrowthStages::Source));
        const Keyed<SourceStrands> source = m_caches.sources.get(key, [&] {
            return m_in.hairMesh.value
                       ? traceStrands(m_in.hairMesh->mesh, m_fields, *m_surface, m_progress)
                       : adoptStrands(m_in.file.value, m_fields, m_in.stretch, m_surface.value.get());
        });
        m_result.warnings += source->warnings;
        if (m_fields.sourceAsGuides && !source->set->colors.empty())
            m_result.warnings << unusedColorsWarning();
        return source;
    }

    /// The area over which `strands` roots are spread, which sets their density. If the counted density map
    /// leaves no area, the masks alone are used. If they leave none either and density has been painted, the
    /// whole skin is used.
    Keyed<Patches> countedPatches(const Keyed<Mask>& mask) const {
        const auto under = [&](const PaintMap& paint) {
            return m_caches.patches.emplace(CacheKey(mask.key, paint.key()), mask.value, paint);
        };
        Keyed<Patches> patches = under(m_result.paintAndSculpt.countedDensity);
        if (patches->weightedArea() <= 0)
            patches = under({});
        if (patches->weightedArea() <= 0 && !m_result.paintAndSculpt.map(MapKind::Density).isClear())
            patches = under({.ground = Paint::solid(1)});
        return patches;
    }

    /// Scatters one kind of root and returns the cache key of its RootField. If the density map would give
    /// more than `most` roots, that is an Error for strands; guides and clumps keep their counted roots.
    CacheKey scatter(std::size_t kind, GrowthStages stage, int count, uint32_t seed, std::size_t most) {
        const Keyed<RootField> field =
            m_caches.rootFields.emplace(CacheKey(m_patches.key, fieldsKey(stage), seed,
                                                 std::min<std::size_t>(kind, FirstStackCentres), count),
                                        m_patches.value, count, seed, m_progress);
        const PaintMap& paint = m_result.paintAndSculpt.map(MapKind::Density);
        const Scattering* old = m_in.earlier && kind < m_in.earlier->scatterings.size()
                                    ? &m_in.earlier->scatterings[kind]
                                    : nullptr;
        const auto repaint = [&] {
            if (auto roots = field->painted(
                    paint, old && old->field == field.value ? old->painted.get() : nullptr, most, m_progress))
                return *std::move(roots);
            if (kind != StrandRoots)
                return PaintedRoots{m_patches->countedPaint(), field->counted()};
            throw Error(Text::tr("At this density the painted area would grow more than the limit of %L1 "
                                 "strands. Paint less, or set strands again to spread them over it.")
                            .arg(most));
        };
        m_result.scatterings[kind] = {
            field.value, m_caches.roots.get(CacheKey(field.key, paint.key(), most), repaint).value};
        return field.key;
    }

    std::vector<Root> extras(std::size_t kind) const {
        const Scattering& scattering = m_result.scatterings[kind];
        return scattering.field ? scattering.field->extras(scattering.painted->roots) : std::vector<Root>();
    }

    GuideStyle grownStyle(const std::shared_ptr<const SourceStrands>& source, int count) const {
        const std::shared_ptr<const Surface>& surface = m_surface.value;
        GuideStyle style{.segments = m_fields.segments,
                         .obstacles = m_obstacles.value,
                         .stretch = surface->stretch(),
                         .surface = surface,
                         .flow =
                             Flow(m_fields, *surface, surface->turn() * m_in.down, m_result.paintAndSculpt)};
        style.length = style.flow->length;
        style.rootNear = [surface](vec3 point) {
            const TrianglePoint place = surface->tree().closest(point).value_or(TrianglePoint());
            return rootAt(*surface, place, uint32_t(Digest(point).value()));
        };
        if (source) {
            followSource(style, source, count);
            if (m_in.hairMesh.value)
                gatherAsInMesh(style, *source);
        } else {
            style.roots = m_result.scatterings[GuideRoots].field->counted().flattened();
            if (hasClassicTie())
                tieClassically(style, classicTiePosition(*style.flow), m_fields.tieSlack, m_fields.braid);
            else if (m_fields.growsOnFace() && m_fields.headRegion == HeadRegion::Lashes && surface->face())
                shapeLashes(style, m_fields.directionBlend);
            else
                drapeGuides(style);
        }
        style.spacing = spacingOf(style.roots, std::sqrt(m_patches->weightedArea()));
        if (const std::vector<NamedMap>& maps = m_result.paintAndSculpt.namedMaps;
            ScalpSections::keyOf(m_ties, maps) != 0)
            style.sections = std::make_shared<const ScalpSections>(m_ties, maps, *surface, *style.flow,
                                                                   style.roots, style.spacing);
        return style;
    }

    bool hasClassicTie() const {
        return m_fields.isTied() && m_fields.classicTie && m_fields.source.isEmpty();
    }

    vec3 classicTiePosition(const Flow& flow) const {
        return m_fields.ponytailPosition ? m_surface->fromMeshPoint(*m_fields.ponytailPosition)
                                         : defaultTiePosition(*m_surface, flow);
    }

    /// The guides with the groom's ties applied.
    Keyed<GeneratedGuides> tied(const Keyed<GeneratedGuides>& loose) {
        if (hasClassicTie())
            m_result.ties = {{.points = {classicTiePosition(*loose->style->flow)}, .gathersHair = true}};
        if (m_ties.empty())
            return loose;
        const Keyed<TiedGuides> result =
            m_caches.tiedGuides.emplace(CacheKey(loose.key, tiesKey(m_ties)), *loose, m_ties, m_progress);
        m_result.ties = result->placed;
        for (const PlacedTie& tie : result->placed) {
            if (!tie.gathersHair && !tie.name.isEmpty())
                m_result.warnings << Text::tr(
                                         "The tie \"%1\" gathers no hair. Paint its section, or move it.")
                                         .arg(tie.name);
        }
        return {result.key, {result.value, &result->generated}};
    }

    std::shared_ptr<const GroomGeometry> fromMesh() {
        const auto seed = uint32_t(m_fields.seed);
        const Bounds& bounds = m_surface->mesh().bounds;
        const Keyed<SourceStrands> source =
            m_fields.source.isEmpty() ? Keyed<SourceStrands>() : sourceStrands();
        const float length = source.value ? source->bounds.longestSide()
                                          : m_fields.length * lengthUnit(m_fields, bounds.longestSide());
        const Bounds reach = reachOf(bounds, length);
        requireWithinSizeLimit(reach);
        if (source.value)
            requireWithinSizeLimit(source->bounds);

        CacheKey rootsKey;
        // Run these three stages at once, since none of them uses every core.
        tbb::parallel_invoke(
            [&] { m_obstacles = obstacles(reach); }, [&] { m_surface->adjacency(); },
            [&] {
                m_result.paintAndSculpt = transferredPaintAndSculpt();
                const Keyed<Mask> mask = m_caches.masks.get(
                    CacheKey(m_surface.key, source.key, fieldsKey(GrowthStages::Mask),
                             directionsTurnWithHead(m_fields, *m_surface)),
                    [&] {
                        return Mask(m_surface.value,
                                    m_in.hairMesh.value ? maskFieldsForMesh(m_fields) : m_fields,
                                    source.value ? rootsOnSkin(*source, *m_surface) : std::vector<vec3>());
                    });
                m_result.mask = mask.value;
                m_patches = countedPatches(mask);
                const auto most =
                    std::min<std::int64_t>(limits::strands, limits::groomPoints / (m_fields.segments + 1));
                rootsKey =
                    scatter(StrandRoots, GrowthStages::Roots, m_fields.strands, seed, std::size_t(most));
            });
        const Scattering& strands = m_result.scatterings[StrandRoots];
        m_result.roots = {strands.painted, &strands.painted->roots};
        m_result.rootDensity = strands.field->density();
        report(0.5f);

        // The guides in a file were made by an artist, so by default all are kept, up to 8192.
        const int guideCount = source.value
                                   ? int(std::min<std::size_t>(source->strands.count(),
                                                               m_fields.guides > 0 ? m_fields.guides : 8192))
                                   : guideCountFor(m_fields.guides, strands.field->counted().size());
        if (!source.value)
            scatter(GuideRoots, GrowthStages::GuideRoots, guideCount, seed, Guides::mostGuides);
        // Clumps use different seeds from the guides, so that their centres do not coincide with guide roots.
        CacheKey clumpsKey(
            scatter(ClumpCentres, GrowthStages::Binding, m_fields.clumps, ~seed, glsl::subClumpMask / 2),
            scatter(SubClumpCentres, GrowthStages::Binding, m_fields.subClumps, seed ^ 0x5bd1e995u,
                    glsl::subClumpMask / 2));
        for (std::size_t i = 0; i < m_stackClumps.size(); ++i)
            clumpsKey.add(scatter(FirstStackCentres + i, GrowthStages::Binding, m_stackClumps[i],
                                  seed ^ 0x2545f491u, glsl::subClumpMask / 2));

        CacheKey styleKey(m_patches.key, m_obstacles.key, guideCount, m_in.down,
                          fieldsKey(GrowthStages::GuideRoots | GrowthStages::Guides));
        for (const Parting& parting : m_result.paintAndSculpt.partings)
            styleKey.add(parting.serial());
        styleKey.add(m_result.paintAndSculpt.flow.key());
        m_ties = tiesOf(m_fields, *m_surface);
        styleKey.add(ScalpSections::keyOf(m_ties, m_result.paintAndSculpt.namedMaps));
        if (hasClassicTie())
            styleKey.add(fieldsKey(GrowthStages::Ties));
        const Keyed<GuideStyle> style =
            m_caches.styles.get(styleKey, [&] { return grownStyle(source.value, guideCount); });

        if (m_patches->weightedArea() <= 0)
            m_result.warnings << Text::tr("The masks leave no area, so nothing grows: %1")
                                     .arg(m_result.mask->reasonForNoArea());
        else if (m_result.roots->size() == 0)
            m_result.warnings << Text::tr(
                "The density map leaves no area, so nothing grows. Paint where hair should be.");
        for (const QString& part : m_fields.parts) {
            if (const QStringList known = m_surface->mesh().partNames(); !known.contains(part))
                m_result.warnings << Text::tr("The mesh has no part or material named \"%1\". %2")
                                         .arg(part, spellingHint(part, known));
        }
        if (!m_in.isPrimitive)
            m_result.warnings += headWarnings(m_fields, *m_surface);
        m_result.meshSize = bounds.longestSide();
        return finish(style, rootsKey, clumpsKey);
    }

    std::shared_ptr<const GroomGeometry> fromFile() {
        const Keyed<SourceStrands> source = sourceStrands();
        report(0.4f);
        requireWithinSizeLimit(source->bounds);
        if (m_surface.value)
            requireWithinSizeLimit(m_surface->mesh().bounds);
        m_obstacles = obstacles(reachOf(source->bounds, 0.5f * source->bounds.longestSide()));

        const Keyed<GuideStyle> style = m_caches.styles.get(
            CacheKey(source.key, m_obstacles.key, fieldsKey(GrowthStages::GuideRoots)), [&] {
                GuideStyle result{.segments = int(source->mostPoints) - 1,
                                  .obstacles = m_obstacles.value,
                                  .stretch = m_in.stretch};
                followSource(result, source.value, m_fields.guides);
                result.spacing = spacingOf(result.roots, result.length);
                return result;
            });
        m_result.paintAndSculpt = withTransferredPaint();
        m_result.roots = {source.value, &source->roots};
        m_result.source = source.value;
        m_result.meshSize = (m_surface.value ? m_surface->mesh().bounds : source->bounds).longestSide();
        CacheKey clumpsKey(fieldsKey(GrowthStages::Binding));
        for (const int count : m_stackClumps)
            clumpsKey.add(count);
        return finish(style, source.key, clumpsKey);
    }

    /// Runs the stages that a brush stroke can invalidate: guide generation, ties, sculpting and binding.
    /// Each reuses what is unchanged in the earlier geometry.
    std::shared_ptr<const GroomGeometry> finish(const Keyed<GuideStyle>& style, const CacheKey& rootsKey,
                                                const CacheKey& clumpsKey) {
        const GroomGeometry nothing;
        const GroomGeometry& earlier = m_in.earlier ? *m_in.earlier : nothing;
        const PaintAndSculpt& paintAndSculpt = m_result.paintAndSculpt;

        const GuideBinder* earlierBinder = earlier.binding ? &earlier.binding->binder->guides() : nullptr;
        std::vector<Root> guideRoots = guideRootsOf(*style, extras(GuideRoots), paintAndSculpt);
        const CacheKey generatedGuidesKey(
            style.key, digestOf(guideRoots), paintAndSculpt.map(MapKind::Length).key(),
            paintAndSculpt.map(MapKind::Gravity).key(), paintAndSculpt.map(MapKind::Stiffness).key());
        const Keyed<GeneratedGuides> generated = m_caches.generatedGuides.get(generatedGuidesKey, [&] {
            return generateGuides(style.value, std::move(guideRoots), paintAndSculpt,
                                  earlierBinder ? &earlierBinder->generated() : nullptr, m_progress);
        });
        const Keyed<GeneratedGuides> shaped = tied(generated);
        m_result.generated = shaped.value;
        m_result.sculpted = m_caches.sculptedGuideSets
                                .emplace(CacheKey(shaped.key, paintAndSculpt.sculptKey()), shaped.value,
                                         paintAndSculpt, earlier.sculpted.get(), m_progress)
                                .value;
        m_result.unsculpted = {shaped.value, &shaped->guides};
        m_result.guides = m_result.sculpted->guides();
        report(0.7f);

        const Keyed<GuideBinder> guides =
            m_caches.guideBinders.emplace(generatedGuidesKey, generated.value, earlierBinder);
        std::vector<ClumpRoots> levels;
        CacheKey binderKey(generatedGuidesKey, clumpsKey);
        for (std::size_t kind = ClumpCentres; kind < m_result.scatterings.size(); ++kind)
            binderKey.add(digestOf(levels.emplace_back(ClumpRoots{.extras = extras(kind)}).extras));
        const Keyed<ClumpBinder> binder = m_caches.clumpBinders.get(binderKey, [&] {
            for (std::size_t kind = ClumpCentres; kind < m_result.scatterings.size(); ++kind) {
                std::vector<Root>& counted = levels[kind - ClumpCentres].counted;
                if (m_patches.value)
                    counted = m_result.scatterings[kind].field->counted().flattened();
                else if (kind >= FirstStackCentres)
                    counted = lowestRanked(*m_result.roots, m_stackClumps[kind - FirstStackCentres]);
            }
            return ClumpBinder(guides.value, levels[0], levels[1], std::span(levels).subspan(2));
        });

        m_result.bindingLineage = CacheKey(style.key, rootsKey, clumpsKey).digest();
        CacheKey bindingKey(binderKey, rootsKey);
        for (const PaintMap& map : paintAndSculpt.maps)
            bindingKey.add(map.key());
        const std::shared_ptr<const Binding> binding =
            m_caches.bindings
                .get(bindingKey,
                     [&] {
                         const bool canReuse = earlier.bindingLineage == m_result.bindingLineage;
                         return bindStrands(*m_result.roots, binder.value, m_patches.value.get(),
                                            paintAndSculpt, canReuse ? &earlier.divided->base() : nullptr,
                                            m_progress);
                     })
                .value;

        bindingKey.add(shaped.key);
        m_result.divided =
            m_caches.dividedBindings
                .emplace(CacheKey(bindingKey, paintAndSculpt.sculptKey()), binding, m_result.guides,
                         paintAndSculpt.layers, earlier.divided.get(), m_progress)
                .value;
        m_result.binding = m_result.divided->binding();

        m_result.obstacles = m_obstacles.value;
        if (m_in.file.value)
            m_result.warnings += m_in.file->warnings;
        m_result.generateMs = double(m_timer.nsecsElapsed()) * 1e-6;
        return m_caches.geometries.get(CacheKey(bindingKey, paintAndSculpt.key()), [&] { return m_result; })
            .value;
    }

    const GrowthInputs& m_in;
    const GroomFields& m_fields;
    GrowthCaches& m_caches;
    const Progress& m_progress;
    std::vector<int> m_stackClumps; ///< The count of each of the stack's levels.
    std::vector<Tie> m_ties;
    QElapsedTimer m_timer;
    Keyed<Surface> m_surface;
    Keyed<Obstacles> m_obstacles;
    Keyed<Patches> m_patches; ///< Empty when a file's strands are shown directly.
    GroomGeometry m_result;
};

} // namespace

std::shared_ptr<const GroomGeometry> grow(const GrowthInputs& inputs, GrowthCaches& caches,
                                          const Progress& progress) {
    return Growth(inputs, caches, progress).run();
}

} // namespace coif
