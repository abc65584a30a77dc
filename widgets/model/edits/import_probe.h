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
/// Like nearestUnit(), for a mesh of unknown size, from a mouse to a horse. Prefers metres.
float plausibleUnit(float extent);

struct MeshProbe {
    MeshFile file;
    vec3 size{0};                       ///< In the file's unit.
    std::optional<float> metresPerUnit; ///< If the file declares it.
    std::size_t triangles = 0;
    QStringList partNames;
    std::size_t joints = 0;
    QStringList clips;
    bool hasHead = false;
    bool isAnimal = false; ///< It stands on four legs. It then does not count as a head.
    bool hasLimbs = false; ///< It is an animal, or has the skeleton of any other character.
    float headScale = 1;
    QStringList warnings;
};

MeshProbe probeMesh(Grower& grower, const MeshFile& file, const Progress& progress);
/// Probes the mesh with all its parts. Chooses Z up if a head or an animal is recognised only with that axis.
MeshProbe probeNewMesh(Grower& grower, const QString& path, const Progress& progress);

/// An entity that a mesh could be grown on as hair.
struct HairHost {
    QString entity;
    bool fits = false; ///< The mesh lies on its skin, in one of the usual units.
};

/// Nothing unless the entity is a head, or the mesh lies on it.
std::optional<HairHost> probeHairHost(Grower& grower, const Document& document, const Entity& entity,
                                      const QString& path, const Progress& progress);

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

/// How well the roots of a file's strands match an entity's mesh.
struct StrandFits {
    RootFit found;                 ///< With the placement that a groom would find automatically.
    std::vector<RootFit> byChoice; ///< For each of the placements that were asked about.
};

StrandFits fitStrands(const StrandEnds& file, const Mesh& mesh, const mat3& entityScale,
                      std::span<const StrandPlacement> choices, const Progress& progress);

} // namespace coif
