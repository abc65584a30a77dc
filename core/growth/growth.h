#pragma once

#include "core/groom/grown/geometry.h"
#include "core/growth/growth_cache.h"
#include "core/io/disk/read_record.h"
#include "core/io/meshes/mesh_import.h"
#include "core/io/strand_files.h"

namespace coif {

struct GrowthCaches {
    ReadRecord readRecord;
    GrowthCache<ImportedMesh> meshes{16};
    GrowthCache<ImportedStrands> files;
    GrowthCache<Surface> surfaces;
    GrowthCache<PaintAndSculpt> paintAndSculpts{8};
    GrowthCache<DistanceGrid> grids;
    GrowthCache<Obstacles> obstacles;
    GrowthCache<Mask> masks;
    GrowthCache<Patches> patches;
    GrowthCache<RootField> rootFields{8};
    GrowthCache<PaintedRoots> roots{8};
    GrowthCache<SourceStrands> sources;
    GrowthCache<GuideStyle> styles;
    GrowthCache<GeneratedGuides> generatedGuides;
    GrowthCache<TiedGuides> tiedGuides;
    GrowthCache<SculptedGuides> sculptedGuideSets;
    GrowthCache<GuideBinder> guideBinders;
    GrowthCache<ClumpBinder> clumpBinders;
    GrowthCache<Binding> bindings;
    GrowthCache<DividedBinding> dividedBindings;
    GrowthCache<GroomGeometry> geometries;
};

/// A mesh that hair stays out of, placed in the space of the entity that the hair grows on.
struct Collider {
    MeshSource source;
    Keyed<ImportedMesh> mesh;
    mat4 transform;
};

/// All that growth reads, with the files already loaded.
struct GrowthInputs {
    const GroomFields& fields;
    const PaintAndSculpt& paintAndSculpt;
    Keyed<ImportedMesh> mesh; ///< May hold nothing when the strands of `file` are shown.
    Keyed<ImportedStrands> file;
    Keyed<ImportedMesh> hairMesh; ///< In place of `file`, if the source is a mesh.
    bool isPrimitive = false;
    mat3 stretch{1};
    vec3 down{0, -1, 0};
    std::vector<Collider> colliders;
    /// Any earlier geometry of the groom, or null. It saves work after a brush stroke, and never changes the
    /// result.
    std::shared_ptr<const GroomGeometry> earlier;
};

/// Runs the stages whose inputs are new: surface, obstacles, mask, roots, guides, ties, sculpting, binding.
std::shared_ptr<const GroomGeometry> grow(const GrowthInputs& inputs, GrowthCaches& caches,
                                          const Progress& progress);

} // namespace coif
