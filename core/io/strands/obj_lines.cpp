#include "core/io/strands/curve_collector.h"
#include "core/io/strands/curve_scene.h"
#include "core/io/strands/obj_curve.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

// The `l` and `curv` records of Wavefront OBJ.
namespace coif::formats {
namespace {

constexpr std::size_t objBufferBytes = 1 << 16;

bool isBlank(char c) {
    return c == ' ' || c == '\t';
}

/// Takes the next word off the text. Empty at its end, or at a comment.
QByteArrayView takeWord(QByteArrayView& text) {
    const char* first = std::find_if_not(text.begin(), text.end(), isBlank);
    const char* end = std::find_if(first, text.end(), [](char c) { return isBlank(c) || c == '#'; });
    text = QByteArrayView(end, text.end());
    return {first, end};
}

/// Calls visit(number, line) for each line, with continued ones joined, for as long as it returns true.
template <class Visit>
void forEachLine(Input& input, const Visit& visit) {
    QByteArray line;
    int64_t number = 1;
    bool isAfterReturn = false;
    for (bool isFirst = true; input.remaining() > 0; isFirst = false) {
        const auto bytes =
            input.readArray<BulkVector<char>>(std::min<uint64_t>(objBufferBytes, input.remaining()));
        QByteArrayView rest(bytes.data(), qsizetype(bytes.size()));
        if (isFirst && rest.startsWith("\xEF\xBB\xBF"))
            rest = rest.sliced(3);
        while (!rest.isEmpty()) {
            const char* end =
                std::find_if(rest.begin(), rest.end(), [](char c) { return c == '\n' || c == '\r'; });
            line.append(QByteArrayView(rest.begin(), end));
            const bool isSecondHalf = isAfterReturn && end == rest.begin() && *end == '\n';
            isAfterReturn = end != rest.end() && *end == '\r';
            if (end == rest.end())
                break;
            rest = QByteArrayView(end + 1, rest.end());
            if (isSecondHalf)
                continue;
            if (line.endsWith('\\') && !line.startsWith('#')) {
                line.back() = ' ';
            } else {
                if (!visit(number, QByteArrayView(line)))
                    return;
                line.resize(0);
            }
            ++number;
        }
    }
    visit(number, QByteArrayView(line));
}

double finiteNumber(QByteArrayView word) {
    bool isNumber = false;
    const double number = word.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        throw Error(Text::tr("\"%1\" is not a number.").arg(QString::fromUtf8(word).left(40)));
    return number;
}

class ObjLinesReader {
public:
    void take(QByteArrayView line) {
        const QByteArrayView keyword = takeWord(line);
        if (keyword == "v")
            takeVertex(line);
        else if (keyword == "l")
            takePolyline(line);
        else if (keyword == "o" || keyword == "g")
            m_name = line.trimmed().toByteArray().toStdString();
        else if (keyword == "cstype")
            takeCurveType(line);
        else if (keyword == "deg")
            m_degree = takeWord(line).toInt();
        else if (keyword == "curv")
            beginCurve(line);
        else if (keyword == "parm")
            takeParameters(line);
        else if (keyword == "end")
            endCurve();
    }

    ImportedStrands finish() && {
        endCurve();
        if (m_records.empty() && m_curves.empty())
            throw Error(Text::tr("it has no lines or curves (\"l\" or \"curv\" records)."));
        if (!m_indices.empty())
            requireVertex(std::ranges::max(m_indices));
        findJoints();
        std::vector<CurveObject> objects(m_names.size());
        std::vector<uint32_t> path;
        for (uint32_t i = 0; i < m_records.size(); ++i) {
            if (m_records[i].isTaken)
                continue;
            follow(i, path);
            CurveObject& object = objects[m_records[i].object];
            object.pointCounts.push_back(std::int32_t(path.size()));
            for (const uint32_t vertex : path)
                object.points.push_back(m_vertices[vertex]);
        }
        for (const auto& [object, points] : m_curves) {
            objects[object].pointCounts.push_back(std::int32_t(points.size()));
            objects[object].points.insert(objects[object].points.end(), points.begin(), points.end());
        }
        CurveCollector collector;
        for (std::size_t i = 0; i < objects.size(); ++i) {
            objects[i].name = m_names[i];
            collector.add(std::move(objects[i]));
        }
        return std::move(collector).finish();
    }

private:
    struct Record {
        uint32_t first;
        uint32_t size;
        uint32_t object;
        bool isTaken = false;
    };

