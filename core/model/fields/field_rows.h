#pragma once

#include "core/model/fields/environment.h"
#include "core/model/fields/field_row.h"
#include "core/model/fields/groom_fields.h"

#include <QCoreApplication>

namespace coif {

using field_row::row;
using field_row::Rows;

/// This is a class only to give the rows' labels and help a translation context.
class FieldTable {
    Q_DECLARE_TR_FUNCTIONS(coif::FieldTable)
    using G = GroomFields;
    using E = Environment;
    using enum GrowthStages;

    // The conditions under which fields have an effect. A row lists its conditions in its last argument.
    // clang-format off
    static constexpr FieldCondition<G> growsStrands{[](const G& f) { return !f.showsSource(); },
        QT_TR_NOOP("Strands from a file keep their own roots and shape. Turn on Use as guides to grow "
                   "hair from them.")};
    static constexpr FieldCondition<G> generatesGuides{[](const G& f) { return f.source.isEmpty(); },
        QT_TR_NOOP("The strand file decides the length and the flow.")};
    static constexpr FieldCondition<G> hasStrandFile{[](const G& f) { return !f.source.isEmpty(); },
        QT_TR_NOOP("Needs a strand file.")};
    static constexpr FieldCondition<G> isLooseOnScalp{[](const G& f) { return f.growsOnScalp() && !f.isTied(); },
        QT_TR_NOOP("Needs Auto scalp, and hair that is not tied.")};
    static constexpr FieldCondition<G> isTied{[](const G& f) { return f.isTied(); },
        QT_TR_NOOP("Needs Ponytail or Braid.")};
    static constexpr FieldCondition<G> curlsOrWaves{[](const G& f) { return f.curlRadius > 0 || f.wave > 0; },
        QT_TR_NOOP("Needs Curl radius or Wave above 0.")};
    static constexpr FieldCondition<G> curls{[](const G& f) { return f.curlRadius > 0 && f.curlFrequency > 0; },
        QT_TR_NOOP("Needs Curl radius and Curl frequency above 0.")};
    static constexpr FieldCondition<G> hasRinglets{[](const G& f) { return f.hasRinglets(); },
        QT_TR_NOOP("Needs curls, and from 1 to 2000 Clumps.")};
    static constexpr FieldCondition<G> hasClumps{[](const G& f) { return f.clumps > 0; },
        QT_TR_NOOP("Needs Clumps above 0.")};
    static constexpr FieldCondition<G> hasSubClumps{[](const G& f) { return f.subClumps > 0; },
        QT_TR_NOOP("Needs Sub-clumps above 0.")};
    static constexpr FieldCondition<G> hasFrizz{[](const G& f) { return f.frizz > 0; },
        QT_TR_NOOP("Needs Frizz above 0.")};
    static constexpr FieldCondition<G> hasStrays{[](const G& f) { return f.strays > 0; },
        QT_TR_NOOP("Needs Strays above 0.")};
    static constexpr FieldCondition<G> showsPigment{[](const G& f) { return f.showsPigment(); },
        QT_TR_NOOP("In stylised shading, the root tint and the tip tint replace this.")};
    static constexpr FieldCondition<G> showsFileStrands{[](const G& f) { return f.showsSource(); },
        QT_TR_NOOP("Needs a strand file that is not used as guides.")};
    static constexpr FieldCondition<G> showsDye{[](const G& f) { return f.showsPigment() || f.grey > 0; },
        QT_TR_NOOP("In stylised shading, the root tint and the tip tint replace this.")};
    static constexpr FieldCondition<G> isPhysical{[](const G& f) { return f.shading == ShadingModel::Physical; },
        QT_TR_NOOP("Only for physical shading.")};
    static constexpr FieldCondition<G> isStylised{[](const G& f) { return f.shading == ShadingModel::Stylised; },
        QT_TR_NOOP("Only for stylised shading.")};
    static constexpr FieldCondition<G> picksDetail{[](const G& f) { return f.lod == DetailChoice::Auto; },
        QT_TR_NOOP("Needs Level of detail set to Auto.")};
    static constexpr FieldCondition<E> hasSkyPicture{[](const E& e) { return !e.hdri.isEmpty(); },
        QT_TR_NOOP("Needs a sky picture.")};
    static constexpr FieldCondition<E> hasReference{[](const E& e) { return !e.reference.isEmpty(); },
        QT_TR_NOOP("Needs a reference picture.")};
    static constexpr FieldCondition<Lamp> isSpot{[](const Lamp& l) { return l.type == LampType::Spot; },
        QT_TR_NOOP("Only for a spot.")};
    // clang-format on

public:
    static void addShape(Rows<G>& rows);
    static void addFlowAndCut(Rows<G>& rows);
    static void addCurlsAndClumps(Rows<G>& rows);
    static void addOrigin(Rows<G>& rows);
    static void addHead(Rows<G>& rows);
    static void addLook(Rows<G>& rows);
    static void addMotion(Rows<G>& rows);
    static void addTie(Rows<Tie>& rows);
    static void addEnvironment(Rows<E>& rows);
    static void addLamp(Rows<Lamp>& rows);
};

} // namespace coif
