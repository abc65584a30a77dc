#include "core/groom/growth.h"

#include "core/base/error.h"
#include "core/fields/field_table.h"
#include "core/groom/drape.h"
#include "core/groom/ponytail.h"
#include "core/mesh/clip.h"

#include <QElapsedTimer>

#include <tbb/parallel_invoke.h>

namespace coif {
namespace {

/// Far past any real groom, and far short of where a float's square overflows.
constexpr float furthestMetres = 1e7f;

void requireModestSize(const Bounds& bounds) {
    if (!bounds.isEmpty() && !(glm::length(glm::max(-bounds.min, bounds.max)) < furthestMetres)) {
        throw Error(Text::tr("The groom reaches more than %L1 km from its origin. Check its file, its length "
                             "and its entity's scale.")
                        .arg(furthestMetres / 1000));
    }
}

/// Where hair of this length can get to. It grows in doublings, so that a length slider seldom rebuilds a
/// grid.
Bounds reachOf(const Bounds& roots, float length) {
    return roots.expanded(std::exp2(std::ceil(std::log2(std::max(length, 1e-4f)))));
}

QStringList headWarnings(const GroomFields& fields, const Head* head) {
    if (!fields.autoScalp || fields.maskChannel != MaskChannel::None)
        return {};
    if (!head)
        return {Text::tr("autoScalp found no upright head that looks along +Z, so maskDirection and "
                         "maskAngle decide where hair grows.")};
    const float width = 2 * head->radii.x;
    if (fields.lengthMode == LengthMode::Metres && (width < 0.03f || width > 0.75f))
        return {Text::tr("The head is %L1 m wide, and hair is measured in metres. An adult's is 0.15 m: "
                         "scale the entity, or the presets will not fit.")
                    .arg(width, 0, 'g', 3)};
    return {};
}

class Growth {
public:
    Growth(const GrowthInputs& inputs, StageCaches& caches, const Progress& progress)
        : m_in(inputs), m_fields(inputs.fields), m_caches(caches), m_progress(progress) {
        m_timer.start();
    }

    std::shared_ptr<const GroomGeometry> run() {
        report(0);
        if (m_in.mesh.value) {
            m_surface = m_caches.surfaces.emplace(CacheKey(m_in.mesh.key, m_in.stretch), m_in.mesh->mesh,
                                                  m_in.stretch, m_in.isPrimitive);
        }
        return m_in.file.value ? fromFile() : fromMesh();
    }

private:
    void report(float fraction) const { m_progress.report(Text::tr("Growing hair"), fraction); }

