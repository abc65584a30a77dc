#include "core/storage/project/document_inputs.h"

#include <QFileInfo>
#include <QSet>

namespace coif {

std::vector<InputFile> namedInputs(const Document& document) {
    std::vector<InputFile> inputs;
    for (const Entity& entity : document.entities) {
        if (const auto* file = entity.mesh ? std::get_if<MeshFile>(&entity.mesh->source) : nullptr)
            inputs.push_back({file->path, InputFile::Use::Mesh, entity.name});
        for (const Groom& groom : entity.grooms) {
            if (!groom.fields.source.isEmpty())
                inputs.push_back({groom.fields.source, InputFile::Use::Strands, entity.name, groom.name});
        }
    }
    if (!document.environment.hdri.isEmpty())
        inputs.push_back({document.environment.hdri, InputFile::Use::Sky});
    if (!document.environment.reference.isEmpty())
        inputs.push_back({document.environment.reference, InputFile::Use::Reference});
    return inputs;
}

std::vector<InputFile> recordedInputs(const Document& document, const ReadRecord& record) {
    const std::vector<InputFile> named = namedInputs(document);
    std::vector<InputFile> inputs = named;
    QSet<QString> listed;
    for (const InputFile& input : named) {
        if (listed.contains(input.path))
            continue;
        listed.insert(input.path);
        for (const auto& [path, stamp] : record.filesOf(input.path).stamps) {
            if (path != input.path)
                inputs.push_back({path, input.use, input.entity, input.groom, true});
        }
    }
    return inputs;
}

std::vector<InputFile> missingInputs(const Document& document) {
    std::vector<InputFile> inputs = namedInputs(document);
    std::erase_if(inputs, [](const InputFile& input) { return QFileInfo::exists(input.path); });
    return inputs;
}

} // namespace coif
