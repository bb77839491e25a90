// WASI's calls on files, which the C library is built on, answered from files.h.

#include "files.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wasi/api.h>

#pragma clang diagnostic ignored "-Wunused-parameter"

enum { ROOT = 3, MOST_DESCRIPTORS = 256 }; // Those below ROOT are the standard streams.

typedef struct {
    __wasi_filetype_t type; ///< Unknown, which is 0, while it is closed.
    File file;
    uint64_t position;
    bool appends;
    char* folder;
} Descriptor;

static Descriptor descriptors[MOST_DESCRIPTORS] = {
    {__WASI_FILETYPE_CHARACTER_DEVICE},
    {__WASI_FILETYPE_CHARACTER_DEVICE},
    {__WASI_FILETYPE_CHARACTER_DEVICE},
    {__WASI_FILETYPE_DIRECTORY, .folder = ""},
};

/// Declares `name` as the open descriptor `fd`, or fails the call.
#define OPEN_DESCRIPTOR(name, fd)                                                                  \
    if ((uint32_t)(fd) >= MOST_DESCRIPTORS || !descriptors[fd].type) {                             \
        return __WASI_ERRNO_BADF;                                                                  \
    }                                                                                              \
    Descriptor* name = &descriptors[fd]

/// Declares `name` as the path from the root, or fails the call.
#define WHOLE_PATH(name, fd, given)                                                                \
    char name[LONGEST_PATH];                                                                       \
    if (!resolve(fd, given, name)) {                                                               \
        return __WASI_ERRNO_NOENT;                                                                 \
    }

/// Takes out `.` and `..`, and reads Windows' backslashes as slashes.
static bool resolve(__wasi_fd_t fd, const char* given, char* path)
{
    const char* folder = (uint32_t)fd < MOST_DESCRIPTORS ? descriptors[fd].folder : NULL;
    if (!folder || strlen(folder) + strlen(given) + 3 > LONGEST_PATH) {
        return false;
    }
    strcpy(path, folder);
    while (*given) {
        const size_t length = strcspn(given, "/\\");
        if (length == 2 && strncmp(given, "..", 2) == 0) {
            char* slash = strrchr(path, '/');
            *(slash ? slash : path) = '\0';
        } else if (length > 1 || (length == 1 && *given != '.')) {
            strncat(strcat(path, *path ? "/" : ""), given, length);
        }
        given += length + (given[length] != '\0');
    }
    return true;
}

static __wasi_errno_t look_up(const char* path, Descriptor* found)
{
    if (find_file(path, &found->file)) {
        found->type = __WASI_FILETYPE_REGULAR_FILE;
    } else if (is_folder(path)) {
        found->type = __WASI_FILETYPE_DIRECTORY;
    }
    return found->type ? 0 : __WASI_ERRNO_NOENT;
}

static __wasi_filestat_t status_of(const Descriptor* descriptor)
{
    return (__wasi_filestat_t){
        .filetype = descriptor->type, .nlink = 1, .size = file_size(&descriptor->file)};
}

__wasi_errno_t __wasi_fd_prestat_get(__wasi_fd_t fd, __wasi_prestat_t* status)
{
    *status = (__wasi_prestat_t){.u.dir.pr_name_len = 1};
    return fd == ROOT ? 0 : __WASI_ERRNO_BADF;
}

__wasi_errno_t __wasi_fd_prestat_dir_name(__wasi_fd_t fd, uint8_t* path, __wasi_size_t length)
{
    *path = '/';
    return 0;
}

