#include "core/storage/project/paint_and_sculpt_json.h"
#include "tests/support/commands.h"
#include "tests/support/registration.h"

#include <QDataStream>

#include <cmath>
#include <random>

using namespace coif;

namespace {

/// Lays out records as docs/project-format.md says, with none of the product's code.
struct Bytes {
    template <class T>
    Bytes& put(std::initializer_list<T> values) {
        QDataStream stream(&data, QIODevice::Append);
        stream.setByteOrder(QDataStream::LittleEndian);
        stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
        for (const T value : values)
            stream << value;
        return *this;
    }
    Bytes& u8(quint8 value) { return put({value}); }
    Bytes& u32(quint32 value) { return put({value}); }
    Bytes& floats(std::initializer_list<float> values) { return put(values); }
    Bytes& paint(quint16 tint, quint16 opacity = 4096) { return put({tint, opacity}); }
    Bytes& point(quint32 triangle = 7, float u = 0.25f, float x = 1) {
        return floats({x, 2, 3}).u32(triangle).floats({u, 0.5f});
    }
    /// A black face, up to its splits.
    Bytes& face(quint32 gap, quint8 kind) {
        return u32(gap).u8(kind).floats({0, 0, 0, 1, 0, 0, 0, 1, 0}).paint(0).paint(0).paint(0);
    }

    /// qCompress puts the size before the zlib stream.
    std::string text() const { return qCompress(data).sliced(4).toBase64().toStdString(); }

    QByteArray data;
};

Json withSkin(Json object) {
    object.emplace("skin", Bytes().put<quint64>({5, 6}).u8(0).u8(0).text());
    return object;
}

Json withFaces(const std::string& faces, const Json& ground = Json::array({0, 0})) {
    return withSkin(
        {{"maps", {{"density", {{"ground", ground}, {"invertsBelow", false}, {"faces", faces}}}}}});
}

Json layer(const Bytes& guides, const char* name = "A", double weight = 1) {
    return {{"name", name}, {"weight", weight}, {"visible", true}, {"guides", guides.text()}};
}

Json withLayers(std::initializer_list<Json> layers) {
    return withSkin({{"layers", std::vector<Json>(layers)}});
}

Json withParting(const Bytes& points) {
    return withSkin({{"partings", Json::array({points.text()})}});
}

Bytes oneEdit(quint32 anchor, float lengthScale, float frozen = 0, float turn = 0.5f) {
    return Bytes()
        .u32(1)
        .point()
        .u32(1)
        .u32(anchor)
        .floats({lengthScale, frozen})
        .u32(1)
        .floats({turn, 0, 0})
        .u32(0)
        .u32(0);
}

std::string chainOfSplits(int count) {
    Bytes bytes = Bytes().u32(1).face(0, 2);
    for (int i = 1; i <= count; ++i)
        bytes.u8(i < count ? 4 : 0).paint(9);
    return bytes.text();
}

PaintAndSculpt read(const Json& json, MemoryAllowance allowance = MemoryAllowance()) {
    return readPaintAndSculpt(JsonValue(json, "handwork"), allowance);
}

class RandomWork {
public:
    explicit RandomWork(unsigned seed) : m_random(seed) {}

    PaintAndSculpt make() {
        PaintAndSculpt work{
            .skin = {
                ~0ull - below(9), below(99), {-vec3(2), vector()}, HeadMarks{vector(), vec3(1), {vector()}}}};
        for (PaintMap& each : work.maps)
            if (below(2))
                each = repainted({.ground = paint(), .invertsBelow = below(2) == 0});
        work.countedDensity = below(2) ? work.map(MapKind::Density) : repainted(work.map(MapKind::Density));
        for (uint32_t i = below(3); i > 0; --i) {
            work.layers.push_back(guides());
            work.layers.back().name = "Côté " + QString::number(i);
            work.layers.back().weight = unit();
            work.layers.back().visible = below(2);
            work.partings.push_back(points(2 + below(9)));
        }
        work.frozen = guides();
        return work;
    }

private:
    uint32_t below(uint32_t count) { return uint32_t(m_random() % count); }
    float unit() { return float(below(1 << 24)) / (1 << 24); }
    vec3 vector() { return vec3{unit(), unit(), unit()} * 2.0f - 1.0f; }
    Paint paint() { return {std::uint16_t(below(4097)), std::uint16_t(below(4097))}; }

