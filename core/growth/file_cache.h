#pragma once

#include "core/growth/growth_cache.h"
#include "core/io/disk/read_record.h"

namespace coif {

/// What `reader(FilesRead&)` makes of the file, from the cache unless the file or one of its side files has
/// changed. `options` is whatever else the result depends on.
template <class T, class Reader>
Keyed<T> readCached(GrowthCache<T>& cache, ReadRecord& record, const QString& path, const CacheKey& options,
                    const Reader& reader) {
    const std::uint64_t revision = record.revision(path);
    return cache.get(CacheKey(path, revision, options), [&] { return record.read(path, revision, reader); });
}

} // namespace coif
