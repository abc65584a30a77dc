#include "core/io/strands/alembic/archive_reader.h"

#include <QFloat16>

#include <algorithm>
#include <array>
#include <cstring>

namespace coif::formats::alembic {
namespace {

/// Reads through a block of headers.
class Cursor {
public:
    explicit Cursor(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    qsizetype remaining() const { return m_bytes.size() - m_position; }

    QByteArray take(std::uint32_t count) {
        if (qsizetype(count) > remaining())
            throw ogawa::damaged();
        return m_bytes.sliced(std::exchange(m_position, m_position + count), count);
    }

    std::uint32_t number(std::uint32_t bytes) {
        std::uint32_t value = 0;
        std::memcpy(&value, take(bytes).constData(), bytes);
        return value;
    }

    double real() {
        double value = 0;
        std::memcpy(&value, take(sizeof value).constData(), sizeof value);
        return value;
    }

    /// Bytes that follow their count.
    QByteArray counted(std::uint32_t countBytes) { return take(number(countBytes)); }

    Metadata metadata(std::uint32_t index, std::uint32_t countBytes, const std::vector<Metadata>& table) {
        if (index == inlineMetadata)
            return {counted(countBytes)};
        if (index >= table.size())
            throw ogawa::damaged();
        return table[index];
    }

private:
    QByteArray m_bytes;
    qsizetype m_position = 0;
};

Property readHeader(Cursor& cursor, const std::vector<Metadata>& table) {
    const std::uint32_t word = cursor.number(4);
    const std::uint32_t countBytes = 1 << (word >> info::sizeShift & 3);
    Property property{.kind = Kind(std::min<std::uint32_t>(word & info::kindMask, 2)),
                      .pod = Pod(word >> info::podShift & 15)};
    if (countBytes > 4 || property.pod > Pod::WideText)
        throw ogawa::damaged();
    if (property.kind != Kind::Compound) {
        property.samples = cursor.number(countBytes);
        if (word & info::hasChangedRange) {
            property.firstChanged = cursor.number(countBytes);
            property.lastChanged = cursor.number(countBytes);
        } else if (property.samples > 1 && !(word & info::isConstant)) {
            property.firstChanged = 1;
            property.lastChanged = property.samples - 1;
        }
        if (word & info::hasTimeSampling)
            property.timeSampling = cursor.number(countBytes);
        if (property.firstChanged > property.lastChanged ||
            (property.changes() && property.lastChanged >= property.samples))
            throw ogawa::damaged();
    }
    property.name = cursor.counted(countBytes);
    property.metadata = cursor.metadata(word >> info::metadataShift & 255, countBytes, table);
    return property;
}

template <class T>
std::vector<double> widened(Input& input, std::size_t count) {
    std::vector<double> result;
    result.reserve(count);
    for (const T value : input.readArray<std::vector<T>>(count))
        result.push_back(double(value));
    return result;
}

struct NumberType {
    std::size_t bytes;
    std::vector<double> (*read)(Input&, std::size_t);
};

template <class... T>
constexpr std::array<NumberType, sizeof...(T)> typesOf{NumberType{sizeof(T), widened<T>}...};

/// Indexed by Pod.
constexpr auto numberTypes = typesOf<quint8, quint8, qint8, quint16, qint16, quint32, qint32, quint64, qint64,
                                     qfloat16, float, double>;

} // namespace

QByteArray Metadata::operator[](QByteArrayView key) const {
    for (const QByteArray& pair : text.split(';')) {
        if (pair.size() > key.size() && pair.startsWith(key) && pair[key.size()] == '=')
            return pair.sliced(key.size() + 1);
    }
    return {};
}

const Property* Properties::find(QByteArrayView name) const {
    const auto found = std::ranges::find_if(all, [&](const Property& each) { return each.name == name; });
    return found == all.end() ? nullptr : &*found;
}

ArchiveReader::ArchiveReader(Input& input) : m_input(input), m_ogawa(input) {
    const std::vector<ogawa::Node> root = m_ogawa.children(m_ogawa.root());
    if (root.size() < RootChildren)
        throw ogawa::damaged();
    if (const std::uint32_t version = Cursor(m_ogawa.description(root[LayoutVersion])).number(4);
        version != 0)
        throw Error(Text::tr("it is version %1, and only version %2 is known.").arg(version).arg(0));
    for (Cursor table(m_ogawa.description(root[MetadataTable]));
         table.remaining() > 0 && m_metadata.size() < inlineMetadata;)
        m_metadata.push_back({table.counted(1)});
    for (Cursor table(m_ogawa.description(root[TimeSamplings])); table.remaining() > 0;) {
        table.number(4); // The most samples that any property has.
        TimeSampling& times = m_timeSamplings.emplace_back(TimeSampling{table.real(), {}});
        for (std::uint32_t count = table.number(4); count > 0; --count)
            times.seconds.push_back(table.real());
    }
    m_top = {.metadata = {m_ogawa.description(root[TopMetadata])}, .group = root[TopObject]};
}

std::vector<Object> ArchiveReader::children(const Object& object) {
    const std::vector<ogawa::Node> nodes = m_ogawa.children(object.group);
    std::vector<Object> result;
    if (nodes.empty() || !nodes.back().isBlock())
        return result;
    for (Cursor cursor(m_ogawa.description(nodes.back())); cursor.remaining() > 2 * qsizetype(digestBytes);) {
        if (result.size() + 2 >= nodes.size())
            throw ogawa::damaged();
        Object child{.name = cursor.counted(4), .group = nodes[result.size() + 1]};
        child.metadata = cursor.metadata(cursor.number(1), 4, m_metadata);
        result.push_back(std::move(child));
    }
    return result;
}

Properties ArchiveReader::properties(const Object& object) {
    const std::vector<ogawa::Node> nodes = m_ogawa.children(object.group);
    return nodes.empty() ? Properties() : membersOf(nodes.front());
}

Properties ArchiveReader::members(const Property* compound) {
    return compound && compound->kind == Kind::Compound ? membersOf(compound->group) : Properties();
}

Properties ArchiveReader::membersOf(ogawa::Node group) {
    const std::vector<ogawa::Node> nodes = m_ogawa.children(group);
    Properties result;
    if (nodes.empty())
        return result;
    for (Cursor cursor(m_ogawa.description(nodes.back())); cursor.remaining() > 0;) {
        if (result.all.size() + 1 >= nodes.size())
            throw ogawa::damaged();
        Property property = readHeader(cursor, m_metadata);
        property.group = nodes[result.all.size()];
        result.all.push_back(std::move(property));
    }
    return result;
}

const TimeSampling& ArchiveReader::timesOf(const Property& property) const {
    if (property.timeSampling >= m_timeSamplings.size() ||
        m_timeSamplings[property.timeSampling].seconds.empty())
        throw ogawa::damaged();
    return m_timeSamplings[property.timeSampling];
}

std::pair<std::uint64_t, QByteArray> ArchiveReader::summary(const Property& property, std::uint32_t sample) {
    QByteArray digest;
    const std::uint64_t size = openSample(property, sample, &digest);
    return {size, digest};
}

std::uint64_t ArchiveReader::openSample(const Property& property, std::uint32_t sample, QByteArray* digest) {
    if (property.kind == Kind::Compound || property.samples == 0)
        return 0;
    std::vector<ogawa::Node>& samples = m_samples[property.group.offset()];
    if (samples.empty())
        samples = m_ogawa.children(property.group);
    const std::size_t stored = !property.changes() || sample < property.firstChanged
                                   ? 0
                                   : std::min(sample, property.lastChanged) - property.firstChanged + 1;
    const std::size_t block = property.kind == Kind::Array ? 2 * stored : stored;
    if (block >= samples.size())
        throw ogawa::damaged();
    const std::uint64_t size = m_ogawa.open(samples[block]);
    if (size == 0)
        return 0;
    if (size < digestBytes)
        throw ogawa::damaged();
    const auto hash = m_input.read<std::array<char, digestBytes>>();
    if (digest)
        *digest = QByteArray(hash.data(), digestBytes);
    return size - digestBytes;
}

QByteArray ArchiveReader::text(const Property* property) {
    constexpr std::uint64_t longest = 1024;
    if (!property || property->pod != Pod::Text)
        return {};
    const auto bytes = m_input.readArray<std::vector<char>>(std::min(openSample(*property, 0), longest));
    return {bytes.data(), std::ranges::find(bytes, '\0') - bytes.begin()};
}

std::size_t ArchiveReader::openNumbers(const Property& property, std::uint32_t sample, std::size_t extent) {
    const QString name = QString::fromUtf8(property.name);
    if (property.pod >= Pod::Text)
        throw Error(Text::tr("its \"%1\" holds text, not numbers.").arg(name));
    const std::uint64_t size = openSample(property, sample),
                        bytes = numberTypes[std::size_t(property.pod)].bytes;
    if (size % (bytes * extent) != 0)
        throw Error(
            Text::tr("its \"%1\" does not hold sets of %2 numbers.").arg(name, QString::number(extent)));
    return size / bytes;
}

std::vector<double> ArchiveReader::convert(Pod pod, std::size_t count) {
    return numberTypes[std::size_t(pod)].read(m_input, std::min<std::size_t>(count, 1 << 16));
}

Error ArchiveReader::outOfRange(const Property& property) {
    return Error(
        Text::tr("its \"%1\" holds a number that is out of range.").arg(QString::fromUtf8(property.name)));
}

} // namespace coif::formats::alembic
