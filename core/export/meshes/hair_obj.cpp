#include "core/base/error.h"
#include "core/export/meshes/hair_model.h"

#include <QFileInfo>

#include <charconv>

namespace coif {
namespace {

/// Lines of numbers, the same in any locale, written a block at a time.
class Lines {
public:
    Lines(QIODevice& file, const Progress& progress) : m_file(file), m_progress(progress) {}

    void text(QByteArrayView line) { m_block.append(line).append('\n'); }

    void numbers(const char* key, std::initializer_list<float> values) {
        m_block.append(key);
        for (const float value : values)
            number(' ', value);
        end();
    }

    /// A corner has the same index for its position, its UV and its normal.
    void face(uvec3 corners) {
        m_block.append('f');
        for (int corner = 0; corner < 3; ++corner) {
            for (const char separator : {' ', '/', '/'})
                number(separator, corners[corner]);
        }
        end();
    }

    void flush() {
        m_progress.throwIfCancelled();
        m_file.write(m_block);
        m_block.resize(0);
    }

private:
    template <class T>
    void number(char separator, T value) {
        std::array<char, 32> digits{separator};
        m_block.append(digits.data(), std::to_chars(&digits[1], &digits.back(), value).ptr - digits.data());
    }

    void end() {
        m_block.append('\n');
        if (m_block.size() > 1 << 20)
            flush();
    }

    QIODevice& m_file;
    const Progress& m_progress;
    QByteArray m_block;
};

void writeMesh(Lines& lines, const HairMesh& mesh, uint32_t firstIndex, const mat3& toFile) {
    lines.text("o " + mesh.name.simplified().replace(' ', '_').replace('\\', '_').toUtf8());
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        const vec3 p = toFile * mesh.vertices[i].position;
        if (mesh.colors.empty()) {
            lines.numbers("v", {p.x, p.y, p.z});
            continue;
        }
        const auto encoded = [&](int channel) {
            return std::round(1e3f * linearToSrgb(mesh.colors[i][channel])) / 1e3f;
        };
        lines.numbers("v", {p.x, p.y, p.z, encoded(0), encoded(1), encoded(2)});
    }
    for (const HairMesh::Vertex& vertex : mesh.vertices)
        lines.numbers("vt", {vertex.uv.x, vertex.uv.y});
    for (const HairMesh::Vertex& vertex : mesh.vertices) {
        const vec3 n = glm::round(1e4f * glm::normalize(toFile * vertex.normal)) / 1e4f;
        lines.numbers("vn", {n.x, n.y, n.z});
    }
    lines.text("usemtl Hair\ns 1");
    for (const uvec3 triangle : mesh.triangles)
        lines.face(triangle + firstIndex);
}

QByteArray materialOf(const HairModel& model) {
    vec3 color(0);
    for (const vec3 each : model.meshes[0].colors)
        color += each / float(model.meshes[0].colors.size());
    QString text = "newmtl Hair\nKs 0.2 0.2 0.2\nNs 200\n";
    if (!model.textures)
        return (text + QString("Kd %1 %2 %3\n").arg(color.r).arg(color.g).arg(color.b)).toUtf8();
    const CardTextures& textures = *model.textures;
    text += "Kd 1 1 1\nmap_Kd " + textures.color.name + "\nmap_d " + textures.alpha.name + "\nmap_Bump " +
            textures.normal.name + '\n';
    return text.toUtf8();
}

} // namespace

void addObj(FileSet& files, const QString& path, const HairModel& model, const mat3& toFile,
            const Progress& progress) {
    const QString library = siblingPath(path, ".mtl");
    files.add(path, [&](QIODevice& file) {
        Lines lines(file, progress);
        lines.text("# Written by Coif\nmtllib " + QFileInfo(library).fileName().toUtf8());
        uint32_t firstIndex = 1;
        for (const HairMesh& mesh : model.meshes) {
            writeMesh(lines, mesh, firstIndex, toFile);
            firstIndex += uint32_t(mesh.vertices.size());
        }
        lines.flush();
    });
    files.add(library, materialOf(model));
}

} // namespace coif
