// Times the CPU's side of a brush dab: the command, the regrowth, and copying what the GPU lacks.
// Usage: dab_benchmark

#include "core/commands/session.h"
#include "core/groom/grown/changes.h"
#include "core/groom/grown/geometry.h"
#include "core/io/disk/files.h"
#include "tests/support/files.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include <cstdio>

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

/// The strokes run from the crown down over the hairline, `height` from the ball's centre.
void measure(Session& session, const char* name, const QString& command, Json arguments, float height) {
    const Progress progress;
    const auto grown = [&] { return session.grower().scene(session.document(), progress)->grooms[0]; };
    GrownGroom last = grown();
    std::vector<double> times;
    std::size_t bytes = 0;
    arguments["entity"] = "Head";
    for (int stroke = 0; stroke < strokes; ++stroke) {
        arguments["points"] = Json::array();
        for (int dab = 0; dab < dabsPerStroke; ++dab) {
            const float down = 0.3f + 0.06f * float(dab);
            const float turn = 2.4f * float(stroke) + 0.02f * float(dab);
            arguments["points"].push_back(
                toJson(height * vec3(std::sin(down) * std::sin(turn), std::cos(down),
                                     std::sin(down) * std::cos(turn))));
            arguments["done"] = dab;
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
    std::printf("%-14s median %5.2f ms   p95 %5.2f ms   uploads %4zu kB a dab\n", name,
                times[times.size() / 2], times[times.size() * 95 / 100], bytes / times.size() / 1000);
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

    measure(session, "comb", "groom_brush", {{"brush", "comb"}, {"radius", 0.03}}, headRadius + 0.01f);
    measure(session, "erase density", "map_paint", {{"mode", "erase"}, {"radius", 0.02}}, headRadius);
    measure(session, "paint density", "map_paint", {{"radius", 0.02}}, headRadius);
    measure(session, "paint length", "map_paint", {{"map", "length"}, {"value", 0.5}, {"radius", 0.02}},
            headRadius);
}
