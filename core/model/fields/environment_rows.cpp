#include "core/model/fields/field_rows.h"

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
        row<&E::hdri>("hdri", QT_TR_NOOP("Sky picture"),
            QT_TR_NOOP("A .hdr or .exr panorama, which the sky's colour and intensity multiply. Its bright "
                       "spots cast shadows."), {.type = FieldType::Path}),
        row<&E::hdriRotation>("hdriRotation", QT_TR_NOOP("Sky rotation"),
            QT_TR_NOOP("Turns the sky picture about the vertical."),
            {.range = {-360, 360}, .slider = Range{-180, 180}, .unit = Unit::Degrees}, {hasSkyPicture}),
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
    rows.add(FieldGroup::Reference, {
        row<&E::reference>("reference", QT_TR_NOOP("Reference picture"),
            QT_TR_NOOP("A picture that the viewport lays over the scene, to trace. No capture shows it."),
            {.type = FieldType::Path}),
        row<&E::referenceOpacity>("referenceOpacity", QT_TR_NOOP("Reference opacity"),
            QT_TR_NOOP("0 hides the picture, and 1 hides the scene behind it."), {}, {hasReference}),
        row<&E::referencePosition>("referencePosition", QT_TR_NOOP("Reference position"),
            QT_TR_NOOP("Where the middle of the picture is in the scene, so that it follows a pan or a zoom."),
            {.unit = Unit::Metres, .type = FieldType::Position}, {hasReference}),
        row<&E::referenceHeight>("referenceHeight", QT_TR_NOOP("Reference height"),
            QT_TR_NOOP("How tall the picture is in the scene."),
            {.range = {1e-4, 1e4}, .slider = Range{0.1, 2}, .unit = Unit::Metres}, {hasReference}),
    });
}

void FieldTable::addLamp(Rows<Lamp>& rows) {
    rows.add(FieldGroup::Light, {
        row<&Lamp::type>("type", QT_TR_NOOP("Type"),
            QT_TR_NOOP("A point shines all around; a spot shines in a cone."),
            {.options = {{"point", QT_TR_NOOP("Point")}, {"spot", QT_TR_NOOP("Spot")}}}),
        row<&Lamp::position>("position", QT_TR_NOOP("Position"),
            QT_TR_NOOP("Where the lamp is."), {.unit = Unit::Metres, .type = FieldType::Position}),
        row<&Lamp::color>("color", QT_TR_NOOP("Colour"),
            QT_TR_NOOP("The colour of its light."), {.range = {0, 100}}),
        row<&Lamp::intensity>("intensity", QT_TR_NOOP("Intensity"),
            QT_TR_NOOP("The irradiance at one metre, in the sun's unit. It falls with the square of the "
                       "distance."), {.range = {0, 1e9}, .slider = Range{0, 20}}),
        row<&Lamp::radius>("radius", QT_TR_NOOP("Radius"),
            QT_TR_NOOP("A larger lamp gives softer shadows and broader highlights."),
            {.range = {0, 1000}, .slider = Range{0, 0.5}, .unit = Unit::Metres}),
        row<&Lamp::direction>("direction", QT_TR_NOOP("Direction"),
            QT_TR_NOOP("The way that a spot shines."), {}, {isSpot}),
        row<&Lamp::angle>("angle", QT_TR_NOOP("Cone angle"),
            QT_TR_NOOP("The width of a spot's whole cone."), {.range = {1, 180}, .unit = Unit::Degrees},
            {isSpot}),
        row<&Lamp::softness>("softness", QT_TR_NOOP("Cone softness"),
            QT_TR_NOOP("The share of a spot's cone over which its light fades."), {}, {isSpot}),
    });
}
// clang-format on

} // namespace coif
