#pragma once

#include "core/groom/animation/moment.h"
#include "core/groom/grown/geometry.h"
#include "core/io/strand_files.h"
#include "render/animation/skinning.h"
#include "render/follow/follow.h"
#include "render/simulation/simulation.h"
#include "tests/render/gpu_test.h"

#include <QTemporaryDir>
#include <glm/gtc/quaternion.hpp>

namespace coif::test {

/// Every strand is a guide, with nothing added to it.
inline const QString bareGuides =
    R"("strands": 64, "guides": 64, "segments": 16, "lengthVariation": 0, "gravity": 0.9, "maskAngle": 100)";
/// A ceiling, for hair that hangs straight down.
inline const QString ceiling = R"("mesh": "plane", "scale": 0.2, "rotation": [180, 0, 0])";

/// Eases from each value to the next, `interval` seconds apart, and holds the last.
inline vec3 eased(const std::vector<vec3>& values, double interval, double seconds) {
    const auto index = std::min(std::size_t(seconds / interval), values.size() - 1);
    const float share = glm::smoothstep(0.0f, 1.0f, float(seconds / interval - double(index)));
    return glm::mix(values[index], values[std::min(index + 1, values.size() - 1)], share);
}

inline mat4 rigid(vec3 shift, vec3 degrees = vec3(0)) {
    mat4 matrix = glm::mat4_cast(glm::quat(glm::radians(degrees)));
    matrix[3] = vec4(shift, 1);
    return matrix;
}

/// Moves an entity's mesh and grooms, in world space.
inline void move(GrownScene& scene, const QString& name, const mat4& by) {
    const EntityId entity = scene.document.find(name)->id;
    for (PlacedMesh& mesh : scene.meshes)
        mesh.toWorld = mesh.entity == entity ? by * mesh.toWorld : mesh.toWorld;
    for (GrownGroom& groom : scene.grooms)
        groom.toWorld = groom.entity == entity ? by * groom.toWorld : groom.toWorld;
}

/// Moves a scene on from where its timeline has it at a time.
using Animation = std::function<void(GrownScene&, double seconds)>;

inline vec3 meanTip(const Strands& strands) {
    vec3 sum(0);
    for (std::size_t i = 0; i < strands.count(); ++i)
        sum += strands.strand(i).back();
    return sum / float(strands.count());
}

/// NaN if any point is.
inline float furthestApart(const Strands& a, const Strands& b) {
    float furthest = 0;
    for (std::size_t i = 0; i < a.points.size() && !std::isnan(furthest); ++i) {
        const float distance = glm::distance(a.points[i], b.points.at(i));
        furthest = distance <= furthest ? furthest : distance;
    }
    return furthest;
}

/// What tests that simulate have in common.
class Simulating {
protected:
    explicit Simulating(const Gpu& gpu) : m_device(gpu) {}

    /// From rest, at time 0.
    void start(Groomed& groomed, const QString& environment = {}, Animation animation = {}) {
        edit(groomed.session, "environment_update", "{" + environment + "}");
        m_grooms.clear();
        m_skinning = {};
        m_simulation = std::make_unique<Simulation>();
        m_animation = std::move(animation);
        m_seconds = 0;
        show(groomed);
    }

    void show(Groomed& groomed) {
        m_rest = groomed.scene();
        QCOMPARE(m_rest->problems, QStringList());
        Recorder recorder(m_device);
        pose(recorder);
        recorder.finish();
    }

    /// The simulation sees the scene once a frame, as it does one that is dragged.
    void play(double seconds, double fps = 60) {
        for (long frame = std::lround(seconds * fps); frame > 0; --frame) {
            Recorder recorder(m_device);
            if (m_seconds == 0)
                m_simulation->advance(recorder, m_grooms, posedScene(), Simulation::tickSeconds, {});
            m_seconds += 1 / fps;
            if (m_animation || isAnimated(m_rest->document))
                pose(recorder);
            m_simulation->advance(recorder, m_grooms, posedScene(), 1 / fps, {});
            recorder.finish();
        }
    }

