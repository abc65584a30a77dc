#pragma once

#include "core/groom/grown/grown_scene.h"
#include "render/overlay/overlay_input.h"

namespace coif {

/// Leaves all the scene's hair as it is, thins it until the skin shows through, or hides it.
void showHairAs(GrownScene& scene, HairDisplay display);

/// Takes the strands that these guides lead out of the order in which the groom's strands are drawn.
void hideStrandsOf(GrownGroom& groom, const GuideIds& guides);

/// Hides every other groom.
void showOnly(GrownScene& scene, GroomId solo);

/// leavesRestPose() says whether a clip or a key moves any entity; keepInRestPose() removes that animation.
bool leavesRestPose(const Document& document);
void keepInRestPose(Document& document);

} // namespace coif
