#pragma once

#include "core/io/strands/alembic/layout.h"
#include "core/io/strands/alembic/ogawa.h"

#include <array>
#include <list>
#include <string>

namespace coif::formats::alembic {

/// MurmurHash3's 128 bits for x64, with seed 0. Readers cache samples by it.
using SampleDigest = std::array<std::uint64_t, 2>;
SampleDigest digestOf(std::span<const std::byte> bytes);

/// A property to write. It has one sample, which holds for every frame, or one sample per frame.
struct NewProperty {
    std::string name;
    std::string metadata;
    Kind kind = Kind::Compound;
    Pod pod = Pod::Bool;
    std::uint32_t extent = 0;
    std::list<NewProperty> members;

    std::vector<ogawa::Node> blocks;
    std::vector<SampleDigest> digests;
    bool isSingle = false;

    NewProperty& add(NewProperty member) { return members.emplace_back(std::move(member)); }
};

struct NewObject {
    std::string name;
    std::string metadata;
    NewProperty properties;
    std::list<NewObject> children;
};

/// Samples go to the file as they come. The tree that names them is written last.
class ArchiveWriter {
public:
    struct Timing {
        std::uint32_t frames = 1;
        double fps = 1;
        double startSeconds = 0;
    };

    ArchiveWriter(Output& output, const Timing& timing) : m_ogawa(output), m_timing(timing) {}

    /// Text is one string, with its terminating zero.
    template <class Range>
    void addSample(NewProperty& property, const Range& values) {
        addBytes(property, std::as_bytes(std::span(values)),
                 property.pod == Pod::Text || std::size(values) == 1);
    }

    void finish(const NewObject& top);

private:
    void addBytes(NewProperty& property, std::span<const std::byte> bytes, bool isSingle);
    /// These append to `digests` the hashes that identify what they write.
    ogawa::Node write(const NewProperty& property, std::string& digests);
    ogawa::Node write(const NewObject& object, std::string& digests);
    std::string headerOf(const NewProperty& property);
    std::uint8_t indexOf(const std::string& metadata);
    ogawa::Node block(const std::string& bytes);

    ogawa::Writer m_ogawa;
    Timing m_timing;
    std::vector<std::string> m_metadata{""};
};

} // namespace coif::formats::alembic
