#include "app/batch.h"

#include "app/console.h"
#include "core/commands/command.h"
#include "core/commands/script.h"
#include "core/io/disk/files.h"
#include "render/commands/failed_check.h"
#include "render/commands/gpu_commands.h"

#include <QFile>
#include <nlohmann/json.hpp>

namespace coif {

namespace {

/// A session on the project that the command line names, or in memory.
class Batch {
public:
    Batch(Application& application, const QString& project, const GpuChoice& gpu) {
        addScriptGpuCommands(m_session, [&application, gpu] {
            application.startHeadless();
            return std::make_unique<Gpu>(gpu);
        });
        if (!project.isEmpty())
            m_warnings = m_session.openOrStart(project);
    }

    /// Adds a warning to the next reply.
    void warn(const QString& warning) { m_warnings.append(warning); }

    Json run(const QString& command, const Json& arguments) {
        Json reply = m_session.run(command, arguments, Progress(console::progressNotes()));
        for (const QString& warning : std::exchange(m_warnings, {}))
            reply["warnings"].push_back(toJson(warning));
        return reply;
    }

    void saveIfChanged() {
        if (const QString file = m_session.projectPath(); !file.isEmpty() && m_session.isModified())
            m_session.save(file);
    }

private:
    Session m_session;
    QStringList m_warnings;
};

QByteArray readStandardInput() {
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        throw Error(Text::tr("Cannot read standard input: %1.").arg(input.errorString()));
    return input.readAll();
}

} // namespace

void runCall(Application& application, const CallRequest& request) {
    const Json arguments =
        request.json.trimmed().isEmpty() ? Json::object() : parseJson(request.json.toUtf8());
    Batch batch(application, request.project, request.gpu);
    if (request.command == "sim_step")
        batch.warn(Text::tr(
            "Motion is not saved in the project. To capture or export it, use one script for both."));
    const Json reply = batch.run(request.command, arguments);
    batch.saveIfChanged();
    console::printReply(reply);
}

void runScript(Application& application, const ScriptRequest& request) {
    const bool isPiped = request.script == "-";
    const QString name = isPiped ? Text::tr("Standard input") : request.script;
    const QByteArray text = isPiped ? readStandardInput() : readFile(request.script);
    std::vector<ScriptStep> steps;
    try {
        steps = parseScript(text);
    } catch (const Error& error) {
        throw Error(name + ": " + error.message());
    }

    Batch batch(application, request.project, request.gpu);
    for (const ScriptStep& step : steps) {
        const auto located = [&](const Error& error) {
            return Text::tr("%1, line %2: %3: %4")
                .arg(name, QString::number(step.line), step.command, error.message());
        };
        try {
            console::printReply(batch.run(step.command, *step.arguments));
        } catch (const FailedCheck& check) {
            throw FailedCheck(located(check), check.reply());
        } catch (const Error& error) {
            throw Error(located(error));
        }
    }
    batch.saveIfChanged();
}

} // namespace coif
