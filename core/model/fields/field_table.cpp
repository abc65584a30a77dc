#include "core/model/fields/field_table.h"

#include "core/model/fields/field_rows.h"

namespace coif {

std::span<const Field<GroomFields>> groomFields() {
    static const auto table = [] {
        Rows<GroomFields> rows;
        FieldTable::addShape(rows);
        FieldTable::addFlowAndCut(rows);
        FieldTable::addCurlsAndClumps(rows);
        FieldTable::addOrigin(rows);
        FieldTable::addLook(rows);
        FieldTable::addMotion(rows);
        return rows.all;
    }();
    return table;
}

std::span<const Field<Environment>> environmentFields() {
    static const auto table = [] {
        Rows<Environment> rows;
        FieldTable::addEnvironment(rows);
        return rows.all;
    }();
    return table;
}

std::span<const Field<Tie>> tieFields() {
    static const auto table = [] {
        Rows<Tie> rows;
        FieldTable::addTie(rows);
        return rows.all;
    }();
    return table;
}

std::span<const Field<Lamp>> lampFields() {
    static const auto table = [] {
        Rows<Lamp> rows;
        FieldTable::addLamp(rows);
        return rows.all;
    }();
    return table;
}

} // namespace coif
