#include "core/io/meshes/mesh_import.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/io/disk/read_record.h"
#include "core/io/meshes/alembic/read_polygons.h"
#include "core/io/meshes/assimp/clip_file.h"
#include "core/io/meshes/assimp/mesh_reader.h"
#include "core/io/meshes/polygons/polygon_cage.h"
#include "core/io/meshes/rest_pose.h"
#include "core/io/meshes/rig_check.h"
#include "core/io/meshes/rig_vertices.h"
#include "core/io/meshes/usd_meshes.h"
#include "core/model/mesh/repair.h"
#include "core/model/mesh/subdivision.h"

#include <assimp/Importer.hpp>

#include <algorithm>

namespace coif {
namespace {

FileMesh readFileMesh(const MeshFile& file, FilesRead& files, const Progress& progress) {
    if (!isAlembicFile(file.path) && !isUsdFile(file.path)) {
        SceneReader reader(file.path, progress, 0.7f, &files, file.placeTextures);
        FileMesh result = fileMeshOf(reader, file, files, progress);
        result.warnings = rigWarnings(reader.scene(), file.path) + result.warnings;
        return result;
    }
    files.note(file.path);
    formats::PolygonScene scene;
    try {
        scene = isUsdFile(file.path) ? readUsdPolygons(file.path) : readAlembicPolygons(file.path);
    } catch (const Error& cause) {
        throw Error(Text::tr("Cannot read the mesh %1: %2").arg(file.path, cause.message()));
    }
    progress.throwIfCancelled();
    return fileMeshOf(std::move(scene), file, files);
}

/// A number of levels that is set goes for all parts. Otherwise those that the file renders smooth get up to
/// two, while the mesh stays light enough to groom.
int chooseSubdivision(Cage& cage, const MeshFile& file) {
    constexpr std::uint64_t mostAutomaticTriangles = 500'000;
    if (file.subdivision) {
        cage.isSubdivisionSurface.assign(cage.mesh.parts.size(), true);
        checkTriangleCount(file.path, trianglesAfter(cage, *file.subdivision));
        return *file.subdivision;
    }
    checkTriangleCount(file.path, trianglesAfter(cage, 0));
    int levels = std::ranges::count(cage.isSubdivisionSurface, true) > 0 ? 2 : 0;
    while (levels > 0 && trianglesAfter(cage, levels) > mostAutomaticTriangles)
        --levels;
    return levels;
}

void nameKindsOfParts(Mesh& mesh, const MeshFile& file) {
    for (MeshPart& part : mesh.parts)
        part.kind = kindOfPart(part.name, part.material);
    // A file of nothing but a jacket is there to have fur on it.
    const bool hasSkin = std::ranges::count(mesh.parts, PartKind::Skin, &MeshPart::kind) > 0;
    const bool hasIris = std::ranges::count(mesh.parts, PartKind::Iris, &MeshPart::kind) > 0;
    for (MeshPart& part : mesh.parts) {
        part.kind = hasSkin ? part.kind : PartKind::Skin;
        if (!file.usesMaterials)
            part.color.reset();
        else if (!part.color && part.texture.isNull())
            part.color = usualColorOf(part.kind, hasIris);
    }
}

/// The vertices of the finished mesh as sums of the file's points. `origins` comes from repair().
Stencils verticesOfPoints(std::span<const uint32_t> origins, const std::optional<Stencils>& smoothing,
                          std::span<const uint32_t> points) {
    Stencils vertices;
    std::vector<Stencils::Term> terms;
    for (const uint32_t origin : origins) {
        if (smoothing)
            terms.assign((*smoothing)[origin].begin(), (*smoothing)[origin].end());
        else
            terms = {{origin}};
        for (Stencils::Term& term : terms)
            term.source = points[term.source];
        vertices.add(terms);
    }
    return vertices;
}

} // namespace

ImportedMesh importMesh(const MeshFile& file, const Progress& progress) {
    FilesRead unused;
    ImportedMesh saved = importMeshAsSaved(file, unused, progress);
    return restsAsSaved(saved, file) ? std::move(saved)
                                     : atRest(std::make_shared<const ImportedMesh>(std::move(saved)), file);
}

ImportedMesh importMeshAsSaved(const MeshFile& file, FilesRead& files, const Progress& progress) {
    progress.report(Text::tr("Reading the mesh"), 0);
    FileMesh read = readFileMesh(file, files, progress);
    if (read.cage.faceCount() == 0)
        throw Error(Text::tr("%1 has no faces: hair cannot grow on points or lines. A file of clips goes "
                             "under a character's Clips from Files (clipFiles).")
                        .arg(file.path));
    if (!file.uvSet.isEmpty() && !read.uvSets.contains(file.uvSet))
        throw Error(Text::tr("%1 has no UV set named \"%2\". %3")
                        .arg(file.path, file.uvSet, spellingHint(file.uvSet, read.uvSets))
                        .trimmed());

    progress.report(Text::tr("Preparing the mesh"), 0.8f);
    ImportedMesh result{.warnings = read.warnings,
                        .metresPerUnit = read.metresPerUnit,
                        .hasTexturePlacement = read.hasTexturePlacement,
                        .uvSets = read.uvSets,
                        .subdivision = chooseSubdivision(read.cage, file)};
    const std::vector<uint32_t> points = std::exchange(read.cage.points, {});
    std::optional<Stencils> smoothing;
    if (result.subdivision > 0) {
        read.cage.points = points;
        SubdividedCage smooth = subdivided(read.cage, result.subdivision);
        read.cage = std::move(smooth.cage);
        smoothing = std::move(smooth.vertices);
        if (read.rig)
            blendVertices(*read.rig, *smoothing);
    }
    result.mesh = triangulated(std::move(read.cage));
    const RepairCounts counts = repair(result.mesh, progress);
    if (result.mesh.triangles.empty())
        throw Error(Text::tr("%1 has no face with an area and finite coordinates.").arg(file.path));
    if (counts.nonFiniteTriangles > 0)
        result.warnings << Text::tr("Left out %n triangle(s) whose coordinates are not finite.", nullptr,
                                    int(counts.nonFiniteTriangles));
    if (counts.turnedTriangles > 0)
        result.warnings << Text::tr("Turned %n inside-out triangle(s) to face outward.", nullptr,
                                    int(counts.turnedTriangles));
    nameKindsOfParts(result.mesh, file);
    if (read.rig) {
        Rig& rig = *read.rig;
        keepVertices(rig, counts.origins);
        rig.bindTo(result.mesh);
        if (read.frames)
            rig.clips.front().cache = std::make_shared<const MeshCache>(
                result.mesh, verticesOfPoints(counts.origins, smoothing, points),
                std::move(read.frames->seconds), std::move(read.frames->read));
    }
    for (const QString& path : file.clipFiles) {
        files.note(path);
        try {
            addClipsOfFile(read.rig, read.metresPerUnit, path, file.upAxis, progress);
        } catch (const Error& error) {
            result.clipRefusals << error.message();
        }
    }
    result.warnings += result.clipRefusals;
    if (read.rig)
        result.rig = std::make_shared<const Rig>(std::move(*read.rig));
    progress.report(Text::tr("Preparing the mesh"), 1);
    return result;
}

bool holdsOnlyMeshes(const QString& path) {
    try {
        return isAlembicFile(path) ? alembicHoldsOnlyMeshes(path)
                                   : isUsdFile(path) && usdHoldsOnlyMeshes(path);
    } catch (const Error&) {
        return false; // Whoever goes on to read it reports why it cannot be.
    }
}

QStringList meshExtensions() {
    std::string patterns;
    Assimp::Importer().GetExtensionList(patterns);
    QStringList extensions =
        QString::fromStdString(patterns).toLower().remove("*.").split(';', Qt::SkipEmptyParts);
    extensions << "abc" << "usd" << "usda" << "usdc" << "usdz";
    extensions.sort();
    extensions.removeDuplicates();
    return extensions;
}

} // namespace coif
