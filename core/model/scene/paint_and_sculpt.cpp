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
           pointBytes(layer.deletedGuides, other.deletedGuides);
}

uint64_t layerKey(const SculptLayer& layer) {
    return Digest(layer.weight, layer.visible, layer.anchors.serial(), layer.edits.serial(),
                  layer.addedGuides.serial(), layer.deletedGuides.serial(), layer.name.size())
        .addAll(std::span(layer.name.utf16(), std::size_t(layer.name.size())))
        .value();
}

} // namespace

const PaintMap* PaintAndSculpt::findMap(const QString& name) const {
    for (const MapInfo& info : mapTable()) {
        if (name == QLatin1StringView(info.name))
            return &map(info.kind);
    }
    const auto found = std::ranges::find(namedMaps, name, &NamedMap::name);
    return found == namedMaps.end() ? nullptr : &found->paint;
}

bool PaintAndSculpt::isEmpty() const {
    return std::ranges::all_of(maps, &PaintMap::isClear) && countedDensity.isClear() && layers.empty() &&
           frozen.edits.isEmpty() && partings.empty();
}

std::size_t PaintAndSculpt::bytesBeyond(const PaintAndSculpt& other) const {
    std::size_t bytes = layerBytes(frozen, other.frozen);
    for (std::size_t i = 0; i < mapCount; ++i)
        bytes += maps[i].faces.bytesBeyond(other.maps[i].faces);
    if (countedDensity.key() != other.countedDensity.key())
        bytes += countedDensity.faces.bytesBeyond(map(MapKind::Density).faces);
    for (const SculptLayer& layer : layers) {
        const auto same = std::ranges::find(other.layers, layer.name, &SculptLayer::name);
        bytes += layerBytes(layer, same == other.layers.end() ? SculptLayer() : *same);
    }
    for (std::size_t i = 0; i < partings.size(); ++i)
        bytes += pointBytes(partings[i], i < other.partings.size() ? other.partings[i] : Parting());
    return bytes;
}

uint64_t PaintAndSculpt::sculptKey() const {
    Digest digest(layerKey(frozen), layers.size());
    for (const SculptLayer& layer : layers)
        digest.add(layerKey(layer));
    return digest.value();
}

uint64_t PaintAndSculpt::key() const {
    Digest digest(skin.topology, skin.shape, countedDensity.key(), sculptKey());
    for (const PaintMap& each : maps)
        digest.add(each.key());
    for (const Parting& parting : partings)
        digest.add(parting.serial());
    return digest.value();
}

} // namespace coif
