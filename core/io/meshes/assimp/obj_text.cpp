#include "core/io/meshes/assimp/obj_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace coif {
namespace {

/// Removes the first line from `text`, and returns it without its end, which is LF, CR LF or CR.
QByteArrayView takeObjLine(QByteArrayView& text) {
    const auto* end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const QByteArrayView line(text.begin(), end);
    text = text.sliced(line.size());
    text = text.sliced(text.startsWith("\r\n") ? 2 : std::min<qsizetype>(text.size(), 1));
    return line;
}

} // namespace

QByteArray fixedObj(QByteArrayView text) {
    QByteArray fixed;
    fixed.reserve(text.size() + 1);
    while (!text.isEmpty()) {
        const QByteArrayView line = takeObjLine(text);
        if (line.startsWith("o "))
            fixed += "o " + line.sliced(2).trimmed().toByteArray().replace(' ', spaceInObjName);
        else if (line.startsWith('v') && (line.contains(" .") || line.contains("\t.")))
            fixed += line.toByteArray().replace(" .", " 0.").replace("\t.", " 0.");
        else
            fixed += line;
        fixed += '\n';
    }
    return fixed;
}

QByteArray fixedMtl(QByteArrayView text, QHash<QByteArray, MtlTransform>& transforms) {
    static const QString number = R"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)";
    static const QRegularExpression option(
        QString(R"(\s-([ost])\s+(%1)(?:\s+(%1))?(?:\s+%1)?(?=\s))").arg(number));
    QByteArray fixed;
    QByteArray material;
    while (!text.isEmpty()) {
        // Latin-1 keeps every byte, whatever the file's encoding is.
        QString line = QString::fromLatin1(takeObjLine(text).trimmed());
        if (line.startsWith("newmtl")) {
            material = line.sliced(6).toLatin1().trimmed();
        } else {
            const bool isBaseColor = line.startsWith("map_Kd", Qt::CaseInsensitive);
            for (const QRegularExpressionMatch& match : option.globalMatch(line)) {
                const vec2 value(match.captured(2).toFloat(), match.captured(3).toFloat());
                if (isBaseColor && match.captured(1) == "o")
                    transforms[material].offset = value;
                if (isBaseColor && match.captured(1) == "s")
                    transforms[material].scale = {value.x, match.hasCaptured(3) ? value.y : 1.0f};
            }
            line.remove(option);
        }
        fixed += line.toLatin1() + '\n';
    }
    return fixed;
}

} // namespace coif
