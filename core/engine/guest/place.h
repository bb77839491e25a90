#pragma once

// Where the learner's code is. Each engine walks its own call stack for these.

#include "host.h"

#include <stdio.h>
#include <string.h>

static inline int is_learners_file(const char* name)
{
    return name && strncmp(name, PROJECT_FOLDER, strlen(PROJECT_FOLDER)) == 0;
}

/// One step of FNV-1a, kept to 30 bits so that it is a small integer in both languages.
static inline uint32_t hash_with(uint32_t hash, uint32_t value)
{
    return ((hash ^ value) * 16777619U) & 0x3fffffff;
}

/// As "LINE FILE". It allocates nothing, since memory may be what has run out.
static inline void send_place(const char* file, int line)
{
    char number[16];
    host_send(number, snprintf(number, sizeof number, "%d ", line));
    host_send(file, strlen(file));
}
