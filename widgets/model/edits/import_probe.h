#pragma once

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
    vec3 size{0}; ///< In the file's unit and axes.
    std::size_t strands = 0;
    std::size_t guides = 0;
    bool hasWidths = false;
    QStringList groups;      ///< Their names, or their numbers.
    std::vector<vec3> roots; ///< An even sample.
    QStringList warnings;
};

StrandProbe probeStrands(const QString& path, const Progress& progress);

/// How a file's strands sit on a mesh, if it is in that unit and has that up axis.
struct RootFit {
    float unitMetres = 1;
    UpAxis upAxis = UpAxis::Y;
    float gapMetres = 0; ///< Nine in ten of the roots are within this of the skin.
};

/// For each of the units, with either axis up. The mesh's own unit is `meshMetres`.
std::vector<RootFit> fitRoots(const std::vector<vec3>& roots, const Mesh& mesh, float meshMetres,
                              const std::vector<float>& units, const Progress& progress);

} // namespace coif
