#pragma once

#include "core/io/strand_files.h"
#include "render/renderer.h"
#include "tests/render/gpu_test.h"

#include <QTemporaryDir>

namespace coif::test {

inline const Camera front{{0, 0, 1}, {0, 0, 0}, 30};
inline const QString furBall =
    R"("strands": 3000, "segments": 4, "length": 0.06, "widthRoot": 0.6, "widthTip": 0.3)";

inline double psnr(const QImage& a, const QImage& b) {
    double squares = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        squares += std::pow(a.constBits()[i] - b.constBits()[i], 2);
    return 10 * std::log10(255.0 * 255.0 * 0.75 * double(a.sizeInBytes()) / std::max(squares, 1e-9));
}

/// CIELAB of linear sRGB, for D65.
inline vec3 lab(vec3 color) {
    const vec3 f = glm::pow(
        color * mat3(0.4339f, 0.3762f, 0.1899f, 0.2126f, 0.7152f, 0.0722f, 0.0178f, 0.1095f, 0.8727f),
        vec3(1.0f / 3));
    return {116 * f.y - 16, 500 * (f.x - f.y), 200 * (f.y - f.z)};
}

/// What tests that draw have in common.
class Drawing {
protected:
    explicit Drawing(const Gpu& gpu) : m_device(gpu) {}

    /// Returns the mean of the hair's layer over the samples.
    vec4 draw(Groomed& groomed, FrameSettings settings, int samples = 1) {
        m_renderer->setScene(groomed.scene());
        settings.shadowAtlas.sunSide = 256;
        vec4 sum(0);
        for (settings.sample = 0; *settings.sample < samples;) {
            Recorder recorder(m_device);
            m_renderer->draw(recorder, settings);
            recorder.finish();
            if (!m_renderer->tiles().takeOverflow()) {
                sum += m_renderer->meanHair();
                ++*settings.sample;
            }
        }
        return sum / float(samples);
    }

    /// A groom of straight strands, each given by its two ends.
    std::unique_ptr<Groomed> lines(std::initializer_list<vec3> ends, const QString& fields) {
        Strands strands;
        strands.points.assign(ends);
        for (uint32_t end = 2; end <= ends.size(); end += 2)
            strands.offsets.push_back(end);
        const QString path = m_folder.filePath(QString::number(++m_files) + ".skygroom");
        writeStrands(path, strands, Progress());
        return std::make_unique<Groomed>(R"("scale": 1)",
                                         R"("density": 1, "source": )" + inQuotes(path) + ", " + fields);
    }

    Device m_device;
    std::unique_ptr<Renderer> m_renderer;
    QTemporaryDir m_folder;
    int m_files = 0;
};

} // namespace coif::test
