#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/lookup.h"
#include "core/groom/animation/moment.h"
#include "core/model/fields/modifier.h"
#include "render/commands/budget_commands.h"
#include "render/commands/measuring.h"
#include "render/commands/view_arguments.h"

#include <QElapsedTimer>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <vector>

namespace coif {
namespace {

/// A number field of a groom or of one of its modifiers, with its present value.
struct Slider {
    const FieldInfo* field = nullptr;
    double value = 0;
};

/// One step of a drag, as a share of the slider's range: about one pixel.
constexpr double stepShare = 0.005;

bool isShape(const FieldInfo& field) {
    using enum FieldGroup;
    return field.group == Size || field.group == Flow || field.group == Curl || field.group == Clump;
}

/// Those of the modifier, or if it is null, the groom's own. A field that is unset has no value to drag.
std::vector<Slider> slidersOf(const GroomFields& fields, const Modifier* modifier) {
    std::vector<Slider> sliders;
    const auto add = [&](const FieldInfo& field, const FieldValue& value) {
        if (field.type == FieldType::Int && std::holds_alternative<int>(value))
            sliders.push_back({&field, double(std::get<int>(value))});
        else if (field.type == FieldType::Float && std::holds_alternative<float>(value))
            sliders.push_back({&field, double(std::get<float>(value))});
    };
    if (modifier) {
        for (const ModifierField& field : modifier->type->fields)
            add(field, modifier->value(field.name));
    } else {
        for (const Field<GroomFields>& field : groomFields())
            add(field, field.get(fields));
    }
    return sliders;
}

std::vector<Slider> chosenSliders(const GroomFields& fields, const Modifier* modifier,
                                  const JsonValue& arguments) {
    std::vector<Slider> sliders = slidersOf(fields, modifier);
    const auto wanted = arguments.find("fields");
    if (!wanted) {
        std::erase_if(sliders, [&](const Slider& slider) { return !modifier && !isShape(*slider.field); });
        return sliders;
    }
    QStringList known;
    for (const Slider& slider : sliders)
        known << toQString(slider.field->name);
    std::vector<Slider> chosen;
    for (const QString& name : wanted->toNames()) {
        if (!known.contains(name))
            throw Error(Text::tr("There is no slider \"%1\". %2").arg(name, spellingHint(name, known)));
        chosen.push_back(sliders[std::size_t(known.indexOf(name))]);
    }
    return chosen;
}

/// The one that the argument `modifier` names, or null if that is left out.
const Modifier* chosenModifier(const Groom& groom, const JsonValue& arguments) {
    const QString name = arguments.textOrEmpty("modifier");
    if (name.isEmpty())
        return nullptr;
    const std::vector<Modifier>& stack = groom.fields.modifiers;
    const auto found = std::ranges::find(stack, name, &Modifier::name);
    if (found == stack.end())
        throw Error(Text::tr("\"%1\" has no modifier \"%2\". %3")
                        .arg(groom.name, name, spellingHint(name, namesOf(stack))));
    return &*found;
}

/// The field's value after `steps` steps toward the slider's further end. Every step gives a new value, so
/// that no result comes from a cache.
Json draggedValue(const Slider& slider, int steps) {
    const FieldInfo& field = *slider.field;
    const bool isWhole = field.type == FieldType::Int;
    const double start = slider.value;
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

    /// `modifier` is the one that has the slider, or null for one of the groom's own.
    Json drag(const Slider& slider, const Modifier* modifier, int steps) {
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
            Json arguments{{"entity", toJson(m_groom.entity.name)},
                           {"groom", toJson(m_groom.groom.name)},
                           {"fields", {{std::string(slider.field->name), draggedValue(slider, step)}}}};
            if (modifier)
                arguments["modifier"] = toJson(modifier->name);
            timer.start();
            m_session.run(modifier ? "modifier_update" : "groom_update", arguments, Progress(),
                          {.gesture = 1, .grow = false});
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
    const Modifier* modifier = chosenModifier(groom.groom, call.arguments);
    const std::vector<Slider> sliders = chosenSliders(groom.groom.fields, modifier, call.arguments);
    const auto scene = visibleScene(document, call);
    const auto view =
        viewSettings<BenchmarkSettings>(call.arguments, sceneAt(*scene, scene->document.timeline.seconds));

    const BorrowedRenderer renderer(source, scene, call);
    Dragger dragger(document, groom, renderer.offscreen(), view, call);
    Json times = Json::object();
    for (const Slider& slider : sliders) {
        call.progress.report(Text::tr("Measuring"), float(times.size()) / float(sliders.size()));
        times[std::string(slider.field->name)] =
            dragger.drag(slider, modifier, call.arguments["steps"].toInt());
    }
    renderer.giveBack();
    return {{"device", toJson(renderer.gpu().deviceName())}, {"wallMs", times}};
}

} // namespace

Command sliderCommand(const RendererSource& source) {
    return {
        .name = "fx_sliders",
        .help =
            Text::tr("Drags each of a groom's sliders, and times every step from the edit to the finished "
                     "frame. wallMs has each field's median, its max and the part of the median that "
                     "went on growing. They are wall times, not the GPU's. The project is not changed."),
        .arguments = withViewArguments(
            {entityArgument(),
             groomArgument(),
             {.name = "modifier",
              .help = Text::tr("A modifier's name, to drag its sliders instead of the groom's own.")},
             {.name = "fields",
              .type = ArgumentType::Names,
              .help = Text::tr(
                  "Which sliders. Left out: those of size, flow, curl and clump, or all of the modifier's.")},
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
