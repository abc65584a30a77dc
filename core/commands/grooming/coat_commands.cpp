#include "core/base/error.h"
#include "core/commands/grooming/coat_fitting.h"
#include "core/commands/grooming/edited_groom.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/groom/coat/body_field.h"
#include "core/groom/coat/coat_maps.h"
#include "core/groom/grown/geometry.h"
#include "core/growth/transfer.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace {

/// `marks` are in the space that the hair grows in.
void moveMark(BodyMarks& marks, std::size_t index, vec3 position, const Surface& surface) {
    BodyMark& mark = marks.all[index];
    const float depth =
        glm::distance(position, surface.tree().closest(position).value_or(TrianglePoint()).position);
    // A mark that is put on the skin, as a nose is, still stands for some thickness.
    mark = {position, std::max(depth, 0.5f * mark.radius)};
}

/// The mark on the other side of the body. That of the spine is itself.
std::size_t twinOf(const BodyMarks& marks, std::size_t index, const mat4& mirror) {
    std::size_t twin = index;
    const vec3 image = transformPoint(mirror, marks.all[index].position);
    for (std::size_t i = BodyMarks::SpineMarks; index >= BodyMarks::SpineMarks && i < marks.all.size(); ++i) {
        if (i % BodyMarks::LimbMarks == index % BodyMarks::LimbMarks &&
            glm::distance(marks.all[i].position, image) < glm::distance(marks.all[twin].position, image))
            twin = i;
    }
    return twin;
}

Json updateCoat(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    const Surface& surface = brushed.surface();
    const std::optional<Coat> coat = brushed.groom.paintAndSculpt.flow.coat;
    if (!coat)
        throw Error(Text::tr("\"%1\" has no marks. A fur preset makes them on an animal that stands on four "
                             "legs, or has a skeleton.")
                        .arg(brushed.groom.name));
    BodyMarks marks = coat->marks.transformed(mat4(surface.stretch()));
    const vec3 left = BodyField(marks).left();
    mat4 mirror(mat3(1) - 2.0f * glm::outerProduct(left, left));
    mirror[3] = vec4(2 * glm::dot(marks.all[BodyMarks::Hips].position, left) * left, 1);

    const auto given = call.arguments.find("marks");
    const std::vector<JsonValue> moves = given ? given->items() : std::vector<JsonValue>();
    for (const JsonValue& move : moves) {
        const auto index = std::size_t(move["name"].toChoice(marks.names()));
        const vec3 position = brushed.pointOf(move["position"].toVector());
        if (const std::size_t twin = twinOf(marks, index, mirror);
            twin != index && call.arguments["mirror"].toBool())
            moveMark(marks, twin, transformPoint(mirror, position), surface);
        moveMark(marks, index, position, surface);
    }
    const GroomId main = brushed.groom.linkedTo.value_or(brushed.groom.id);
    for (Groom& groom : moves.empty() ? std::span<Groom>() : brushed.entity.grooms) {
        if (groom.linkedTo.value_or(groom.id) != main || !groom.paintAndSculpt.flow.coat)
            continue;
        const PaintAndSculpt own = transferred(groom.paintAndSculpt, surface, call.progress);
        PaintAndSculpt moved = own;
        moved.flow.coat = {marks.transformed(mat4(glm::inverse(surface.stretch()))),
                           own.flow.coat.value_or(*coat).regions};
        groom.paintAndSculpt =
            repaintedCoat(own, coatPaintOf(own, surface, call.progress),
                          coatPaintOf(moved, surface, call.progress), surface, call.progress);
        if (own.countedDensity == own.map(MapKind::Density))
            groom.paintAndSculpt.countedDensity = groom.paintAndSculpt.map(MapKind::Density);
    }
    brushed.dropIfUnchanged();
    draft.label = Text::tr("Move a body mark");
    Json reply = namesReply(brushed.entity, brushed.groom);
    const QStringList names = marks.names();
    for (std::size_t i = 0; i < marks.all.size(); ++i)
        reply["marks"].push_back(
            {{"name", toJson(names[qsizetype(i)])},
             {"position", toJson(transformPoint(brushed.grown.toWorld, marks.all[i].position))}});
    return reply;
}

} // namespace

std::vector<Command> coatCommands() {
    return {{.name = "coat_update",
             .help = Text::tr(
                 "Lists the marks by which a coat lies on its animal, and moves any. The flow and the maps "
                 "of the groom and its linked grooms follow, except where they were painted over."),
             .arguments = {entityArgument(),
                           groomArgument(),
                           {.name = "marks",
                            .type = ArgumentType::Objects,
                            .help = Text::tr("The marks to move."),
                            .members = {{.name = "name",
                                         .help = Text::tr("As the reply has it, such as nose or limb1Paw."),
                                         .presence = Presence::Required},
                                        {.name = "position",
                                         .type = ArgumentType::Vector,
                                         .help = Text::tr(
                                             "In the middle of that part of the body, in world space."),
                                         .presence = Presence::Required,
                                         .unit = Unit::Metres}}},
                           {.name = "mirror",
                            .type = ArgumentType::Bool,
                            .help = Text::tr("Moves the same mark of the opposite limb too."),
                            .fallback = false}},
             .replies = QStringList{"entity", "groom", "marks"} + groomCountKeys(),
             .body = updateCoat}};
}

} // namespace coif
