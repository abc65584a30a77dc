#include "core/base/spelling.h"
#include "core/model/fields/field_table.h"
#include "tests/support/random_fields.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <QTemporaryDir>

#include <algorithm>
#include <random>

using namespace coif;
using namespace coif::test;

namespace {

/// A pyramid of a head's size with vertex colours, as OBJ. It has few triangles, so that it grows quickly.
constexpr const char* pyramidObj = "v 0 0.2 0 1 0.5 0\nv 0.1 0 0 0 1 0.5\nv 0 0 -0.1 0.5 0 1\n"
                                   "v -0.1 0 0 1 1 0\nv 0 0 0.1 0 1 1\n"
                                   "f 1 2 3\nf 1 3 4\nf 1 4 5\nf 1 5 2\nf 5 4 3 2\n";

/// Everything that growth hands on: the strands, the guides' roots and shapes, and the warnings.
QByteArray bytesOf(const GrownGroom& groom) {
    QByteArray bytes = groom.warnings.join('\n').toUtf8();
    const auto append = [&](const auto& items) {
        bytes.append(reinterpret_cast<const char*>(items.data()), qsizetype(std::span(items).size_bytes()));
    };
    const Strands strands = evaluateAtRest(groom, Progress());
    append(strands.offsets);
    append(strands.points);
    append(strands.widthsMm);
    append(groom.geometry->guides->ids);
    append(groom.geometry->guides->points);
    append(groom.geometry->binding->strands.flattened());
    return bytes;
}

GrownGroom grownBy(Grower& grower, Document document, const GroomFields& fields) {
    Entity& entity = document.entities[0];
    entity.grooms[0].fields = fields;
    return grower.groom(document, entity, entity.grooms[0], Progress());
}

} // namespace

/// A field that a stage reads but that is not in its cache key shows here as stale hair.
class CacheKeysTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString strandFile(int seed) const { return m_folder.filePath(QString("%1.hair").arg(seed)); }

    /// One that differs from the present one, names things that exist and keeps the groom small.
    FieldValue otherValue(Field<GroomFields> field, const GroomFields& fields, std::mt19937& random) const {
        if (field.type == FieldType::Entity)
            return QString("B");
        if (field.type == FieldType::EntityList || field.type == FieldType::PartList)
            return QStringList{"B"};
        if (field.type == FieldType::Path)
            return strandFile(2);
        if (field.type == FieldType::Int)
            field.slider = {std::max(field.range.min, 2.0), std::min(field.range.max, 40.0)};
        field.range = field.slider;
        for (;;) {
            if (FieldValue value = randomValue(field, random); value != field.get(fields))
                return value;
        }
    }

private Q_SLOTS:
    void initTestCase() {
        written(m_folder.filePath("pyramid.obj"), pyramidObj);
        for (const int seed : {1, 2}) {
            Groomed groomed(R"("mesh": )" + inQuotes(m_folder.filePath("pyramid.obj")),
                            QString(R"("strands": 60, "segments": 4, "length": 0.05, "seed": %1)").arg(seed));
            onGroom(groomed, "groom_export", R"("path": )" + inQuotes(strandFile(seed)));
        }
    }

    void aWarmGrowerGivesTheBytesOfAFreshOne_data() {
        QTest::addColumn<QString>("entity");
        QTest::addColumn<QString>("fields");
        const QString pyramid = R"("mesh": )" + inQuotes(m_folder.filePath("pyramid.obj"));
        const QString source = R"("source": )" + inQuotes(strandFile(1));
        QTest::newRow("loose hair on a head") << R"("mesh": "bust")" << R"("autoScalp": true)";
        QTest::newRow("tied hair") << pyramid << R"("ponytail": true, "maskAngle": 70)";
        QTest::newRow("a classic tie") << pyramid << R"("braid": true, "classicTie": true, "maskAngle": 70)";
        QTest::newRow("strands of a file") << pyramid << source;
        QTest::newRow("guides of a file") << pyramid << source + R"(, "sourceAsGuides": true)";
    }

    void aWarmGrowerGivesTheBytesOfAFreshOne() {
        QFETCH(QString, entity);
        QFETCH(QString, fields);
        Groomed groomed(entity, R"("strands": 50, "guides": 20, "segments": 5, "length": 0.1, "clumps": 8,
                                   "subClumps": 16, "curlRadius": 0.004, "curlFrequency": 10, )" +
                                    fields);
        edit(groomed.session, "entity_create",
             R"({"name": "B", "mesh": "sphere", "scale": 0.2, "position": [0.12, 0.15, 0]})");
        const Document document = groomed.session.document();
        const GroomFields& start = document.entities[0].grooms[0].fields;
        Grower warm;
        const auto isAsFresh = [&](const GroomFields& changed) {
            grownBy(warm, document, start);
            Grower fresh;
            return bytesOf(grownBy(warm, document, changed)) == bytesOf(grownBy(fresh, document, changed));
        };

        // A fresh growth is slow, so the changes for which the warm grower redoes nothing share one.
        const GrownGroom first = grownBy(warm, document, start);
        GroomFields allThatRedoNothing = start;
        QStringList theirNames;
        std::mt19937 random(12);
        for (const Field<GroomFields>& field : groomFields()) {
            GroomFields changed = start;
            field.set(changed, otherValue(field, start, random));
            if (grownBy(warm, document, changed).geometry == first.geometry) {
                field.set(allThatRedoNothing, field.get(changed));
                theirNames.append(toQString(field.name));
            } else {
                QVERIFY2(field.regrowsHair(), field.name.data());
                QVERIFY2(isAsFresh(changed), field.name.data());
            }
        }
        QVERIFY2(isAsFresh(allThatRedoNothing), qPrintable("One of: " + theirNames.join(' ')));
    }
};

const Registration cacheKeysTest(runHeadless<CacheKeysTest>);
#include "cache_keys_test.moc"
