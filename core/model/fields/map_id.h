#pragma once

#include "core/model/fields/map_table.h"

#include <QStringList>

#include <optional>
#include <variant>

namespace coif {

/// One of a groom's maps: a map of the table, the painted dye, or a map that the artist made and named.
class MapId {
public:
    MapId(MapKind kind = MapKind::Density) : m_which(kind) {}
    static MapId dye();
    /// The built-in map of that name. Any other name is a named map's, which a groom may or may not have.
    static MapId fromName(const QString& name);

    /// Nothing for the dye and for a named map.
    std::optional<MapKind> kind() const;
    bool isDye() const { return std::holds_alternative<Dye>(m_which); }
    bool isNamed() const { return std::holds_alternative<QString>(m_which); }

    /// As commands spell it.
    QString name() const;
    QString label() const;
    /// Its values run from 0 to this.
    float highest() const;

    bool operator==(const MapId&) const = default;

private:
    struct Dye {
        bool operator==(const Dye&) const = default;
    };

    std::variant<MapKind, Dye, QString> m_which;
};

/// Whether a named map may be called this: the name is not blank, and no built-in map has it.
bool isFitForNamedMap(const QString& name);

} // namespace coif
