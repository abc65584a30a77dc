#pragma once

#include "core/base/error.h"
#include "core/io/disk/input_files.h"

#include <QByteArray>
#include <QIODevice>
#include <QString>

#include <functional>

namespace coif {

/// The whole file. Throws an Error that names it and the cause.
QByteArray readFile(const QString& path);

/// The absolute path with its links followed, as far as it exists.
QString realPath(const QString& path);

/// "Cannot write `path`: `cause`."
Error cannotWrite(const QString& path, const QString& cause);

/// Creates the file's missing parent folders. Throws an Error if it cannot.
void makeFolderOf(const QString& path);

/// Saves a FileSet of one file.
void writeFileAtomically(const QString& path, const InputFiles& inputs,
                         const std::function<void(QIODevice&)>& write);
void writeFileAtomically(const QString& path, const InputFiles& inputs, QByteArrayView bytes);

} // namespace coif