    void pose(Recorder& recorder) {
        m_moment = sceneAt(*m_rest, m_seconds);
        if (m_animation)
            m_animation(m_moment, m_seconds);
        for (const GrownGroom& groom : m_moment.grooms)
            m_grooms[groom.id].update(recorder, groom, std::nullopt);
        m_skinning.pose(recorder, m_moment, m_grooms);
    }

    PosedScene posedScene() const {
        return {*m_rest, m_moment, std::bind_front(&Skinning::meshOf, &m_skinning)};
    }

    template <class T>
    std::vector<T> readBack(QRhiBuffer& buffer, std::size_t count) {
        QRhiReadbackResult result;
        Recorder recorder(m_device);
        recorder.updates().readBackBuffer(&buffer, 0, quint32(count * sizeof(T)), &result);
        recorder.finish();
        const auto* first = reinterpret_cast<const T*>(result.data.constData());
        return {first, first + count};
    }

    std::vector<GuideMotion> motionOf(const GrownGroom& groom) {
        return readBack<GuideMotion>(m_grooms.at(groom.id).motion(), groom.geometry->guides->points.size());
    }

    /// The first groom's guides as the solver left them, which nothing has lifted out of the skin since.
    Strands guides() {
        const GrownGroom& groom = m_moment.grooms.at(0);
        const ScenePose pose{.grooms = {{groom.id, motionOf(groom)}}};
        return evaluateGuides(groom, &pose);
    }

    /// In world space, as they are now; or as they would be if they were not simulated.
    Strands strands(std::size_t index = 0) {
        const GrownGroom& groom = m_moment.grooms.at(index);
        return evaluateInPose(groom, {.grooms = {{groom.id, motionOf(groom)}}}, Progress());
    }
    Strands stillStrands() const { return evaluateInPose(m_moment.grooms.at(0), {}, Progress()); }
    vec3 meanTipOffset() { return meanTip(strands()) - meanTip(stillStrands()); }

    /// Every point of the first groom, as the GPU writes it for a picture.
    std::vector<vec3> drawnPoints(StrandLengths lengths = StrandLengths::Exact) {
        Follow follow;
        const GpuGroom& groom = m_grooms.begin()->second;
        {
            Recorder recorder(m_device);
            m_simulation->placeObstacles(recorder, m_grooms, posedScene(), {});
            m_skinning.attachStrands(recorder, m_grooms, {});
            follow.follow(recorder, std::array{PlannedSection{groom, groom.data().draw}}, View::Shaded, 1,
                          lengths);
            recorder.finish();
        }
        const std::vector<vec4> points =
            readBack<vec4>(*follow.points(), groom.grown().strandCount() * groom.pointsPerStrand());
        return {points.begin(), points.end()};
    }

    /// The fields of a groom of straight strands, each given by its two ends.
    QString lines(const std::vector<std::pair<vec3, vec3>>& ends, int segments = 12) {
        Strands strands;
        for (const auto& [root, tip] : ends) {
            for (int k = 0; k <= segments; ++k)
                strands.points.push_back(glm::mix(root, tip, float(k) / float(segments)));
            strands.offsets.push_back(uint32_t(strands.points.size()));
        }
        const QString path = m_folder.filePath(QString::number(++m_files) + ".skygroom");
        writeStrands(path, strands, Progress());
        return QString(R"("source": "%1", "guides": %2)").arg(path).arg(ends.size());
    }

    Device m_device;
    std::shared_ptr<const GrownScene> m_rest;
    GrownScene m_moment;
    GpuGrooms m_grooms;
    Skinning m_skinning;
    std::unique_ptr<Simulation> m_simulation;
    double m_seconds = 0;

private:
    Animation m_animation;
    QTemporaryDir m_folder;
    int m_files = 0;
};

} // namespace coif::test
