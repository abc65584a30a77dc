#include "core/io/meshes/assimp/obj_text.h"

namespace coif {

QByteArray fixedObj(QByteArrayView text) {
    QByteArray fixed;
    fixed.reserve(text.size());
    while (!text.isEmpty()) {
        const qsizetype newline = text.indexOf('\n');
        const QByteArrayView line = text.first(newline < 0 ? text.size() : newline + 1);
        text = text.sliced(line.size());
        if (line.startsWith("o ") && !line.trimmed().contains('\r')) {
            fixed += "o " + line.sliced(2).trimmed().toByteArray().replace(' ', spaceInObjName) + '\n';
        } else if (line.startsWith('v') && (line.contains(" .") || line.contains("\t."))) {
            fixed += line.toByteArray().replace(" .", " 0.").replace("\t.", " 0.");
        } else {
            fixed += line;
        }
    }
    return fixed;
}

} // namespace coif
