#pragma once

#include "render/common/camera.h"

#include <QString>

#include <array>

namespace coif {

struct GrownScene;

/// View is the camera as it was given. The others look at the hair from the same direction as that camera.
enum class Shot { View, Close, Medium, Far };

/// As commands spell them, indexed by Shot.
inline constexpr std::array<const char*, 4> shotNames{"view", "close", "medium", "far"};
QString shotLabel(Shot shot);

/// The visible hair spans twice the picture's height from close, 60% of it from medium and a
/// tenth from far. A scene with no hair is framed likewise.
Camera cameraFor(Shot shot, const Camera& view, const GrownScene& scene);

} // namespace coif
