#pragma once

#include "core/model/fields/environment.h"

#include <span>
#include <string_view>

namespace coif {

/// A ready-made lighting set-up.
struct LightPreset {
    std::string_view name;
    const char* labelText; ///< Untranslated.
    /// Lights a subject of radius 1 at the origin, which faces +Z.
    void (*light)(Environment&);

    QString label() const;
};

std::span<const LightPreset> lightPresets();

/// Replaces the sun, the sky, the lamps, the backdrop and the exposure. Lamps are placed around `subject`,
/// and light it equally whatever its size.
void applyLightPreset(const LightPreset& lightPreset, const Bounds& subject, Environment& environment);

} // namespace coif
