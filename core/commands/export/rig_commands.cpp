#include "core/base/error.h"
#include "core/commands/command.h"
#include "core/io/meshes/assimp/scene_reader.h"
#include "core/io/meshes/rig_check.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace coif {
namespace {

Json check(Call& call) {
    const QString given = call.folder.resolve(call.arguments["path"].toText());
    const bool isDescription = given.endsWith(".json", Qt::CaseInsensitive);
    if (!QFileInfo::exists(given))
        throw Error(Text::tr("There is no file %1.").arg(given));
    QString path = isDescription ? given : findRigDescription(given);
    // If no description names the mesh, read the one that should. The error then says that it is damaged or
    // names another mesh, which is more useful than "not found".
    if (path.isEmpty())
        path = rigDescriptionPath(given);
    if (const QString shared = BaseFolder::ofFile(given).resolve("hair.json"); !QFileInfo::exists(path))
        path = shared;
    const RigDescription description = readRigDescription(path);

    QString mesh = isDescription
                       ? BaseFolder::ofFile(path).resolve(QFileInfo(description.levels[0].mesh).fileName())
                       : given;
    if (const auto other = call.arguments.find("mesh")) {
        if (!isDescription)
            throw Error(Text::tr("With mesh, path must be the hair.json."));
        mesh = call.folder.resolve(other->toText());
    }
    const SceneReader reader(mesh, call.progress, 1);
    const RigCheck result = checkRig(description, path, reader.scene(), mesh);
    return {{"description", toJson(path)},
            {"mesh", toJson(mesh)},
            {"vertices", result.vertices},
            {"chains", description.chains},
            {"errorMm", measuredJson(1e3 * result.errorMetres)}};
}

} // namespace

std::vector<Command> rigCommands() {
    return {
        {.name = "rig_check",
         .help = Text::tr("Checks that a hair.json belongs to a rigged mesh: the vertex count, 16 positions "
                          "within 0.1 mm, and the joints' names. It fails with the cause if not."),
         .arguments = {{.name = "path",
                        .type = ArgumentType::Path,
                        .help = Text::tr("The hair.json, or the mesh that it lies beside."),
                        .presence = Presence::Required},
                       {.name = "mesh",
                        .type = ArgumentType::Path,
                        .help = Text::tr("Left out: the mesh that the hair.json names.")}},
         .replies = {"description", "mesh", "vertices", "chains", "errorMm"},
         .body = check}};
}

} // namespace coif
