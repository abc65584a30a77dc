#pragma once

#include <QByteArrayList>

#include <vector>

namespace coif {

/// A node of an FBX file's tree, for the few values that Assimp does not pass on.
struct FbxRecord {
    QByteArray name;
    /// Numbers are spelled in decimal. Of the arrays, only those called FullWeights are read.
    QByteArrayList values;
    std::vector<FbxRecord> children;

    /// The first child of that name, or an empty record.
    const FbxRecord& child(QByteArrayView childName) const;
};

/// The root of a binary or text FBX file, down to the properties of its objects. Reading stops at any damage.
FbxRecord parseFbx(const QByteArray& bytes);

} // namespace coif
