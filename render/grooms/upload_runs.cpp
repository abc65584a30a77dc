#include "render/grooms/upload_runs.h"

#include "core/base/parallel.h"
#include "render/common/shader_types.h"

#include <algorithm>

namespace coif {
namespace {

/// As scatter.comp reads it, in rows.
struct Stretch {
    uint32_t from;
    uint32_t to;
};

constexpr std::size_t rowBytes = sizeof(uvec4);

} // namespace

void uploadByteRuns(Recorder& recorder, QRhiBuffer& buffer, std::span<const Run<std::byte>> runs) {
    std::vector<std::size_t> starts;
    starts.reserve(runs.size());
    std::vector<Stretch> stretches;
    std::size_t bytes = 0;
    for (const auto& [first, values] : runs) {
        const Stretch own{uint32_t(bytes / rowBytes), uint32_t(first / rowBytes)};
        const bool continues =
            !stretches.empty() && stretches.back().to + (own.from - stretches.back().from) == own.to;
        if (!continues && !values.empty())
            stretches.push_back(own);
        starts.push_back(bytes);
        bytes += values.size();
    }
    if (bytes == 0)
        return;

    QByteArray packed(qsizetype(bytes), Qt::Uninitialized);
    auto* const room = reinterpret_cast<std::byte*>(packed.data());
    parallelFor(runs.size(), [&](std::size_t i) { std::ranges::copy(runs[i].values, room + starts[i]); });
    if (stretches.size() == 1 && 2 * bytes >= buffer.size() && recorder.device().uploadsInOrder()) {
        recorder.updates().uploadStaticBuffer(&buffer, quint32(stretches.front().to * rowBytes),
                                              std::move(packed));
        return;
    }

    using namespace glsl;
    const Owned<QRhiBuffer> rows = recorder.device().buffer(bytes);
    recorder.updates().uploadStaticBuffer(rows.get(), 0, std::move(packed));
    const Owned<QRhiBuffer> table = recorder.bufferOf(stretches);
    const Uniforms job = recorder.uniforms(uvec4(bytes / rowBytes, stretches.size(), 0, 0));
    recorder.dispatchThreads("grooms/scatter.comp",
                             {bind::uniforms(jobSlot, job), bind::read(own0Slot, *rows),
                              bind::read(own1Slot, *table), bind::write(own2Slot, buffer)},
                             bytes / rowBytes);
}

} // namespace coif
