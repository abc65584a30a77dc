#pragma once

#include "core/groom/roots/strand_fit.h"
#include "core/growth/grower.h"

/// What a file holds, read ahead of the import so that the user can see and correct its size and axes.
namespace coif {

struct LengthUnit {
    float metres = 1;
    QString label;
};
std::vector<LengthUnit> lengthUnits();

/// The usual unit under which something `extent` units long is nearest to `expectedMetres`.
float nearestUnit(float extent, float expectedMetres);
/// The same for something that could be anything from a mouse to a horse. It prefers metres.
float plausibleUnit(float extent);

struct MeshProbe {
    MeshFile file;
    vec3 size{0}; ///< In the file's unit.
    std::size_t triangles = 0;
    QStringList partNames;
    std::size_t joints = 0;
    QStringList clips;
    bool hasHead = false;
    float headScale = 1;
    QStringList warnings;
};

MeshProbe probeMesh(Grower& grower, const MeshFile& file, const Progress& progress);
/// With every part, and Z up if only that shows a head.
MeshProbe probeNewMesh(Grower& grower, const QString& path, const Progress& progress);

struct StrandProbe {
    QString path;
    StrandEnds sample;
    std::size_t strands = 0;
    std::size_t guides = 0;
    bool hasWidths = false;
    QStringList groups; ///< Their names, or their numbers.
    QStringList warnings;
};

StrandProbe probeStrands(const QString& path, const Progress& progress);

/// How a file's strands stand on an entity's mesh.
struct StrandFits {
    RootFit found;                 ///< As a groom would place them by itself.
    std::vector<RootFit> byChoice; ///< For each of the placements that were asked about.
};

StrandFits fitStrands(const StrandEnds& file, const Mesh& mesh, const mat3& entityScale,
                      std::span<const StrandPlacement> choices, const Progress& progress);

} // namespace coif
