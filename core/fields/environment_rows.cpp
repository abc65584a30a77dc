#include "core/fields/field_rows.h"

namespace coif {

// A row with no range runs from 0 to 1.
// clang-format off
void FieldTable::addEnvironment(Rows<E>& rows) {
    rows.add(FieldGroup::Wind, {
        row<&E::windSpeed>("windSpeed", QT_TR_NOOP("Wind speed"),
            QT_TR_NOOP("2 is a light breeze, 6 lifts long hair, 20 is a gale."),
            {.range = {0, 100}, .slider = Range{0, 20}, .unit = Unit::MetresPerSecond}),
        row<&E::windDirection>("windDirection", QT_TR_NOOP("Wind direction"),
            QT_TR_NOOP("The way that the wind blows.")),
        row<&E::gustiness>("gustiness", QT_TR_NOOP("Gustiness"),
            QT_TR_NOOP("0 is a steady draught; 1 comes in gusts and eddies.")),
    });
    rows.add(FieldGroup::Light, {
        row<&E::sunDirection>("sunDirection", QT_TR_NOOP("Sun direction"),
            QT_TR_NOOP("Points toward the sun.")),
        row<&E::sunIntensity>("sunIntensity", QT_TR_NOOP("Sun intensity"),
            QT_TR_NOOP("The sun's irradiance on a surface that faces it."),
            {.range = {0, 100'000}, .slider = Range{0, 10}}),
        row<&E::sunColor>("sunColor", QT_TR_NOOP("Sun colour"),
            QT_TR_NOOP("The colour of the direct light."), {.range = {0, 100}}),
        row<&E::skyColor>("skyColor", QT_TR_NOOP("Sky colour"),
            QT_TR_NOOP("The colour of the light that comes from all around."), {.range = {0, 100}}),
        row<&E::skyIntensity>("skyIntensity", QT_TR_NOOP("Sky intensity"),
            QT_TR_NOOP("The sky's radiance, which fills the shadows."),
            {.range = {0, 100'000}, .slider = Range{0, 2}}),
    });
    rows.add(FieldGroup::Stage, {
        row<&E::floor>("floor", QT_TR_NOOP("Floor"),
            QT_TR_NOOP("Shows a ground plane at height 0.")),
        row<&E::backdrop>("backdrop", QT_TR_NOOP("Backdrop"),
            QT_TR_NOOP("Shows a dark studio wall in place of the sky, which still lights the scene.")),
        row<&E::exposure>("exposure", QT_TR_NOOP("Exposure"),
            QT_TR_NOOP("Brightens or darkens the picture. Each stop doubles the light."),
            {.range = {-20, 20}, .slider = Range{-4, 4}, .unit = Unit::Stops}),
    });
}
// clang-format on

} // namespace coif
