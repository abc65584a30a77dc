#include "core/model/fields/map_id.h"

#include "core/base/error.h"
#include "core/base/spelling.h"

namespace coif {

MapId MapId::dye() {
    MapId map;
    map.m_which = Dye();
    return map;
}

MapId MapId::fromName(const QString& name) {
    if (name == dye().name())
        return dye();
    for (const MapInfo& info : mapTable()) {
        if (name == toQString(info.name))
            return info.kind;
    }
    MapId map;
    map.m_which = name;
    return map;
}

std::optional<MapKind> MapId::kind() const {
    const MapKind* inTable = std::get_if<MapKind>(&m_which);
    return inTable ? std::optional(*inTable) : std::nullopt;
}

QString MapId::name() const {
    if (const std::optional<MapKind> inTable = kind())
        return toQString(mapInfo(*inTable).name);
    return isDye() ? QString("dye") : std::get<QString>(m_which);
}

QString MapId::label() const {
    if (const std::optional<MapKind> inTable = kind())
        return mapInfo(*inTable).label();
    return isDye() ? Text::tr("Dye") : name();
}

float MapId::highest() const {
    const std::optional<MapKind> inTable = kind();
    return inTable ? mapInfo(*inTable).highest : 1;
}

bool isFitForNamedMap(const QString& name) {
    return !name.trimmed().isEmpty() && MapId::fromName(name).isNamed();
}

} // namespace coif
