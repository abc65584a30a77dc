#include "render/commands/measuring.h"

#include "core/base/error.h"
#include "core/groom/animation/moment.h"
#include "render/commands/view_arguments.h"

namespace coif {
namespace {

QStringList shotOptions() {
    return {shotNames.begin(), shotNames.end()};
}

QStringList scopeOptions() {
    return {budgetScopeNames.begin(), budgetScopeNames.end()};
}

} // namespace

std::vector<Argument> withMeasuringArguments(std::vector<Argument> arguments, int frames, Argument budgetMs) {
    budgetMs.name = "budgetMs";
    budgetMs.type = ArgumentType::Float;
    budgetMs.range = {0, 1e12};
    const std::vector<Argument> shared{
        {.name = "frames",
         .type = ArgumentType::Int,
         .help = Text::tr("How many to measure, after a warm-up."),
         .range = {1, 100'000},
         .fallback = frames},
        {.name = "shots",
         .type = ArgumentType::Choices,
         .help =
             Text::tr("Where to measure from. view is the camera as given. close, medium and far look from "
                      "its side, and the hair spans 200%, 60% and 10% of the picture's height. Left out: "
                      "view."),
         .options = shotOptions()},
        budgetMs,
        {.name = "budgetFor",
         .type = ArgumentType::Choice,
         .help = Text::tr("What the budget holds in every shot: hairMs, or the median of frameMs."),
         .options = scopeOptions(),
         .fallback = int(BudgetScope::Hair)}};
    arguments.insert(arguments.begin(), shared.begin(), shared.end());
    return withViewArguments(std::move(arguments), BenchmarkSettings().size);
}

std::vector<PlannedShot> plannedShots(const JsonValue& arguments, const GrownScene& rest) {
    const GrownScene scene = sceneAt(rest, rest.document.timeline.seconds);
    auto settings = viewSettings<BenchmarkSettings>(arguments, scene);
    settings.frames = arguments["frames"].toInt();
    const Camera view = settings.camera;
    std::vector<PlannedShot> shots;
    if (const auto wanted = arguments.find("shots")) {
        for (const int option : chosenOptions(*wanted, shotOptions())) {
            settings.camera = cameraFor(Shot(option), view, scene);
            shots.push_back({Shot(option), settings});
        }
    }
    if (shots.empty())
        shots.push_back({Shot::View, settings});
    return shots;
}

std::optional<Budget> budgetOf(const JsonValue& arguments) {
    const auto milliseconds = arguments.find("budgetMs");
    if (!milliseconds)
        return std::nullopt;
    return Budget{milliseconds->toFloat(), BudgetScope(arguments["budgetFor"].toChoice(scopeOptions()))};
}

BorrowedRenderer::BorrowedRenderer(const RendererSource& source, std::shared_ptr<const GrownScene> scene,
                                   Call& call)
    : m_scene(std::move(scene)), m_renderer(source(m_scene, call)), m_pose(m_renderer->offscreen.pose()) {}

void BorrowedRenderer::giveBack() const {
    offscreen().setScene(m_scene);
    offscreen().setPose(m_pose);
}

} // namespace coif
