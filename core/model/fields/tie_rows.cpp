#include "core/model/fields/field_rows.h"

namespace coif {

// A row with no range runs from 0 to 1.
// clang-format off
void FieldTable::addTie(Rows<Tie>& rows) {
    const FieldCondition<Tie> isWhole{[](const Tie& t) { return t.divide == 1; },
        QT_TR_NOOP("Only for a section that is not divided.")};
    const FieldCondition<Tie> runsOverScalp{[](const Tie& t) { return t.canHaveBand() || t.style == TieStyle::Cornrow; },
        QT_TR_NOOP("Braids, twists and locs in boxes start at the scalp.")};
    const FieldCondition<Tie> canHaveBand{[](const Tie& t) { return t.canHaveBand(); },
        QT_TR_NOOP("Hair that is woven from the scalp has no band.")};
    const FieldCondition<Tie> hasBand{[](const Tie& t) { return t.band; }, QT_TR_NOOP("Needs Band.")};

    rows.add(FieldGroup::Flow, {
        row<&Tie::style>("style", QT_TR_NOOP("Style"),
            QT_TR_NOOP("What the gathered hair does. A cornrow takes in hair all along its path on the scalp; "
                       "a single one is a French braid."),
            {.options = {{"tail", QT_TR_NOOP("Tail")}, {"bun", QT_TR_NOOP("Bun")}, {"braid", QT_TR_NOOP("Braid")},
                         {"twist", QT_TR_NOOP("Twist")}, {"loc", QT_TR_NOOP("Loc")},
                         {"cornrow", QT_TR_NOOP("Cornrow")}}}),
        row<&Tie::section>("section", QT_TR_NOOP("Section"),
            QT_TR_NOOP("The map of the hair that it gathers. With none, all the hair that is in no section and "
                       "no fringe. Ties that have the same section share it."), {.type = FieldType::Map}),
        row<&Tie::halfUp>("halfUp", QT_TR_NOOP("Half up"),
            QT_TR_NOOP("Gathers only the hair above the temples, and leaves the rest down.")),
        row<&Tie::divide>("divide", QT_TR_NOOP("Divide"),
            QT_TR_NOOP("Divides the section into so many rows for cornrows, or boxes for any other style."),
            {.range = {1, 400}, .slider = Range{1, 120}}),
        row<&Tie::size>("size", QT_TR_NOOP("Thickness"),
            QT_TR_NOOP("At 1, the gathered hair is as thick as the area of its section makes it."),
            {.range = {0.2, 4}, .slider = Range{0.5, 2}}),
        row<&Tie::slack>("slack", QT_TR_NOOP("Slack"),
            QT_TR_NOOP("0 draws the hair tight over the scalp. More leaves it loose on the way to the tie."), {},
            {runsOverScalp}),
        row<&Tie::wisps>("wisps", QT_TR_NOOP("Wisps"),
            QT_TR_NOOP("How many fine locks escape the tie at the temples and the nape."), {}, {isWhole}),
        row<&Tie::band>("band", QT_TR_NOOP("Band"),
            QT_TR_NOOP("Shows an elastic band around the hair. Of the exports, only cards have it."), {}, {canHaveBand}),
        row<&Tie::bandColor>("bandColor", QT_TR_NOOP("Band colour"),
            QT_TR_NOOP("The colour of the band."), {}, {canHaveBand, hasBand}),
    });
}
// clang-format on

} // namespace coif
