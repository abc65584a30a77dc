#include "core/base/spelling.h"
#include "core/storage/project/field_json.h"
#include "tests/support/commands.h"
#include "tests/support/random_fields.h"
#include "tests/support/registration.h"

#include <random>

using namespace coif;
using coif::test::randomValue;

namespace {

FieldValue otherThanDefault(const Field<GroomFields>& field, std::mt19937& random) {
    for (;;)
        if (FieldValue value = randomValue(field, random); value != field.defaultValue())
            return value;
}

template <class Owner>
void checkRows(std::span<const Field<Owner>> table) {
    QCOMPARE(namesOf(table).removeDuplicates(), 0);
    for (const Field<Owner>& field : table) {
        QVERIFY2(!field.label().isEmpty() && field.help().endsWith('.'), field.name.data());
        QVERIFY2(field.range.min <= field.slider.min && field.slider.min < field.slider.max &&
                     field.slider.max <= field.range.max,
                 field.name.data());
    }
}

} // namespace

class FieldTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rowsAreComplete() {
        checkRows(groomFields());
        checkRows(environmentFields());
        checkRows(tieFields());
    }

    void defaultsAndBoundsAreAccepted() {
        GroomFields fields;
        const Json defaults = toJson(fields);
        readFields(JsonValue(defaults), fields, {});
        QVERIFY(fields == GroomFields());
        for (const Field<GroomFields>& field : groomFields()) {
            if (field.type != FieldType::Float && field.type != FieldType::Int)
                continue;
            const auto read = [&](double value) {
                const Json object{{field.name, value}};
                readFields(JsonValue(object), fields, {});
            };
            read(field.range.min);
            read(field.range.max);
            COIF_REFUSED(read(field.range.min - 1), toQString(field.name));
            COIF_REFUSED(read(field.range.max + 1), toQString(field.name));
            COIF_REFUSED(read(std::nan("")), toQString(field.name));
        }
    }

    void eachRowHasAMemberOfItsOwn() {
        std::mt19937 random(1);
        for (const Field<GroomFields>& changed : groomFields()) {
            GroomFields fields;
            changed.set(fields, otherThanDefault(changed, random));
            for (const Field<GroomFields>& field : groomFields())
                QCOMPARE(field.get(fields) != field.defaultValue(), &field == &changed);
        }
    }

    void anyValuesSurviveTheirText() {
        std::mt19937 random(2);
        for (int round = 0; round < 200; ++round) {
            GroomFields written;
            for (const Field<GroomFields>& field : groomFields())
                field.set(written, randomValue(field, random));
            const Json parsed = parseJson(printJson(toJson(written)));
            GroomFields read;
            readFields(JsonValue(parsed), read, {});
            QVERIFY(read == written);
        }
    }

    void fieldsApplyOnlyWhereTheyHaveAnEffect() {
        const auto idle = []<class Owner>(std::span<const Field<Owner>> table, const Owner& owner) {
            QStringList names;
            for (const Field<Owner>& field : table) {
                if (const auto* unmet = field.unmetCondition(owner); unmet && unmet->reason().endsWith('.'))
                    names.append(toQString(field.name));
            }
            return names.join(' ');
        };
        QCOMPARE(idle(groomFields(), GroomFields()),
                 "fade ponytailPosition tieSlack classicTie naturalFlow partingOffset faceFraming topSweep "
                 "topSweepAngle fringe "
                 "fringeLength hemline hemlineHeight layers taper roundness "
                 "curlRamp curlVariation switchbacks ringletSpacing clumpRamp "
                 "subClumpStrength frizzRamp strayAmount "
                 "headRegion hairlineHeight hairlineRecession hairlinePeak sideburns napeHeight thinning "
                 "hairlineSoftness hairlineIrregularity babyHairs "
                 "importScale importZUp importMirror sourceAsGuides colorFromFile gloss highlight shift");
        GroomFields fields{.braid = true,
                           .wave = 1,
                           .clumps = 1,
                           .subClumps = 1,
                           .frizz = 1,
                           .strays = 1,
                           .source = "a.hair",
                           .sourceAsGuides = true,
                           .rootColor = {vec3(0)},
                           .tipColor = {vec3(0)},
                           .shading = ShadingModel::Stylised,
                           .lod = DetailChoice::Cards};
        QCOMPARE(
            idle(groomFields(), fields),
            "length fade direction directionBlend gravity volume parting ponytail ponytailPosition braid "
            "tieSlack classicTie naturalFlow partingOffset partingSoftness faceFraming topSweep "
            "topSweepAngle fringe "
            "fringeLength hemline hemlineHeight layers taper roundness "
            "curlVariation switchbacks ringletSpacing "
            "headRegion hairlineHeight hairlineRecession hairlinePeak sideburns napeHeight thinning "
            "hairlineSoftness hairlineIrregularity babyHairs "
            "melanin redness dye tipBleach colorFromSurface colorFromFile roughness specular scatter "
            "cuticleTilt "
            "cardsBelow lodFinest lodCoarsest");
        QCOMPARE(idle(environmentFields(), Environment()),
                 "hdriRotation referenceOpacity referencePosition referenceHeight");
        QCOMPARE(idle(lampFields(), Lamp()), "direction angle softness");
        QCOMPARE(idle(lampFields(), Lamp{.type = LampType::Spot}), "");
    }

    void stageKeysFollowTheirOwnFields() {
        const std::map<GrowthStages, QString> readers{
            {GrowthStages::Mask,
             "target parts skinOnly smoothSkin maskChannel maskDirection maskAngle maskSoftness regionMin "
             "regionMax autoScalp "
             "headRegion hairlineHeight hairlineRecession hairlinePeak sideburns napeHeight thinning "
             "softEdges hairlineSoftness hairlineIrregularity babyHairs facing facingOffset "
             "ignoreLooseParts"},
            {GrowthStages::Roots, "strands seed"},
            {GrowthStages::GuideRoots, "guides seed"},
            {GrowthStages::Guides,
             "segments length fade lengthMode direction directionBlend gravity "
             "volume parting ponytail braid "
             "classicTie naturalFlow partingOffset partingSoftness faceFraming topSweep topSweepAngle fringe "
             "fringeLength hemline hemlineHeight layers taper roundness headRegion colliders"},
            {GrowthStages::Ties, "ponytailPosition tieSlack"},
            {GrowthStages::Binding, "seed clumps subClumps"},
            {GrowthStages::Source, "source importScale importZUp importMirror sourceAsGuides"},
            {GrowthStages::RodRest, "curlRadius curlFrequency curlRamp wave waveFrequency collide"}};
        std::mt19937 random(3);
        for (const auto& [stage, expected] : readers) {
            QStringList byValue;
            QStringList byHand;
            for (const Field<GroomFields>& field : groomFields()) {
                GroomFields fields;
                field.set(fields, otherThanDefault(field, random));
                if (growthKey(fields, stage) != growthKey({}, stage))
                    byValue.append(toQString(field.name));
                if (growthKey({.setByHand = {field.name}}, stage) != growthKey({}, stage))
                    byHand.append(toQString(field.name));
            }
            QCOMPARE(byValue.join(' '), expected);
            QCOMPARE(byHand.join(' '), expected);
        }
        QVERIFY(growthKey({.colliders = {"ab", "c"}}, GrowthStages::Guides) !=
                growthKey({.colliders = {"a", "bc"}}, GrowthStages::Guides));
    }
};

const coif::test::Registration fieldTableTest(coif::test::runHeadless<FieldTableTest>);
#include "field_table_test.moc"
