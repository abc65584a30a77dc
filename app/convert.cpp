#include "app/convert.h"

#include "app/console.h"
#include "core/commands/export/export_commands.h"
#include "core/io/strand_files.h"
#include "render/commands/gpu_commands.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace coif {

namespace {

InputFiles inputsOfConversion(const QString& path, const ImportedStrands& file) {
    std::vector<InputFile> inputs{{.path = path, .use = InputFile::Use::Conversion}};
    for (const QString& sideFile : file.sideFiles)
        inputs.push_back({.path = sideFile, .use = InputFile::Use::Conversion, .isSideFile = true});
    return InputFiles(std::move(inputs));
}

/// Converts a strand file directly, keeping every value as the input has it.
Json convertStrands(const ConvertRequest& request, const QString& output, const Progress& progress) {
    const JsonValue arguments(*request.arguments);
    ExportRequest wanted = strandRequest(arguments, output);
    const ExportPlan asked = planExport(wanted);
    ImportedStrands file =
        readStrands(request.input, progress, asked.attributes.colors ? FileColors::Keep : FileColors::Skip);
    const InputFiles inputs = inputsOfConversion(request.input, file);
    inputs.refuseToReplace(output);
    QStringList warnings = file.warnings;
    if (warnings.removeAll(unusedColorsWarning()) > 0)
        warnings << Text::tr("Left out the file's colours.");
    if (const int guides = int(file.guides.strands.count()); guides > 0 && !wanted.curves) {
        if (asked.marksGuides)
            wanted.curves = CurveChoice::Both;
        else
            warnings << Text::tr("Left out the file's %n guide(s).", nullptr, guides);
    }
    convertUnits(file.strands, request.scale, request.zUp);
    convertUnits(file.guides.strands, request.scale, request.zUp);
    const ExportPlan plan = planExport(wanted);
    const ExportReport report = arguments.find("dryRun")
                                    ? estimateExport(plan, std::move(file), 1)
                                    : exportStrands(plan, std::move(file), {}, inputs, progress);
    return successReply(exportReply(output, report), warnings + report.warnings);
}

QString onlyEntityWithHair(const Document& document) {
    QStringList names;
    for (const Entity& entity : document.entities) {
        if (!entity.grooms.empty())
            names << entity.name;
    }
    if (names.size() != 1)
        throw Error(names.isEmpty() ? Text::tr("The project has no groom.")
                                    : Text::tr("Choose an entity with --entity: %1.").arg(names.join(", ")));
    return names.front();
}

/// Returns warnings.
QStringList load(Session& session, const ConvertRequest& request, const Progress& progress) {
    if (request.isProject)
        return session.open(request.input);
    const Json name = toJson(QFileInfo(request.input).fileName());
    session.run("entity_create", {{"name", name}}, progress);
    const Json fields{
        {"source", toJson(request.input)}, {"importScale", request.scale}, {"importZUp", request.zUp}};
    session.run("groom_create", {{"entity", name}, {"overrides", fields}}, progress);
    return {};
}

} // namespace

void runConvert(Application& application, const ConvertRequest& request) {
    const Progress progress(console::progressNotes());
    const QString output = BaseFolder().resolve(request.output);
    Json arguments = *request.arguments;
    const bool isMoving =
        arguments.contains("seconds") || arguments.contains("fps") || arguments.contains("start");
    if (!request.isProject && !isMoving && arguments.value("as", "strands") == "strands") {
        console::printReply(convertStrands(request, output, progress));
        return;
    }
    Session session;
    addScriptGpuCommands(session, [&] {
        application.startHeadless();
        return std::make_unique<Gpu>(request.gpu);
    });
    const QStringList warnings = load(session, request, progress);
    arguments["path"] = toJson(output);
    if (!arguments.contains("entity"))
        arguments["entity"] = toJson(onlyEntityWithHair(session.document()));
    Json reply = session.run("groom_export", arguments, progress);
    for (const QString& warning : warnings)
        reply["warnings"].push_back(toJson(warning));
    console::printReply(reply);
}

} // namespace coif
