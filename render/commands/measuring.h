#pragma once

#include "render/commands/drawing_commands.h"
#include "render/timing/run.h"

/// What the commands that measure have in common.
namespace coif {

/// Adds the frames, the shots, the budget and the view.
std::vector<Argument> withMeasuringArguments(std::vector<Argument> arguments, int frames, Argument budgetMs);

struct PlannedShot {
    Shot shot = Shot::View;
    BenchmarkSettings settings;
};

/// Returns at least one shot.
std::vector<PlannedShot> plannedShots(const JsonValue& arguments, const GrownScene& rest);
std::optional<Budget> budgetOf(const JsonValue& arguments);

/// Lends a renderer to a command that shows it other scenes. giveBack() restores its scene and pose.
class BorrowedRenderer {
public:
    BorrowedRenderer(const RendererSource& source, std::shared_ptr<const GrownScene> scene, Call& call);

    Offscreen& offscreen() const { return m_renderer->offscreen; }
    const Gpu& gpu() const { return m_renderer->gpu; }
    const ScenePose& pose() const { return m_pose; }
    void giveBack() const;

private:
    std::shared_ptr<const GrownScene> m_scene;
    std::shared_ptr<OpenRenderer> m_renderer;
    ScenePose m_pose;
};

} // namespace coif
