#include "core/base/error.h"
#include "core/budget/fit.h"
#include "core/commands/lookup.h"
#include "core/storage/project/field_json.h"
#include "render/commands/budget_commands.h"
#include "render/commands/measuring.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace coif {
namespace {

enum Changeable { StrandCounts, SegmentCounts, DetailLevels };

QStringList changeableOptions() {
    return {"strands", "segments", "lod"};
}

/// Each measurement starts with the hair at rest, since motion does not carry over to another segment count.
/// The hair is first simulated for this long, so that the wind has set it moving.
constexpr double runUpSeconds = 1;
/// The warm-up for later measurements, since the first has already raised the GPU's clock.
constexpr int shortWarmUpMs = 30;

/// Halves a picture's size, so that comparisons see the hair's tone and outline rather than single strands.
QImage softened(const QImage& picture) {
    return picture.scaled((picture.size() / 2).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                          Qt::SmoothTransformation);
}

double meanSquaredError(const QImage& a, const QImage& b) {
    double squares = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i) {
        const int difference = a.constBits()[i] - b.constBits()[i];
        squares += difference * difference;
    }
    return squares / (3.0 * a.width() * a.height());
}

class GpuGauge final : public Gauge {
public:
    GpuGauge(const BorrowedRenderer& renderer, const Document& original, std::vector<PlannedShot> shots,
             const Budget& budget, Call& call)
        : m_renderer(renderer), m_original(original), m_shots(std::move(shots)), m_budget(budget),
          m_call(call), m_quiet([&call](const QString&, float) { call.progress.throwIfCancelled(); }) {}

    /// One shot over the budget rejects the candidate, so the shot that last exceeded it is measured first.
    double cost(const Document& document) override {
        showAtRest(document);
        m_renderer.offscreen().simulate(runUpSeconds, 60, m_quiet);
        double most = 0;
        for (std::size_t i = 0; i < m_shots.size(); ++i) {
            BenchmarkSettings settings = m_shots[(m_costliest + i) % m_shots.size()].settings;
            settings.breakdown = Breakdown::Frames;
            if (std::exchange(m_isWarm, true))
                settings.warmUpMs = shortWarmUpMs;
            most = std::max(most, m_budget.costOf(m_renderer.offscreen().benchmark(settings, m_quiet)));
            if (most > m_budget.milliseconds && document != m_original) {
                m_costliest = (m_costliest + i) % m_shots.size();
                break;
            }
        }
        return most;
    }

    double likeness(const Document& document) override {
        if (m_references.empty())
            m_references = pictures(m_original);
        const std::vector<QImage> own = pictures(document);
        double error = 0;
        for (std::size_t i = 0; i < own.size(); ++i)
            error += meanSquaredError(own[i], m_references[i]) / double(own.size());
        return 10 * std::log10(255.0 * 255.0 / std::max(error, 1e-5));
    }

private:
    void showAtRest(const Document& document) {
        m_renderer.offscreen().setScene(m_call.session.grower().scene(document, m_quiet));
        m_renderer.offscreen().setPose({.playhead = m_renderer.pose().playhead});
    }

    std::vector<QImage> pictures(const Document& document) {
        showAtRest(document);
        std::vector<QImage> made;
        made.reserve(m_shots.size());
        for (const auto& [shot, settings] : m_shots) {
            const CaptureSettings view{
                .camera = settings.camera, .size = settings.size, .raster = settings.raster};
            made.push_back(softened(m_renderer.offscreen().capture(view, m_quiet)));
        }
        return made;
    }

    const BorrowedRenderer& m_renderer;
    const Document& m_original;
    std::vector<PlannedShot> m_shots;
    Budget m_budget;
    Call& m_call;
    Progress m_quiet;
    std::vector<QImage> m_references;
    std::size_t m_costliest = 0;
    bool m_isWarm = false;
};

Json changesJson(const Document& before, const Document& after, std::span<const GrownGroom> fitted) {
    Json changes = Json::array();
    for (std::size_t e = 0; e < after.entities.size(); ++e) {
        const Entity& entity = after.entities[e];
        for (std::size_t g = 0; g < entity.grooms.size(); ++g) {
            Json change{{"entity", toJson(entity.name)}, {"groom", toJson(entity.grooms[g].name)}};
            for (const Field<GroomFields>& field : groomFields()) {
                const FieldValue old = field.get(before.entities[e].grooms[g].fields);
                if (const FieldValue now = field.get(entity.grooms[g].fields); now != old) {
                    change["before"][std::string(field.name)] = toJson(field, old);
                    change["fields"][std::string(field.name)] = toJson(field, now);
                }
            }
            // For imported hair, the `strands` field is not the file's strand count until it has been set.
            const auto grown = std::ranges::find(fitted, entity.grooms[g].id, &GrownGroom::id);
            if (grown != fitted.end() && grown->fields.showsSource() && !grown->fields.capsSourceStrands() &&
                entity.grooms[g].fields.capsSourceStrands()) {
                change["before"]["strands"] = grown->strandCount();
                change["fields"]["strands"] = entity.grooms[g].fields.strands;
            }
            if (change.contains("fields"))
                changes.push_back(std::move(change));
        }
    }
    return changes;
}

