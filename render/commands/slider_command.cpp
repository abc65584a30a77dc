#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/lookup.h"
#include "core/groom/animation/moment.h"
#include "render/commands/budget_commands.h"
#include "render/commands/measuring.h"
#include "render/commands/view_arguments.h"

#include <QElapsedTimer>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {
namespace {

using GroomField = Field<GroomFields>;

/// One step of a drag, as a share of the slider's range: about one pixel.
constexpr double stepShare = 0.005;

bool isSlider(const FieldInfo& field) {
    return field.type == FieldType::Int || field.type == FieldType::Float;
}

bool isShape(const FieldInfo& field) {
    using enum FieldGroup;
    return field.group == Size || field.group == Flow || field.group == Curl || field.group == Clump;
}

std::vector<const GroomField*> slidersOf(const JsonValue& arguments) {
    QStringList known;
    std::vector<const GroomField*> sliders;
    std::vector<const GroomField*> chosen;
    for (const GroomField& field : groomFields()) {
        if (!isSlider(field))
            continue;
        known << QString::fromUtf8(field.name);
        sliders.push_back(&field);
        if (isShape(field))
            chosen.push_back(&field);
    }
    const auto wanted = arguments.find("fields");
    if (!wanted)
        return chosen;
    chosen.clear();
    for (const QString& name : wanted->toNames()) {
        if (!known.contains(name))
            throw Error(Text::tr("There is no slider \"%1\". %2").arg(name, spellingHint(name, known)));
        chosen.push_back(sliders[std::size_t(known.indexOf(name))]);
    }
    return chosen;
}

/// The field's value after `steps` steps toward the slider's further end. Every step gives a new value, so
/// that no result comes from a cache.
Json draggedValue(const GroomField& field, const GroomFields& fields, int steps) {
    const FieldValue value = field.get(fields);
    const bool isWhole = field.type == FieldType::Int;
    const double start = isWhole ? double(std::get<int>(value)) : double(std::get<float>(value));
    const double step = std::max(stepShare * (field.slider.max - field.slider.min), isWhole ? 1.0 : 0.0);
    const double way = start < 0.5 * (field.slider.min + field.slider.max) ? 1 : -1;
    const double dragged = std::clamp(start + way * step * steps, field.range.min, field.range.max);
    return isWhole ? Json(std::lround(dragged)) : toJson(float(dragged));
}

/// Drags sliders as the editor does, in a session of its own: the command, the regrowth, the upload and a
/// frame.
class Dragger {
public:
    Dragger(const Document& document, const GroomOnEntity& groom, Offscreen& offscreen,
            const BenchmarkSettings& view, const Call& call)
        : m_document(document), m_groom(groom), m_offscreen(offscreen), m_view(view), m_call(call) {}

    Json drag(const GroomField& field, int steps) {
        m_session.recover(m_document, {});
        m_offscreen.setScene(m_session.grower().scene(m_document, Progress()));
        QElapsedTimer timer;
        for (timer.start(); timer.elapsed() < (m_isWarm ? 1 : m_view.warmUpMs);)
            m_offscreen.playFrame(m_view);
        m_isWarm = true;

        std::vector<double> wallMs;
        std::vector<double> growMs;
        for (int step = 1; step <= steps; ++step) {
            m_call.progress.throwIfCancelled();
            const Json arguments{
                {"entity", toJson(m_groom.entity.name)},
                {"groom", toJson(m_groom.groom.name)},
                {"fields", {{std::string(field.name), draggedValue(field, m_groom.groom.fields, step)}}}};
            timer.start();
            m_session.run("groom_update", arguments, Progress(), {.gesture = 1, .grow = false});
            auto scene = m_session.grower().scene(m_session.document(), Progress());
            growMs.push_back(1e-6 * double(timer.nsecsElapsed()));
            if (!scene->problems.isEmpty())
                throw Error(scene->problems.join(' '));
            m_offscreen.setScene(std::move(scene));
            m_offscreen.playFrame(m_view);
            wallMs.push_back(1e-6 * double(timer.nsecsElapsed()));
        }
        const Spread wall = spreadOf(wallMs);
        return {{"median", measuredJson(wall.median)},
                {"max", measuredJson(wall.max)},
                {"growing", measuredJson(spreadOf(growMs).median)}};
    }

private:
    const Document& m_document;
    const GroomOnEntity& m_groom;
    Offscreen& m_offscreen;
    const BenchmarkSettings& m_view;
    const Call& m_call;
    Session m_session;
    bool m_isWarm = false;
};

Json measureSliders(Call& call, const RendererSource& source) {
    const Document document = call.session.document();
    const Entity& entity = entityNamed(document, call.arguments["entity"].toText());
    const GroomOnEntity groom{entity, groomNamed(entity, call.arguments.textOrEmpty("groom"))};
    const std::vector<const GroomField*> sliders = slidersOf(call.arguments);
    const auto scene = visibleScene(document, call);
    const auto view =
        viewSettings<BenchmarkSettings>(call.arguments, sceneAt(*scene, scene->document.timeline.seconds));

    const BorrowedRenderer renderer(source, scene, call);
    Dragger dragger(document, groom, renderer.offscreen(), view, call);
    Json times = Json::object();
    for (const GroomField* field : sliders) {
        call.progress.report(Text::tr("Measuring"), float(times.size()) / float(sliders.size()));
        times[std::string(field->name)] = dragger.drag(*field, call.arguments["steps"].toInt());
    }
    renderer.giveBack();
    return {{"device", toJson(renderer.gpu().deviceName())}, {"wallMs", times}};
}

} // namespace

Command sliderCommand(const RendererSource& source) {
    return {.name = "fx_sliders",
            .help = Text::tr(
                "Drags each of a groom's sliders, and times every step from the edit to the finished "
                "frame. wallMs has each field's median, its max and the part of the median that "
                "went on growing. They are wall times, not the GPU's. The project is not changed."),
            .arguments = withViewArguments(
                {entityArgument(),
                 groomArgument(),
                 {.name = "fields",
                  .type = ArgumentType::Names,
                  .help = Text::tr("Which sliders. Left out: those of size, flow, curl and clump.")},
                 {.name = "steps",
                  .type = ArgumentType::Int,
                  .help = Text::tr("The number of steps in each drag."),
                  .range = {1, 100},
                  .fallback = 15}},
                BenchmarkSettings().size),
            .replies = {"device", "wallMs"},
            .body = [source](Call& call) { return measureSliders(call, source); }};
}

} // namespace coif
