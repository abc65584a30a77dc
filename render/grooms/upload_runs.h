#pragma once

#include "core/groom/grown/changes.h"
#include "render/device/recorder.h"

namespace coif {

/// Writes runs that do not overlap into a storage buffer, with one upload. QRhi stages the whole of a buffer
/// for every upload to it, so a groom's 256 chunks, sent one by one, would take 256 times its size.
/// Places and sizes are multiples of 16 bytes.
void uploadByteRuns(Recorder& recorder, QRhiBuffer& buffer, std::span<const Run<std::byte>> runs);

template <class T>
void uploadRuns(Recorder& recorder, QRhiBuffer& buffer, const std::vector<Run<T>>& runs) {
    static_assert(sizeof(T) % 16 == 0);
    std::vector<Run<std::byte>> bytes;
    bytes.reserve(runs.size());
    for (const auto& [first, values] : runs)
        bytes.push_back({first * sizeof(T), std::as_bytes(values)});
    uploadByteRuns(recorder, buffer, bytes);
}

} // namespace coif
