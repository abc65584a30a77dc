#include "core/model/fields/field_rows.h"

namespace coif {

// clang-format off
void FieldTable::addHead(Rows<G>& rows) {
    constexpr FieldCondition<G> findsHead{
        [](const G& f) { return f.autoScalp && f.maskChannel == MaskChannel::None; },
        QT_TR_NOOP("Needs Auto scalp, and no vertex colour.")};
    constexpr FieldCondition<G> isOnScalp{[](const G& f) { return f.headRegion == HeadRegion::Scalp; },
        QT_TR_NOOP("Only for hair on the scalp.")};
    constexpr FieldCondition<G> hasSoftEdges{[](const G& f) { return f.hasSoftEdges(); },
        QT_TR_NOOP("Needs Soft edges.")};
    const std::vector<FieldCondition<G>> hasHairline{growsStrands, findsHead, isOnScalp};

    rows.add(FieldGroup::Mask, {
        row<&G::headRegion>("headRegion", QT_TR_NOOP("Head region"),
            QT_TR_NOOP("The part of the head that Auto scalp grows hair on. On the face, hair takes the "
                       "direction, the angle and the share of the length that it has by nature."),
            {.options = {{"scalp", QT_TR_NOOP("Scalp")}, {"brows", QT_TR_NOOP("Eyebrows")},
                         {"beard", QT_TR_NOOP("Beard")}, {"moustache", QT_TR_NOOP("Moustache")},
                         {"fuzz", QT_TR_NOOP("Peach fuzz")}, {"lashes", QT_TR_NOOP("Lashes")}},
             .stages = Mask | Guides}, {growsStrands, findsHead}),
        row<&G::hairlineHeight>("hairlineHeight", QT_TR_NOOP("Hairline height"),
            QT_TR_NOOP("Raises or lowers the hairline on the forehead, by up to about 2 cm."),
            {.range = {-1, 1}, .stages = Mask}, hasHairline),
        row<&G::hairlineRecession>("hairlineRecession", QT_TR_NOOP("Recession"),
            QT_TR_NOOP("Above 0, the hairline recedes at the temples. Below 0, it is rounded."),
            {.range = {-1, 1}, .stages = Mask}, hasHairline),
        row<&G::hairlinePeak>("hairlinePeak", QT_TR_NOOP("Widow's peak"),
            QT_TR_NOOP("How far the hairline comes down to a point in the middle of the forehead."),
            {.stages = Mask}, hasHairline),
        row<&G::sideburns>("sideburns", QT_TR_NOOP("Sideburns"),
            QT_TR_NOOP("Where the sideburns end: -1 at the top of the ear, and 1 at its lobe."),
            {.range = {-1, 1}, .stages = Mask}, hasHairline),
        row<&G::napeHeight>("napeHeight", QT_TR_NOOP("Nape height"),
            QT_TR_NOOP("Raises or lowers the hairline on the neck, by up to about 2 cm."),
            {.range = {-1, 1}, .stages = Mask}, hasHairline),
        row<&G::thinning>("thinning", QT_TR_NOOP("Thinning"),
            QT_TR_NOOP("Male-pattern hair loss: sparser, finer and shorter hair at the crown and the front, "
                       "and toward 1 all over the top."), {.stages = Mask}, hasHairline),
        row<&G::softEdges>("softEdges", QT_TR_NOOP("Soft edges"),
            QT_TR_NOOP("Makes every edge of the hair, painted or masked, wander and thin out into baby "
                       "hairs. Auto does so for hair on the scalp."),
            {.options = {{"auto", QT_TR_NOOP("Auto")}, {"on", QT_TR_NOOP("On")}, {"off", QT_TR_NOOP("Off")}},
             .stages = Mask}, {growsStrands}),
        row<&G::hairlineSoftness>("hairlineSoftness", QT_TR_NOOP("Edge width"),
            QT_TR_NOOP("The distance from an edge over which the hair thickens, on a head of an adult's "
                       "size."),
            {.range = {0.001, 0.1}, .slider = Range{0.001, 0.03}, .unit = Unit::Metres, .stages = Mask},
            {growsStrands, hasSoftEdges}),
        row<&G::hairlineIrregularity>("hairlineIrregularity", QT_TR_NOOP("Edge irregularity"),
            QT_TR_NOOP("How far an edge wanders from a smooth line. 1 is natural, and 0 is freshly shaved."),
            {.range = {0, 3}, .stages = Mask}, {growsStrands, hasSoftEdges}),
        row<&G::babyHairs>("babyHairs", QT_TR_NOOP("Baby hairs"),
            QT_TR_NOOP("The share of the foremost hairs at an edge that are short and fine."),
            {.stages = Mask}, {growsStrands, hasSoftEdges}),
        row<&G::facing>("facing", QT_TR_NOOP("Facing"),
            QT_TR_NOOP("The axis of its entity that the head looks along. Auto finds it at any angle. "
                       "Presets, partings, ties, mirroring and test moves follow it."),
            {.options = {{"auto", QT_TR_NOOP("Auto")}, {"+z", QT_TR_NOOP("+Z")}, {"+x", QT_TR_NOOP("+X")},
                         {"-z", QT_TR_NOOP("-Z")}, {"-x", QT_TR_NOOP("-X")}},
             .stages = Mask}, {growsStrands}),
        row<&G::facingOffset>("facingOffset", QT_TR_NOOP("Facing offset"),
            QT_TR_NOOP("Turns the facing further about the upright axis, from +Z toward +X."),
            {.range = {-180, 180}, .slider = Range{-45, 45}, .unit = Unit::Degrees, .stages = Mask},
            {growsStrands}),
        row<&G::ignoreLooseParts>("ignoreLooseParts", QT_TR_NOOP("Ignore loose parts"),
            QT_TR_NOOP("Small parts that float apart from the mesh, such as a speck or a hair tie, do not "
                       "count as part of the head."), {.stages = Mask}, {growsStrands}),
    });
}
// clang-format on

} // namespace coif
