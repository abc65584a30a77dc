#include "core/base/limits.h"
#include "core/model/fields/field_rows.h"

#include <climits>

namespace coif {

// A row with no range runs from 0 to 1.
// clang-format off
void FieldTable::addShape(Rows<G>& rows) {
    rows.add(FieldGroup::Count, {
        row<&G::strands>("strands", QT_TR_NOOP("Strands"),
            QT_TR_NOOP("How many hairs grow. A head has about 100,000. With a strand file, setting this "
                       "keeps an even subset."),
            {.range = {1, limits::strands}, .slider = Range{1000, 500'000}, .stages = Roots}),
        row<&G::guides>("guides", QT_TR_NOOP("Guides"),
            QT_TR_NOOP("The strands that are draped and simulated; the rest follow them. 0 picks a number "
                       "to suit the strand count."),
            {.range = {0, 65'536}, .slider = Range{0, 8000}, .stages = GuideRoots}),
        row<&G::segments>("segments", QT_TR_NOOP("Segments"),
            QT_TR_NOOP("Straight pieces along each strand. Fur needs 4; long or curly hair 16 to 31, "
                       "tight coils more."),
            {.range = {1, limits::grownSegments}, .slider = Range{2, 64}, .stages = Guides}, {growsStrands}),
        row<&G::smooth>("smooth", QT_TR_NOOP("Smooth curves"),
            QT_TR_NOOP("Follows the guides as smooth curves, puts more of the points where a strand bends, and "
                       "lets a progressive render add points. Off, the points are evenly spaced on straight "
                       "pieces of the guides."), {}, {growsStrands}),
        row<&G::seed>("seed", QT_TR_NOOP("Seed"),
            QT_TR_NOOP("Another number gives another random arrangement of the same style."),
            {.range = {0, INT_MAX}, .slider = Range{0, 100}, .stages = Roots | GuideRoots | Binding},
            {growsStrands}),
    });
    rows.add(FieldGroup::Size, {
        row<&G::length>("length", QT_TR_NOOP("Length"),
            QT_TR_NOOP("Measured along the fibre, so curls take some of it up."),
            {.range = {0.0001, 100}, .slider = Range{0.002, 1}, .unit = Unit::Metres, .stages = Guides},
            {generatesGuides}),
        row<&G::lengthVariation>("lengthVariation", QT_TR_NOOP("Length variation"),
            QT_TR_NOOP("How much shorter a strand may be, as a fraction. Softens the ends."),
            {}, {growsStrands}),
        row<&G::fade>("fade", QT_TR_NOOP("Fade"),
            QT_TR_NOOP("On a head that Auto scalp finds, how much shorter loose hair is at the sides and the "
                       "nape than on top."), {.stages = Guides}, {generatesGuides, isLooseOnScalp}),
        row<&G::widthRoot>("widthRoot", QT_TR_NOOP("Root width"),
            QT_TR_NOOP("A strand's diameter at the skin. Human hair is 0.05 to 0.1 mm."),
            {.range = {0.001, 1000}, .slider = Range{0.01, 0.5}, .unit = Unit::Millimetres}),
        row<&G::widthTip>("widthTip", QT_TR_NOOP("Tip width"),
            QT_TR_NOOP("A strand's diameter at its end. Fur tapers to almost nothing; cut hair hardly "
                       "tapers."), {.range = {0, 1000}, .slider = Range{0, 0.5}, .unit = Unit::Millimetres}),
        row<&G::widthRamp>("widthRamp", QT_TR_NOOP("Width ramp"),
            QT_TR_NOOP("Multiplies the width from root to tip."),
            {.range = {0, 10}, .slider = Range{0, 2}}),
        row<&G::lengthMode>("lengthMode", QT_TR_NOOP("Length mode"),
            QT_TR_NOOP("Relative makes the length a fraction of the mesh's longest side, and the widths "
                       "thousandths of it."),
            {.options = {{"metres", QT_TR_NOOP("Metres")}, {"relative", QT_TR_NOOP("Relative")}},
             .stages = Guides}),
    });
    rows.add(FieldGroup::Flow, {
        row<&G::direction>("direction", QT_TR_NOOP("Comb direction"),
            QT_TR_NOOP("The way hair is combed along the skin, in the mesh's space. With Auto scalp or a "
                       "tie, +Z is the way that the head faces. Zero leaves it uncombed."),
            {.allowsZero = true, .stages = Guides}, {generatesGuides}),
        row<&G::directionBlend>("directionBlend", QT_TR_NOOP("Comb"),
            QT_TR_NOOP("0 grows straight out of the skin; 1 lies flat along the comb direction."),
            {.stages = Guides}, {generatesGuides}),
        row<&G::gravity>("gravity", QT_TR_NOOP("Gravity"),
            QT_TR_NOOP("0 stands up; 1 hangs."), {.stages = Guides}, {generatesGuides}),
        row<&G::volume>("volume", QT_TR_NOOP("Volume"),
            QT_TR_NOOP("How far long hair stands off the skin as it piles up."),
            {.stages = Guides}, {generatesGuides}),
        row<&G::parting>("parting", QT_TR_NOOP("Parting"),
            QT_TR_NOOP("On a head that Auto scalp finds: how strongly hair is parted and swept to each "
                       "side, off the face."), {.stages = Guides}, {generatesGuides}),
        row<&G::ponytail>("ponytail", QT_TR_NOOP("Ponytail"),
            QT_TR_NOOP("Gathers all the hair over the scalp to a tie, from which it hangs as a bundle."),
            {.stages = Guides}, {generatesGuides}),
        row<&G::ponytailPosition>("ponytailPosition", QT_TR_NOOP("Tie position"),
            QT_TR_NOOP("Where the ponytail is tied, in the mesh's space. Left unset, just behind the "
                       "cranium."), {.type = FieldType::Position, .stages = Ties},
            {generatesGuides, isTied}),
        row<&G::braid>("braid", QT_TR_NOOP("Braid"),
            QT_TR_NOOP("Ties the hair as a ponytail, and plaits it from three strands. Needs about 100 "
                       "segments."),
            {.stages = Guides}, {generatesGuides}),
    });}

void FieldTable::addCurlsAndClumps(Rows<G>& rows) {
    rows.add(FieldGroup::Curl, {
        row<&G::curlRadius>("curlRadius", QT_TR_NOOP("Curl radius"),
            QT_TR_NOOP("The radius of each ringlet. Needs a curl frequency above 0."),
            {.range = {0, 10}, .slider = Range{0, 0.04}, .unit = Unit::Metres, .stages = RodRest},
            {growsStrands}),
        row<&G::curlFrequency>("curlFrequency", QT_TR_NOOP("Curl frequency"),
            QT_TR_NOOP("Turns in a metre of hair. More turns need more segments."),
            {.range = {0, 1000}, .slider = Range{0, 80}, .unit = Unit::PerMetre, .stages = RodRest},
            {growsStrands}),
        row<&G::curlRamp>("curlRamp", QT_TR_NOOP("Curl ramp"),
            QT_TR_NOOP("Multiplies the curls and the waves from root to tip."),
            {.range = {0, 10}, .slider = Range{0, 2}, .stages = RodRest}, {growsStrands, curlsOrWaves}),
        row<&G::curlVariation>("curlVariation", QT_TR_NOOP("Curl variation"),
            QT_TR_NOOP("How much ringlets differ in radius, pitch and length, loosen toward the root, split "
                       "and fray."), {}, {growsStrands, curls}),
        row<&G::switchbacks>("switchbacks", QT_TR_NOOP("Switchbacks"),
            QT_TR_NOOP("How often a coil reverses its direction, as in afro-textured hair. Its root turns "
                       "spongy too."), {}, {growsStrands, curls}),
        row<&G::ringletSpacing>("ringletSpacing", QT_TR_NOOP("Ringlet spacing"),
            QT_TR_NOOP("Moves curled clumps out of each other. At 1 they lie side by side, which gives curly "
                       "hair its volume."), {.range = {0, 2}, .slider = Range{0, 1.5}}, {growsStrands, hasRinglets}),
        row<&G::wave>("wave", QT_TR_NOOP("Wave"),
            QT_TR_NOOP("How far hair swings from side to side."),
            {.range = {0, 10}, .slider = Range{0, 0.04}, .unit = Unit::Metres, .stages = RodRest},
            {growsStrands}),
        row<&G::waveFrequency>("waveFrequency", QT_TR_NOOP("Wave frequency"),
            QT_TR_NOOP("Waves in a metre of hair."),
            {.range = {0, 1000}, .slider = Range{0, 40}, .unit = Unit::PerMetre, .stages = RodRest},
            {growsStrands}),
    });
    rows.add(FieldGroup::Clump, {
        row<&G::messiness>("messiness", QT_TR_NOOP("Messiness"),
            QT_TR_NOOP("Takes the whole style from sleek (0) to slept-in (1). At 0.5 the frizz, the strays and "
                       "the modifiers are as they are set.")),
        row<&G::clumps>("clumps", QT_TR_NOOP("Clumps"),
            QT_TR_NOOP("How many clumps the hair gathers into. 0 turns clumping off."),
            {.range = {0, 100'000}, .slider = Range{0, 5000}, .stages = Binding}, {growsStrands}),
        row<&G::clumpStrength>("clumpStrength", QT_TR_NOOP("Clump strength"),
            QT_TR_NOOP("How tightly strands are drawn to the centre of their clump."), {}, {growsStrands}),
        row<&G::clumpShape>("clumpShape", QT_TR_NOOP("Clump shape"),
            QT_TR_NOOP("Above 1, clumps gather only toward the tips; below 1, they gather near the roots."),
            {.range = {0.01, 20}, .slider = Range{0.2, 4}}, {growsStrands}),
        row<&G::clumpRamp>("clumpRamp", QT_TR_NOOP("Clump ramp"),
            QT_TR_NOOP("Multiplies the clump strength from root to tip."),
            {.range = {0, 10}, .slider = Range{0, 2}}, {growsStrands, hasClumps}),
        row<&G::subClumps>("subClumps", QT_TR_NOOP("Sub-clumps"),
            QT_TR_NOOP("How many sub-clumps there are in all, within the clumps. 0 turns them off."),
            {.range = {0, 100'000}, .slider = Range{0, 20'000}, .stages = Binding}, {growsStrands}),
        row<&G::subClumpStrength>("subClumpStrength", QT_TR_NOOP("Sub-clump strength"),
            QT_TR_NOOP("How tightly strands are drawn to the centre of their sub-clump."),
            {}, {growsStrands, hasSubClumps}),
        row<&G::frizz>("frizz", QT_TR_NOOP("Frizz"),
            QT_TR_NOOP("How far each strand wanders on its own."),
            {.range = {0, 10}, .slider = Range{0, 0.02}, .unit = Unit::Metres}, {growsStrands}),
        row<&G::frizzScale>("frizzScale", QT_TR_NOOP("Frizz scale"),
            QT_TR_NOOP("Kinks in a metre of hair. Low is loose and flyaway; high is crinkled."),
            {.range = {0, 2000}, .slider = Range{1, 200}, .unit = Unit::PerMetre}, {growsStrands}),
        row<&G::frizzRamp>("frizzRamp", QT_TR_NOOP("Frizz ramp"),
            QT_TR_NOOP("Multiplies the frizz from root to tip."),
            {.range = {0, 10}, .slider = Range{0, 2}}, {growsStrands, hasFrizz}),
        row<&G::strays>("strays", QT_TR_NOOP("Strays"),
            QT_TR_NOOP("The share of the strands that leave their clump and fly away."),
            {.slider = Range{0, 0.2}}, {growsStrands}),
        row<&G::strayAmount>("strayAmount", QT_TR_NOOP("Stray amount"),
            QT_TR_NOOP("How far a stray's tip may leave its place, as a fraction of its length."),
            {}, {growsStrands, hasStrays}),
    });
}

void FieldTable::addOrigin(Rows<G>& rows) {
    rows.add(FieldGroup::Mask, {
        row<&G::target>("target", QT_TR_NOOP("Grow on"),
            QT_TR_NOOP("Another entity whose mesh the hair grows on. Empty uses this entity's own."),
            {.stages = Mask}),
        row<&G::parts>("parts", QT_TR_NOOP("Parts"),
            QT_TR_NOOP("The parts or materials of the mesh that hair grows on. With none chosen, Skin only decides."),
            {.type = FieldType::PartList, .stages = Mask}, {growsStrands}),
        row<&G::skinOnly>("skinOnly", QT_TR_NOOP("Skin only"),
            QT_TR_NOOP("Leaves eyes, teeth, tongues, noses, claws, horns and clothes bare. It goes by the names "
                       "of parts and materials."), {.stages = Mask},
            {growsStrands, {[](const G& f) { return f.parts.isEmpty(); }, QT_TR_NOOP("The chosen Parts decide.")}}),
        row<&G::smoothSkin>("smoothSkin", QT_TR_NOOP("Smooth hard edges"),
            QT_TR_NOOP("Grows hair as if the mesh were shaded smooth, so that fur does not split at its edges."),
            {.stages = Mask}, {growsStrands}),
        row<&G::maskChannel>("maskChannel", QT_TR_NOOP("Vertex colour"),
            QT_TR_NOOP("Grows hair where this channel of the mesh's vertex colours is bright. Turns Auto "
                       "scalp off."),
            {.options = {{"none", QT_TR_NOOP("None")}, {"r", QT_TR_NOOP("Red")}, {"g", QT_TR_NOOP("Green")},
             {"b", QT_TR_NOOP("Blue")}, {"a", QT_TR_NOOP("Alpha")}},
             .stages = Mask}, {growsStrands}),
        row<&G::maskDirection>("maskDirection", QT_TR_NOOP("Cone direction"),
            QT_TR_NOOP("Hair grows where the skin faces this way, in the mesh's space. With Auto scalp or "
                       "a tie, +Z is the way that the head faces."), {.stages = Mask}, {growsStrands}),
        row<&G::maskAngle>("maskAngle", QT_TR_NOOP("Cone angle"),
            QT_TR_NOOP("How far the skin may face away from the cone direction. 180 covers everything."),
            {.range = {0, 180}, .unit = Unit::Degrees, .stages = Mask}, {growsStrands}),
        row<&G::maskSoftness>("maskSoftness", QT_TR_NOOP("Cone softness"),
            QT_TR_NOOP("The width of the edge over which hair thins out."),
            {.range = {0, 180}, .slider = Range{0, 60}, .unit = Unit::Degrees, .stages = Mask},
            {growsStrands}),
        row<&G::regionMin>("regionMin", QT_TR_NOOP("Band bottom"),
            QT_TR_NOOP("No hair grows below this fraction of the mesh's height."),
            {.stages = Mask}, {growsStrands}),
        row<&G::regionMax>("regionMax", QT_TR_NOOP("Band top"),
            QT_TR_NOOP("No hair grows above this fraction of the mesh's height."),
            {.stages = Mask}, {growsStrands}),
        row<&G::autoScalp>("autoScalp", QT_TR_NOOP("Auto scalp"),
            QT_TR_NOOP("Finds the cranium of a head or bust, and keeps hair off the face, ears, neck and "
                       "shoulders. It replaces the cone unless you set the cone yourself."),
            {.stages = Mask}, {growsStrands}),
    });
    addHead(rows);
    rows.add(FieldGroup::File, {
        row<&G::source>("source", QT_TR_NOOP("Strand file"),
            QT_TR_NOOP("Loads the strands from a file in place of growing them. From a mesh of hair cards, tubes or a "
                       "shell, it traces them."),
            {.type = FieldType::Path, .stages = Source}),
        row<&G::importScale>("importScale", QT_TR_NOOP("Import scale"),
            QT_TR_NOOP("Metres in one unit of the file: 0.01 for centimetres. Unless you set this or the up axis, Coif takes the unit that puts the roots on the mesh."),
            {.range = {1e-6, 1e6}, .slider = Range{0.001, 2}, .stages = Source}, {hasStrandFile}),
        row<&G::importZUp>("importZUp", QT_TR_NOOP("Z is up"),
            QT_TR_NOOP("Stands up a file that was made with Z as its up axis. Unless you set this or the scale, Coif takes the axis that puts the roots on the mesh."), {.stages = Source},
            {hasStrandFile}),
        row<&G::importMirror>("importMirror", QT_TR_NOOP("Mirror the file"),
            QT_TR_NOOP("Swaps the left and the right of the file's strands."), {.stages = Source}, {hasStrandFile}),
        row<&G::sourceAsGuides>("sourceAsGuides", QT_TR_NOOP("Use as guides"),
            QT_TR_NOOP("Grows a full groom on the mesh around the file's strands, with them as its guides."),
            {.stages = Source}, {hasStrandFile}),
    });
}
// clang-format on

} // namespace coif
