#pragma once

#include <stdint.h>

/// Moves the fake clock on.
void pass_time(uint64_t nanoseconds);
