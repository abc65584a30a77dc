#pragma once

#include "widgets/model/requests/requests.h"

#include <vector>

/// The requests of lighting and capturing.
namespace coif {

struct LightPreset;

struct CaptureOptions {
    int samples = 1;
    View view = View::Shaded;
    bool isTransparent = false;
    std::vector<View> passes;
};

struct RecordOptions {
    double seconds = 0;
    int fps = 0;
    bool isTurntable = false;
};

namespace requests {

/// The command grows the scene, because the light preset is sized to the scene.
Request applyLightPreset(const LightPreset& lightPreset);
Request capture(const PictureSettings& picture, const CaptureOptions& options, const QString& path);
Request record(const PictureSettings& picture, const CaptureOptions& options, const RecordOptions& motion,
               const QString& path);

} // namespace requests
} // namespace coif
