#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace coif {

/// The translation context of text outside QObject classes: Text::tr("...").
struct Text {
    Q_DECLARE_TR_FUNCTIONS(coif::Text)
};

/// A refusal whose message names the cause, ready to show to the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace coif
