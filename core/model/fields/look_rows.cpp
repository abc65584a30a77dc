#include "core/model/fields/field_rows.h"

namespace coif {

// A row with no range runs from 0 to 1.
// clang-format off
void FieldTable::addLook(Rows<G>& rows) {
    rows.add(FieldGroup::Colour, {
        row<&G::melanin>("melanin", QT_TR_NOOP("Melanin"),
            QT_TR_NOOP("The amount of pigment: 0 white, 0.1 platinum, 0.2 blond, 0.5 light brown, 0.7 "
                       "brown, 0.95 black."), {}, {showsPigment}),
        row<&G::redness>("redness", QT_TR_NOOP("Redness"),
            QT_TR_NOOP("The share of red pigment: 0 ash, 0.5 auburn, 0.9 ginger."), {}, {showsPigment}),
        row<&G::dye>("dye", QT_TR_NOOP("Dye"),
            QT_TR_NOOP("Tints the whole strand and leaves its highlight white. Bright dyes need little "
                       "melanin."), {}, {showsDye}),
        row<&G::rootColor>("rootColor", QT_TR_NOOP("Root tint"),
            QT_TR_NOOP("Tints hair toward the roots. White changes nothing.")),
        row<&G::tipColor>("tipColor", QT_TR_NOOP("Tip tint"),
            QT_TR_NOOP("Tints hair toward the tips. White changes nothing.")),
        row<&G::tipBleach>("tipBleach", QT_TR_NOOP("Tip bleach"),
            QT_TR_NOOP("Removes pigment toward the tips, as the sun does."), {}, {showsPigment}),
        row<&G::colorVariation>("colorVariation", QT_TR_NOOP("Colour variation"),
            QT_TR_NOOP("How much the pigment differs from strand to strand.")),
        row<&G::grey>("grey", QT_TR_NOOP("Grey"),
            QT_TR_NOOP("The share of strands that have lost their pigment.")),
        row<&G::colorFromSurface>("colorFromSurface", QT_TR_NOOP("Colour from surface"),
            QT_TR_NOOP("Gives each strand the colour of the mesh at its root, in place of melanin: that of "
                       "the texture, the vertices or the mesh."), {}, {showsPigment}),
        row<&G::colorFromFile>("colorFromFile", QT_TR_NOOP("Colour from file"),
            QT_TR_NOOP("Shows the strand file's own colours, if it has any, in place of the other Colour "
                       "settings. Changing one of those turns this off."), {}, {showsFileStrands}),
    });
    rows.add(FieldGroup::Fibre, {
        row<&G::roughness>("roughness", QT_TR_NOOP("Roughness"),
            QT_TR_NOOP("Spreads the highlight along the hair. Low is glossy; high is dry."),
            {}, {isPhysical}),
        row<&G::radialRoughness>("radialRoughness", QT_TR_NOOP("Radial roughness"),
            QT_TR_NOOP("Spreads light around each fibre. High looks soft, like fur.")),
        row<&G::specular>("specular", QT_TR_NOOP("Specular"),
            QT_TR_NOOP("The strength of the white highlight. 1 is physical."),
            {.range = {0, 10}, .slider = Range{0, 2}}, {isPhysical}),
        row<&G::scatter>("scatter", QT_TR_NOOP("Scatter"),
            QT_TR_NOOP("The strength of light that has passed through other strands. 1 is physical."),
            {.range = {0, 10}, .slider = Range{0, 2}}, {isPhysical}),
        row<&G::cuticleTilt>("cuticleTilt", QT_TR_NOOP("Cuticle tilt"),
            QT_TR_NOOP("The tilt of the fibre's scales, which moves the white and the coloured highlights "
                       "apart."), {.range = {-30, 30}, .slider = Range{0, 10}, .unit = Unit::Degrees},
            {isPhysical}),
        row<&G::density>("density", QT_TR_NOOP("Coverage"),
            QT_TR_NOOP("Multiplies how much of the picture each strand covers. 1 is its true width; more "
                       "makes fewer strands look full. A strand file's own widths are multiplied only if you set this."), {.range = {0.01, 100}, .slider = Range{0.5, 8}}),
        row<&G::shading>("shading", QT_TR_NOOP("Shading"),
            QT_TR_NOOP("Stylised is the simple look of a game: the root tint and the tip tint are the hair's "
                       "colours, under two bands of light."),
            {.options = {{"physical", QT_TR_NOOP("Physical")}, {"stylised", QT_TR_NOOP("Stylised")}}}),
        row<&G::gloss>("gloss", QT_TR_NOOP("Gloss"),
            QT_TR_NOOP("The strength and sharpness of the narrow white band of stylised shading."),
            {}, {isStylised}),
        row<&G::highlight>("highlight", QT_TR_NOOP("Highlight"),
            QT_TR_NOOP("The strength of the broad tinted band of stylised shading."),
            {.range = {0, 10}, .slider = Range{0, 2}}, {isStylised}),
        row<&G::shift>("shift", QT_TR_NOOP("Shift"),
            QT_TR_NOOP("How far apart the two bands of stylised shading lie along the hair."),
            {.range = {-1, 1}}, {isStylised}),
    });
}

void FieldTable::addMotion(Rows<G>& rows) {
    const std::vector<FieldOption> levels{{"strands", QT_TR_NOOP("Strands")},
        {"clusters", QT_TR_NOOP("Clusters")}, {"cards", QT_TR_NOOP("Cards")}};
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
            QT_TR_NOOP("Keeps moving hair out of the mesh and the colliders."), {.stages = RodRest}),
        row<&G::colliders>("colliders", QT_TR_NOOP("Colliders"),
            QT_TR_NOOP("Other entities that the hair drapes over and collides with."), {.stages = Guides}),
        row<&G::friction>("friction", QT_TR_NOOP("Friction"),
            QT_TR_NOOP("How much hair clings to what it lies on, and is carried along by it. At 1 it stays on "
                       "a slope of 45 degrees."), {.range = {0, 2}, .slider = Range{0, 1}}),
        row<&G::selfCollision>("selfCollision", QT_TR_NOOP("Self-collision"),
            QT_TR_NOOP("How much hair keeps its volume against other hair, and drags its neighbours along. At "
                       "0 clumps pass through each other.")),
        row<&G::hold>("hold", QT_TR_NOOP("Hold"),
            QT_TR_NOOP("Hairspray or gel: the style moves as one piece and snaps back. At 1 it is set hard.")),
        row<&G::wetness>("wetness", QT_TR_NOOP("Wetness"),
            QT_TR_NOOP("Makes hair heavier, darker, glossier and more clumped.")),
    });
    rows.add(FieldGroup::Draw, {
        row<&G::visible>("visible", QT_TR_NOOP("Visible"),
            QT_TR_NOOP("Shows the groom in the viewport and in captures.")),
        row<&G::castShadows>("castShadows", QT_TR_NOOP("Cast shadows"),
            QT_TR_NOOP("Lets the hair shade itself and the meshes.")),
        row<&G::colorsSkin>("colorsSkin", QT_TR_NOOP("Colour the skin"),
            QT_TR_NOOP("Skin that has no colour of its own takes that of the fur, if this covers most of the mesh."),
            {}, {growsStrands}),
        row<&G::lod>("lod", QT_TR_NOOP("Level of detail"),
            QT_TR_NOOP("Auto follows the groom's size on screen, and draws every strand in a progressive render. "
                       "The others hold one level."),
            {.options = {{"auto", QT_TR_NOOP("Auto")}, levels[0], levels[1], levels[2]}}),
        row<&G::cardsBelow>("cardsBelow", QT_TR_NOOP("Cards below"),
            QT_TR_NOOP("Auto draws cards when the groom is smaller than this on screen, and clusters up to "
                       "two and a half times this."),
            {.range = {0, 100'000}, .slider = Range{0, 400}, .unit = Unit::Pixels}, {picksDetail}),
        row<&G::lodFinest>("lodFinest", QT_TR_NOOP("Finest detail"),
            QT_TR_NOOP("The finest level that Auto may pick."), {.options = levels}, {picksDetail}),
        row<&G::lodCoarsest>("lodCoarsest", QT_TR_NOOP("Coarsest detail"),
            QT_TR_NOOP("The coarsest level that Auto may pick."), {.options = levels}, {picksDetail}),
    });
}
// clang-format on

} // namespace coif
