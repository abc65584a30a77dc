#pragma once

#include <QCoreApplication>

#include <memory>

namespace coif {

/// The process's Qt application, with its translations. It starts as the kind that needs no display, driver
/// or platform plugin, and is replaced by a larger kind only when something calls for one.
class Application {
public:
    Application(int argc, char** argv);

    /// Without the program's name.
    const QStringList& arguments() const { return m_arguments; }

    /// Enough for a GPU, with no display.
    void startHeadless();
    /// Enough for windows. If there is no display, it says what can still be run and ends the process.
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
