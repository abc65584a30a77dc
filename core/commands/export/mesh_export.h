#pragma once

#include "core/commands/command.h"

namespace coif {

enum class MeshForm { Ribbons, Cards, Rig };

/// The values of the argument `as`, indexed by MeshForm.
const QStringList& meshFormNames();

/// Lower case and without the dot, the recommended one first.
QStringList meshExtensionsFor(MeshForm form);

/// The simulation, a frame at a time.
struct PoseStream {
    int frames = 0;
    float fps = 30;
    /// The first call gives the first frame, and each later one the frame after. A dry run never calls it.
    std::function<ScenePose()> next;
};

struct MeshExport {
    MeshForm form = MeshForm::Cards;
    QString path;                   ///< Absolute.
    std::vector<GrownGroom> grooms; ///< All from one entity of the session's document, at the time of `pose`.
    std::optional<ScenePose> pose;  ///< Unset: at rest, in the entity's space with its scale applied.
    std::optional<int> strands;     ///< How many become ribbons. Unset: all.
    float scale = 1;
    float metresPerUnit = 1; ///< For OBJ only, as is `zUp`: glTF is always in metres with Y up.
    bool zUp = false;
    bool isDryRun = false;
    bool sitsOnBindPose = false; ///< Hair that grew on a character's saved pose is moved to its bind pose.
    std::optional<PoseStream> clip;
};

/// The arguments that exportMesh reads from its call. None has a fallback.
std::vector<Argument> meshExportArguments();
QStringList meshExportReplyKeys();

/// Writes all the files of the export, or none. Throws an Error for an argument that the form has no use for.
Json exportMesh(const MeshExport& request, Call& call);

} // namespace coif
