#pragma once

#include "core/base/progress.h"
#include "core/groom/grown/grown_scene.h"

#include <memory>

namespace coif {

enum class CardsPlace { Beside, Instead };

struct CardsPreviewSettings {
    CardsPlace place = CardsPlace::Beside;
    int triangles = 20'000; ///< Of each entity's finest level.
    int level = 0;          ///< The level of detail: 0 is the finest.
    bool isWireframe = false;

    bool operator==(const CardsPreviewSettings&) const = default;
};

/// Shows the cards that an export would write. It caches each entity's cards until that entity's grooms
/// change. Any thread may use it.
class CardsPreview {
public:
    CardsPreview();
    ~CardsPreview();

    /// A scene as Grower made it, with cards for its visible grooms: in their place, or on copies of the
    /// meshes to the side. New cards take a few seconds.
    std::shared_ptr<const GrownScene> shownIn(const GrownScene& scene, const CardsPreviewSettings& settings,
                                              const Progress& progress);

private:
    struct Cache;
    std::unique_ptr<Cache> m_cache;
};

} // namespace coif
