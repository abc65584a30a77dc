#pragma once

#include "core/io/disk/input_files.h"
#include "core/io/disk/read_record.h"
#include "core/model/scene/document.h"

#include <vector>

namespace coif {

/// The meshes, the strand files and the sky that the document names, once for each use. They need not exist.
std::vector<InputFile> namedInputs(const Document& document);

/// The files of namedInputs(), and then their side files as far as `record` knows them. It reads no file.
std::vector<InputFile> recordedInputs(const Document& document, const ReadRecord& record);

/// Those of namedInputs() that are not there.
std::vector<InputFile> missingInputs(const Document& document);

} // namespace coif
