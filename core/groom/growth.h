#pragma once

#include "core/groom/geometry.h"
#include "core/groom/stage_cache.h"
#include "core/io/mesh_import.h"
#include "core/io/strand_files.h"

namespace coif {

struct StageCaches {
    StageCache<ImportedMesh> meshes{16};
    StageCache<ImportedStrands> files;
    StageCache<Surface> surfaces;
    StageCache<Handwork> handworks{8};
    StageCache<DistanceGrid> grids;
    StageCache<Obstacles> obstacles;
    StageCache<Mask> masks;
    StageCache<Patches> patches;
    StageCache<RootField> rootFields{8};
    StageCache<PaintedRoots> roots{8};
    StageCache<SourceStrands> sources;
    StageCache<GuideStyle> styles;
    StageCache<Planting> plantings;
    StageCache<Sculpture> sculptures;
    StageCache<GuideBinder> guideBinders;
    StageCache<ClumpBinder> clumpBinders;
    StageCache<Binding> bindings;
    StageCache<GroomGeometry> geometries;
};

/// A mesh that hair stays out of, placed in the space that the hair grows in.
struct Collider {
    MeshSource source;
    Keyed<ImportedMesh> mesh;
    mat4 transform;
};

/// All that growth reads, with the files already loaded.
struct GrowthInputs {
    const GroomFields& fields;
    const Handwork& handwork;
    Keyed<ImportedMesh> mesh; ///< May hold nothing when the strands of `file` are shown.
    Keyed<ImportedStrands> file;
    bool isPrimitive = false;
    mat3 stretch{1};
    vec3 down{0, -1, 0};
    std::vector<Collider> colliders;
    /// Any earlier geometry of the groom, or null. It saves work after a brush, and changes no result.
    std::shared_ptr<const GroomGeometry> earlier;
};

/// Runs the stages whose inputs are new: surface, obstacles, mask, roots, guides, sculpting, binding.
std::shared_ptr<const GroomGeometry> grow(const GrowthInputs& inputs, StageCaches& caches,
                                          const Progress& progress);

} // namespace coif
