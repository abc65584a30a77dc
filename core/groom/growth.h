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
    StageCache<DistanceGrid> grids;
    StageCache<Obstacles> obstacles;
    StageCache<Mask> masks;
    StageCache<RootSet> roots;
    StageCache<Guides> guides;
    StageCache<SourceStrands> sources;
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
    Keyed<ImportedMesh> mesh; ///< May hold nothing when `file` does not.
    Keyed<ImportedStrands> file;
    bool isPrimitive = false;
    mat3 stretch{1};
    vec3 down{0, -1, 0};
    std::vector<Collider> colliders;
};

/// Runs the stages whose inputs are new: surface, obstacles, mask, roots, guides, binding.
std::shared_ptr<const GroomGeometry> grow(const GrowthInputs& inputs, StageCaches& caches,
                                          const Progress& progress);

} // namespace coif