    /// Spheres, capsules and planes stay exact; any other collider joins the mesh in its grid, cut down to
    /// what is within `reach`, so that a floor does not take the cells from a head.
    Keyed<Obstacles> obstacles(const Bounds& reach) const {
        std::vector<glsl::Proxy> proxies;
        std::vector<const Collider*> others;
        CacheKey gridKey(m_surface.key);
        CacheKey proxyKey;
        for (const Collider& collider : m_in.colliders) {
            const auto proxy = proxyFor(collider.source, collider.transform, reach.centre());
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
                    clipped(transformed(collider->mesh->mesh, collider->transform), reach)));
            return meshes.empty() ? DistanceGrid() : buildDistanceGrid(meshes, m_progress);
        });
        return m_caches.obstacles.get(CacheKey(gridKey, proxyKey),
                                      [&] { return Obstacles{grid.value, proxies}; });
    }

    std::shared_ptr<const GroomGeometry> fromMesh() {
        const auto seed = uint32_t(m_fields.seed);
        const Bounds& bounds = m_surface->mesh().bounds;
        const Bounds reach = reachOf(bounds, m_fields.length * lengthUnit(m_fields, bounds.longestSide()));
        requireModestSize(reach);
        Keyed<Mask> mask;
        Keyed<RootSet> roots;
        // Each has serial parts, which the other fills.
        tbb::parallel_invoke(
            [&] { m_obstacles = obstacles(reach); },
            [&] {
                mask = m_caches.masks.emplace(CacheKey(m_surface.key, stageKey(m_fields, Stages::Mask)),
                                              m_surface.value, m_fields);
                roots = m_caches.roots.get(CacheKey(mask.key, stageKey(m_fields, Stages::Roots)), [&] {
                    return scatterRoots(*mask, m_fields.strands, seed, m_progress);
                });
            });
        report(0.5f);

        const Flow flow(m_fields, *m_surface, m_in.down);
        const int guideCount = guideCountFor(m_fields.guides, roots->size());
        const CacheKey guideKey(mask.key, m_obstacles.key, guideCount, m_in.down,
                                stageKey(m_fields, Stages::Guides));
        const Keyed<Guides> guides = m_caches.guides.get(guideKey, [&] {
            const std::vector<Root> guideRoots =
                scatterRoots(*mask, guideCount, seed, m_progress).flattened();
            if (!m_fields.ponytail)
                return drapeGuides(guideRoots, flow, *m_obstacles, m_fields.segments, m_progress);
            const vec3 tie = m_fields.ponytailPosition ? m_surface->fromMeshPoint(*m_fields.ponytailPosition)
                                                       : defaultTiePosition(*m_surface, flow);
            return tieGuides(guideRoots, flow, *m_obstacles, tie, m_fields.segments, m_progress);
        });
        report(0.7f);

        const CacheKey bindingKey(roots.key, guides.key, stageKey(m_fields, Stages::Binding));
        const Keyed<Binding> binding = m_caches.bindings.get(bindingKey, [&] {
            // Another seed, so that clumps do not sit on the guides.
            const std::vector<Root> clumpRoots =
                scatterRoots(*mask, m_fields.clumps, ~seed, m_progress).flattened();
            return bindStrands(*roots, clumpRoots, *guides, *m_obstacles, &flow, m_progress);
        });

        const QStringList warnings =
            mask->warnings() + (m_in.isPrimitive ? QStringList() : headWarnings(m_fields, flow.head));
        return finish(bindingKey, {m_surface.value,
                                   {},
                                   m_obstacles.value,
                                   mask.value,
                                   roots.value,
                                   guides.value,
                                   guides.value,
                                   binding.value,
                                   nullptr,
                                   nullptr,
                                   bounds.longestSide(),
                                   0,
                                   warnings});
    }

    std::shared_ptr<const GroomGeometry> fromFile() {

        const CacheKey sourceKey(m_in.file.key, m_in.stretch, stageKey(m_fields, Stages::Source));
        const auto source =
            m_caches.sources
                .get(sourceKey,
                     [&] {
                         const Strands& all = m_in.file->strands;
                         Strands strands =
                             m_fields.capsSourceStrands() ? evenSubset(all, m_fields.strands) : all;
                         convertUnits(strands, m_fields.importScale, m_fields.importZUp);
                         return adoptStrands(std::move(strands), m_in.stretch, m_fields.guides);
                     })
                .value;
        report(0.4f);
        requireModestSize(source->bounds);
        if (m_surface.value)
            requireModestSize(m_surface->mesh().bounds);
        m_obstacles = obstacles(reachOf(source->bounds, 0.5f * source->bounds.longestSide()));
        report(0.7f);

        const CacheKey bindingKey(sourceKey, m_obstacles.key);
        const Keyed<Binding> binding = m_caches.bindings.get(bindingKey, [&] {
            return bindStrands(source->roots, {}, source->guides, *m_obstacles, nullptr, m_progress);
        });
        const Bounds& bounds = m_surface.value ? m_surface->mesh().bounds : source->bounds;
        return finish(bindingKey, {m_surface.value,
                                   {},
                                   m_obstacles.value,
                                   nullptr,
                                   {source, &source->roots},
                                   {source, &source->guides},
                                   {source, &source->guides},
                                   binding.value,
                                   source,
                                   nullptr,
                                   bounds.longestSide(),
                                   0,
                                   m_in.file->warnings});
    }

    std::shared_ptr<const GroomGeometry> finish(const CacheKey& key, GroomGeometry geometry) const {
        geometry.generateMs = double(m_timer.nsecsElapsed()) * 1e-6;
        return m_caches.geometries.get(key, [&] { return geometry; }).value;
    }

    const GrowthInputs& m_in;
    const GroomFields& m_fields;
    StageCaches& m_caches;
    const Progress& m_progress;
    QElapsedTimer m_timer;
    Keyed<Surface> m_surface;
    Keyed<Obstacles> m_obstacles;
};

} // namespace

std::shared_ptr<const GroomGeometry> grow(const GrowthInputs& inputs, StageCaches& caches,
                                          const Progress& progress) {
    return Growth(inputs, caches, progress).run();
}

} // namespace coif
