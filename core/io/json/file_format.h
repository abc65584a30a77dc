#pragma once

#include "core/io/json/json_value.h"

#include <functional>

namespace coif {

/// A versioned JSON file of ours: an object that starts with "format" and "version".
struct FileFormat {
    using Migration = void (*)(Json& file);

    /// For a version that only adds keys, whose absence means what it did before.
    static void keysAdded(Json& /*file*/) {}

    const char* name = nullptr;
    /// migrations[n - 1] rewrites a file of version n as version n + 1.
    std::vector<Migration> migrations;

    int version() const { return int(migrations.size()) + 1; }

    /// An object to add a file's content to.
    Json header() const;

    /// Hands `use` a file's content in the present version.
    void open(Json json, const std::function<void(const JsonValue&)>& use) const;
    /// As open(), but reads the file at `path`. Its name is added to any Error, including one from `use`.
    void read(const QString& path, const std::function<void(const JsonValue&)>& use) const;
};

} // namespace coif