    void split(std::vector<PaintSplit>& splits, int depth) {
        const std::size_t index = splits.size();
        splits.push_back({paint(), below(3), depth < 6 && below(2)});
        if (splits[index].firstIsSplit)
            split(splits, depth + 1);
        if (depth < 6 && below(2)) {
            splits[index].second = uint32_t(splits.size());
            split(splits, depth + 1);
        }
    }

    PaintMap repainted(PaintMap map) {
        std::vector<SparseArray<PaintedFace>::Change> changes;
        for (int i = 0; i < 60; ++i) {
            PaintedFace face{{vector(), vector(), vector()}, {paint(), paint(), paint()}};
            if (below(2))
                split(face.splits, 0);
            changes.push_back({below(300), below(4) ? std::make_shared<const PaintedFace>(face) : nullptr});
        }
        map.faces = map.faces.with(changes);
        return map;
    }

    Shared<std::vector<SkinPoint>> points(uint32_t count) {
        std::vector<SkinPoint> all(count);
        for (SkinPoint& point : all)
            point = {vector(), below(5) ? below(999) : SkinPoint::noTriangle, 0.5f * vec2{unit(), unit()}};
        return Shared(all);
    }

    SculptLayer guides() {
        SculptLayer result{
            .anchors = points(90), .addedGuides = points(below(3)), .deletedGuides = points(below(3))};
        for (int i = 0; i < 30; ++i) {
            const GuideEdit edit{0.01f + 3 * unit(), unit(), std::vector(below(32), vector())};
            result.edits = result.edits.with({{below(90), std::make_shared<const GuideEdit>(edit)}});
        }
        return result;
    }

    std::mt19937 m_random;
};

} // namespace

class PaintAndSculptJsonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyWorkComesBackExactly() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            const PaintAndSculpt work = RandomWork(seed).make();
            const QByteArray text = printJson(toJson(work));
            const PaintAndSculpt reread = read(parseJson(text));
            QVERIFY(reread == work);
            QCOMPARE(printJson(toJson(reread)), text);

            const PaintMap& density = work.map(MapKind::Density);
            QCOMPARE(text.contains("countedDensity"), work.countedDensity != density);
            QCOMPARE(reread.countedDensity.faces.differences(reread.map(MapKind::Density).faces),
                     work.countedDensity.faces.differences(density.faces));
        }
    }

    void theDocumentedLayoutReads() {
        // The middle of the first edge is white, and that of the second half's edge 1 is a quarter.
        const PaintAndSculpt painted =
            read(withFaces(Bytes().u32(2).face(3, 1).face(1, 2).u8(8).paint(4096).u8(1).paint(1024).text()));
        const PaintMap& map = painted.map(MapKind::Density);
        QCOMPARE(map.faces.indices(), (std::vector<uint32_t>{3, 5}));
        QCOMPARE(map.valueAt(5, {0.5f, 0}), 1);
        QCOMPARE(map.valueAt(5, {0.25f, 0}), 0.5f);
        QCOMPARE(map.valueAt(5, {0.5f, 0.5f}), 0.25f);
        QVERIFY(painted.countedDensity.key() == map.key() && painted.skin.topology == 5);

        const SculptLayer combed = read(withLayers({layer(oneEdit(0, 1.5f))})).layers.at(0);
        QVERIFY(combed.anchors->at(0) == (SkinPoint{{1, 2, 3}, 7, {0.25f, 0.5f}}));
        QVERIFY(*combed.edits.find(0) == (GuideEdit{1.5f, 0, {{0.5f, 0, 0}}}));
        QCOMPARE(read(withFaces(chainOfSplits(PaintedFace::deepest))).maps[0].faces.find(0)->splits.size(),
                 PaintedFace::deepest);
    }

    void damageIsRefused_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const Json& json, const QString& cause) {
            QTest::newRow(name) << printJson(json) << cause;
        };
        const float nan = std::nanf("");
        const std::string good = Bytes().u32(1).face(0, 1).text();
        row("not base64", withFaces("a b!"), "maps.density.faces is damaged. It is not base64");
        row("not zlib", withFaces("AAAAAAAA"), "corrupt");
        row("empty", withFaces(""), "cut short");
        row("no checksum", withFaces(good.substr(0, good.size() - 4)), "cut short");
        row("count too high", withFaces(Bytes().u32(19'000'000).face(0, 1).text()), "less than its counts");
        row("count too low", withFaces(Bytes().u32(0).face(0, 1).text()), "more than its counts");
        row("count past the limit", withFaces(Bytes().u32(~0u).text()), "limit");
        row("bomb", withFaces(Bytes{QByteArray(20'000'000, 0)}.text()), "more than its counts");
        row("huge triangle", withFaces(Bytes().u32(1).face(20'000'000, 1).text()), "triangle");
        row("index wraps", withFaces(Bytes().u32(2).face(5, 1).face(~0u, 1).text()), "triangle");
        row("kind of face", withFaces(Bytes().u32(1).face(0, 3).text()), "unknown kind");
        row("corner", withFaces(Bytes().u32(1).u32(0).u8(1).floats({nan}).text()), "position");
        row("fourth edge", withFaces(Bytes().u32(1).face(0, 2).u8(3).paint(0).text()), "no edge");
        row("missing half", withFaces(Bytes().u32(1).face(0, 2).u8(12).paint(0).text()), "less than");
        row("too deep", withFaces(chainOfSplits(PaintedFace::deepest + 1)), "deeper");
        row("opacity", withFaces(Bytes().u32(1).face(0, 2).u8(0).paint(0, 4097).text()), "opacity");
        row("value", withFaces(Bytes().u32(1).face(0, 2).u8(0).paint(20000).text()), "limit of 4");
        row("ground opacity", withFaces(good, Json::array({0, 5000})), "ground[1]");
        row("ground value", withFaces(good, Json::array({20000, 4096})), "ground is damaged");
        row("unknown map", withSkin({{"maps", {{"lenght", 1}}}}), "\"length\"?");
        row("no anchor", withLayers({layer(oneEdit(1, 1))}), "no anchor");
        row("lengthScale", withLayers({layer(oneEdit(0, -1))}), "lengthScale");
        row("frozen", withLayers({layer(oneEdit(0, 1, 2))}), "frozen");
        row("turn", withLayers({layer(oneEdit(0, 1, 0, nan))}), "turn");
        row("weight", withLayers({layer(oneEdit(0, 1), "A", 1.5)}), "layers[0].weight");
        row("blank name", withLayers({layer(oneEdit(0, 1), " ")}), "layers[0].name");
        row("same name", withLayers({layer(oneEdit(0, 1)), layer(oneEdit(0, 1))}), "layers[1].name");
        row("one point", withParting(Bytes().u32(1).point()), "two points");
        row("barycentric", withParting(Bytes().u32(2).point().point(0, 0.7f)), "outside");
        row("barycentric NaN", withParting(Bytes().u32(2).point().point(0, nan)), "outside");
        row("point's triangle", withParting(Bytes().u32(2).point().point(1u << 31)), "triangle");
        row("infinite", withParting(Bytes().u32(2).point().point(0, 0, INFINITY)), "position");
        row("bounds", {{"skin", Bytes().put<quint64>({5, 6}).u8(1).floats({1, 1, 1, 0, 2, 2}).u8(0).text()}},
            "inside out");
    }

    void damageIsRefused() {
        QFETCH(QByteArray, json);
        QFETCH(QString, cause);
        COIF_REFUSED(read(parseJson(json)), cause);
    }

    void validRecordsCannotFillMemory() {
        Bytes zeros = Bytes().u32(100'000);
        zeros.data.append(24 * 100'000, 0);
        QCOMPARE(read(withParting(zeros)).partings.at(0)->size(), 100'000);
        COIF_REFUSED(read(withParting(zeros), MemoryAllowance(1 << 20)), "more memory");
        COIF_REFUSED(read(withFaces(Bytes().u32(1).face(19'000'000, 1).text()), MemoryAllowance(1 << 20)),
                     "more memory");
    }
};

const coif::test::Registration paintAndSculptJsonTest(coif::test::runHeadless<PaintAndSculptJsonTest>);
#include "paint_and_sculpt_json_test.moc"
