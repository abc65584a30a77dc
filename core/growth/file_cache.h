#pragma once

#include "core/growth/growth_cache.h"
#include "core/io/disk/read_record.h"

namespace coif {

/// Returns the result of `reader(FilesRead&)` for the file. It comes from the cache unless the file or one of
/// its side files has changed. `options` holds everything else that the result depends on.
template <class T, class Reader>
Keyed<T> readCached(GrowthCache<T>& cache, ReadRecord& record, const QString& path, const CacheKey& options,
                    const Reader& reader) {
    const std::uint64_t revision = record.revision(path);
    return cache.get(CacheKey(path, revision, options), [&] { return record.read(path, revision, reader); });
}

} // namespace coif