    /// The two-vertex `l` records (pairs) that meet at a vertex. A strand continues through the vertex only
    /// if there are exactly two.
    struct Joint {
        std::array<uint32_t, 2> records{};
        uint32_t count = 0;
    };

    void takeVertex(QByteArrayView line) {
        checkCounts(0, m_vertices.size() + 1);
        vec3& vertex = m_vertices.emplace_back(0);
        for (int axis = 0; axis < 3; ++axis) {
            const QByteArrayView word = takeWord(line);
            bool isNumber = false;
            vertex[axis] = float(word.toDouble(&isNumber));
            if (!isNumber)
                throw Error(Text::tr("a vertex needs three numbers, with a point for decimals."));
        }
        // A fourth number is its weight in a rational curve, unless it begins a colour.
        if (const QByteArrayView weight = takeWord(line); !weight.isEmpty() && takeWord(line).isEmpty()) {
            m_weights.resize(m_vertices.size(), 1);
            m_weights.back() = weight.toFloat();
        }
    }

    uint32_t vertexIndex(QByteArrayView word) const {
        const qsizetype slash = word.indexOf('/');
        const int64_t number = (slash < 0 ? word : word.first(slash)).toInt();
        const int64_t index = number < 0 ? int64_t(m_vertices.size()) + number : number - 1;
        if (index < 0)
            throw Error(
                Text::tr("\"%1\" is not the number of a vertex.").arg(QString::fromUtf8(word).left(40)));
        return uint32_t(index);
    }

    void requireVertex(uint32_t index) const {
        if (index >= m_vertices.size())
            throw Error(Text::tr("a line names vertex %1, but there are only %2.")
                            .arg(index + 1)
                            .arg(m_vertices.size()));
    }

    uint32_t currentObject() {
        if (m_names.empty() || m_names.back() != m_name) {
            checkCounts(m_names.size() + 1, 0);
            m_names.push_back(m_name);
        }
        return uint32_t(m_names.size() - 1);
    }

    void takeCurveType(QByteArrayView line) {
        endCurve();
        const QByteArrayView first = takeWord(line);
        m_isRational = first == "rat";
        m_curveType = (m_isRational ? takeWord(line) : first).toByteArray();
    }

    void beginCurve(QByteArrayView line) {
        endCurve();
        checkCounts(m_curves.size() + 1, 0);
        m_curves.emplace_back(currentObject(), std::vector<vec3>());
        ObjCurve& curve = m_openCurve.emplace(ObjCurve{.type = m_curveType, .degree = m_degree});
        curve.start = finiteNumber(takeWord(line));
        curve.end = finiteNumber(takeWord(line));
        for (QByteArrayView word = takeWord(line); !word.isEmpty(); word = takeWord(line)) {
            const uint32_t index = vertexIndex(word);
            requireVertex(index);
            checkCounts(0, curve.points.size() + 1);
            curve.points.push_back(m_vertices[index]);
            if (m_isRational)
                curve.weights.push_back(index < m_weights.size() ? m_weights[index] : 1);
        }
    }

    /// Surfaces have `parm` records too.
    void takeParameters(QByteArrayView line) {
        if (!m_openCurve || takeWord(line) != "u")
            return;
        for (QByteArrayView word = takeWord(line); !word.isEmpty(); word = takeWord(line)) {
            checkCounts(0, m_openCurve->parameters.size() + 1);
            m_openCurve->parameters.push_back(finiteNumber(word));
        }
    }

    void endCurve() {
        if (!m_openCurve)
            return;
        m_curves.back().second = polylineOf(*m_openCurve, m_curvePoints);
        m_curvePoints += m_curves.back().second.size();
        m_openCurve.reset();
    }

    void takePolyline(QByteArrayView line) {
        const auto first = uint32_t(m_indices.size());
        for (QByteArrayView word = takeWord(line); !word.isEmpty(); word = takeWord(line)) {
            checkCounts(0, m_indices.size() / 2);
            m_indices.push_back(vertexIndex(word));
        }
        if (m_indices.size() > first)
            m_records.push_back({first, uint32_t(m_indices.size() - first), currentObject()});
    }

    std::span<const uint32_t> verticesOf(uint32_t record) const {
        return std::span(m_indices).subspan(m_records[record].first, m_records[record].size);
    }

