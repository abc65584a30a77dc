#include "core/io/strands/usd_files.h"

#include "core/io/disk/files.h"
#include "core/io/strands/curve_collector.h"
#include "core/io/strands/curve_scene.h"
#include "core/io/strands/usd_package.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLibrary>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <optional>

// USD, through the module that links OpenUSD.
namespace coif::formats {
namespace {

constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

/// By default OpenUSD memory-maps a file, which takes memory beside the strands, and crashes the program if
/// another program overwrites the file meanwhile. The variable is set during static initialisation, since the
/// environment is only safe to change before any thread starts.
[[maybe_unused]] const bool readsWithoutMapping = qputenv("USDC_USE_PREAD", "1");

bool isCrate(const QByteArray& firstBytes) {
    return firstBytes.startsWith("PXR-USDC");
}

bool isText(const QByteArray& firstBytes) {
    return firstBytes.mid(firstBytes.startsWith(byteOrderMark) ? byteOrderMark.size() : 0)
        .startsWith("#usda");
}

/// A zip archive whose first file is a layer.
bool isPackage(const QByteArray& firstBytes) {
    constexpr qsizetype nameSizeAt = 26, nameAt = 30;
    return firstBytes.size() > nameAt && firstBytes.startsWith("PK\3\4") &&
           firstBytes.mid(nameAt, qFromLittleEndian<quint16>(firstBytes.constData() + nameSizeAt))
               .right(5)
               .contains(".usd");
}

void copyRest(Input& from, Output& to) {
    while (from.remaining() > 0)
        to.writeArray(from.readArray<BulkVector<char>>(std::min<uint64_t>(from.remaining(), 1 << 20)));
}

QString fileIn(const ScratchFolder& folder, const QString& extension) {
    return folder.filePath("groom." + extension);
}

const usd::Module& module() {
    return *reinterpret_cast<usd::Entry>(usdEntry(usd::entryName))();
}

ImportedStrands readUsd(Input& input, FileColors colors) {
    std::optional<ScratchFolder> scratch;
    const QString path = readableUsdPath(input, scratch);
    CurveCollector collector;
    bool hasCurves = false;
    const auto begin = [&](FileSpace space) {
        if (!std::isfinite(space.metresPerUnit) || space.metresPerUnit <= 0)
            throw Error(Text::tr("its metersPerUnit is not a number above 0."));
        collector = CurveCollector(space);
    };
    const auto add = [&](CurveObject object) {
        input.progress().throwIfCancelled();
        hasCurves = true;
        collector.add(std::move(object));
    };
    usd::StageFacts facts;
    try {
        facts = module().read(path.toStdString(), colors == FileColors::Keep, begin, add);
    } catch (const usd::Failure& failure) {
        throw refusal(failure);
    }
    QStringList problems;
    for (const std::string& problem : facts.problems)
        problems << QString::fromStdString(problem).simplified();
    if (!hasCurves)
        throw Error((QStringList{Text::tr("it holds no curves.")} + problems).join(u' '));
    ImportedStrands result = std::move(collector).finish();
    result.warnings += problems;
    for (const std::string& layer : facts.layers)
        result.sideFiles << QString::fromStdString(layer);
    if (facts.isAnimated)
        result.warnings << Text::tr("The file is animated. Its first frame was read.");
    return result;
}

/// OpenUSD writes only to files that it makes itself. They go beside the result, where there is room for it.
QStringList writeUsd(Output& output, const Contents& contents) {
    const usd::Module& usd = module();
    const ScratchFolder scratch(QFileInfo(realPath(contents.plan.path)).path());
    const QString crate = fileIn(scratch, "usdc");
    const Format* format = contents.plan.format;
    QFile result(format == &usdText ? fileIn(scratch, format->extension) : crate);
    try {
        CurveScene scene = curveSceneOf(contents);
        usd.write(crate.toStdString(), scene);
        output.progress().throwIfCancelled();
        if (result.fileName() != crate) {
            usd.toText(crate.toStdString(), result.fileName().toStdString());
            QFile::remove(crate);
        }
    } catch (const usd::Failure& failure) {
        throw refusal(failure);
    }
    if (!result.open(QIODevice::ReadOnly))
        throw Error(result.errorString() + u'.');
    const Progress unwatched;
    Input input(result, unwatched);
    if (format == &usdPackage)
        writeUsdPackage(input, output);
    else
        copyRest(input, output);
    return {};
}

/// A crate packs the few distinct widths of a groom into next to nothing.
constexpr Sizes binary{.strand = 1, .width = 1, .blend = 24};
constexpr Sizes text{.strand = 18, .position = 40, .width = 14, .color = 39, .uv = 50, .blend = 54};

} // namespace

QFunctionPointer usdEntry(const char* name) {
    const QDir beside(QCoreApplication::applicationDirPath());
    const QDir installed(beside.filePath("../lib/coif"));
    const QDir& folder = beside.entryList({"coif_usd.*"}).isEmpty() ? installed : beside;
    QLibrary library(qEnvironmentVariable("COIF_USD_MODULE", folder.filePath("coif_usd")));
    const QFunctionPointer entry = library.resolve(name);
    if (!entry)
        throw Error(Text::tr("USD needs the module coif_usd, which could not be loaded (%1).")
                        .arg(library.errorString()));
    return entry;
}

Error refusal(const usd::Failure& failure) {
    return Error(
        Text::tr("OpenUSD failed. %1").arg(QString::fromUtf8(failure.what()).simplified().left(400)));
}

QString readableUsdPath(Input& input, std::optional<ScratchFolder>& scratch) {
    const auto head = input.readArray<std::vector<char>>(std::min<uint64_t>(input.size(), 1024));
    const QByteArray firstBytes(head.data(), qsizetype(head.size()));
    if (!isCrate(firstBytes) && !isText(firstBytes) && !isPackage(firstBytes))
        throw Error(Text::tr("it does not begin as USD does, or is truncated."));
    const QString extension = isCrate(firstBytes) ? "usdc" : isText(firstBytes) ? "usda" : "usdz";
    const QString suffix = QFileInfo(input.path()).suffix();
    const QString own =
        extension == "usdz" ? suffix : suffix.toLower(); // Only that one must be in lower case.
    const bool isMarked = firstBytes.startsWith(byteOrderMark);
    if (!isMarked && (own == extension || (own == "usd" && extension != "usdz")))
        return QFileInfo(input.path()).absoluteFilePath();
    QString copy = fileIn(scratch.emplace(QDir::tempPath()), extension);
    input.seek(isMarked ? byteOrderMark.size() : 0);
    writeFileAtomically(copy, InputFiles::none(), [&](QIODevice& file) {
        const Progress unwatched;
        Output output(file, unwatched, input.size());
        copyRest(input, output);
    });
    return copy;
}

const Format usdCrate{
    "usdc", QT_TRANSLATE_NOOP("coif::Text", "USD, binary"), isCrate, readUsd, writeUsd, everything, binary};
const Format usdText{
    "usda", QT_TRANSLATE_NOOP("coif::Text", "USD, text"), isText, readUsd, writeUsd, everything, text};
const Format usdPackage{
    "usdz", QT_TRANSLATE_NOOP("coif::Text", "USD, package"), isPackage, readUsd, writeUsd, everything,
    binary};
const Format usdEither{"usd", QT_TRANSLATE_NOOP("coif::Text", "USD"), nullptr, readUsd, writeUsd, everything,
                       binary};

} // namespace coif::formats
