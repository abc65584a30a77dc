#pragma once

#include "core/base/math.h"
#include "core/io/strands/alembic/archive_reader.h"

#include <optional>

namespace coif::formats::alembic {

inline constexpr const char* curvesSchema = "AbcGeom_Curve_v2";

/// The members of one of an object's compounds, such as ".geom".
Properties schemaOf(ArchiveReader& archive, const Object& object, const char* name);

/// The latest sample of a property at a time, or its first. 0 for a null pointer.
std::uint32_t sampleAt(const ArchiveReader& archive, const Property* property, double seconds);

/// An archive's objects, each after its parent, and their transforms. The archive must outlive this.
class Hierarchy {
public:
    Hierarchy(ArchiveReader& archive, const Progress& progress);

    std::size_t size() const { return m_nodes.size(); }
    const Object& object(std::size_t i) const { return m_nodes[i].object; }
    std::optional<std::size_t> parent(std::size_t i) const { return m_nodes[i].parent; }
    bool hasInstances() const;
    /// Replaces each instance with a copy of its source and of all that is below that.
    void expandInstances();

    /// The values of an object's own transform. Null if it is none.
    const Property* transformValues(std::size_t i) const { return m_nodes[i].transform.find(".vals"); }
    /// In the first frame.
    glm::dmat4 toWorld(std::size_t i) const { return m_nodes[i].toWorld; }
    glm::dmat4 toWorld(std::size_t i, double seconds) const;

private:
    struct Node {
        Object object;
        std::optional<std::size_t> parent;
        Properties transform;
        glm::dmat4 toWorld{1};
        bool moves = false; ///< It or an ancestor has a transform that changes.
    };

    /// Reads the node's own transform, and adds that to its parent's.
    void place(Node& node) const;
    glm::dmat4 placed(const glm::dmat4& parent, const Properties& transform,
                      std::optional<double> seconds) const;

    ArchiveReader& m_archive;
    std::vector<Node> m_nodes;
};

} // namespace coif::formats::alembic