__wasi_errno_t __wasi_path_open(__wasi_fd_t fd, __wasi_lookupflags_t lookup, const char* given,
                                __wasi_oflags_t how, __wasi_rights_t rights,
                                __wasi_rights_t inherited, __wasi_fdflags_t flags,
                                __wasi_fd_t* opened)
{
    WHOLE_PATH(path, fd, given);
    Descriptor made = {.appends = flags & __WASI_FDFLAGS_APPEND};
    const bool exists = look_up(path, &made) == 0;
    const bool writes = (rights & __WASI_RIGHTS_FD_WRITE) || (how & __WASI_OFLAGS_CREAT);
    if (!exists && !(how & __WASI_OFLAGS_CREAT)) {
        return __WASI_ERRNO_NOENT;
    }
    if (exists && (how & __WASI_OFLAGS_EXCL)) {
        return __WASI_ERRNO_EXIST;
    }
    if (made.type == __WASI_FILETYPE_DIRECTORY) {
        if (writes) {
            return __WASI_ERRNO_ISDIR;
        }
        made.folder = strdup(path);
    } else if (how & __WASI_OFLAGS_DIRECTORY) {
        return __WASI_ERRNO_NOTDIR;
    } else if (writes) {
        made.type = __WASI_FILETYPE_REGULAR_FILE;
        made.file = (File){.scratch = scratch_file(path)};
        if (how & __WASI_OFLAGS_TRUNC) {
            resize_scratch_file(made.file.scratch, 0);
        }
    }
    for (*opened = ROOT + 1; *opened < MOST_DESCRIPTORS; ++*opened) {
        if (!descriptors[*opened].type) {
            descriptors[*opened] = made;
            return 0;
        }
    }
    return __WASI_ERRNO_MFILE;
}

__wasi_errno_t __wasi_fd_close(__wasi_fd_t fd)
{
    OPEN_DESCRIPTOR(descriptor, fd);
    if (fd > ROOT) {
        free(descriptor->folder);
        *descriptor = (Descriptor){0};
    }
    return 0;
}

__wasi_errno_t __wasi_fd_read(__wasi_fd_t fd, const __wasi_iovec_t* parts, size_t count,
                              __wasi_size_t* total)
{
    OPEN_DESCRIPTOR(descriptor, fd);
    *total = 0;
    for (size_t index = 0; index < count; ++index) {
        const uint32_t length = read_file(&descriptor->file, descriptor->position, parts[index].buf,
                                          parts[index].buf_len);
        descriptor->position += length;
        *total += length;
    }
    return descriptor->folder ? __WASI_ERRNO_ISDIR : 0;
}

/// What is written to a standard stream goes nowhere. The drivers take what a learner prints.
__wasi_errno_t __wasi_fd_write(__wasi_fd_t fd, const __wasi_ciovec_t* parts, size_t count,
                               __wasi_size_t* total)
{
    OPEN_DESCRIPTOR(descriptor, fd);
    ScratchFile* file = descriptor->file.scratch;
    if (!file && fd >= ROOT) {
        return __WASI_ERRNO_BADF;
    }
    *total = 0;
    for (size_t index = 0; index < count; ++index) {
        if (file) {
            const uint64_t start = descriptor->appends ? file->size : descriptor->position;
            const uint64_t end = start + parts[index].buf_len;
            if (end > file->size && !resize_scratch_file(file, end)) {
                return __WASI_ERRNO_NOSPC;
            }
            memcpy(file->bytes + start, parts[index].buf, parts[index].buf_len);
            descriptor->position = end;
        }
        *total += parts[index].buf_len;
    }
    return 0;
}

__wasi_errno_t __wasi_fd_seek(__wasi_fd_t fd, __wasi_filedelta_t step, __wasi_whence_t from,
                              __wasi_filesize_t* position)
{
    OPEN_DESCRIPTOR(descriptor, fd);
    if (from != __WASI_WHENCE_SET) {
        step += from == __WASI_WHENCE_CUR ? descriptor->position : file_size(&descriptor->file);
    }
    if (step < 0 || step > INT32_MAX) {
        return __WASI_ERRNO_INVAL;
    }
    *position = descriptor->position = step;
    return 0;
}

__wasi_errno_t __wasi_fd_tell(__wasi_fd_t fd, __wasi_filesize_t* position)
{
    return __wasi_fd_seek(fd, 0, __WASI_WHENCE_CUR, position);
}

