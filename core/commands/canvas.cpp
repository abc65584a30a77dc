#include "core/commands/canvas.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/lookup.h"
#include "core/groom/geometry.h"

#include <nlohmann/json.hpp>

namespace coif {

EditedGroom::EditedGroom(Draft& draft, const Call& call)
    : entity(entityNamed(draft.document, call.arguments["entity"].toText())),
      groom(groomNamed(entity, call.arguments.textOrEmpty("groom"))) {
    draft.groomToReport = groom.id;
}

Canvas::Canvas(Draft& draft, Call& call)
    : EditedGroom(draft, call),
      grown(call.session.grower().groom(draft.document, entity, groom, call.progress)),
      m_unfitted(groom.handwork) {
    groom.handwork = grown.geometry->handwork;
    if (grown.geometry->mask)
        groom.handwork.skin = grown.geometry->surface->skin();
}

const Surface& Canvas::surface() const {
    requirePaintable(groom);
    return *grown.geometry->surface;
}

vec3 Canvas::pointOf(vec3 point) const {
    return (point - vec3(grown.toWorld[3])) * mat3(grown.toWorld);
}

std::vector<vec3> Canvas::pointsOf(const JsonValue& points) const {
    std::vector<vec3> placed = points.toPoints();
    for (vec3& point : placed)
        point = pointOf(point);
    return placed;
}

void Canvas::dropIfUnchanged() const {
    Handwork before = grown.geometry->handwork;
    before.skin = groom.handwork.skin;
    if (before == groom.handwork)
        groom.handwork = m_unfitted;
}

Json namesReply(const Entity& entity, const Groom& groom) {
    return {{"entity", toJson(entity.name)}, {"groom", toJson(groom.name)}};
}

Argument mapArgument() {
    return {.name = "map",
            .help = Text::tr("density, for where roots grow, or the field that it scales: %1.")
                        .arg(namesOf(mapTable().subspan(1)).join(", ")),
            .fallback = QString("density")};
}

MapKind mapOf(const JsonValue& arguments) {
    const QString name = arguments["map"].toText();
    if (const std::optional<MapKind> kind = findMap(name.toStdString()))
        return *kind;
    throw Error(Text::tr("There is no map \"%1\". %2").arg(name, spellingHint(name, namesOf(mapTable()))));
}

void requirePaintable(const Groom& groom) {
    if (groom.fields.showsSource())
        throw Error(Text::tr("\"%1\" shows the strands of a file, which can be combed but have no maps or "
                             "partings. Set sourceAsGuides to grow hair on the mesh from them.")
                        .arg(groom.name));
}

} // namespace coif
