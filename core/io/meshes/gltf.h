#pragma once

#include "core/io/json/json.h"

#include <QIODevice>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

namespace coif {

/// A glTF 2.0 file in the making, with one buffer.
class Gltf {
public:
    static_assert(std::endian::native == std::endian::little, "Values are written as they lie in memory");

    enum class Component { UnsignedShort = 5123, UnsignedInt = 5125, Float = 5126 };
    enum class Target { None = 0, Vertices = 34962, Indices = 34963 };

    Gltf();

    /// A UV as glTF has it, with v from the top.
    static vec2 downward(vec2 uv) { return {uv.x, 1 - uv.y}; }

    /// Appends to one of the top-level lists, and returns the index there.
    std::size_t add(const char* list, Json item);

    /// These return an accessor. This one holds project(item) for each item: floats, or unsigned shorts.
    template <class Items, class Project = std::identity>
    std::size_t addValues(const Items& items, Target target, const Project& project = {},
                          Component component = Component::Float) {
        using Value = std::remove_cvref_t<std::invoke_result_t<Project, decltype(*items.begin())>>;
        const std::size_t view = addView(items.size() * sizeof(Value), target);
        char* out = m_buffer.data() + m_lastView;
        for (const auto& item : items) {
            const Value value = std::invoke(project, item);
            out = std::copy_n(reinterpret_cast<const char*>(&value), sizeof value, out);
        }
        return addAccessor(view, items.size(), sizeof(Value) / (component == Component::Float ? 4 : 2),
                           component);
    }
    std::size_t addTriangles(std::span<const uvec3> triangles);

    /// glTF requires bounds on an accessor of positions.
    void setBounds(std::size_t accessor, const Bounds& bounds);

    /// Returns a buffer view.
    std::size_t addBytes(QByteArrayView bytes);

    const QByteArray& buffer() const { return m_buffer; }

    /// As a .gltf file, whose buffer is at this URI.
    QByteArray text(const QByteArray& bufferUri) const;
    /// As a .glb file. Throws an Error if it would pass that format's 4 GiB.
    void writeBinary(QIODevice& file) const;

    Json json;

private:
    std::size_t addView(std::size_t bytes, Target target);
    std::size_t addAccessor(std::size_t view, std::size_t count, std::size_t components, Component component);

    QByteArray m_buffer; ///< A multiple of 4 long, as a chunk must be.
    qsizetype m_lastView = 0;
};

} // namespace coif
