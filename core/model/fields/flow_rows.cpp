#include "core/model/fields/field_rows.h"

namespace coif {

// A row with no range runs from 0 to 1.
// clang-format off
void FieldTable::addFlowAndCut(Rows<G>& rows) {
    const FieldCondition<G> isParted{[](const G& f) { return f.parting > 0; },
        QT_TR_NOOP("Needs Parting above 0.")};
    const FieldCondition<G> sweepsTop{[](const G& f) { return f.topSweep > 0; },
        QT_TR_NOOP("Needs Top sweep above 0.")};
    const FieldCondition<G> hasFringe{[](const G& f) { return f.fringe > 0; },
        QT_TR_NOOP("Needs Fringe above 0.")};
    const FieldCondition<G> hasHemline{[](const G& f) { return f.hemline; },
        QT_TR_NOOP("Needs Hemline.")};

    rows.add(FieldGroup::Flow, {
        row<&G::tieSlack>("tieSlack", QT_TR_NOOP("Tie slack"),
            QT_TR_NOOP("0 draws the hair tight over the scalp. More leaves it loose on the way to the tie, and "
                       "gives a tail that arcs out and tapers."), {.stages = Ties}, {generatesGuides, isTied}),
        row<&G::classicTie>("classicTie", QT_TR_NOOP("Classic tie"),
            QT_TR_NOOP("Ties the hair as projects before version 5 did: with no band and no wisps, in a looser "
                       "plait, and with no other tie beside it."), {.stages = Guides}, {generatesGuides, isTied}),
        row<&G::naturalFlow>("naturalFlow", QT_TR_NOOP("Natural flow"),
            QT_TR_NOOP("At 1, hair that is combed down streams out of a whorl at the crown, leaves the skin "
                       "steeply on top and flat at the temples, and falls in layers. At 0 it is combed one way "
                       "everywhere."), {.stages = Guides}, {generatesGuides, isLooseOnScalp}),
        row<&G::partingOffset>("partingOffset", QT_TR_NOOP("Parting offset"),
            QT_TR_NOOP("Moves the automatic parting toward the head's own left (1) or right (-1). The hair "
                       "then sweeps across the forehead to the other side."),
            {.range = {-1, 1}, .stages = Guides}, {generatesGuides, isLooseOnScalp, isParted}),
        row<&G::partingSoftness>("partingSoftness", QT_TR_NOOP("Parting softness"),
            QT_TR_NOOP("0 makes every parting a ruled line. With more it wanders, roots arch out of it and "
                       "some hairs cross it."), {.stages = Guides}, {generatesGuides}),
        row<&G::faceFraming>("faceFraming", QT_TR_NOOP("Face framing"),
            QT_TR_NOOP("0 sweeps parted hair back along the hairline. More lets it fall over the corners of "
                       "the forehead and beside the cheeks."), {.stages = Guides},
            {generatesGuides, isLooseOnScalp}),
        row<&G::topSweep>("topSweep", QT_TR_NOOP("Top sweep"),
            QT_TR_NOOP("How firmly the hair on top of the head is brushed one way, apart from the sides and "
                       "the back."), {.stages = Guides}, {generatesGuides, isLooseOnScalp}),
        row<&G::topSweepAngle>("topSweepAngle", QT_TR_NOOP("Top sweep angle"),
            QT_TR_NOOP("0 brushes the top forward, 90 to the head's own left, -90 to its right and 180 back."),
            {.range = {-180, 180}, .unit = Unit::Degrees, .stages = Guides},
            {generatesGuides, isLooseOnScalp, sweepsTop}),
    });
    rows.add(FieldGroup::Cut, {
        row<&G::fringe>("fringe", QT_TR_NOOP("Fringe"),
            QT_TR_NOOP("How far back on the head the fringe starts. 0 is no fringe, and 1 a heavy one from the "
                       "top of the head."), {.stages = Guides}, {generatesGuides, isLooseOnScalp}),
        row<&G::fringeLength>("fringeLength", QT_TR_NOOP("Fringe length"),
            QT_TR_NOOP("Where the fringe is cut: 0 at the hairline, 1 at the brow."),
            {.range = {0, 2}, .slider = Range{0, 1.3}, .stages = Guides},
            {generatesGuides, isLooseOnScalp, hasFringe}),
        row<&G::hemline>("hemline", QT_TR_NOOP("Hemline"),
            QT_TR_NOOP("Cuts the hair where it hangs below one height, as for a bob. Length is then the longest "
                       "that a hair can be."), {.stages = Guides}, {generatesGuides, isLooseOnScalp}),
        row<&G::hemlineHeight>("hemlineHeight", QT_TR_NOOP("Hemline height"),
            QT_TR_NOOP("1 is level with the brow, 0 with the chin, and -1 as far again below it, at about the "
                       "collarbone."), {.range = {-10, 1}, .slider = Range{-3, 1}, .stages = Guides},
            {generatesGuides, isLooseOnScalp, hasHemline}),
        row<&G::layers>("layers", QT_TR_NOOP("Layering"),
            QT_TR_NOOP("How much shorter the hair from the top of the head is cut, and the pieces that frame "
                       "the face."), {.stages = Guides}, {generatesGuides, isLooseOnScalp}),
        row<&G::taper>("taper", QT_TR_NOOP("Taper"),
            QT_TR_NOOP("Leaves the top and the front long, and clips the sides and the back ever shorter "
                       "toward the ears and the nape. 1 goes down to the skin."),
            {.stages = Guides}, {generatesGuides, isLooseOnScalp}),
        row<&G::roundness>("roundness", QT_TR_NOOP("Round outline"),
            QT_TR_NOOP("Picks the hair outward and trims it to a ball, as for an afro."),
            {.stages = Guides}, {generatesGuides, isLooseOnScalp}),
    });
}
// clang-format on

} // namespace coif
