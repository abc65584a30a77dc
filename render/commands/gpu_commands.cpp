#include "render/commands/gpu_commands.h"

#include "core/base/error.h"
#include "core/commands/export/export_commands.h"
#include "render/commands/budget_commands.h"
#include "render/commands/drawing_commands.h"
#include "render/commands/record_command.h"
#include "render/commands/settle_command.h"

#include <nlohmann/json.hpp>

namespace coif {

namespace {

/// A script's one renderer, which carries the simulation from command to command.
class ScriptRenderer {
public:
    explicit ScriptRenderer(std::function<std::unique_ptr<Gpu>()> openGpu) : m_openGpu(std::move(openGpu)) {}

    const Gpu& gpu(Call& call) {
        if (!m_gpu) {
            m_gpu = m_openGpu();
            if (!m_gpu->fallbackNotice().isEmpty())
                call.warnings.append(m_gpu->fallbackNotice());
        }
        return *m_gpu;
    }

    std::shared_ptr<OpenRenderer> holding(std::shared_ptr<const GrownScene> scene, Call& call) {
        if (!m_renderer)
            m_renderer = std::make_shared<OpenRenderer>(gpu(call));
        m_renderer->offscreen.setScene(std::move(scene));
        return m_renderer;
    }

    Json step(Call& call) {
        Offscreen& offscreen = holding(visibleScene(call.session.document(), call), call)->offscreen;
        offscreen.simulate(call.arguments["seconds"].toFloat(), call.arguments["fps"].toFloat(),
                           call.progress);
        const ScenePose pose = offscreen.pose();
        if (pose.playhead != call.session.document().timeline.seconds)
            call.session.run("timeline_update", {{"time", pose.playhead}}, call.progress);
        return {{"seconds", measuredJson(pose.seconds)}, {"time", measuredJson(pose.playhead)}};
    }

    Json reset() {
        if (!m_renderer)
            return {{"seconds", 0}};
        m_renderer->offscreen.resetSimulation();
        return {{"seconds", measuredJson(m_renderer->offscreen.pose().seconds)}};
    }

    void putAtRest(GroomId groom) {
        ScenePose pose = m_renderer->offscreen.pose();
        pose.grooms.erase(groom);
        m_renderer->offscreen.setPose(pose);
    }

    ScenePose pose(Session& session) {
        if (!m_renderer)
            return {.playhead = session.document().timeline.seconds};
        // Edits since the last step may have regrown guides, whose old motion would no longer fit.
        m_renderer->offscreen.setScene(session.grower().scene(session.document(), Progress()));
        return m_renderer->offscreen.pose();
    }

private:
    std::function<std::unique_ptr<Gpu>()> m_openGpu;
    std::unique_ptr<Gpu> m_gpu;
    std::shared_ptr<OpenRenderer> m_renderer;
};

std::vector<Command> simulationCommands(const std::shared_ptr<ScriptRenderer>& renderer) {
    return {{.name = "sim_step",
             .help = Text::tr("Advances the simulation and the timeline, and replies with both clocks. The "
                              "hair's motion lasts for the rest "
                              "of the script; it is not saved in the project."),
             .arguments = {{.name = "seconds",
                            .type = ArgumentType::Float,
                            .help = Text::tr("How far to advance."),
                            .range = {0, 3600},
                            .fallback = 1.0f},
                           {.name = "fps",
                            .type = ArgumentType::Float,
                            .help = Text::tr("Frames to a simulated second."),
                            .range = {1, 1000},
                            .fallback = 60.0f}},
             .replies = {"seconds", "time"},
             .body = [renderer](Call& call) { return renderer->step(call); }},
            {.name = "sim_reset",
             .help = Text::tr("Puts the strands back at rest."),
             .replies = {"seconds"},
             .body = [renderer](Call&) { return renderer->reset(); }}};
}

void addAll(Session& session, std::vector<Command> commands) {
    for (Command& command : commands)
        session.addCommand(std::move(command));
}

/// The simulator gets its own renderer, so that it does not disturb a script's running simulation.
Simulator simulatorOn(const RendererSource& source) {
    return [source](Call& call, std::optional<double> start, double fps) {
        const auto scene = visibleScene(call.session.document(), call);
        std::shared_ptr<OpenRenderer> renderer = source(scene, call);
        const ScenePose first = start ? ScenePose{.playhead = *start} : call.session.pose();
        renderer = std::make_shared<OpenRenderer>(renderer->gpu);
        renderer->offscreen.setScene(scene);
        renderer->offscreen.setPose(first);
        return [renderer, fps, &progress = call.progress, isFirst = true]() mutable {
            progress.throwIfCancelled();
            if (!std::exchange(isFirst, false))
                renderer->offscreen.simulate(1 / fps, fps, Progress());
            return renderer->offscreen.pose();
        };
    };
}

/// Falls back to the rest pose if the viewport has failed. Pictures and measurements must still work then,
/// since they are how a user finds a scene that the GPU can hold.
ScenePose poseToDraw(Call& call) {
    try {
        return call.session.pose();
    } catch (const LostPose& lost) {
        call.warnings.append(Text::tr("The viewport cannot draw, so the hair starts from rest."));
        return {.playhead = lost.playhead()};
    }
}

void addRenderingCommands(Session& session, const RendererSource& source) {
    session.addCommand(groomExportCommand(simulatorOn(source)));
    addAll(session, drawingCommands(source));
    session.addCommand(recordCommand(source));
    addAll(session, benchmarkCommands(source));
    addAll(session, {fitCommand(source), sliderCommand(source)});
}

} // namespace

void addEditorGpuCommands(Session& session, const Gpu& gpu) {
    addRenderingCommands(session, [&gpu](std::shared_ptr<const GrownScene> scene, Call& call) {
        const ScenePose pose = poseToDraw(call);
        auto renderer = std::make_shared<OpenRenderer>(gpu);
        renderer->offscreen.setScene(std::move(scene));
        renderer->offscreen.setPose(pose);
        return renderer;
    });
    session.addCommand(settleCommand([&gpu](Call&) -> const Gpu& { return gpu; }, {}));
}

void addScriptGpuCommands(Session& session, std::function<std::unique_ptr<Gpu>()> openGpu) {
    const auto renderer = std::make_shared<ScriptRenderer>(std::move(openGpu));
    addRenderingCommands(session, std::bind_front(&ScriptRenderer::holding, renderer));
    addAll(session, simulationCommands(renderer));
    session.addCommand(settleCommand(std::bind_front(&ScriptRenderer::gpu, renderer),
                                     std::bind_front(&ScriptRenderer::putAtRest, renderer)));
    session.setPoseSource([renderer, &session] { return renderer->pose(session); });
}

} // namespace coif
