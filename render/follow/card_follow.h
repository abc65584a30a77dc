#pragma once

#include "core/groom/grown/card_meshes.h"
#include "render/grooms/gpu_groom.h"
#include "render/meshes/gpu_mesh.h"

#include <map>

namespace coif {

/// Moves the meshes of hair cards with the guides of their grooms.
class CardFollow {
public:
    void forgetAllBut(std::span<const PlacedMesh> meshes);
    /// `rest` holds the cards' mesh. `revision` must change whenever the groom or its pose does.
    /// Returns null if the groom has regrown since the cards were made.
    const GpuMesh* pose(Recorder& recorder, const std::shared_ptr<const CardMesh>& cards, const GpuMesh& rest,
                        const GpuGroom& groom, uint64_t revision);

private:
    struct Posed {
        GpuMesh mesh;
        Owned<QRhiBuffer> places;
        std::optional<uint64_t> revision;
    };

    std::map<std::shared_ptr<const CardMesh>, Posed> m_posed;
};

} // namespace coif
