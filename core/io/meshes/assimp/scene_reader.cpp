#include "core/io/meshes/assimp/scene_reader.h"

#include "core/base/error.h"
#include "core/io/disk/files.h"
#include "core/io/disk/read_record.h"
#include "core/io/meshes/assimp/fbx_shapes.h"
#include "core/io/meshes/assimp/gltf_text.h"
#include "core/io/meshes/assimp/values.h"
#include "core/io/meshes/polygons/file_mesh.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QUrl>
#include <QtEndian>

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <clocale>
#include <span>

#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif

namespace coif {
namespace {

Error unreadable(const QString& path, const QString& cause) {
    return Error(Text::tr("Cannot read the mesh %1: %2").arg(path, cause));
}

/// Qt adopts the user's locale on Unix, and some of Assimp's parsers call strtod.
class ThreadInCLocale {
#ifdef Q_OS_UNIX
public:
    ThreadInCLocale() = default;
    ~ThreadInCLocale() {
        uselocale(m_previous);
        freelocale(m_locale);
    }
    Q_DISABLE_COPY_MOVE(ThreadInCLocale)

private:
    locale_t m_locale = newlocale(LC_ALL_MASK, "C", nullptr);
    locale_t m_previous = uselocale(m_locale);
#endif
};

/// Most of Assimp's text parsers take a byte order mark for part of the first word.
QByteArray withoutByteOrderMark(QByteArray bytes) {
    if (bytes.startsWith("\xEF\xBB\xBF"))
        bytes.remove(0, 3);
    return bytes;
}

/// A file's bytes in the form that Assimp reads rightly.
QByteArray forAssimp(const QString& path, QByteArray bytes) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    // Only in a format that is always text can two bytes be trusted to announce UTF-16.
    static const QStringList textFormats{"obj", "mtl", "gltf", "off", "ac", "ase"};
    const bool utf16 = bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF");
    if (utf16 && textFormats.contains(suffix))
        bytes = QString(QStringDecoder(QStringDecoder::Utf16)(bytes)).toUtf8();
    bytes = withoutByteOrderMark(std::move(bytes));
    // Assimp drops the last line of a text PLY unless it is ended.
    if (suffix == "ply" && bytes.left(64).contains("format ascii") && !bytes.endsWith('\n'))
        bytes.append('\n');
    return suffix == "obj" ? fixedObj(bytes) : bytes;
}

class ByteStream : public Assimp::MemoryIOStream {
public:
    explicit ByteStream(const QByteArray& bytes)
        : MemoryIOStream(reinterpret_cast<const uint8_t*>(bytes.constData()), bytes.size()), m_bytes(bytes) {}

private:
    QByteArray m_bytes; ///< Keeps alive the bytes that the base class points to.
};

class QtFiles : public Assimp::IOSystem {
public:
    QtFiles(QString mainPath, QByteArray mainBytes, QStringList& missingLibraries,
            QHash<QByteArray, MtlTransform>& mtlTransforms, FilesRead* files)
        : m_mainPath(std::move(mainPath)), m_mainBytes(std::move(mainBytes)),
          m_missingLibraries(missingLibraries), m_mtlTransforms(mtlTransforms), m_files(files) {}

