#include "core/commands/project_inputs.h"

#include "core/base/error.h"
#include "core/io/strand_files.h"
#include "core/storage/project/document_inputs.h"

#include <QSet>

namespace coif {

InputFiles projectInputs(Session& session, const Progress& progress) {
    const Document document = session.document();
    Grower& grower = session.grower();
    QSet<QString> seen;
    for (const InputFile& input : namedInputs(document)) {
        if (seen.contains(input.path) || grower.readRecord().isUpToDate(input.path))
            continue;
        seen.insert(input.path);
        try {
            if (input.use == InputFile::Use::Mesh)
                grower.mesh(document.find(input.entity)->mesh->source, progress);
            else if (input.use == InputFile::Use::Strands && isMeshSource(input.path))
                grower.mesh(MeshFile{.path = input.path}, progress);
            else if (input.use == InputFile::Use::Strands && mayHaveSideFiles(input.path))
                grower.strands(input.path, progress);
        } catch (const Error&) {
            // A broken file should stop only the work that needs it. The record still lists the side files
            // that were seen before the failure.
            continue;
        }
    }
    std::vector<InputFile> inputs = recordedInputs(document, grower.readRecord());
    if (const QString project = session.projectPath(); !project.isEmpty())
        inputs.push_back({project, InputFile::Use::Project});
    return InputFiles(std::move(inputs));
}

} // namespace coif
