#include "tests/support/registration.h"

#include <cstdio>

// PROGRAM TEST [ARGUMENT...] runs one test file. The arguments go to Qt Test, and may name a function.
int main(int argc, char** argv) {
    const auto& tests = coif::test::registeredTests();
    const auto test = tests.find(QString::fromLocal8Bit(argc > 1 ? argv[1] : ""));
    if (test == tests.end()) {
        std::fputs("Name one of these tests:\n", stderr);
        for (const auto& [name, run] : tests)
            std::fprintf(stderr, "  %s\n", qPrintable(name));
        return 2;
    }
    argv[1] = argv[0];
    return test->second(argc - 1, argv + 1);
}
