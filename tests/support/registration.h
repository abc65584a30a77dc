#pragma once

#include <QFileInfo>
#include <QTest>

#include <map>
#include <source_location>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
#endif

namespace coif::test {

using TestMain = int (*)(int argc, char** argv);

/// The tests that are linked into this program, by the names of their files: roots_test.
inline std::map<QString, TestMain>& registeredTests() {
    static std::map<QString, TestMain> tests;
    return tests;
}

/// Each test file ends with one of these, which says how its test class is run.
struct Registration {
    explicit Registration(TestMain main, std::source_location place = std::source_location::current()) {
        registeredTests().emplace(QFileInfo(QString::fromUtf8(place.file_name())).baseName(), main);
    }
};

template <class Test>
int runHeadless(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

#ifdef QT_WIDGETS_LIB
template <class Test>
int runWithWindows(int argc, char** argv) {
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    const QApplication application(argc, argv);
    Test test;
    return QTest::qExec(&test, argc, argv);
}
#endif

} // namespace coif::test
