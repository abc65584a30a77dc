#pragma once

#include "core/model/fields/environment.h"
#include "render/common/camera.h"

namespace coif {

class Workspace;

/// A lamp in view, above and beside the camera's target, that lights it about as brightly as the sun would.
void addLamp(Workspace& workspace, LampType type, const Camera& camera);

/// Rounds so that the numbers are short in a panel or a script.
vec3 roundedToThousandths(vec3 vector);

bool isSkyFile(const QString& path);
/// Shows the panorama, and lights the scene with it as it is, in place of the sun and the sky.
void lightWithSky(Workspace& workspace, const QString& path);

} // namespace coif
