#pragma once

#include "core/commands/argument.h"
#include "core/groom/grown/grown_scene.h"
#include "render/common/camera.h"
#include "render/common/frame_types.h"

#include <QSize>

namespace coif {

/// The camera, picture size and rasteriser, which every command that draws takes as arguments.
struct ViewArguments {
    Camera camera;
    QSize size;
    Raster raster = Raster::Auto;
};

/// Adds the arguments of a ViewArguments. `size` is the default picture size.
std::vector<Argument> withViewArguments(std::vector<Argument> arguments, QSize size);
/// With no camera given, the camera frames `subject`.
ViewArguments viewpointOf(const JsonValue& arguments, const GrownScene& scene, const Bounds& subject);

template <class Settings>
Settings viewSettings(const JsonValue& arguments, const GrownScene& scene) {
    const ViewArguments view = viewpointOf(arguments, scene, scene.bounds());
    return {.camera = view.camera, .size = view.size, .raster = view.raster};
}

} // namespace coif
