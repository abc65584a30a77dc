// Times the CPU's side of a brush dab: the command, the regrowth, and copying what the GPU lacks.
// Usage: dab_benchmark

#include "core/commands/session.h"
#include "core/groom/grown/changes.h"
#include "core/groom/grown/geometry.h"
#include "core/io/disk/files.h"
#include "core/io/json/json_value.h"
#include "tests/support/files.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include <cstdio>
#include <ctime>
#include <functional>

using namespace coif;

namespace {

constexpr int strokes = 20;
constexpr int dabsPerStroke = 30;
constexpr float headRadius = 0.09f;

/// A ball the size of a head, of 100,000 triangles.
QByteArray ballObj() {
    constexpr int around = 250;
    constexpr int rings = 200;
    QByteArray obj;
    for (int ring = 0; ring <= rings; ++ring) {
        for (int i = 0; i < around; ++i) {
            const float down = pi * (float(ring) + 0.5f) / (rings + 1);
            const float turn = 2 * pi * float(i) / around;
            const vec3 point = headRadius * vec3(std::sin(down) * std::sin(turn), std::cos(down),
                                                 std::sin(down) * std::cos(turn));
            obj += QString("v %1 %2 %3\n").arg(point.x).arg(point.y).arg(point.z).toLatin1();
        }
    }
    for (int first = 1; first <= rings * around; ++first) {
        const int next = first % around == 0 ? first + 1 - around : first + 1;
        obj +=
            QString("f %1 %2 %3 %4\n").arg(first).arg(first + around).arg(next + around).arg(next).toLatin1();
    }
    return obj;
}

/// Copies what an upload would, and returns its size.
std::size_t stage(const GroomGeometry& now, const GroomGeometry& old) {
    static std::vector<std::byte> staging;
    staging.clear();
    const auto add = [](auto values) {
        staging.insert(staging.end(), std::as_bytes(values).begin(), std::as_bytes(values).end());
    };
    if (now.guides != old.guides) {
        for (const auto& run : changedPoints(
                 *now.guides, now.guides->count() == old.guides->count() ? old.guides.get() : nullptr))
            add(run.values);
    }
    if (now.binding != old.binding) {
        for (const auto& run : changedRecords(*now.binding, old.binding.get()))
            add(run.values);
        add(std::span(now.binding->clumps));
        add(std::span(now.binding->drawOrder));
    }
    return staging.size();
}

/// Sets the arguments for one dab of one stroke.
using Dabs = std::function<void(Json& arguments, int stroke, int dab)>;

vec3 onBall(float down, float turn) {
    return {std::sin(down) * std::sin(turn), std::cos(down), std::sin(down) * std::cos(turn)};
}

void extendStroke(Json& arguments, int dab, vec3 point) {
    if (dab == 0)
        arguments["points"] = Json::array();
    arguments["points"].push_back(toJson(point));
    arguments["done"] = dab;
}

/// Strokes from the crown down over the hairline, `height` from the ball's centre.
Dabs strokesAt(float height) {
    return [height](Json& arguments, int stroke, int dab) {
        extendStroke(arguments, dab,
                     height * onBall(0.3f + 0.06f * float(dab), 2.4f * float(stroke) + 0.02f * float(dab)));
    };
}

/// Each stroke holds the 16 guides that are rooted around one place, near their tips, and pulls them out by
/// 4 mm a dab.
Dabs grabsOf(Json guides) {
    return [guides = std::move(guides)](Json& arguments, int stroke, int dab) mutable {
        const auto pointOf = [](const Json& guide, std::size_t k) {
            return JsonValue(guide["points"][k]).toVector();
        };
        const vec3 out = onBall(0.9f, 2.4f * float(stroke));
        if (dab == 0) {
            std::sort(guides.begin(), guides.end(), [&](const Json& a, const Json& b) {
                return glm::dot(pointOf(a, 0) - pointOf(b, 0), out) > 0;
            });
            arguments["guides"] = Json::array();
            for (std::size_t i = 0; i < 16; ++i)
                arguments["guides"].push_back(guides[i]["id"]);
        }
        extendStroke(arguments, dab,
                     pointOf(guides[0], guides[0]["points"].size() * 3 / 4) + 0.004f * float(dab) * out);
    };
}

/// Drags a tie around the back of the ball, by about 4 mm a dab.
void dragTie(Json& arguments, int stroke, int dab) {
    const float share = float(stroke * dabsPerStroke + dab) / dabsPerStroke;
    arguments["points"] = toJson(std::vector{
        (headRadius + 0.015f) * onBall(1.1f + 0.4f * std::sin(1.3f * share), pi + 0.9f * std::sin(share))});
}

void measure(Session& session, const char* name, const QString& command, Json arguments, const Dabs& dabs) {
    const Progress progress;
    const auto grown = [&] { return session.grower().scene(session.document(), progress)->grooms[0]; };
    GrownGroom last = grown();
    std::vector<double> times;
    std::size_t bytes = 0;
    const std::clock_t start = std::clock();
    arguments["entity"] = "Head";
    for (int stroke = 0; stroke < strokes; ++stroke) {
        for (int dab = 0; dab < dabsPerStroke; ++dab) {
            dabs(arguments, stroke, dab);
            QElapsedTimer timer;
            timer.start();
            session.run(command, arguments, progress, {.gesture = uint64_t(stroke + 1), .grow = false});
            const GrownGroom groom = grown();
            groom.bounds();
            bytes += stage(*groom.geometry, *last.geometry);
            last = groom;
            times.push_back(double(timer.nsecsElapsed()) / 1e6);
        }
    }
    std::ranges::sort(times);
    std::printf("%-14s median %5.2f ms   p95 %5.2f ms   all cores %5.2f ms   uploads %4zu kB a dab\n", name,
                times[times.size() / 2], times[times.size() * 95 / 100],
                1e3 * double(std::clock() - start) / CLOCKS_PER_SEC / double(times.size()),
                bytes / times.size() / 1000);
    for (int stroke = 0; stroke < strokes; ++stroke)
        session.undo();
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    writeFileAtomically(folder.filePath("ball.obj"), ballObj());
    Session session;
    const Json mesh = session.run(
        "entity_create", {{"name", "Head"}, {"mesh", toJson(folder.filePath("ball.obj"))}}, Progress());
    const Json overrides{{"strands", 100'000}, {"autoScalp", false}, {"maskDirection", {0, 1, 0}}};
    const Json groom = session.run(
        "groom_create", {{"entity", "Head"}, {"preset", "hair_wavy"}, {"overrides", overrides}}, Progress());
    std::printf("%d strands, %d guides, %d triangles\n", groom["strands"].get<int>(),
                groom["guides"].get<int>(), mesh["triangles"].get<int>());

    measure(session, "comb", "groom_brush", {{"brush", "comb"}, {"radius", 0.03}},
            strokesAt(headRadius + 0.01f));
    measure(session, "erase density", "map_paint", {{"mode", "erase"}, {"radius", 0.02}},
            strokesAt(headRadius));
    measure(session, "paint density", "map_paint", {{"radius", 0.02}}, strokesAt(headRadius));
    measure(session, "paint length", "map_paint", {{"map", "length"}, {"value", 0.5}, {"radius", 0.02}},
            strokesAt(headRadius));
    measure(session, "grab", "groom_brush", {{"brush", "grab"}, {"at", 0.75}},
            grabsOf(session.run("guide_list", {{"entity", "Head"}}, Progress())["guides"]));
    for (const auto& [name, style] : {std::pair("drag a tail", "tail"), std::pair("drag a bun", "bun")}) {
        session.run("tie_create", {{"entity", "Head"}, {"style", style}}, Progress());
        measure(session, name, "tie_update", Json::object(), dragTie);
        session.undo();
    }
}