    bool Exists(const char* path) const override { return !find(QString::fromUtf8(path)).isEmpty(); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* utf8Path, const char* /*mode*/) override {
        const QString path = QString::fromUtf8(utf8Path);
        if (path == m_mainPath)
            return new ByteStream(m_mainBytes);
        if (QFile file(find(path)); !file.fileName().isEmpty() && file.open(QIODevice::ReadOnly)) {
            m_missingLibraries.removeAll(QFileInfo(path).fileName());
            const QByteArray bytes = forAssimp(path, file.readAll());
            const bool isLibrary = path.endsWith(".mtl", Qt::CaseInsensitive);
            return new ByteStream(isLibrary ? fixedMtl(bytes, m_mtlTransforms) : bytes);
        }
        // Assimp goes on to try other spellings; the first is the file's own.
        if (path.endsWith(".mtl", Qt::CaseInsensitive) && m_missingLibraries.isEmpty())
            m_missingLibraries << QFileInfo(path).fileName();
        return nullptr;
    }

private:
    /// Empty if there is no such file. glTF spells a space in a buffer's name as %20, which Assimp passes on.
    QString find(const QString& path) const {
        const QString folder = m_mainPath.first(m_mainPath.lastIndexOf('/') + 1);
        const qsizetype nameStart = path.startsWith(folder) ? folder.size() : 0;
        const QString decoded =
            path.first(nameStart) + QUrl::fromPercentEncoding(path.sliced(nameStart).toUtf8());
        for (const QString& spelling : {path, decoded}) {
            if (m_files)
                m_files->note(spelling);
            if (QFileInfo(spelling).isFile())
                return spelling;
        }
        return {};
    }

    QString m_mainPath;
    QByteArray m_mainBytes;
    QStringList& m_missingLibraries;
    QHash<QByteArray, MtlTransform>& m_mtlTransforms;
    FilesRead* m_files;
};

/// Cancels by throwing, as Assimp ignores what Update returns.
class ProgressRelay : public Assimp::ProgressHandler {
public:
    ProgressRelay(const Progress& progress, float share) : m_progress(progress), m_share(share) {}

    bool Update(float fraction) override {
        m_progress.throwIfCancelled();
        if (fraction >= m_reported + 0.01f) {
            m_reported = std::min(fraction, 1.0f);
            m_progress.report(Text::tr("Reading the mesh"), m_share * m_reported);
        }
        return true;
    }

private:
    const Progress& m_progress;
    float m_share;
    float m_reported = 0;
};

/// Assimp allocates what the headers of STL, PLY and OFF files claim before it reads on.
void checkDeclaredCounts(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return;
    const QByteArray head = withoutByteOrderMark(file.read(4096));
    if (head.size() >= 84) {
        const qint64 facets = qFromLittleEndian<quint32>(head.constData() + 80);
        if (file.size() == 84 + 50 * facets)
            checkTriangleCount(path, facets);
    }
    static const QRegularExpression header(
        R"(\A(?|ply\s.*?element\s+vertex\s+(\d+)(?:.*?element\s+face\s+(\d+))?|\w*OFF\s+(\d+)\s+(\d+)))",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = header.match(QString::fromLatin1(head));
    const double vertices = match.captured(1).toDouble(), faces = match.captured(2).toDouble();
    checkTriangleCount(path, std::uint64_t(std::min(faces, 1e18)));
    if (3 * (vertices + faces) > double(file.size()))
        throw unreadable(path,
                         Text::tr("it is too short for the vertices and faces that its header counts."));
}

bool indicesAreInRange(const aiMesh& mesh) {
    if (mesh.mNumFaces > 0 && (!mesh.mFaces || !mesh.mVertices))
        return false;
    return std::ranges::all_of(std::span(mesh.mFaces, mesh.mNumFaces), [&](const aiFace& face) {
        return (face.mIndices || face.mNumIndices == 0) &&
               std::ranges::all_of(std::span(face.mIndices, face.mNumIndices),
                                   [&](unsigned index) { return index < mesh.mNumVertices; });
    });
}

bool isKnownExtension(const Assimp::Importer& importer, const QString& path) {
    return importer.IsExtensionSupported(QFileInfo(path).suffix().toStdString());
}

/// Given a file of no known extension, Assimp guesses a format, and then complains in that format's terms.
QString causeOfFailure(const Assimp::Importer& importer, const QString& path) {
    const QString cause = QString::fromUtf8(importer.GetErrorString()).simplified();
    if (!isKnownExtension(importer, path) || cause.startsWith("No suitable reader"))
        return Text::tr(
            "its format, or this version of it, is not one that Coif reads. Save it as glTF, FBX or OBJ.");
    return cause.isEmpty() ? Text::tr("it holds no mesh, or is damaged.") : cause;
}

} // namespace

SceneReader::SceneReader(const QString& path, const Progress& progress, float progressShare, FilesRead* files,
                         bool placesTextures)
    : m_path(path), m_importer(std::make_unique<Assimp::Importer>()) {
    checkDeclaredCounts(path);
    QByteArray bytes = forAssimp(path, readFile(path));
    if (bytes.isEmpty())
        throw unreadable(path, Text::tr("the file is empty."));
    if (isGltfFile(path))
        bytes = fixedGltf(bytes, placesTextures);

    // The importer owns its handlers.
    m_importer->SetIOHandler(new QtFiles(path, bytes, m_missingLibraries, m_mtlTransforms, files));
    m_importer->SetProgressHandler(new ProgressRelay(progress, progressShare));
    m_importer->SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    m_importer->SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);

