#include "core/storage/project/paint_and_sculpt_json.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/storage/project/coat_json.h"

#include <QSet>
#include <nlohmann/json.hpp>

namespace coif {

namespace {

template <class Pack, class... Values>
Json packed(const Pack& pack, const Values&... values) {
    Packer out;
    pack(out, values...);
    return out.text();
}

template <class Work>
auto naming(const JsonValue& value, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(Text::tr("%1 is damaged. %2").arg(value.place(), error.message()));
    }
}

/// `unpack` takes an Unpacker and the allowance.
template <class Unpack>
auto unpacked(const JsonValue& value, MemoryAllowance& allowance, const Unpack& unpack) {
    const QString text = value.toText();
    allowance.raiseForPackedBytes(std::size_t(text.size()));
    return naming(value, [&] {
        Unpacker in(text);
        auto result = unpack(in, allowance);
        in.finish();
        return result;
    });
}

Json mapJson(const PaintMap& map, const PaintMap& base) {
    return {{"ground", Json::array({map.ground.tint, map.ground.opacity})},
            {"invertsBelow", map.invertsBelow},
            {"faces", packed(packFaces, map.faces, base.faces)}};
}

PaintMap readMap(const JsonValue& object, float highest, const PaintMap& base, MemoryAllowance& allowance) {
    object.allowKeys({"ground", "invertsBelow", "faces"});
    const JsonValue ground = object["ground"];
    const std::vector<JsonValue> steps = ground.items();
    if (steps.size() != 2)
        ground.refuse(Text::tr("two whole numbers, [tint, opacity]"));

    PaintMap map;
    map.ground = {std::uint16_t(steps[0].toInt({0, 65535})), std::uint16_t(steps[1].toInt({0, Paint::one}))};
    naming(ground, [&] { checkPaint(map.ground, highest); });
    map.invertsBelow = object["invertsBelow"].toBool();
    map.faces = unpacked(object["faces"], allowance, [&](Unpacker& in, MemoryAllowance& left) {
        return unpackFaces(in, base.faces, highest, left);
    });
    return map;
}

std::array<PaintMap, 3> readDye(const JsonValue& list, MemoryAllowance& allowance) {
    std::array<PaintMap, 3> dye;
    const std::vector<JsonValue> channels = list.items();
    if (channels.size() != dye.size())
        list.refuse(Text::tr("a list of three maps: red, green and blue"));
    for (std::size_t i = 0; i < dye.size(); ++i)
        dye[i] = readMap(channels[i], 1, {}, allowance);
    return dye;
}

std::vector<NamedMap> readNamedMaps(const JsonValue& list, MemoryAllowance& allowance) {
    std::vector<NamedMap> maps;
    QSet<QString> names;
    for (const JsonValue& object : list.items()) {
        object.allowKeys({"name", "paint", "section"});
        const QString name = object["name"].toText();
        if (!isFitForNamedMap(name) || names.contains(name))
            object["name"].refuse(Text::tr("a name that no other map of the groom has"));
        names.insert(name);
        const auto isSection = object.find("section");
        maps.push_back({name, readMap(object["paint"], 1, {}, allowance), isSection && isSection->toBool()});
    }
    return maps;
}

std::vector<SculptLayer> readLayers(const JsonValue& list, MemoryAllowance& allowance) {
    std::vector<SculptLayer> layers;
    QSet<QString> names;
    for (const JsonValue& object : list.items()) {
        object.allowKeys({"name", "weight", "visible", "guides", "divides", "trims"});
        SculptLayer& layer = layers.emplace_back(unpacked(object["guides"], allowance, unpackGuides));
        layer.name = object["name"].toText();
        if (layer.name.trimmed().isEmpty() || names.contains(layer.name))
            object["name"].refuse(Text::tr("a name that no other layer of the groom has"));
        names.insert(layer.name);
        layer.weight = object["weight"].toFloat({0, 1});
        layer.visible = object["visible"].toBool();
        if (const auto divides = object.find("divides"))
            layer.divides = divides->toBool();
        if (const auto trims = object.find("trims"))
            layer.trims = unpacked(*trims, allowance, unpackTrims);
    }
    return layers;
}

std::vector<Parting> readPartings(const JsonValue& list, MemoryAllowance& allowance) {
    std::vector<Parting> partings;
    for (const JsonValue& text : list.items()) {
        partings.push_back(unpacked(text, allowance, unpackPoints));
        if (partings.back()->size() < 2)
            throw Error(Text::tr("%1 has fewer than the two points that a parting needs.").arg(text.place()));
    }
    return partings;
}

Json whorlJson(const Whorl& whorl) {
    return {{"centre", packed(packPoints, std::vector{whorl.centre})},
            {"radius", toJson(whorl.radius)},
            {"turn", toJson(whorl.turn)}};
}

Json flowJson(const DrawnFlow& flow) {
    Json object = Json::object();
    for (const FlowStroke& stroke : flow.strokes)
        object["strokes"].push_back(
            {{"points", packed(packPoints, *stroke.points)}, {"radius", toJson(stroke.radius)}});
    for (const Whorl& whorl : flow.whorls)
        object["whorls"].push_back(whorlJson(whorl));
    if (flow.crown)
        object["crown"] = whorlJson(*flow.crown);
    if (flow.coat)
        object["coat"] = toJson(*flow.coat);
    return object;
}

constexpr Range flowRadii{1e-20, 1e20};

Whorl readWhorl(const JsonValue& object, MemoryAllowance& allowance) {
    object.allowKeys({"centre", "radius", "turn"});
    const auto points = unpacked(object["centre"], allowance, unpackPoints);
    if (points->size() != 1)
        object["centre"].refuse(Text::tr("one point"));
    return {points->front(), object["radius"].toFloat(flowRadii), object["turn"].toFloat({-1, 1})};
}

DrawnFlow readFlow(const JsonValue& object, MemoryAllowance& allowance) {
    object.allowKeys({"strokes", "whorls", "crown", "coat"});
    DrawnFlow flow;
    if (const auto strokes = object.find("strokes")) {
        for (const JsonValue& stroke : strokes->items()) {
            stroke.allowKeys({"points", "radius"});
            flow.strokes.push_back(
                {unpacked(stroke["points"], allowance, unpackPoints), stroke["radius"].toFloat(flowRadii)});
            if (flow.strokes.back().points->size() < 2)
                stroke["points"].refuse(Text::tr("two or more points that lead along the mesh"));
        }
    }
    if (const auto whorls = object.find("whorls")) {
        for (const JsonValue& whorl : whorls->items())
            flow.whorls.push_back(readWhorl(whorl, allowance));
    }
    if (const auto crown = object.find("crown"))
        flow.crown = readWhorl(*crown, allowance);
    if (const auto coat = object.find("coat"))
        flow.coat = readCoat(*coat);
    return flow;
}

} // namespace

