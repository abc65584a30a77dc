#pragma once

#include <QCoreApplication>

#include <memory>

namespace coif {

/// The process's Qt application, with its translations. It starts as a QCoreApplication, which needs no
/// display, driver or platform plugin, and is replaced by a GUI application only when one is needed.
class Application {
public:
    Application(int argc, char** argv);

    /// The command-line arguments, without the program's name.
    const QStringList& arguments() const { return m_arguments; }

    /// Starts a Qt application that can use a GPU without a display.
    void startHeadless();
    /// Starts a Qt application that can show windows. If there is no display, prints what can still be run
    /// and ends the process.
    void startWindowed();

private:
    template <class Kind>
    void start();

    int m_argc;
    char** m_argv;
    QStringList m_arguments;
    std::unique_ptr<QCoreApplication> m_application;
};

} // namespace coif
