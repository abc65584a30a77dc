#include "core/io/meshes/assimp/fbx_records.h"

#include <QtEndian>

#include <algorithm>

namespace coif {
namespace {

/// Objects, one object, its Properties70, and one property.
constexpr std::size_t deepestFbxRecord = 4;
constexpr QByteArrayView keptFbxArray = "FullWeights";

class BinaryFbx {
public:
    static constexpr QByteArrayView magic = "Kaydara FBX Binary";

    explicit BinaryFbx(QByteArrayView bytes) : m_bytes(bytes) {
        constexpr quint64 versionAt = 23;
        take(versionAt);
        m_hasWideOffsets = number<quint32>() >= 7500;
    }

    /// Reads records up to the offset `end`, or to the empty record that closes a list.
    void readChildren(FbxRecord& parent, quint64 end, std::size_t depth) {
        while (m_position < end) {
            const quint64 recordEnd = offset(), valueCount = offset();
            offset(); // The length of the values.
            FbxRecord record{.name = take(number<quint8>()).toByteArray()};
            if (recordEnd < m_position || recordEnd > end)
                return;
            for (quint64 i = 0; i < valueCount && m_position < recordEnd; ++i)
                readValue(record);
            if (depth < deepestFbxRecord)
                readChildren(record, recordEnd, depth + 1);
            m_position = recordEnd;
            parent.children.push_back(std::move(record));
        }
    }

private:
    /// Fewer bytes at the end of the file.
    QByteArrayView take(quint64 count) {
        const QByteArrayView taken = m_bytes.mid(qsizetype(m_position), qsizetype(count));
        m_position += quint64(taken.size());
        return taken;
    }

    template <class T>
    T number() {
        const QByteArrayView bytes = take(sizeof(T));
        return bytes.size() == qsizetype(sizeof(T)) ? qFromLittleEndian<T>(bytes.data()) : T();
    }

    quint64 offset() { return m_hasWideOffsets ? number<quint64>() : number<quint32>(); }

    void readValue(FbxRecord& record) {
        switch (const char type = char(number<quint8>())) {
        case 'C':
            record.values << QByteArray::number(number<quint8>());
            break;
        case 'Y':
            record.values << QByteArray::number(number<qint16>());
            break;
        case 'I':
            record.values << QByteArray::number(number<qint32>());
            break;
        case 'L':
            record.values << QByteArray::number(number<qint64>());
            break;
        case 'F':
            record.values << QByteArray::number(number<float>(), 'g', 9);
            break;
        case 'D':
            record.values << QByteArray::number(number<double>(), 'g', 9);
            break;
        case 'S':
            record.values << take(number<quint32>()).toByteArray();
            break;
        case 'R':
            take(number<quint32>());
            break;
        default:
            readArray(record, type == 'd' && record.name == keptFbxArray);
        }
    }

    void readArray(FbxRecord& record, bool keepsDoubles) {
        // Blender writes a weight for each vertex, which says nothing of in-between shapes.
        constexpr quint32 mostWeights = 256;
        const quint32 count = number<quint32>();
        const bool isDeflated = number<quint32>() != 0;
        const QByteArrayView stored = take(number<quint32>());
        if (!keepsDoubles || count > mostWeights)
            return;
        QByteArray doubles = stored.toByteArray();
        if (isDeflated) {
            QByteArray length(sizeof(quint32), '\0');
            qToBigEndian(quint32(count * sizeof(double)), length.data());
            doubles = qUncompress(length + doubles);
        }
        for (std::size_t i = 0; i < std::min<std::size_t>(count, doubles.size() / sizeof(double)); ++i)
            record.values << QByteArray::number(
                qFromLittleEndian<double>(doubles.constData() + i * sizeof(double)), 'g', 9);
    }

    QByteArrayView m_bytes;
    quint64 m_position = 0;
    bool m_hasWideOffsets = false;
};

/// Removes from `text` all that comes before the first of `stops`, and returns it.
QByteArrayView takeUntil(QByteArrayView& text, QByteArrayView stops) {
    const QByteArrayView taken(text.begin(), std::ranges::find_first_of(text, stops));
    text = text.sliced(taken.size());
    return taken;
}

FbxRecord parseTextFbx(QByteArrayView text) {
    constexpr QByteArrayView separators = " \t\r\n,;{}\":";
    constexpr std::size_t deepestNesting = 64;
    FbxRecord root;
    std::vector<FbxRecord*> open{&root};
    while (!text.isEmpty() && open.size() < deepestNesting) {
        std::vector<FbxRecord>& siblings = open.back()->children;
        const QByteArrayView word = takeUntil(text, separators);
        const char separator = text.isEmpty() ? ' ' : text.front();
        text = text.mid(1);
        if (separator == ':' && word == "a") {
            // An array is written as Name: *count { a: 1,2,3 }.
            const QByteArrayView items = takeUntil(text, "}");
            if (open.back()->name == keptFbxArray)
                open.back()->values = items.toByteArray().split(',');
            continue;
        }
        if (separator == ':')
            siblings.push_back({.name = word.toByteArray()});
        else if (!word.isEmpty() && !siblings.empty())
            siblings.back().values << word.toByteArray();

        if (separator == ';') {
            takeUntil(text, "\r\n");
        } else if (separator == '"' && !siblings.empty()) {
            siblings.back().values << takeUntil(text, "\"").toByteArray();
            text = text.mid(1);
        } else if (separator == '{' && !siblings.empty()) {
            open.push_back(&siblings.back());
        } else if (separator == '}' && open.size() > 1) {
            open.pop_back();
        }
    }
    return root;
}

} // namespace

const FbxRecord& FbxRecord::child(QByteArrayView childName) const {
    static const FbxRecord none;
    const auto found =
        std::ranges::find_if(children, [&](const FbxRecord& each) { return each.name == childName; });
    return found == children.end() ? none : *found;
}

FbxRecord parseFbx(const QByteArray& bytes) {
    if (!bytes.startsWith(BinaryFbx::magic))
        return parseTextFbx(bytes);
    FbxRecord root;
    BinaryFbx(bytes).readChildren(root, quint64(bytes.size()), 1);
    return root;
}

} // namespace coif
