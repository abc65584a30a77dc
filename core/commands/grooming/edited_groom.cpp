#include "core/commands/grooming/edited_groom.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/lookup.h"
#include "core/groom/grown/geometry.h"

#include <nlohmann/json.hpp>

namespace coif {

namespace {

void requireGrownStrands(const Groom& groom) {
    if (groom.fields.showsSource())
        throw Error(
            Text::tr(
                "\"%1\" shows the strands of a file, which have no partings or ties, and no maps but dye "
                "and named ones. Set sourceAsGuides to grow hair on the mesh from them.")
                .arg(groom.name));
}

} // namespace

EditedGroom::EditedGroom(Draft& draft, const Call& call)
    : entity(entityNamed(draft.document, call.arguments["entity"].toText())),
      groom(groomNamed(entity, call.arguments.textOrEmpty("groom"))) {
    draft.groomToReport = groom.id;
}

BrushedGroom::BrushedGroom(Draft& draft, Call& call)
    : EditedGroom(draft, call),
      grown(call.session.grower().groom(draft.document, entity, groom, call.progress)),
      m_document(draft.document), m_call(call), m_untransferred(groom.paintAndSculpt) {
    groom.paintAndSculpt = grown.geometry->paintAndSculpt;
    if (grown.geometry->mask)
        groom.paintAndSculpt.skin = grown.geometry->surface->skin();
}

const Surface& BrushedGroom::surface() const {
    requireGrownStrands(groom);
    return *grown.geometry->surface;
}

std::span<PaintMap> BrushedGroom::channelsToPaint(const MapId& map) const {
    requireMeshToPaint(grown, groom);
    groom.paintAndSculpt.skin = grown.geometry->surface->skin();
    return groom.paintAndSculpt.channels(map);
}

vec3 BrushedGroom::pointOf(vec3 point) const {
    return (point - vec3(grown.toWorld[3])) * mat3(grown.toWorld);
}

std::vector<vec3> BrushedGroom::pointsOf(const JsonValue& points) const {
    std::vector<vec3> placed = points.toPoints();
    for (vec3& point : placed)
        point = pointOf(point);
    return placed;
}

GrownGroom BrushedGroom::regrown() const {
    return m_call.session.grower().groom(m_document, entity, groom, m_call.progress);
}

void BrushedGroom::dropIfUnchanged() const {
    PaintAndSculpt before = grown.geometry->paintAndSculpt;
    before.skin = groom.paintAndSculpt.skin;
    if (before == groom.paintAndSculpt)
        groom.paintAndSculpt = m_untransferred;
}

Json namesReply(const Entity& entity, const Groom& groom) {
    return {{"entity", toJson(entity.name)}, {"groom", toJson(groom.name)}};
}

Argument mapArgument() {
    return {.name = "map",
            .help = Text::tr("density, for where roots grow; dye, for colour; a name that map_create was "
                             "given; or the field that it scales: %1.")
                        .arg(namesOf(mapTable().subspan(1)).join(", ")),
            .fallback = QString("density")};
}

MapId mapOf(const JsonValue& arguments, const Groom& groom) {
    const QString name = arguments["map"].toText();
    MapId map = MapId::fromName(name);
    if (!groom.paintAndSculpt.has(map)) {
        QStringList names;
        for (const MapId& each : groom.paintAndSculpt.mapIds())
            names.append(each.name());
        throw Error(Text::tr("There is no map \"%1\". %2").arg(name, spellingHint(name, names)));
    }
    if (map.kind())
        requireGrownStrands(groom);
    return map;
}

void requireMeshToPaint(const GrownGroom& grown, const Groom& groom) {
    if (!grown.geometry->surface)
        throw Error(Text::tr("\"%1\" has no mesh to paint on.").arg(groom.name));
}

} // namespace coif
