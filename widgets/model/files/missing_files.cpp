#include "widgets/model/files/missing_files.h"

#include "core/storage/project/document_inputs.h"

#include <QDir>

namespace coif {
namespace {

bool isMissing(const QString& path) {
    return !path.isEmpty() && !QFileInfo::exists(path);
}

const MeshFile* meshFileOf(const Entity& entity) {
    return entity.mesh ? std::get_if<MeshFile>(&entity.mesh->source) : nullptr;
}

} // namespace

std::optional<InputFile> firstMissingFile(const Document& document) {
    const std::vector<InputFile> missing = missingInputs(document);
    return missing.empty() ? std::nullopt : std::optional(missing.front());
}

void relocateFile(Workspace& workspace, const QString& lost, const QString& found) {
    const auto newPlace = [&](const QString& path) -> std::optional<QString> {
        if (path == lost)
            return found;
        const QFileInfo neighbour(QFileInfo(found).dir(), QFileInfo(path).fileName());
        return isMissing(path) && neighbour.isFile() ? std::optional(neighbour.filePath()) : std::nullopt;
    };
    std::vector<Request> edits;
    for (const Entity& entity : workspace.document().entities) {
        if (const MeshFile* file = meshFileOf(entity)) {
            if (const std::optional<QString> path = newPlace(file->path)) {
                MeshFile moved = *file;
                moved.path = *path;
                edits.push_back(requests::setMeshFile(entity.name, moved));
            }
        }
        for (const Groom& groom : entity.grooms) {
            if (const std::optional<QString> path = newPlace(groom.fields.source))
                edits.push_back(requests::setGroomSource({entity.name, groom.name}, *path));
        }
    }
    const bool movesScene = !edits.empty();
    Environment environment = workspace.document().environment;
    for (QString* path : {&environment.hdri, &environment.reference})
        *path = newPlace(*path).value_or(*path);
    if (environment != workspace.document().environment)
        edits.push_back(requests::changeEnvironment(workspace.document().environment, environment));
    workspace.queue().editWith([&workspace, edits, movesScene](EditTurn& turn) {
        turn.applyAll(edits);
        if (movesScene)
            workspace.frameWhenGrown();
        else
            workspace.reloadFiles();
    });
}

} // namespace coif
