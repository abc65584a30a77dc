#include "core/io/strands/alembic/hierarchy.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <unordered_set>

namespace coif::formats::alembic {
namespace {

/// Takes the operation's values off the front of `values`.
glm::dmat4 operation(std::int32_t code, std::span<const double>& values) {
    enum Type { Scale, Translate, Rotate, Matrix, RotateX, RotateY, RotateZ };
    constexpr std::array<std::size_t, 7> counts{3, 3, 4, 16, 1, 1, 1};
    const auto type = std::size_t(code >> 4);
    if (type >= counts.size() || counts[type] > values.size())
        throw ogawa::damaged();
    const double* own = std::exchange(values, values.subspan(counts[type])).data();
    const glm::dmat4 identity(1);
    switch (type) {
    case Scale:
        return glm::scale(identity, glm::make_vec3(own));
    case Translate:
        return glm::translate(identity, glm::make_vec3(own));
    case Rotate:
        return own[3] == 0 ? identity : glm::rotate(identity, glm::radians(own[3]), glm::make_vec3(own));
    case Matrix:
        return glm::make_mat4(own);
    default:
        return glm::rotate(identity, glm::radians(own[0]), glm::dvec3(identity[int(type - RotateX)]));
    }
}

bool isInstance(const Object& object) {
    return object.metadata["isInstance"] == "1";
}

/// An archive's objects as the file has them. An instance has no children, and names its source by a path.
class StoredObjects {
public:
    StoredObjects(ArchiveReader& archive, const Hierarchy& hierarchy)
        : m_archive(archive), m_children(hierarchy.size()) {
        for (std::size_t i = 0; i < hierarchy.size(); ++i) {
            m_objects.push_back(hierarchy.object(i));
            if (const auto parent = hierarchy.parent(i))
                m_children[*parent].emplace(m_objects[i].name, i);
        }
    }

    const Object& object(std::size_t i) const { return m_objects[i]; }
    const std::map<QByteArray, std::size_t>& children(std::size_t i) const { return m_children[i]; }