std::vector<GrownGroom> groomsToFit(const Document& document, const GrownScene& scene, const Call& call) {
    std::vector<GrownGroom> grooms;
    for (const auto& [entity, groom] : selectGrooms(document, call.arguments)) {
        const auto grown = std::ranges::find(scene.grooms, groom.id, &GrownGroom::id);
        if (grown != scene.grooms.end() && groom.fields.visible && grown->strandCount() > 0)
            grooms.push_back(*grown);
    }
    if (grooms.empty())
        throw Error(Text::tr("There is no visible hair to fit to the budget."));
    return grooms;
}

/// Applies to `groom` only the fields that the budget fit changed, keeping any edits made during measurement.
void takeFittedFields(Groom& groom, const Groom& measured, const Groom& fitted) {
    for (const Field<GroomFields>& field : groomFields()) {
        const bool isNewlySet =
            fitted.fields.setByHand.contains(field.name) && !measured.fields.setByHand.contains(field.name);
        if (isNewlySet || field.get(fitted.fields) != field.get(measured.fields)) {
            field.set(groom.fields, field.get(fitted.fields));
            groom.fields.setByHand.insert(field.name);
        }
    }
    for (Track& track : groom.tracks) {
        const Track* before = trackOf(measured.tracks, track.field);
        if (before && *before == track)
            track = *trackOf(fitted.tracks, track.field);
    }
}

void takeFit(Document& document, const Document& measured, const Document& fitted) {
    std::map<GroomId, Groom*> present;
    for (Entity& entity : document.entities)
        for (Groom& groom : entity.grooms)
            present[groom.id] = &groom;
    for (std::size_t e = 0; e < fitted.entities.size(); ++e) {
        for (std::size_t g = 0; g < fitted.entities[e].grooms.size(); ++g) {
            if (Groom* groom = present[fitted.entities[e].grooms[g].id])
                takeFittedFields(*groom, measured.entities[e].grooms[g], fitted.entities[e].grooms[g]);
        }
    }
}

Edit fit(const Document& document, Call& call, const RendererSource& source) {
    const auto scene = visibleScene(document, call);
    const std::vector<GrownGroom> grooms = groomsToFit(document, *scene, call);
    std::vector<PlannedShot> shots = plannedShots(call.arguments, *scene);
    const Budget budget = budgetOf(call.arguments).value_or(Budget());
    const auto keep = call.arguments.find("keep");
    const std::vector<int> kept = keep ? chosenOptions(*keep, changeableOptions()) : std::vector<int>();
    const FitSettings settings{.budgetMs = budget.milliseconds,
                               .changesStrands = std::ranges::count(kept, StrandCounts) == 0,
                               .changesSegments = std::ranges::count(kept, SegmentCounts) == 0,
                               .changesDetail = std::ranges::count(kept, DetailLevels) == 0,
                               .picturePixels = float(shots.front().settings.size.height())};

    const BorrowedRenderer renderer(source, scene, call);
    GpuGauge gauge(renderer, document, std::move(shots), budget, call);
    Fit fitted = fitToBudget(document, grooms, settings, gauge, call.progress);
    renderer.giveBack();

    Json reply{{"device", toJson(renderer.gpu().deviceName())},
               {"budgetMs", measuredJson(budget.milliseconds)},
               {"budgetFor", budgetScopeNames[std::size_t(budget.scope)]},
               {"beforeMs", measuredJson(fitted.beforeMs)},
               {"afterMs", measuredJson(fitted.afterMs)},
               {"psnr", fitted.psnr ? measuredJson(*fitted.psnr) : Json()},
               {"measurements", fitted.measurements},
               {"changes", changesJson(document, fitted.document, grooms)}};
    return [document, result = std::move(fitted.document), reply](Draft& draft, Call&) {
        takeFit(draft.document, document, result);
        draft.label = Text::tr("Fit to budget");
        return reply;
    };
}

} // namespace

Command fitCommand(const RendererSource& source) {
    const std::vector<Argument> own{
        {.name = "entity",
         .help = Text::tr("Changes only this entity's grooms. The whole scene is measured.")},
        {.name = "groom", .help = Text::tr("Changes only the grooms of this name.")},
        {.name = "keep",
         .type = ArgumentType::Choices,
         .help = Text::tr("What it must leave as it is."),
         .options = changeableOptions()}};
    const Argument budget{.help = Text::tr("What to meet."), .presence = Presence::Required};
    return {.name = "fx_fit_budget",
            .help =
                Text::tr("Measures its way to the strands, segments and level of detail that meet a budget "
                         "and change the picture least, and sets them as one undo step. Fewer strands "
                         "gain density and keep their guides. If nothing meets the budget, it fails."),
            .arguments = withMeasuringArguments(own, 20, budget),
            .replies = {"device", "budgetMs", "budgetFor", "beforeMs", "afterMs", "psnr", "measurements",
                        "changes"},
            .body = [source](const Document& document, Call& call) { return fit(document, call, source); }};
}

} // namespace coif
