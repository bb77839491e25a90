#pragma once

// This folder is compiled to WebAssembly, together with CPython or QuickJS. These five calls are
// all that it can ask of the world outside its own memory: see child/host_calls.cpp.

#include <stdint.h>

#define HOST_CALL(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

/// The learner's files are under this folder, and the lab's own are not.
#define PROJECT_FOLDER "/project/"

enum Source { SOURCE_LIBRARY, SOURCE_PROJECT, SOURCE_REQUEST };

/// Adds to the reply.
HOST_CALL(send) void host_send(const void* bytes, uint32_t length);
/// Ends the reply, waits for the next request, and gives its length.
HOST_CALL(await_request) uint32_t host_await_request(void);
/// Gives how many bytes were copied, which is fewer than `length` at the end of the source.
HOST_CALL(read) uint32_t host_read(enum Source source, uint32_t offset, void* to, uint32_t length);
/// Since the request began.
HOST_CALL(work_done) uint64_t host_work_done(void);
HOST_CALL(finish) _Noreturn void host_finish(void);
