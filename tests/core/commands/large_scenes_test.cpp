#include "core/commands/history.h"
#include "core/commands/lookup.h"
#include "core/model/scene/rules.h"
#include "tests/support/commands.h"
#include "tests/support/registration.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

using namespace coif;
using namespace coif::test;

namespace {

/// Entities with the ids from 1 on, each a child of the one before.
Document chainOfEntities(uint32_t count) {
    Document document{.nextId = count + 1};
    for (uint32_t id = 1; id <= count; ++id)
        document.entities.push_back({.id = EntityId(id),
                                     .name = QString::number(id),
                                     .parent = id > 1 ? std::optional(EntityId(id - 1)) : std::nullopt});
    return document;
}

} // namespace

/// The shortcuts that keep scenes of many entities or keys quick give the answers of the plain ways.
class LargeScenesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void entitiesAreFoundAndCheckedInAnyOrder() {
        std::mt19937 random(1);
        for (const bool isShuffled : {false, true}) {
            const auto chain = [&](uint32_t count, float scale) {
                Document document = chainOfEntities(count);
                for (Entity& entity : document.entities)
                    entity.transform.scale.y = scale;
                if (isShuffled)
                    std::ranges::shuffle(document.entities, random);
                return document;
            };
            Document deepest = chain(257, 1);
            for (const Entity& entity : deepest.entities)
                QVERIFY(deepest.find(entity.id) == &entity);
            QVERIFY(!deepest.find(EntityId(0)) && !deepest.find(EntityId(258)));
            checkRules(deepest);
            COIF_REFUSED(checkRules(chain(258, 1)), "\"258\" has more ancestors");
            std::ranges::find(deepest.entities, EntityId(1), &Entity::id)->parent = EntityId(257);
            COIF_REFUSED(checkRules(deepest), "cycle");
            // 2 to the power of 20 is the first that is above a million.
            for (const float scale : {2.0f, 0.5f}) {
                checkRules(chain(19, scale));
                COIF_REFUSED(checkRules(chain(20, scale)), "scale of \"20\"");
            }
        }
    }

    void aFreeNameHasTheLowestNumber() {
        const QStringList pool{"A",    "A 1",  "A 2",  "A 3", "A 4",   "A 5", "A 02",
                               "A +3", "A 2 ", "A  4", "A ",  "A 2 2", "B 2", "A 99999999999"};
        std::mt19937 random(2);
        for (int round = 0; round < 300; ++round) {
            QStringList taken = pool;
            taken.removeIf([&](const QString&) { return random() % 3 == 0; });
            QString expected = "A";
            for (int number = 2; taken.contains(expected); ++number)
                expected = QString("A %1").arg(number);
            QCOMPARE(freeName("A", taken), expected);
        }
    }

    void aKeyReplacesThoseNearIt() {
        std::mt19937 random(3);
        Tracks tracks;
        std::set<double> times;
        for (int edit = 0; edit < 500; ++edit) {
            const double seconds = double(random() % 100) * 0.3 * keySpacingSeconds;
            const std::size_t replaced = std::erase_if(
                times, [&](double other) { return std::abs(other - seconds) < keySpacingSeconds; });
            if (edit % 3 == 0) {
                QCOMPARE(removeKeys(tracks, "windSpeed", seconds), replaced);
                continue;
            }
            setKey(tracks, "windSpeed", {seconds, 1.0f});
            times.insert(seconds);
            QVERIFY(std::ranges::equal(tracks.at(0).keys, times, {}, &Key::seconds));
        }
    }

    void aReplyListsOnlyTheKeysAroundItsOwn() {
        Session session;
        const auto key = [&](const char* command, int seconds) {
            return run(session, command, QString(R"({"field": "windSpeed", "time": %1})").arg(seconds));
        };
        for (int seconds = 0; seconds < 60; ++seconds) {
            const Json reply = key("key_set", seconds);
            QVERIFY(reply["keyCount"] == seconds + 1 && reply["keys"].back()["time"] == seconds);
            QCOMPARE(int(reply["keys"].size()), std::min(seconds + 1, 32));
        }
        QVERIFY(key("key_set", 0)["keys"][0]["time"] == 0);
        const Json reply = key("key_delete", 30);
        QVERIFY(reply["keyCount"] == 59 && reply["keys"][15]["time"] == 29 &&
                reply["keys"][16]["time"] == 31);
        QCOMPARE(run(session, "scene_info", "{}")["keys"]["windSpeed"].size(), 59u);
        QVERIFY(run(session, "key_delete", R"({"field": "windSpeed"})")["keyCount"] == 0);
    }

    void undoCountsItsCopiesOfEntitiesAndKeys() {
        Document document = chainOfEntities(100);
        document.tracks = {Track{"windSpeed", std::vector<Key>(500)}};
        History history(document, 5 * (100 * sizeof(Entity) + 500 * sizeof(Key)));
        for (int edit = 0; edit < 20; ++edit) {
            ++document.nextId;
            history.record(document, "Edit", 0);
        }
        int steps = 0;
        while (history.undo())
            ++steps;
        // Five within the budget, and the last.
        QCOMPARE(steps, 6);
    }
};

const Registration largeScenesTest(runHeadless<LargeScenesTest>);
#include "large_scenes_test.moc"