Json toJson(const PaintAndSculpt& paintAndSculpt) {
    Json object{{"skin", packed(packSkin, paintAndSculpt.skin)}};
    for (const MapInfo& info : mapTable())
        if (!paintAndSculpt.map(info.kind).isClear())
            object["maps"][std::string(info.name)] = mapJson(paintAndSculpt.map(info.kind), {});
    if (paintAndSculpt.isPainted(MapId::dye()))
        for (const PaintMap& channel : paintAndSculpt.dye)
            object["dye"].push_back(mapJson(channel, {}));
    for (const NamedMap& named : paintAndSculpt.namedMaps)
        object["namedMaps"].push_back({{"name", toJson(named.name)},
                                       {"paint", mapJson(named.paint, {})},
                                       {"section", named.isSection}});
    if (const PaintMap& density = paintAndSculpt.map(MapKind::Density);
        paintAndSculpt.countedDensity != density)
        object["countedDensity"] = mapJson(paintAndSculpt.countedDensity, density);
    for (const SculptLayer& layer : paintAndSculpt.layers) {
        object["layers"].push_back({{"name", toJson(layer.name)},
                                    {"weight", toJson(layer.weight)},
                                    {"visible", layer.visible},
                                    {"divides", layer.divides},
                                    {"guides", packed(packGuides, layer)}});
        if (!layer.trims->empty())
            object["layers"].back()["trims"] = packed(packTrims, *layer.trims);
    }
    if (paintAndSculpt.frozen != SculptLayer())
        object["frozen"] = packed(packGuides, paintAndSculpt.frozen);
    if (!paintAndSculpt.flow.isEmpty())
        object["flow"] = flowJson(paintAndSculpt.flow);
    for (const Parting& parting : paintAndSculpt.partings)
        object["partings"].push_back(packed(packPoints, *parting));
    return object;
}

PaintAndSculpt readPaintAndSculpt(const JsonValue& object, MemoryAllowance& allowance) {
    PaintAndSculpt paintAndSculpt;
    if (object.isNull())
        return paintAndSculpt;
    object.allowKeys(
        {"skin", "maps", "dye", "namedMaps", "countedDensity", "layers", "frozen", "flow", "partings"});
    paintAndSculpt.skin =
        unpacked(object["skin"], allowance, [](Unpacker& in, MemoryAllowance&) { return unpackSkin(in); });
    if (const auto maps = object.find("maps")) {
        maps->allowKeys(namesOf(mapTable()));
        for (const MapInfo& info : mapTable())
            if (const auto map = maps->find(info.name))
                paintAndSculpt.map(info.kind) = readMap(*map, info.highest, {}, allowance);
    }
    if (const auto dye = object.find("dye"))
        paintAndSculpt.dye = readDye(*dye, allowance);
    if (const auto namedMaps = object.find("namedMaps"))
        paintAndSculpt.namedMaps = readNamedMaps(*namedMaps, allowance);
    const PaintMap& density = paintAndSculpt.map(MapKind::Density);
    const auto counted = object.find("countedDensity");
    paintAndSculpt.countedDensity = counted ? readMap(*counted, highestDensity, density, allowance) : density;
    if (const auto layers = object.find("layers"))
        paintAndSculpt.layers = readLayers(*layers, allowance);
    if (const auto frozen = object.find("frozen"))
        paintAndSculpt.frozen = unpacked(*frozen, allowance, unpackGuides);
    if (const auto flow = object.find("flow"))
        paintAndSculpt.flow = readFlow(*flow, allowance);
    if (const auto partings = object.find("partings"))
        paintAndSculpt.partings = readPartings(*partings, allowance);
    return paintAndSculpt;
}

} // namespace coif