    [[maybe_unused]] const ThreadInCLocale locale;
    const aiScene* read = m_importer->ReadFile(path.toStdString(), 0);
    progress.throwIfCancelled();
    // Broken clips need not cost the mesh.
    if (!read && isFbxFile(path)) {
        m_importer->SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
        read = m_importer->ReadFile(path.toStdString(), 0);
        m_lostClips = read != nullptr;
    }
    if (!read || !read->mRootNode)
        throw unreadable(path, causeOfFailure(*m_importer, path));
    for (const aiMesh* mesh : std::span(read->mMeshes, read->mNumMeshes)) {
        if (!mesh || !indicesAreInRange(*mesh))
            throw unreadable(path, Text::tr("a face names a vertex that is not there."));
    }
    if (!isKnownExtension(*m_importer, path) &&
        std::ranges::none_of(std::span(read->mMeshes, read->mNumMeshes), &aiMesh::HasFaces))
        throw unreadable(path, causeOfFailure(*m_importer, path));
    complete(bytes);
}

void SceneReader::complete(const QByteArray& bytes) {
    const aiScene& read = scene();
    if (isFbxFile(m_path)) {
        restoreFbxShapes(read, bytes);
    } else if (!isGltfFile(m_path)) {
        // Assimp turns COLLADA's weights of 0 into 1, so they cannot be trusted.
        for (const aiMesh* mesh : std::span(read.mMeshes, read.mNumMeshes)) {
            for (aiAnimMesh* shape :
                 std::span(mesh->mAnimMeshes, mesh->mAnimMeshes ? mesh->mNumAnimMeshes : 0)) {
                if (shape)
                    shape->mWeight = 0;
            }
        }
    }
    for (aiMaterial* material : std::span(read.mMaterials, read.mNumMaterials)) {
        const auto found = m_mtlTransforms.constFind(material->GetName().C_Str());
        if (found == m_mtlTransforms.cend())
            continue;
        aiUVTransform transform;
        transform.mTranslation = {found->offset.x, found->offset.y};
        transform.mScaling = {found->scale.x, found->scale.y};
        material->AddProperty(&transform, 1, AI_MATKEY_UVTRANSFORM_DIFFUSE(0));
    }
}

SceneReader::~SceneReader() = default;

const aiScene& SceneReader::scene() const {
    return *m_importer->GetScene();
}

void SceneReader::triangulate() {
    const auto hasPolygons = [](const aiMesh* mesh) {
        return mesh->mPrimitiveTypes & aiPrimitiveType_POLYGON;
    };
    if (std::ranges::any_of(std::span(scene().mMeshes, scene().mNumMeshes), hasPolygons) &&
        !m_importer->ApplyPostProcessing(aiProcess_Triangulate))
        throw unreadable(m_path, QString::fromUtf8(m_importer->GetErrorString()).simplified());
}

} // namespace coif
