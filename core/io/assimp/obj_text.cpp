#include "core/io/assimp/obj_text.h"

namespace coif {

QByteArray mendedObj(QByteArrayView text) {
    QByteArray mended;
    mended.reserve(text.size());
    while (!text.isEmpty()) {
        const qsizetype newline = text.indexOf('\n');
        const QByteArrayView line = text.first(newline < 0 ? text.size() : newline + 1);
        text = text.sliced(line.size());
        if (line.startsWith("o ") && !line.trimmed().contains('\r')) {
            mended += "o " + line.sliced(2).trimmed().toByteArray().replace(' ', spaceInObjName) + '\n';
        } else if (line.startsWith('v') && (line.contains(" .") || line.contains("\t."))) {
            mended += line.toByteArray().replace(" .", " 0.").replace("\t.", " 0.");
        } else {
            mended += line;
        }
    }
    return mended;
}

} // namespace coif