__wasi_errno_t __wasi_fd_fdstat_get(__wasi_fd_t fd, __wasi_fdstat_t* status)
{
    OPEN_DESCRIPTOR(descriptor, fd);
    *status = (__wasi_fdstat_t){
        .fs_filetype = descriptor->type, .fs_rights_base = ~0ULL, .fs_rights_inheriting = ~0ULL};
    return 0;
}

__wasi_errno_t __wasi_fd_filestat_get(__wasi_fd_t fd, __wasi_filestat_t* status)
{
    OPEN_DESCRIPTOR(descriptor, fd);
    *status = status_of(descriptor);
    return 0;
}

__wasi_errno_t __wasi_fd_filestat_set_size(__wasi_fd_t fd, __wasi_filesize_t size)
{
    OPEN_DESCRIPTOR(descriptor, fd);
    ScratchFile* file = descriptor->file.scratch;
    return file && resize_scratch_file(file, size) ? 0 : __WASI_ERRNO_INVAL;
}

__wasi_errno_t __wasi_path_filestat_get(__wasi_fd_t fd, __wasi_lookupflags_t lookup,
                                        const char* given, __wasi_filestat_t* status)
{
    WHOLE_PATH(path, fd, given);
    Descriptor found = {0};
    const __wasi_errno_t error = look_up(path, &found);
    *status = status_of(&found);
    return error;
}

static void append(uint8_t* buffer, __wasi_size_t room, __wasi_size_t* used, const void* bytes,
                   size_t length)
{
    const size_t fitting = length < room - *used ? length : room - *used;
    memcpy(buffer + *used, bytes, fitting);
    *used += fitting;
}

/// The last entry is cut off where the buffer ends, which tells the C library to ask for more.
__wasi_errno_t __wasi_fd_readdir(__wasi_fd_t fd, uint8_t* buffer, __wasi_size_t room,
                                 __wasi_dircookie_t first, __wasi_size_t* used)
{
    OPEN_DESCRIPTOR(descriptor, fd);
    if (!descriptor->folder) {
        return __WASI_ERRNO_NOTDIR;
    }
    FolderEntry* entries = NULL;
    const uint32_t count = list_folder(descriptor->folder, &entries);
    *used = 0;
    for (uint32_t index = 0; index < count; ++index) {
        const __wasi_dirent_t header = {.d_next = index + 1,
                                        .d_ino = index + 1,
                                        .d_namlen = strlen(entries[index].name),
                                        .d_type = entries[index].is_folder
                                                      ? __WASI_FILETYPE_DIRECTORY
                                                      : __WASI_FILETYPE_REGULAR_FILE};
        if (index >= first) {
            append(buffer, room, used, &header, sizeof header);
            append(buffer, room, used, entries[index].name, header.d_namlen);
        }
        free(entries[index].name);
    }
    free(entries);
    return 0;
}

/// A folder exists while some path lies under it, so it is given a file with no name.
__wasi_errno_t __wasi_path_create_directory(__wasi_fd_t fd, const char* given)
{
    WHOLE_PATH(path, fd, given);
    if (look_up(path, &(Descriptor){0}) == 0) {
        return __WASI_ERRNO_EXIST;
    }
    scratch_file(strcat(path, "/"));
    return 0;
}

__wasi_errno_t __wasi_path_unlink_file(__wasi_fd_t fd, const char* given)
{
    WHOLE_PATH(path, fd, given);
    if (remove_scratch_file(path)) {
        return 0;
    }
    return look_up(path, &(Descriptor){0}) == 0 ? __WASI_ERRNO_ACCES : __WASI_ERRNO_NOENT;
}

__wasi_errno_t __wasi_path_rename(__wasi_fd_t from_fd, const char* from_given, __wasi_fd_t to_fd,
                                  const char* to_given)
{
    WHOLE_PATH(from, from_fd, from_given);
    WHOLE_PATH(to, to_fd, to_given);
    if (!find_file(from, &(File){0})) {
        return __WASI_ERRNO_NOENT;
    }
    ScratchFile* file = scratch_file(from);
    if (strcasecmp(from, to) != 0) {
        remove_scratch_file(to);
    }
    file->path = strdup(to);
    return 0;
}