    /// The object itself, unless it is an instance. A path may lead through other instances.
    std::size_t sourceOf(std::size_t i, int depth = 0) {
        constexpr int deepest = 32;
        if (!isInstance(m_objects[i]))
            return i;
        if (const auto known = m_sources.find(i); known != m_sources.end())
            return known->second;
        if (depth == deepest)
            throw Error(Text::tr("its instances lead round in a cycle."));
        const QByteArray path = m_archive.text(m_archive.properties(m_objects[i]).find(".instanceSource"));
        std::size_t source = 0;
        for (const QByteArray& name : path.mid(path.startsWith('/') ? 1 : 0).split('/')) {
            const auto child = m_children[source].find(name);
            if (child == m_children[source].end())
                throw Error(Text::tr("it has an instance of \"%1\", which is not in the file.")
                                .arg(QString::fromUtf8(path)));
            source = sourceOf(child->second, depth + 1);
        }
        return m_sources[i] = source;
    }

private:
    ArchiveReader& m_archive;
    std::vector<Object> m_objects;
    std::vector<std::map<QByteArray, std::size_t>> m_children;
    std::map<std::size_t, std::size_t> m_sources;
};

} // namespace

Properties schemaOf(ArchiveReader& archive, const Object& object, const char* name) {
    return archive.members(archive.properties(object).find(name));
}

std::uint32_t sampleAt(const ArchiveReader& archive, const Property* property, double seconds) {
    if (!property || !property->changes())
        return 0;
    constexpr double rounding = 1e-6;
    const TimeSampling& times = archive.timesOf(*property);
    std::uint32_t low = 0, high = property->lastChanged;
    while (low < high) {
        if (const std::uint32_t middle = high - (high - low) / 2; times.at(middle) <= seconds + rounding)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

Hierarchy::Hierarchy(ArchiveReader& archive, const Progress& progress) : m_archive(archive) {
    std::unordered_set<uint64_t> seen;
    for (std::vector<Node> waiting{{archive.top()}}; !waiting.empty();) {
        progress.throwIfCancelled();
        Node& node = m_nodes.emplace_back(std::move(waiting.back()));
        waiting.pop_back();
        if (node.object.group.offset() != 0 && !seen.insert(node.object.group.offset()).second)
            throw Error(Text::tr("its offsets lead round in a cycle."));
        place(node);
        std::vector<Object> children = archive.children(node.object);
        for (auto child = children.rbegin(); child != children.rend(); ++child)
            waiting.push_back({std::move(*child), m_nodes.size() - 1});
    }
}

void Hierarchy::place(Node& node) const {
    if (!node.parent)
        return;
    node.toWorld = m_nodes[*node.parent].toWorld;
    node.moves = m_nodes[*node.parent].moves;
    if (node.object.metadata["schema"] == "AbcGeom_Xform_v3") {
        node.transform = schemaOf(m_archive, node.object, ".xform");
        node.toWorld = placed(node.toWorld, node.transform, std::nullopt);
        node.moves = node.moves || std::ranges::any_of(node.transform.all, &Property::changes);
    }
}

bool Hierarchy::hasInstances() const {
    return std::ranges::any_of(m_nodes, isInstance, &Node::object);
}

void Hierarchy::expandInstances() {
    constexpr std::size_t mostCopies = 50'000;
    // A copy costs as much to keep and to place as its source, however little of the file it takes.
    constexpr std::uint64_t mostCopiedBytes = 1 << 26;
    std::uint64_t copiedBytes = 0;
    StoredObjects stored(m_archive, *this);
    const std::size_t storedCount = m_nodes.size();
    // For each node that is a copy, the stored object that it copies.
    std::vector<std::size_t> originals;
    for (std::size_t i = 1; i < m_nodes.size(); ++i) {
        if (i < storedCount && !isInstance(m_nodes[i].object))
            continue;
        const std::size_t source = stored.sourceOf(i < storedCount ? i : originals[i - storedCount]);
        m_archive.allowForCopy();
        m_nodes[i].object.metadata = stored.object(source).metadata;
        m_nodes[i].object.group = stored.object(source).group;
        place(m_nodes[i]);
        copiedBytes += m_nodes[i].object.name.size() + m_nodes[i].object.metadata.text.size();
        for (const Property& property : m_nodes[i].transform.all)
            copiedBytes += sizeof(Property) + m_archive.summary(property, 0).first;
        if (copiedBytes > mostCopiedBytes)
            throw Error(Text::tr("its meshes would take more memory than the limit allows."));
        for (const auto& [name, child] : stored.children(source)) {
            if (originals.size() == mostCopies)
                throw Error(Text::tr("its instances make more than %L1 objects.").arg(mostCopies));
            m_nodes.push_back({{.name = name}, i});
            originals.push_back(child);
        }
    }
}

glm::dmat4 Hierarchy::toWorld(std::size_t i, double seconds) const {
    std::vector<std::size_t> moving;
    // The top object never moves, so this ends.
    for (; m_nodes[i].moves; i = m_nodes[i].parent.value_or(0))
        moving.push_back(i);
    glm::dmat4 result = m_nodes[i].toWorld;
    for (; !moving.empty(); moving.pop_back())
        result = placed(result, m_nodes[moving.back()].transform, seconds);
    return result;
}

glm::dmat4 Hierarchy::placed(const glm::dmat4& parent, const Properties& transform,
                             std::optional<double> seconds) const {
    const auto sampleOf = [&](const char* name) {
        return seconds ? sampleAt(m_archive, transform.find(name), *seconds) : 0;
    };
    const auto inherits =
        m_archive.numbers<std::vector<std::int32_t>>(transform.find(".inherits"), sampleOf(".inherits"));
    glm::dmat4 result = inherits.empty() || inherits.front() != 0 ? parent : glm::dmat4(1);
    const auto values = m_archive.numbers<std::vector<double>>(transform.find(".vals"), sampleOf(".vals"));
    std::span<const double> rest = values;
    for (const std::int32_t code : m_archive.numbers<std::vector<std::int32_t>>(transform.find(".ops")))
        result *= operation(code, rest);
    return result;
}

} // namespace coif::formats::alembic
