// libFuzzer's entry points. Usage: coif_fuzz --target=NAME [libFuzzer's options] CORPUS

#include "core/base/error.h"
#include "tests/fuzz/targets.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace {

coif::fuzz::Target chosen;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const auto targets = coif::fuzz::targets();
    for (const auto& [name, target] : targets) {
        for (int i = 1; i < *count; ++i) {
            if ((*arguments)[i] == "--target=" + name)
                chosen = target;
        }
    }
    if (chosen)
        return 0;
    std::fputs("Choose a parser:\n", stderr);
    for (const auto& entry : targets)
        std::fprintf(stderr, "  --target=%s\n", qPrintable(entry.first));
    std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    try {
        // Not a copy, whose terminating zero would hide a read past the end.
        chosen(QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), qsizetype(size)));
    } catch (const coif::Error& refusal) {
        if (refusal.message().isEmpty())
            std::abort();
    }
    return 0;
}
