#include "files.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static ScratchFile* scratch_files;

typedef bool (*Visitor)(const char* path, const File* file, void* context);

/// An archive is a row of paths and contents, each after its length in four bytes.
static bool visit_archive(enum Source source, Visitor visit, void* context)
{
    char path[LONGEST_PATH];
    uint32_t offset = 0;
    uint32_t length = 0;
    while (host_read(source, offset, &length, sizeof length) == sizeof length) {
        const uint32_t kept = length < LONGEST_PATH ? length : LONGEST_PATH - 1;
        path[host_read(source, offset + sizeof length, path, kept)] = '\0';
        offset += sizeof length + length;
        File file = {.source = source, .offset = offset + sizeof length};
        host_read(source, offset, &file.size, sizeof file.size);
        if (visit(path, &file, context)) {
            return true;
        }
        offset = file.offset + file.size;
    }
    return false;
}

/// Until the visitor gives true.
static bool visit_files(Visitor visit, void* context)
{
    for (ScratchFile* each = scratch_files; each; each = each->next) {
        if (visit(each->path, &(File){.scratch = each}, context)) {
            return true;
        }
    }
    return visit_archive(SOURCE_PROJECT, visit, context) ||
           visit_archive(SOURCE_LIBRARY, visit, context);
}

typedef struct {
    const char* path;
    File* found;
} Search;

static bool has_path(const char* path, const File* file, void* context)
{
    const Search* search = context;
    if (strcasecmp(path, search->path) != 0) {
        return false;
    }
    *search->found = *file;
    return true;
}

bool find_file(const char* path, File* found)
{
    return visit_files(has_path, &(Search){path, found});
}

/// Null if the path is not under that folder.
static const char* path_within(const char* folder, const char* path)
{
    const size_t length = strlen(folder);
    if (length == 0) {
        return path;
    }
    return strncasecmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

static bool is_within(const char* path, const File* file, void* folder)
{
    (void)file;
    return path_within(folder, path) != NULL;
}

bool is_folder(const char* path)
{
    return strcmp(path, "project") == 0 || visit_files(is_within, (void*)path);
}

typedef struct {
    const char* folder;
    FolderEntry* entries;
    uint32_t count;
} Listing;

static bool add_to_listing(const char* path, const File* file, void* context)
{
    (void)file;
    Listing* listing = context;
    const char* rest = path_within(listing->folder, path);
    const size_t length = rest ? strcspn(rest, "/") : 0;
    if (length == 0) {
        return false;
    }
    for (uint32_t index = listing->count; index-- > 0;) {
        const char* listed = listing->entries[index].name;
        if (strncmp(listed, rest, length) == 0 && listed[length] == '\0') {
            return false;
        }
    }
    listing->entries = realloc(listing->entries, (listing->count + 1) * sizeof(FolderEntry));
    listing->entries[listing->count++] = (FolderEntry){strndup(rest, length), rest[length] == '/'};
    return false;
}

uint32_t list_folder(const char* path, FolderEntry** entries)
{
    Listing listing = {.folder = path};
    visit_files(add_to_listing, &listing);
    *entries = listing.entries;
    return listing.count;
}

uint32_t file_size(const File* file)
{
    return file->scratch ? file->scratch->size : file->size;
}

uint32_t read_file(const File* file, uint32_t position, void* to, uint32_t length)
{
    const uint32_t left = position < file_size(file) ? file_size(file) - position : 0;
    const uint32_t count = length < left ? length : left;
    if (!file->scratch) {
        return host_read(file->source, file->offset + position, to, count);
    }
    memcpy(to, file->scratch->bytes + position, count);
    return count;
}

ScratchFile* scratch_file(const char* path)
{
    File before = {0};
    if (find_file(path, &before) && before.scratch) {
        return before.scratch;
    }
    ScratchFile* made = malloc(sizeof *made);
    *made = (ScratchFile){strdup(path), malloc(before.size + 1), before.size, scratch_files};
    read_file(&before, 0, made->bytes, before.size);
    return scratch_files = made;
}

bool resize_scratch_file(ScratchFile* file, uint64_t size)
{
    char* bytes = size < INT32_MAX ? realloc(file->bytes, size + 1) : NULL;
    if (!bytes) {
        return false;
    }
    if (size > file->size) {
        memset(bytes + file->size, 0, size - file->size);
    }
    file->bytes = bytes;
    file->size = size;
    return true;
}

bool remove_scratch_file(const char* path)
{
    for (ScratchFile** link = &scratch_files; *link; link = &(*link)->next) {
        if (strcasecmp((*link)->path, path) == 0) {
            *link = (*link)->next; // It is not freed, since it may still be open.
            return true;
        }
    }
    return false;
}