    void findJoints() {
        m_joints.resize(m_vertices.size());
        for (uint32_t i = 0; i < m_records.size(); ++i) {
            if (m_records[i].size != 2)
                continue;
            for (const uint32_t vertex : verticesOf(i)) {
                Joint& joint = m_joints[vertex];
                joint.records[joint.count++ % 2] = i;
            }
        }
    }

    /// Adds pairs to the path's end. Returns how many more of them point onward than back.
    int64_t extend(std::vector<uint32_t>& path) {
        int64_t onward = 0;
        while (m_joints[path.back()].count == 2) {
            const auto [one, other] = m_joints[path.back()].records;
            const uint32_t next = m_records[one].isTaken ? other : one;
            if (std::exchange(m_records[next].isTaken, true))
                break;
            const bool isOnward = verticesOf(next)[0] == path.back();
            path.push_back(verticesOf(next)[isOnward ? 1 : 0]);
            onward += isOnward ? 1 : -1;
        }
        return onward;
    }

    /// Pairs may come in any order and face either way. The strand runs as most of them do.
    void follow(uint32_t record, std::vector<uint32_t>& path) {
        path.assign(verticesOf(record).begin(), verticesOf(record).end());
        m_records[record].isTaken = true;
        if (path.size() != 2)
            return;
        const int64_t onward = 1 + extend(path);
        std::ranges::reverse(path);
        if (onward >= extend(path))
            std::ranges::reverse(path);
    }

    std::vector<vec3> m_vertices;
    std::vector<uint32_t> m_indices;
    std::vector<Record> m_records;
    std::vector<Joint> m_joints;
    std::string m_name;
    std::vector<std::string> m_names;

    std::vector<float> m_weights; ///< Of the vertices, up to the last that has one.
    QByteArray m_curveType;
    bool m_isRational = false;
    int m_degree = 0;
    std::optional<ObjCurve> m_openCurve; ///< The last of the curves, until its `end` record.
    std::vector<std::pair<uint32_t, std::vector<vec3>>> m_curves; ///< Each one's object and its polyline.
    std::size_t m_curvePoints = 0;
};

ImportedStrands readObjLines(Input& input, FileColors) {
    ObjLinesReader reader;
    forEachLine(input, [&](int64_t number, QByteArrayView line) {
        try {
            reader.take(line);
        } catch (const Error& cause) {
            throw Error(Text::tr("on line %1, %2").arg(QString::number(number), cause.message()));
        }
        return true;
    });
    return std::move(reader).finish();
}

QStringList writeObjLines(Output& output, const Contents& contents) {
    std::string text = "# Strands from Coif\n";
    const auto endLine = [&] {
        text += '\n';
        if (text.size() > objBufferBytes) {
            output.writeArray(text);
            text.clear();
        }
    };
    for (const CurveRun& run : curveSceneOf(contents).runs) {
        text += "o " + run.name;
        endLine();
        for (const vec3 point : run.points) {
            text += 'v';
            for (const float coordinate : {point.x, point.y, point.z})
                appendNumber(text += ' ', coordinate);
            endLine();
        }
        std::size_t number = run.firstPoint + 1;
        for (const std::int32_t count : run.pointCounts) {
            // In pairs: some importers keep only the first segment of a longer record.
            for (int k = 1; k < count; ++k, ++number) {
                text.append("l ")
                    .append(std::to_string(number))
                    .append(" ")
                    .append(std::to_string(number + 1));
                endLine();
            }
            ++number;
        }
    }
    output.writeArray(text);
    return {};
}

} // namespace

bool hasLinesAndNoFaces(QIODevice& obj) {
    const Progress unwatched;
    Input input(obj, unwatched);
    bool hasLines = false, hasFaces = false;
    try {
        forEachLine(input, [&](int64_t, QByteArrayView line) {
            const QByteArrayView keyword = takeWord(line);
            hasLines = hasLines || keyword == "l" || keyword == "curv";
            hasFaces = keyword == "f";
            return !hasFaces;
        });
    } catch (const Error&) {
        return false; // Whatever reads it next gives the cause.
    }
    return hasLines && !hasFaces;
}

const Format objLines{"obj",           QT_TRANSLATE_NOOP("coif::Text", "OBJ polylines"),
                      nullptr,         readObjLines,
                      writeObjLines,   {.groups = true},
                      {.position = 51}};

} // namespace coif::formats
