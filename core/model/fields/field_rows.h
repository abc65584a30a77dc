#pragma once

#include "core/model/fields/environment.h"
#include "core/model/fields/field_row.h"
#include "core/model/fields/groom_fields.h"

#include <QCoreApplication>

namespace coif {

using field_row::row;
using field_row::Rows;

/// A class only so that the rows' words have a translation context.
class FieldTable {
    Q_DECLARE_TR_FUNCTIONS(coif::FieldTable)
    using G = GroomFields;
    using E = Environment;
    using enum GrowthStages;

public:
    static void addShape(Rows<G>& rows);
    static void addOrigin(Rows<G>& rows);
    static void addLook(Rows<G>& rows);
    static void addMotion(Rows<G>& rows);
    static void addEnvironment(Rows<E>& rows);
    static void addLamp(Rows<Lamp>& rows);
};

} // namespace coif
