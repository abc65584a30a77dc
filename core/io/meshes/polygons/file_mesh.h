#pragma once

#include "core/model/mesh/cage.h"
#include "core/model/mesh/mesh_cache.h"
#include "core/model/mesh/mesh_source.h"
#include "core/model/mesh/rig.h"

namespace coif {

/// The chosen parts of a mesh file of any format, as its reader leaves them.
struct FileMesh {
    /// A deforming cache, whose frames hold the points that Cage::points numbers.
    struct Frames {
        std::vector<double> seconds;
        MeshCache::FrameReader read;
    };

    Cage cage;
    /// Its influences and shapes are by the cage's vertices, and it is not yet bound to them. With `frames`,
    /// it has the one clip that plays those.
    std::optional<Rig> rig;
    std::optional<Frames> frames;
    std::optional<float> metresPerUnit;
    QStringList uvSets;
    bool hasTexturePlacement = false;
    QStringList warnings;
};

/// From the axes that MeshFile::upAxis names to ours.
mat4 toYUp(UpAxis axis);

/// For each object of a file, whether MeshFile::parts keeps it. An object answers to all its names, of which
/// its own is the first. Throws an Error for a part that there is not.
std::vector<bool> keptObjects(std::vector<QStringList> names, const MeshFile& file);

/// Throws an Error that names the limit if the count is past it.
void checkTriangleCount(const QString& path, std::uint64_t triangles);

/// Adds a bone to an influence, which keeps the heaviest.
void addWeight(Influence& influence, uint16_t bone, float weight);
/// Makes the weights add up to 1. False if there are none.
bool normalize(Influence& influence);

} // namespace coif
