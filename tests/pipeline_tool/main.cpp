#include "core/commands/session.h"
#include "core/io/strand_files.h"

#include <QCoreApplication>
#include <nlohmann/json.hpp>

#include <iostream>

// Grows fur on a ball, writes it to each file that is named, and reads it back.
int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    constexpr std::size_t strands = 500;
    const coif::Progress progress;
    coif::Session session;
    session.run("entity_create", {{"name", "Ball"}, {"mesh", "sphere"}}, progress);
    session.run("groom_create",
                {{"entity", "Ball"}, {"preset", "fur_short"}, {"overrides", {{"strands", strands}}}},
                progress);
    for (const QString& path : QCoreApplication::arguments().mid(1)) {
        session.run("groom_export", {{"entity", "Ball"}, {"path", path.toStdString()}}, progress);
        if (coif::readStrands(path, progress).strands.count() != strands)
            throw std::runtime_error("The file has lost strands.");
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
