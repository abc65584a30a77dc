#include "app/command_line.h"

#include "app/batch.h"
#include "app/console.h"
#include "app/convert.h"
#include "app/reference.h"
#include "render/commands/failed_check.h"
#include "render/commands/gpu_commands.h"
#include "widgets/editor.h"

#include <QFileInfo>

namespace coif {

namespace {

enum ExitCode { Success = 0, Failure = 1, BadUsage = 2 };

/// Carries out an Invocation.
struct Dispatch {
    Application& application;

    int operator()(const EditRequest& request) const {
        if (!request.file.isEmpty() && !QFileInfo::exists(request.file))
            throw Error(Text::tr("Cannot open %1: there is no such file.").arg(request.file));
        application.startWindowed();
        const Gpu gpu(request.gpu);
        if (!gpu.fallbackNotice().isEmpty())
            console::note("coif: " + gpu.fallbackNotice());
        Session session;
        addEditorGpuCommands(session, gpu);
        return runEditor(session, gpu, request.file);
    }

    int operator()(const CallRequest& request) const {
        runCall(application, request);
        return Success;
    }

    int operator()(const ScriptRequest& request) const {
        runScript(application, request);
        return Success;
    }

    int operator()(const ConvertRequest& request) const {
        runConvert(application, request);
        return Success;
    }

    int operator()(const ReferenceRequest& request) const {
        Session session;
        addScriptGpuCommands(session, {});
        if (request.markdown)
            console::print(referenceMarkdown(session));
        else if (request.command.isEmpty())
            console::print(commandListText(session));
        else
            console::print(commandText(*session.command(request.command)));
        return Success;
    }

    int operator()(HelpRequest) const {
        console::print(usageText());
        return Success;
    }

    int operator()(VersionRequest) const {
        console::print("Coif " COIF_VERSION "\n");
        return Success;
    }
};

/// Whoever reads replies from standard output also gets a failure there.
void reportFailure(const Invocation& invocation, const QString& cause) {
    if (std::holds_alternative<EditRequest>(invocation) ||
        std::holds_alternative<ReferenceRequest>(invocation))
        console::note("coif: " + cause);
    else
        console::printFailure(cause);
}

} // namespace

int runCommandLine(int argc, char** argv) {
    Application application(argc, argv);
    Invocation invocation;
    try {
        invocation = parseInvocation(application.arguments());
    } catch (const Error& error) {
        console::note(Text::tr("coif: %1\nSee coif --help.").arg(error.message()));
        return BadUsage;
    }
    try {
        return std::visit(Dispatch{application}, invocation);
    } catch (const FailedCheck& check) {
        console::printFailure(check.message(), *check.reply());
    } catch (const std::bad_alloc&) {
        reportFailure(invocation, Text::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        reportFailure(invocation, QString::fromUtf8(error.what()));
    }
    return Failure;
}

} // namespace coif
