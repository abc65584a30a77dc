#include "widgets/dialogs/export_defaults.h"

#include "core/groom/animation/moment.h"
#include "core/model/mesh/rig.h"
#include "widgets/controls/prompts.h"
#include "widgets/model/edits/import_probe.h"
#include "widgets/model/session/workspace.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace coif {
namespace {

/// The stem of the export's file name. Entities and projects are often named after the mesh's file, which the
/// export must not overwrite.
QString stemOf(QString name) {
    static const QRegularExpression unsafe(R"([<>:"/\\|?*.])");
    return name.replace(unsafe, "_") + "_hair";
}

} // namespace

std::optional<FileSize> sizeInItsFile(const Workspace& workspace, const Entity& entity) {
    const auto* file = entity.mesh ? std::get_if<MeshFile>(&entity.mesh->source) : nullptr;
    const std::vector<PlacedMesh>& meshes = workspace.scene()->meshes;
    const auto placed = std::ranges::find(meshes, entity.id, &PlacedMesh::entity);
    if (!file || placed == meshes.end())
        return std::nullopt;
    const mat3 stretch = workspace.document().placement(entity).stretch;
    const auto isScale = [&](float value) { return std::abs(value / stretch[0][0] - 1) < 1e-3f; };
    if (stretch[0][0] <= 0 || !isScale(stretch[1][1]) || !isScale(stretch[2][2]) ||
        std::ranges::any_of(lengthUnits(), isScale, &LengthUnit::metres))
        return std::nullopt;
    const Bounds& bounds = placed->mesh->bounds;
    const bool isGltf = QFileInfo(file->path).suffix().startsWith("gl", Qt::CaseInsensitive);
    return FileSize{(isGltf ? 1 : plausibleUnit(bounds.longestSide())) / stretch[0][0],
                    bounds.size().y * stretch[0][0],
                    placed->rig && !std::holds_alternative<TestMove>(entity.clip)};
}

QString exportExtension(const QString& path) {
    std::vector<StrandFormat> known = ExportSettings{.destination = Destination::GameMesh}.formats();
    std::ranges::copy(strandFormats(), std::back_inserter(known));
    for (const StrandFormat& format : known) {
        if (path.endsWith('.' + format.extension, Qt::CaseInsensitive))
            return '.' + format.extension;
    }
    return {};
}

ExportSettings startingSettings(const Workspace& workspace, const std::optional<ExportSettings>& last) {
    const Entity& entity = *workspace.selectedEntity();
    ExportSettings settings = last ? *last : storedExport();
    if (!last && workspace.playback().length() > 0)
        settings.seconds =
            std::max(roundedTime(workspace.playback().length()), ExportSettings::secondsRange.min);
    if (const Clip* shot = shotOf(*workspace.scene()); shot && !last)
        settings.fps =
            int(std::lround(std::clamp(shot->framesPerSecond.value_or(settings.fps),
                                       ExportSettings::fpsRange.min, ExportSettings::fpsRange.max)));
    // Another entity's hair gets a file of its own.
    if (!last || last->groom.entity != entity.name) {
        const QString project = workspace.session().projectPath();
        const QString stem = stemOf(last || project.isEmpty() ? entity.name : QFileInfo(project).baseName());
        const QString extension = exportExtension(settings.path);
        settings.path = outputPath(
            stem, extension.isEmpty() ? settings.formats().front().extension : extension.mid(1), project);
        settings.groom = {entity.name};
    }
    // A rigged character reaches the engine from its own file, so its hair should have that file's size.
    const std::optional<FileSize> file = sizeInItsFile(workspace, entity);
    const bool fitsFile =
        last && last->groom.entity == entity.name ? last->scale != 1 : file && file->isCharacter;
    settings.scale = file && fitsFile ? file->scale : 1;
    if (std::ranges::count(entity.grooms, settings.groom.groom, &Groom::name) == 0)
        settings.groom.groom.clear();
    return settings;
}

ExportSettings repeatedSettings(const Workspace& workspace, ExportSettings last) {
    if (const Entity* entity = workspace.document().find(last.groom.entity); entity && last.scale != 1)
        last.scale = sizeInItsFile(workspace, *entity).value_or(FileSize()).scale;
    return last;
}

} // namespace coif
