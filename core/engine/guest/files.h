#pragma once

// The only files that there are: the engine's library, the learner's project, and a scratch area
// in this memory that lies over both. Paths have no leading slash, and letter case is ignored, as
// it was on the computer where most games were written.

#include "host.h"

#include <stdbool.h>

enum { LONGEST_PATH = 1024 };

typedef struct ScratchFile {
    char* path;
    char* bytes;
    uint32_t size;
    struct ScratchFile* next;
} ScratchFile;

/// Its bytes are in `scratch` if that is set, and else in one of the host's sources.
typedef struct {
    ScratchFile* scratch;
    enum Source source;
    uint32_t offset;
    uint32_t size;
} File;

typedef struct {
    char* name;
    bool is_folder;
} FolderEntry;

bool find_file(const char* path, File* found);
bool is_folder(const char* path);
/// Gives the number of entries. The caller frees each name, and the list.
uint32_t list_folder(const char* path, FolderEntry** entries);

uint32_t file_size(const File* file);
uint32_t read_file(const File* file, uint32_t position, void* to, uint32_t length);

/// The file to write to. It starts as a copy of what that path held.
ScratchFile* scratch_file(const char* path);
bool resize_scratch_file(ScratchFile* file, uint64_t size);
bool remove_scratch_file(const char* path);
