#include "core/commands/project_inputs.h"
#include "core/commands/reports.h"
#include "core/export/cards/cards.h"
#include "core/export/cards/preview.h"
#include "render/commands/budget_commands.h"
#include "render/commands/failed_check.h"
#include "render/commands/measuring.h"
#include "render/timing/report.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

#include <mutex>

namespace coif {
namespace {

/// The reply of the latest benchmark. It has a mutex because in the editor another thread may read it.
struct LatestBenchmark {
    std::mutex mutex;
    Json reply = Json::object();
};

void nameGrooms(const Document& document, std::span<GroomCost> costs) {
    for (const Entity& entity : document.entities) {
        for (const Groom& groom : entity.grooms) {
            if (const auto cost = std::ranges::find(costs, groom.id, &GroomCost::id); cost != costs.end()) {
                cost->entity = entity.name;
                cost->name = groom.name;
            }
        }
    }
}

/// Draws the same few frames with each modifier switched off in turn, and with all on before and after each.
/// How much those differ is the noise, within which a cost counts as 0.
void measureModifiers(const Document& document, Call& call, Offscreen& offscreen, BenchmarkSettings settings,
                      BenchmarkResult& result, const Progress& progress) {
    constexpr int mostFrames = 20;
    settings.frames = std::min(settings.frames, mostFrames);
    settings.breakdown = Breakdown::Frames;
    settings.warmUpMs = 0;
    struct Trial {
        GroomCost& groom;
        QString name;
        Document without;
        double savedMs = 0;
    };
    std::vector<Trial> trials;
    for (std::size_t e = 0; e < document.entities.size(); ++e) {
        for (std::size_t g = 0; g < document.entities[e].grooms.size(); ++g) {
            const Groom& groom = document.entities[e].grooms[g];
            const auto cost = std::ranges::find(result.grooms, groom.id, &GroomCost::id);
            for (std::size_t m = 0; cost != result.grooms.end() && m < groom.fields.modifiers.size(); ++m) {
                if (!groom.fields.modifiers[m].enabled)
                    continue;
                trials.push_back({*cost, groom.fields.modifiers[m].name, document});
                trials.back().without.entities[e].grooms[g].fields.modifiers[m].enabled = false;
            }
        }
    }
    const ScenePose pose = offscreen.pose();
    std::vector<double> drifts;
    const Progress quiet([&](const QString&, float) {
        progress.report(Text::tr("Measuring"), float(drifts.size()) / float(trials.size() + 1));
    });
    const auto frameMsOf = [&](const Document& shown) {
        offscreen.setScene(call.session.grower().scene(shown, quiet));
        offscreen.setPose(pose);
        return offscreen.benchmark(settings, quiet).frameMs.median;
    };
    double after = trials.empty() ? 0 : frameMsOf(document);
    for (Trial& trial : trials) {
        const double without = frameMsOf(trial.without), before = std::exchange(after, frameMsOf(document));
        trial.savedMs = 0.5 * (before + after) - without;
        drifts.push_back(std::abs(after - before));
    }
    for (const Trial& trial : trials)
        trial.groom.modifiers.push_back(
            {trial.name, std::abs(trial.savedMs) > 1.5 * spreadOf(drifts).p95 ? trial.savedMs : 0});
}

BenchmarkRun measureRun(const Document& document, Call& call, const RendererSource& source) {
    const auto scene = visibleScene(document, call);
    std::vector<PlannedShot> shots = plannedShots(call.arguments, *scene);
    const auto renderer = source(scene, call);
    const auto name = call.arguments.find("name");
    BenchmarkRun run{.name = name ? name->toText() : QFileInfo(call.session.projectPath()).completeBaseName(),
                     .date = QDateTime::currentDateTimeUtc(),
                     .device = renderer->gpu.deviceName(),
                     .backend = backendName(renderer->gpu.backend()),
                     .isSoftware = renderer->gpu.isSoftware(),
                     .size = shots.front().settings.size,
                     .frames = shots.front().settings.frames,
                     .budget = budgetOf(call.arguments)};
    const bool perModifier = call.arguments["perModifier"].toBool();
    const auto triangles = call.arguments.find("cardTriangles");
    // Each shot is one step, and one more each for its modifiers and its cards. Making the cards is another.
    const std::size_t steps = shots.size() * (perModifier ? 2 : 1) + (triangles ? shots.size() + 1 : 0);
    auto nextStep = [&, step = 0.0f]() mutable {
        return Progress([&, first = step++](const QString& activity, float fraction) {
            call.progress.report(activity, (first + fraction) / float(steps));
        });
    };
    for (auto& [shot, settings] : shots) {
        settings.breakdown = call.arguments["perGroom"].toBool() ? Breakdown::Grooms : Breakdown::Passes;
        run.shots.push_back({shot, settings.camera, renderer->offscreen.benchmark(settings, nextStep())});
        nameGrooms(document, run.shots.back().result.grooms);
        if (perModifier)
            measureModifiers(document, call, renderer->offscreen, settings, run.shots.back().result,
                             nextStep());
    }
    if (triangles) {
        renderer->offscreen.setScene(
            CardsPreview().shownIn(*scene, {CardsPlace::Instead, triangles->toInt()}, nextStep()));
        for (std::size_t i = 0; i < shots.size(); ++i) {
            shots[i].settings.breakdown = Breakdown::Passes;
            BenchmarkResult& strands = run.shots[i].result;
            strands.cardsMs = std::max(
                renderer->offscreen.benchmark(shots[i].settings, nextStep()).frameMs.median - strands.stageMs,
                0.0);
        }
        renderer->offscreen.setScene(scene);
    }
    return run;
}

QString excessOf(const BenchmarkRun& run, const Budget& budget) {
    const MeasuredShot& worst = run.costliest();
    const QString text =
        budget.scope == BudgetScope::Hair
            ? Text::tr("Over budget: the hair costs %L1 ms, and budgetMs is %L2 (shot: %3).")
            : Text::tr("Over budget: the frame costs %L1 ms, and budgetMs is %L2 (shot: %3).");
    return text.arg(budget.costOf(worst.result))
        .arg(budget.milliseconds)
        .arg(shotNames[std::size_t(worst.shot)]);
}

Json benchmark(Call& call, const RendererSource& source, LatestBenchmark& latest) {
    const auto report = call.arguments.find("report");
    if (report && !isReportFile(report->toText()))
        report->refuse(Text::tr("a file name that ends in .json or .csv"));

    const Document document = call.session.document();
    const BenchmarkRun run = measureRun(document, call, source);
    std::map<GroomId, double> groomMs;
    for (const GroomCost& groom : run.costliest().result.grooms) {
        if (groom.gpuMs)
            groomMs[groom.id] = *groom.gpuMs;
    }
    call.session.setGpuMs(document, groomMs);

    Json reply = toJson(run);
    if (report) {
        const QString path = call.folder.resolve(report->toText());
        writeReport(path, projectInputs(call.session, call.progress), run);
        reply["report"] = toJson(path);
    }
    {
        const std::scoped_lock lock(latest.mutex);
        latest.reply = reply;
    }
    if (run.budget && !run.budget->isMetBy(run.costliest().result))
        throw FailedCheck(excessOf(run, *run.budget),
                          std::make_shared<const Json>(successReply(reply, call.warnings)));
    return reply;
}

Json stats(Call& call, LatestBenchmark& latest) {
    Json reply = sceneTotals(call);
    const std::scoped_lock lock(latest.mutex);
    reply["measured"] = !latest.reply.empty();
    reply.update(latest.reply);
    return reply;
}

} // namespace

std::vector<Command> benchmarkCommands(const RendererSource& source) {
    const std::vector<Argument> own{
        {.name = "report",
         .type = ArgumentType::Path,
         .help = Text::tr("Also writes the figures to a .json file, or to a .csv with a row for each shot.")},
        {.name = "name", .help = Text::tr("What the run is called. Left out: the project's name.")},
        {.name = "cardTriangles",
         .type = ArgumentType::Int,
         .help = Text::tr("Also measures hair cards of so many triangles in place of the strands, and adds "
                          "their cost as cardsMs."),
         .range = {CardSettings::fewestTriangles, CardSettings::mostTriangles}},
        {.name = "perModifier",
         .type = ArgumentType::Bool,
         .help = Text::tr("Also measures what each modifier costs, by switching it off."),
         .fallback = false},
        {.name = "perGroom",
         .type = ArgumentType::Bool,
         .help = Text::tr("Measures what each of several grooms costs, by hiding it. In a crowd that takes "
                          "most of the time."),
         .fallback = true}};
    const Argument budget{
        .help = Text::tr("Over this, the command fails. It still prints its figures and writes its report.")};
    const auto latest = std::make_shared<LatestBenchmark>();
    return {
        {.name = "fx_benchmark",
         .help =
             Text::tr("Times frames of the moving scene with GPU timestamps. frameMs holds median, p95 and "
                      "max; stageMs is the frame without hair, and hairMs the difference. The figures are "
                      "those of the costliest shot, and shots has each one's. A budget adds budgetMs, "
                      "budgetFor and withinBudget."),
         .arguments = withMeasuringArguments(own, BenchmarkSettings().frames, budget),
         .replies = {"name",         "date",        "device",       "backend",  "software",
                     "timestamps",   "raster",      "width",        "height",   "frames",
                     "shot",         "frameMs",     "stageMs",      "hairMs",   "passes",
                     "strandsDrawn", "pointsDrawn", "hairCoverage", "overdraw", "gpuMemoryBytes",
                     "grooms",       "eye",         "target",       "fov",      "shots"},
         .body = [source, latest](Call& call) { return benchmark(call, source, *latest); }},
        {.name = "fx_stats",
         .help = Text::tr("Gives the scene's counts and memory and, once measured, all that the latest "
                          "fx_benchmark replied."),
         .replies = {"groomCount", "strands", "guides", "points", "memoryBytes", "measured"},
         .body = [latest](Call& call) { return stats(call, *latest); }},
    };
}

} // namespace coif
