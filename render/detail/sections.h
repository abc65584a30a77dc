#pragma once

#include "core/model/fields/groom_fields.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace coif {

struct Binding;

/// A range of the draw order whose strands have the same painted level-of-detail limits.
struct DetailSection {
    uint32_t first = 0;
    uint32_t count = 0;
    std::optional<DetailLevel> finest; ///< Unset where it is not painted.
    std::optional<DetailLevel> coarsest;
};

struct SectionedOrder {
    /// The binding's draw order, sorted by section. Any consecutive strands of a section are spread evenly
    /// over it.
    std::vector<uint32_t> order;
    std::vector<DetailSection> sections; ///< None is empty.
};

SectionedOrder sectionsOf(const Binding& binding);

} // namespace coif
