#include "app/application.h"

#include "app/console.h"
#include "core/base/error.h"
#include "render/device/gpu.h"
#include "widgets/common/languages.h"

#include <QApplication>

#include <clocale>
#include <cstdlib>

namespace coif {

namespace {

/// Qt aborts when it cannot reach a display. While a DisplayGuard exists, the process prints advice and exits
/// instead.
class DisplayGuard {
public:
    explicit DisplayGuard(const QString& advice) : m_previous(qInstallMessageHandler(handle)) {
        s_advice = advice;
    }
    DisplayGuard(const DisplayGuard&) = delete;
    DisplayGuard& operator=(const DisplayGuard&) = delete;

    ~DisplayGuard() {
        qInstallMessageHandler(m_previous);
        for (const QString& message : std::exchange(s_held, {}))
            console::note(message);
    }

private:
    static void handle(QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type != QtFatalMsg) {
            s_held.append(message);
            return;
        }
        // The first message is the cause; the rest are Qt's guesses at a broken installation.
        console::note(s_advice.arg(s_held.value(0, message).simplified()));
        std::_Exit(1);
    }

    static inline QString s_advice;
    static inline QStringList s_held;
    QtMessageHandler m_previous;
};

} // namespace

Application::Application(int argc, char** argv) : m_argc(argc), m_argv(argv) {
    start<QCoreApplication>();
    m_arguments = QCoreApplication::arguments().mid(1);
    // Hide the arguments from Qt, whose GUI application classes would take some for their own options.
    m_argc = 1;
}

template <class Kind>
void Application::start() {
    m_application.reset();
    QCoreApplication::setOrganizationName("Coif");
    QCoreApplication::setApplicationName("Coif");
    QCoreApplication::setApplicationVersion(COIF_VERSION);
    m_application = std::make_unique<Kind>(m_argc, m_argv);

    // Qt adopts the user's C locale, in which other libraries would read and write decimal commas.
    std::setlocale(LC_NUMERIC, "C");
    useSystemLanguage();
}

void Application::startHeadless() {
    prepareHeadlessPlatform();
    const DisplayGuard guard(Text::tr("coif: Cannot start Qt's graphics platform (%1)."));
    start<QGuiApplication>();
}

void Application::startWindowed() {
#ifdef Q_OS_LINUX
    // Our lavapipe makes no Wayland surfaces, and Qt then crashes. XWayland serves with any driver.
    if (const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
        platform.isEmpty() || platform.contains("wayland"))
        qputenv("QT_QPA_PLATFORM", "xcb");
#endif
    const DisplayGuard guard(Text::tr("coif: The editor needs a display, and none can be reached (%1).\n"
                                      "Everything else works without one, captures included:\n"
                                      "  coif run SCRIPT      runs a script\n"
                                      "  coif call NAME JSON  runs one command\n"
                                      "  coif convert IN OUT  converts a strand file\n"
                                      "  coif commands        lists the commands"));
    start<QApplication>();
    QGuiApplication::setDesktopFileName("coif");
    if (const QString notice = useEditorLanguage(); !notice.isEmpty())
        console::note("coif: " + notice);
}

} // namespace coif
