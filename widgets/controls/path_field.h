#pragma once

#include "widgets/controls/prompts.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace coif {

/// A file's path to type or to browse for.
class PathField : public QWidget {
    Q_OBJECT

public:
    explicit PathField(const FilePrompt& prompt);

    QString path() const;
    /// Emits nothing.
    void setPath(const QString& path);

Q_SIGNALS:
    void edited(const QString& path);

private:
    QLineEdit* m_text;
};

/// Keeps the format box and the path's extension in step. Each item's data must be an extension.
void linkFormatToPath(QComboBox& format, PathField& path);

} // namespace coif
