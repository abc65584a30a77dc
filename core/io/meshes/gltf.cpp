#include "core/io/meshes/gltf.h"

#include "core/base/error.h"

namespace coif {

Gltf::Gltf() : json({{"asset", {{"version", "2.0"}, {"generator", "Coif"}}}, {"scene", 0}}) {}

std::size_t Gltf::add(const char* list, Json item) {
    Json& items = json[list];
    items.push_back(std::move(item));
    return items.size() - 1;
}

std::size_t Gltf::addView(std::size_t bytes, Target target) {
    m_lastView = m_buffer.size();
    m_buffer.append((qsizetype(bytes) + 3) / 4 * 4, '\0');
    json["buffers"][0]["byteLength"] = m_buffer.size();
    Json view{{"buffer", 0}, {"byteOffset", m_lastView}, {"byteLength", bytes}};
    if (target != Target::None)
        view["target"] = int(target);
    return add("bufferViews", std::move(view));
}

std::size_t Gltf::addAccessor(std::size_t view, std::size_t count, std::size_t components,
                              Component component) {
    const std::string type = components == 1    ? "SCALAR"
                             : components == 16 ? "MAT4"
                                                : "VEC" + std::to_string(components);
    return add("accessors",
               {{"bufferView", view}, {"componentType", int(component)}, {"count", count}, {"type", type}});
}

std::size_t Gltf::addTriangles(std::span<const uvec3> triangles) {
    const std::size_t view = addView(triangles.size_bytes(), Target::Indices);
    std::memcpy(m_buffer.data() + m_lastView, triangles.data(), triangles.size_bytes());
    return addAccessor(view, 3 * triangles.size(), 1, Component::UnsignedInt);
}

void Gltf::setBounds(std::size_t accessor, const Bounds& bounds) {
    // These must be the very floats of the buffer, also to a reader that takes them as doubles.
    const auto exactly = [](vec3 v) { return Json::array({double(v.x), double(v.y), double(v.z)}); };
    json["accessors"][accessor]["min"] = exactly(bounds.min);
    json["accessors"][accessor]["max"] = exactly(bounds.max);
}

std::size_t Gltf::addBytes(QByteArrayView bytes) {
    const std::size_t view = addView(std::size_t(bytes.size()), Target::None);
    std::ranges::copy(bytes, m_buffer.data() + m_lastView);
    return view;
}

QByteArray Gltf::text(const QByteArray& bufferUri) const {
    Json whole = json;
    whole["buffers"][0]["uri"] = bufferUri.toStdString();
    return printJson(whole, JsonLayout::Indented) + '\n';
}

void Gltf::writeBinary(QIODevice& file) const {
    constexpr qint64 headerBytes = 12 + 8 + 8;
    QByteArray chunk = printJson(json);
    chunk.append((4 - chunk.size() % 4) % 4, ' ');
    const qint64 size = headerBytes + chunk.size() + m_buffer.size();
    if (size > qint64(std::numeric_limits<uint32_t>::max()))
        throw Error(Text::tr("A .glb file cannot hold more than 4 GiB. Write a .gltf file."));
    const auto number = [](qint64 value) {
        const auto word = uint32_t(value);
        return QByteArray(reinterpret_cast<const char*>(&word), sizeof word);
    };
    file.write("glTF" + number(2) + number(size) + number(chunk.size()) + "JSON" + chunk +
               number(m_buffer.size()) + QByteArray("BIN\0", 4));
    file.write(m_buffer);
}

} // namespace coif
