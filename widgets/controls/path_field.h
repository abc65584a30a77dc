#pragma once

#include "widgets/dialogs/prompts.h"

#include <QWidget>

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

} // namespace coif
