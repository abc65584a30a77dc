#include "core/model/scene/paint_and_sculpt.h"

#include "core/base/hash.h"

namespace coif {

namespace {

using Points = Shared<std::vector<SkinPoint>>;

std::size_t pointBytes(const Points& points, const Points& other) {
    return points.serial() == other.serial() ? 0 : points->size() * sizeof(SkinPoint);
}

std::size_t layerBytes(const SculptLayer& layer, const SculptLayer& other) {
    return layer.edits.bytesBeyond(other.edits) + pointBytes(layer.anchors, other.anchors) +
           pointBytes(layer.addedGuides, other.addedGuides) +
           pointBytes(layer.deletedGuides, other.deletedGuides) +
           (layer.trims.serial() == other.trims.serial() ? 0 : layer.trims->size() * sizeof(StrandTrim));
}

uint64_t layerKey(const SculptLayer& layer) {
    return Digest(layer.weight, layer.visible, layer.anchors.serial(), layer.edits.serial(),
                  layer.addedGuides.serial(), layer.deletedGuides.serial(), layer.trims.serial(),
                  layer.divides, layer.name.size())
        .addAll(std::span(layer.name.utf16(), std::size_t(layer.name.size())))
        .value();
}

template <class Map, class Owner>
std::span<Map> channelsIn(Owner& owner, const MapId& id) {
    if (const std::optional<MapKind> kind = id.kind())
        return {&owner.map(*kind), 1};
    if (id.isDye())
        return owner.dye;
    const auto named = std::ranges::find(owner.namedMaps, id.name(), &NamedMap::name);
    return named == owner.namedMaps.end() ? std::span<Map>() : std::span<Map>(&named->paint, 1);
}

} // namespace

const NamedMap* PaintAndSculpt::namedMap(const QString& name) const {
    const auto found = std::ranges::find(namedMaps, name, &NamedMap::name);
    return found == namedMaps.end() ? nullptr : &*found;
}

std::span<PaintMap> PaintAndSculpt::channels(const MapId& id) {
    return channelsIn<PaintMap>(*this, id);
}

std::span<const PaintMap> PaintAndSculpt::channels(const MapId& id) const {
    return channelsIn<const PaintMap>(*this, id);
}

bool PaintAndSculpt::isPainted(const MapId& id) const {
    return !std::ranges::all_of(channels(id), &PaintMap::isClear);
}

std::vector<MapId> PaintAndSculpt::mapIds() const {
    std::vector<MapId> ids;
    for (const MapInfo& info : mapTable())
        ids.emplace_back(info.kind);
    ids.push_back(MapId::dye());
    for (const NamedMap& named : namedMaps)
        ids.push_back(MapId::fromName(named.name));
    return ids;
}

bool PaintAndSculpt::isEmpty() const {
    if (!namedMaps.empty() || isPainted(MapId::dye()))
        return false;
    return std::ranges::all_of(maps, &PaintMap::isClear) && countedDensity.isClear() && layers.empty() &&
           frozen.edits.isEmpty() && partings.empty() && flow.isEmpty();
}

std::size_t PaintAndSculpt::bytesBeyond(const PaintAndSculpt& other) const {
    std::size_t bytes = layerBytes(frozen, other.frozen);
    for (std::size_t i = 0; i < mapCount; ++i)
        bytes += maps[i].faces.bytesBeyond(other.maps[i].faces);
    for (std::size_t i = 0; i < dye.size(); ++i)
        bytes += dye[i].faces.bytesBeyond(other.dye[i].faces);
    for (const NamedMap& named : namedMaps) {
        const NamedMap* same = other.namedMap(named.name);
        bytes += named.paint.faces.bytesBeyond(same ? same->paint.faces : SparseArray<PaintedFace>());
    }
    if (countedDensity.key() != other.countedDensity.key())
        bytes += countedDensity.faces.bytesBeyond(map(MapKind::Density).faces);
    for (const SculptLayer& layer : layers) {
        const auto same = std::ranges::find(other.layers, layer.name, &SculptLayer::name);
        bytes += layerBytes(layer, same == other.layers.end() ? SculptLayer() : *same);
    }
    for (std::size_t i = 0; i < partings.size(); ++i)
        bytes += pointBytes(partings[i], i < other.partings.size() ? other.partings[i] : Parting());
    for (std::size_t i = 0; i < flow.strokes.size(); ++i)
        bytes += pointBytes(flow.strokes[i].points,
                            i < other.flow.strokes.size() ? other.flow.strokes[i].points : Points());
    return bytes;
}

uint64_t PaintAndSculpt::sculptKey() const {
    Digest digest(layerKey(frozen), layers.size());
    for (const SculptLayer& layer : layers)
        digest.add(layerKey(layer));
    return digest.value();
}

uint64_t PaintAndSculpt::key() const {
    Digest digest(skin.topology, skin.shape, countedDensity.key(), sculptKey(), flow.key());
    for (const PaintMap& each : maps)
        digest.add(each.key());
    for (const PaintMap& channel : dye)
        digest.add(channel.key());
    for (const NamedMap& named : namedMaps) {
        digest.add(named.paint.key());
        digest.add(named.isSection).add(named.name.size());
        digest.addAll(std::span(named.name.utf16(), std::size_t(named.name.size())));
    }
    for (const Parting& parting : partings)
        digest.add(parting.serial());
    return digest.value();
}

} // namespace coif
