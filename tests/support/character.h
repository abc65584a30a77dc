#pragma once

#include "core/io/pictures/picture_encoding.h"
#include "tests/support/files.h"

#include <QColor>
#include <QDir>

#include <array>

/// Small meshes that have side files.
namespace coif::test {

/// Its size is another for each colour, so that a change shows also where file times are coarse.
inline void paintTexture(const QString& path, Qt::GlobalColor color) {
    QImage picture(2, 2, QImage::Format_RGB32);
    picture.fill(color);
    picture.setText("Comment", QString(int(color), 'x'));
    writeFileAtomically(path, encodePicture(picture));
}

/// body.obj, a square that faces +Y. It refers to hero.mtl, and that to a red hero_color.png and to
/// hero_normal.png, which are the names of the side files of an export to hero.obj.
inline void writeObjCharacter(const QDir& folder) {
    written(folder.filePath("body.obj"), "mtllib hero.mtl\nv 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\n"
                                         "vt 0 0\nvt 0 1\nvt 1 1\nvt 1 0\nusemtl skin\nf 1/1 2/2 3/3 4/4\n");
    written(folder.filePath("hero.mtl"), "newmtl skin\nmap_Kd hero_color.png\nmap_Bump hero_normal.png\n");
    paintTexture(folder.filePath("hero_color.png"), Qt::red);
    paintTexture(folder.filePath("hero_normal.png"), Qt::blue);
}

/// The buffer of writeGltfCharacter's triangle, at this height. `padding` changes the file's size.
inline void writeTriangleBuffer(const QDir& folder, float height, int padding = 0) {
    const std::array<float, 9> corners{0, height, 0, 0, height, 1, 1, height, 0};
    writeFileAtomically(folder.filePath("tête 1.bin"),
                        QByteArray(reinterpret_cast<const char*>(corners.data()), sizeof corners) +
                            QByteArray(padding, '\0'));
}

/// body.gltf, a triangle at y = 0, whose corners are in "tête 1.bin".
inline void writeGltfCharacter(const QDir& folder) {
    written(folder.filePath("body.gltf"), R"({"asset": {"version": "2.0"}, "scene": 0,
        "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"uri": "t%C3%AAte%201.bin", "byteLength": 36}]})");
    writeTriangleBuffer(folder, 0);
}

} // namespace coif::test
