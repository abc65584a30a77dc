#include "core/fields/field_table.h"

#include "core/base/limits.h"
#include "core/fields/field_row.h"

#include <QCoreApplication>

#include <climits>

namespace coif {

using field_row::row;
using field_row::Rows;

/// A class only so that the rows' words have a translation context.
class FieldTable {
    Q_DECLARE_TR_FUNCTIONS(coif::FieldTable)
    using G = GroomFields;
    using E = Environment;
    using enum Stages;

public:
    static void addShape(Rows<G>& rows);
    static void addOrigin(Rows<G>& rows);
    static void addLook(Rows<G>& rows);
    static void addMotion(Rows<G>& rows);
    static void addEnvironment(Rows<E>& rows);
};

// A row with no range runs from 0 to 1.
// clang-format off
void FieldTable::addShape(Rows<G>& rows) {
    rows.add(FieldGroup::Count, {
        row<&G::strands>("strands", QT_TR_NOOP("Strands"),
            QT_TR_NOOP("How many hairs grow. A head has about 100,000. With a strand file, setting this "
                       "keeps an even subset."),
            {.range = {1, limits::strands}, .slider = Range{1000, 500'000}, .stages = Roots | Source}),
        row<&G::guides>("guides", QT_TR_NOOP("Guides"),
            QT_TR_NOOP("The strands that are draped and simulated; the rest follow them. 0 picks a number "
                       "to suit the strand count."),
            {.range = {0, 65'536}, .slider = Range{0, 8000}, .stages = Guides | Source}),
        row<&G::segments>("segments", QT_TR_NOOP("Segments"),
            QT_TR_NOOP("Straight pieces along each strand. Fur needs 4; long or curly hair 16 to 31, "
                       "tight coils more."),
            {.range = {1, limits::grownSegments}, .slider = Range{2, 64}, .stages = Guides}),
        row<&G::seed>("seed", QT_TR_NOOP("Seed"),
            QT_TR_NOOP("Another number gives another random arrangement of the same style."),
            {.range = {0, INT_MAX}, .slider = Range{0, 100}, .stages = Roots | Guides | Binding}),
    });
    rows.add(FieldGroup::Size, {
        row<&G::length>("length", QT_TR_NOOP("Length"),
            QT_TR_NOOP("Measured along the fibre, so curls take some of it up."),
            {.range = {0.0001, 100}, .slider = Range{0.002, 1}, .unit = Unit::Metres, .stages = Guides}),
        row<&G::lengthVariation>("lengthVariation", QT_TR_NOOP("Length variation"),
            QT_TR_NOOP("How much shorter a strand may be, as a fraction. Softens the ends.")),
        row<&G::fade>("fade", QT_TR_NOOP("Fade"),
            QT_TR_NOOP("On a head that Auto scalp finds, how much shorter loose hair is at the sides and the "
                       "nape than on top."), {.stages = Guides}),
        row<&G::widthRoot>("widthRoot", QT_TR_NOOP("Root width"),
            QT_TR_NOOP("A strand's diameter at the skin. Human hair is 0.05 to 0.1 mm."),
            {.range = {0.001, 1000}, .slider = Range{0.01, 0.5}, .unit = Unit::Millimetres}),
        row<&G::widthTip>("widthTip", QT_TR_NOOP("Tip width"),
            QT_TR_NOOP("A strand's diameter at its end. Fur tapers to almost nothing; cut hair hardly "
                       "tapers."), {.range = {0, 1000}, .slider = Range{0, 0.5}, .unit = Unit::Millimetres}),
        row<&G::lengthMode>("lengthMode", QT_TR_NOOP("Length mode"),
            QT_TR_NOOP("Relative makes the length a fraction of the mesh's longest side, and the widths "
                       "thousandths of it."),
            {.options = {{"metres", QT_TR_NOOP("Metres")}, {"relative", QT_TR_NOOP("Relative")}},
             .stages = Guides}),
    });
    rows.add(FieldGroup::Flow, {
        row<&G::direction>("direction", QT_TR_NOOP("Comb direction"),
            QT_TR_NOOP("The way hair is combed along the skin, in the mesh's space. Zero leaves it "
                       "uncombed."), {.allowsZero = true, .stages = Guides}),
        row<&G::directionBlend>("directionBlend", QT_TR_NOOP("Comb"),
            QT_TR_NOOP("0 grows straight out of the skin; 1 lies flat along the comb direction."),
            {.stages = Guides}),
        row<&G::gravity>("gravity", QT_TR_NOOP("Gravity"),
            QT_TR_NOOP("0 stands up; 1 hangs."), {.stages = Guides}),
        row<&G::volume>("volume", QT_TR_NOOP("Volume"),
            QT_TR_NOOP("How far long hair stands off the skin as it piles up."),
            {.stages = Guides}),
        row<&G::parting>("parting", QT_TR_NOOP("Parting"),
            QT_TR_NOOP("On a head that Auto scalp finds: how strongly hair is parted in the middle and "
                       "swept to each side, off the face."), {.stages = Guides}),
        row<&G::ponytail>("ponytail", QT_TR_NOOP("Ponytail"),
            QT_TR_NOOP("Gathers all the hair over the scalp to a tie, from which it hangs as a bundle."),
            {.stages = Guides}),
        row<&G::ponytailPosition>("ponytailPosition", QT_TR_NOOP("Tie position"),
            QT_TR_NOOP("Where the ponytail is tied, in the mesh's space. Left unset, just behind the "
                       "cranium."), {.type = FieldType::Position, .stages = Guides}),
    });
    rows.add(FieldGroup::Curl, {
        row<&G::curlRadius>("curlRadius", QT_TR_NOOP("Curl radius"),
            QT_TR_NOOP("The radius of each ringlet. Needs a curl frequency above 0."),
            {.range = {0, 10}, .slider = Range{0, 0.04}, .unit = Unit::Metres}),
        row<&G::curlFrequency>("curlFrequency", QT_TR_NOOP("Curl frequency"),
            QT_TR_NOOP("Turns in a metre of hair. More turns need more segments."),
            {.range = {0, 1000}, .slider = Range{0, 80}, .unit = Unit::PerMetre}),
        row<&G::wave>("wave", QT_TR_NOOP("Wave"),
            QT_TR_NOOP("How far hair swings from side to side."),
            {.range = {0, 10}, .slider = Range{0, 0.04}, .unit = Unit::Metres}),
        row<&G::waveFrequency>("waveFrequency", QT_TR_NOOP("Wave frequency"),
            QT_TR_NOOP("Waves in a metre of hair."),
            {.range = {0, 1000}, .slider = Range{0, 40}, .unit = Unit::PerMetre}),
    });
    rows.add(FieldGroup::Clump, {
        row<&G::clumps>("clumps", QT_TR_NOOP("Clumps"),
            QT_TR_NOOP("How many locks the hair gathers into. 0 turns clumping off."),
            {.range = {0, 100'000}, .slider = Range{0, 5000}, .stages = Binding}),
        row<&G::clumpStrength>("clumpStrength", QT_TR_NOOP("Clump strength"),
            QT_TR_NOOP("How tightly strands are drawn to the centre of their lock.")),
        row<&G::clumpShape>("clumpShape", QT_TR_NOOP("Clump shape"),
            QT_TR_NOOP("Above 1, locks gather only toward the tips; below 1, they gather near the roots."),
            {.range = {0.01, 20}, .slider = Range{0.2, 4}}),
        row<&G::frizz>("frizz", QT_TR_NOOP("Frizz"),
            QT_TR_NOOP("How far each strand wanders on its own."),
            {.range = {0, 10}, .slider = Range{0, 0.02}, .unit = Unit::Metres}),
        row<&G::frizzScale>("frizzScale", QT_TR_NOOP("Frizz scale"),
            QT_TR_NOOP("Kinks in a metre of hair. Low is loose and flyaway; high is crinkled."),
            {.range = {0, 2000}, .slider = Range{1, 200}, .unit = Unit::PerMetre}),
    });
}

void FieldTable::addOrigin(Rows<G>& rows) {
    rows.add(FieldGroup::Mask, {
        row<&G::target>("target", QT_TR_NOOP("Grow on"),
            QT_TR_NOOP("Another entity whose mesh the hair grows on. Empty uses this entity's own."),
            {.stages = Mask}),
        row<&G::maskChannel>("maskChannel", QT_TR_NOOP("Vertex colour"),
            QT_TR_NOOP("Grows hair where this channel of the mesh's vertex colours is bright. Turns Auto "
                       "scalp off."),
            {.options = {{"none", QT_TR_NOOP("None")}, {"r", QT_TR_NOOP("Red")}, {"g", QT_TR_NOOP("Green")},
             {"b", QT_TR_NOOP("Blue")}, {"a", QT_TR_NOOP("Alpha")}},
             .stages = Mask}),
        row<&G::maskDirection>("maskDirection", QT_TR_NOOP("Cone direction"),
            QT_TR_NOOP("Hair grows where the skin faces this way, in the mesh's space."), {.stages = Mask}),
        row<&G::maskAngle>("maskAngle", QT_TR_NOOP("Cone angle"),
            QT_TR_NOOP("How far the skin may face away from the cone direction. 180 covers everything."),
            {.range = {0, 180}, .unit = Unit::Degrees, .stages = Mask}),
        row<&G::maskSoftness>("maskSoftness", QT_TR_NOOP("Cone softness"),
            QT_TR_NOOP("The width of the edge over which hair thins out."),
            {.range = {0, 180}, .slider = Range{0, 60}, .unit = Unit::Degrees, .stages = Mask}),
        row<&G::regionMin>("regionMin", QT_TR_NOOP("Band bottom"),
            QT_TR_NOOP("No hair grows below this fraction of the mesh's height."),
            {.stages = Mask}),
        row<&G::regionMax>("regionMax", QT_TR_NOOP("Band top"),
            QT_TR_NOOP("No hair grows above this fraction of the mesh's height."),
            {.stages = Mask}),
        row<&G::autoScalp>("autoScalp", QT_TR_NOOP("Auto scalp"),
            QT_TR_NOOP("Finds the cranium of a head or bust, and keeps hair off the face, ears, neck and "
                       "shoulders. It replaces the cone unless you set the cone yourself."),
            {.stages = Mask}),
    });
    rows.add(FieldGroup::File, {
        row<&G::source>("source", QT_TR_NOOP("Strand file"),
            QT_TR_NOOP("Loads the strands from a file in place of growing them."),
            {.type = FieldType::Path, .stages = Source}),
        row<&G::importScale>("importScale", QT_TR_NOOP("Import scale"),
            QT_TR_NOOP("Metres in one unit of the file: 0.01 for centimetres."),
            {.range = {1e-6, 1e6}, .slider = Range{0.001, 2}, .stages = Source}),
        row<&G::importZUp>("importZUp", QT_TR_NOOP("Z is up"),
            QT_TR_NOOP("Stands up a file that was made with Z as its up axis."), {.stages = Source}),
    });
}

void FieldTable::addLook(Rows<G>& rows) {
    rows.add(FieldGroup::Colour, {
        row<&G::melanin>("melanin", QT_TR_NOOP("Melanin"),
            QT_TR_NOOP("The amount of pigment: 0 white, 0.1 platinum, 0.2 blond, 0.5 light brown, 0.7 "
                       "brown, 0.95 black.")),
        row<&G::redness>("redness", QT_TR_NOOP("Redness"),
            QT_TR_NOOP("The share of red pigment: 0 ash, 0.5 auburn, 0.9 ginger.")),
        row<&G::dye>("dye", QT_TR_NOOP("Dye"),
            QT_TR_NOOP("Tints the whole strand and leaves its highlight white. Bright dyes need little "
                       "melanin.")),
        row<&G::rootColor>("rootColor", QT_TR_NOOP("Root tint"),
            QT_TR_NOOP("Tints hair toward the roots. White changes nothing.")),
        row<&G::tipColor>("tipColor", QT_TR_NOOP("Tip tint"),
            QT_TR_NOOP("Tints hair toward the tips. White changes nothing.")),
        row<&G::tipBleach>("tipBleach", QT_TR_NOOP("Tip bleach"),
            QT_TR_NOOP("Removes pigment toward the tips, as the sun does.")),
        row<&G::colorVariation>("colorVariation", QT_TR_NOOP("Colour variation"),
            QT_TR_NOOP("How much the pigment differs from strand to strand.")),
    });
    rows.add(FieldGroup::Fibre, {
        row<&G::roughness>("roughness", QT_TR_NOOP("Roughness"),
            QT_TR_NOOP("Spreads the highlight along the hair. Low is glossy; high is dry.")),
        row<&G::radialRoughness>("radialRoughness", QT_TR_NOOP("Radial roughness"),
            QT_TR_NOOP("Spreads light around each fibre. High looks soft, like fur.")),
        row<&G::specular>("specular", QT_TR_NOOP("Specular"),
            QT_TR_NOOP("The strength of the white highlight. 1 is physical."),
            {.range = {0, 10}, .slider = Range{0, 2}}),
        row<&G::scatter>("scatter", QT_TR_NOOP("Scatter"),
            QT_TR_NOOP("The strength of light that has passed through other strands. 1 is physical."),
            {.range = {0, 10}, .slider = Range{0, 2}}),
        row<&G::cuticleTilt>("cuticleTilt", QT_TR_NOOP("Cuticle tilt"),
            QT_TR_NOOP("The tilt of the fibre's scales, which moves the white and the coloured highlights "
                       "apart."), {.range = {-30, 30}, .slider = Range{0, 10}, .unit = Unit::Degrees}),
        row<&G::density>("density", QT_TR_NOOP("Coverage"),
            QT_TR_NOOP("Multiplies how much of the picture each strand covers. 1 is its true width; more "
                       "makes fewer strands look full."), {.range = {0.01, 100}, .slider = Range{0.5, 8}}),
    });
}

void FieldTable::addMotion(Rows<G>& rows) {
    rows.add(FieldGroup::Motion, {
        row<&G::simulate>("simulate", QT_TR_NOOP("Simulate"),
            QT_TR_NOOP("Lets the hair swing and blow. Unsimulated hair still follows its entity.")),
        row<&G::stiffness>("stiffness", QT_TR_NOOP("Stiffness"),
            QT_TR_NOOP("How firmly hair holds its groomed shape.")),
        row<&G::rootStiffness>("rootStiffness", QT_TR_NOOP("Root stiffness"),
            QT_TR_NOOP("How firmly hair holds its shape near the skin.")),
        row<&G::damping>("damping", QT_TR_NOOP("Damping"),
            QT_TR_NOOP("How quickly motion dies away.")),
        row<&G::wind>("wind", QT_TR_NOOP("Wind response"),
            QT_TR_NOOP("Multiplies the scene's wind for this groom."),
            {.range = {0, 10}, .slider = Range{0, 3}}),
        row<&G::collide>("collide", QT_TR_NOOP("Collide"),
            QT_TR_NOOP("Keeps moving hair out of the mesh and the colliders.")),
        row<&G::colliders>("colliders", QT_TR_NOOP("Colliders"),
            QT_TR_NOOP("Other entities that the hair drapes over and collides with."), {.stages = Guides}),
    });
    rows.add(FieldGroup::Draw, {
        row<&G::visible>("visible", QT_TR_NOOP("Visible"),
            QT_TR_NOOP("Shows the groom in the viewport and in captures.")),
        row<&G::castShadows>("castShadows", QT_TR_NOOP("Cast shadows"),
            QT_TR_NOOP("Lets the hair shade itself and the meshes.")),
    });
}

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

std::span<const Field<GroomFields>> groomFields() {
    static const auto table = [] {
        Rows<GroomFields> rows;
        FieldTable::addShape(rows);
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

} // namespace coif
