#pragma once

#include "core/base/progress.h"
#include "core/groom/grown/grown_scene.h"
#include "core/io/meshes/mesh_import.h"

#include <memory>

namespace coif {

class ReadRecord;
struct ImportedStrands;

/// Turns documents into geometry, and caches each stage on its own inputs, so that asking again after an
/// edit redoes only what the edit touched. Any number of threads may call it at once.
class Grower {
public:
    Grower();
    ~Grower();

    /// Throws an Error if the file cannot be read.
    std::shared_ptr<const ImportedMesh> mesh(const MeshSource& source, const Progress& progress);

    /// Throws an Error if the file cannot be read.
    std::shared_ptr<const SkyImage> sky(const QString& path);

    /// Throws an Error if the file cannot be read.
    std::shared_ptr<const ImportedStrands> strands(const QString& path, const Progress& progress);

    /// The record of every file that has been read for a mesh, a sky or strands.
    ReadRecord& readRecord();

    /// Throws an Error if a file cannot be read or a limit is exceeded. A groom whose masks leave no area has
    /// no strands, and a warning that says why.
    GrownGroom groom(const Document& document, const Entity& entity, const Groom& groom,
                     const Progress& progress);

    /// Throws no Error: what fails is left out and listed in `problems`.
    std::shared_ptr<const GrownScene> scene(const Document& document, const Progress& progress);

private:
    struct Caches;
    std::unique_ptr<Caches> m_caches;
};

/// Whether a groom's `source` is a mesh of hair to trace, and not a file of strands.
bool isMeshSource(const QString& path);

} // namespace coif
