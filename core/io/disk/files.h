#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QString>

#include <functional>

namespace coif {

/// The whole file. Throws an Error that names it and the cause.
QByteArray readFile(const QString& path);

/// Makes those that are missing above the file. Throws an Error if it cannot.
void makeFolderOf(const QString& path);

/// Makes missing folders, and replaces the file only once `write` has returned and all is on disk.
void writeFileAtomically(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFileAtomically(const QString& path, QByteArrayView bytes);

} // namespace coif
