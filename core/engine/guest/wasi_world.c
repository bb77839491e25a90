// The rest of WASI: a clock and random numbers that are the same in every run, and no network.

#include "wasi_world.h"

#include "host.h"

#include <stdbool.h>
#include <wasi/api.h>

#pragma clang diagnostic ignored "-Wunused-parameter"

static const uint64_t start_of_time = 1767268800 * 1000000000ULL; // Noon on 1 January 2026.
/// Looking at the clock takes this many nanoseconds, so that a loop that waits for it ends.
static const uint64_t glance = 20000;

static uint64_t elapsed;
static uint64_t random_state = 1;

void pass_time(uint64_t nanoseconds)
{
    elapsed += nanoseconds;
}

static uint64_t time_on(__wasi_clockid_t clock)
{
    return elapsed + (clock == __WASI_CLOCKID_REALTIME ? start_of_time : 0);
}

__wasi_errno_t __wasi_clock_time_get(__wasi_clockid_t clock, __wasi_timestamp_t precision,
                                     __wasi_timestamp_t* time)
{
    pass_time(glance);
    *time = time_on(clock);
    return 0;
}

__wasi_errno_t __wasi_clock_res_get(__wasi_clockid_t clock, __wasi_timestamp_t* resolution)
{
    *resolution = glance;
    return 0;
}

/// Sleeping only moves the clock.
__wasi_errno_t __wasi_poll_oneoff(const __wasi_subscription_t* wanted, __wasi_event_t* event,
                                  __wasi_size_t count, __wasi_size_t* happened)
{
    if (count != 1 || wanted->u.tag != __WASI_EVENTTYPE_CLOCK) {
        return __WASI_ERRNO_NOTSUP;
    }
    const __wasi_subscription_clock_t alarm = wanted->u.u.clock;
    const bool is_moment = alarm.flags & __WASI_SUBCLOCKFLAGS_SUBSCRIPTION_CLOCK_ABSTIME;
    const uint64_t now = is_moment ? time_on(alarm.id) : 0;
    pass_time(alarm.timeout > now ? alarm.timeout - now : 0);
    *event = (__wasi_event_t){.userdata = wanted->userdata, .type = __WASI_EVENTTYPE_CLOCK};
    *happened = 1;
    return 0;
}

/// The top bytes of Knuth's linear congruential generator.
__wasi_errno_t __wasi_random_get(uint8_t* bytes, __wasi_size_t length)
{
    for (__wasi_size_t index = 0; index < length; ++index) {
        random_state = random_state * 6364136223846793005ULL + 1442695040888963407ULL;
        bytes[index] = random_state >> 56;
    }
    return 0;
}

_Noreturn void __wasi_proc_exit(__wasi_exitcode_t code)
{
    host_finish();
}

__wasi_errno_t __wasi_environ_sizes_get(__wasi_size_t* count, __wasi_size_t* bytes)
{
    *count = *bytes = 0;
    return 0;
}

#define ANSWER(error, call, ...)                                                                   \
    __wasi_errno_t __wasi_##call(__VA_ARGS__)                                                      \
    {                                                                                              \
        return error;                                                                              \
    }
#define IGNORE(...) ANSWER(0, __VA_ARGS__)
#define REFUSE(...) ANSWER(__WASI_ERRNO_NOTSUP, __VA_ARGS__)

// clang-format off
IGNORE(environ_get, uint8_t** variables, uint8_t* bytes)
IGNORE(sched_yield, void)
IGNORE(fd_sync, __wasi_fd_t fd)
IGNORE(fd_datasync, __wasi_fd_t fd)
IGNORE(fd_fdstat_set_flags, __wasi_fd_t fd, __wasi_fdflags_t flags)
IGNORE(fd_advise, __wasi_fd_t fd, __wasi_filesize_t offset, __wasi_filesize_t length, __wasi_advice_t advice)
IGNORE(fd_filestat_set_times, __wasi_fd_t fd, __wasi_timestamp_t read, __wasi_timestamp_t changed, __wasi_fstflags_t which)
IGNORE(path_filestat_set_times, __wasi_fd_t fd, __wasi_lookupflags_t lookup, const char* path, __wasi_timestamp_t read, __wasi_timestamp_t changed, __wasi_fstflags_t which)
ANSWER(__WASI_ERRNO_INVAL, path_readlink, __wasi_fd_t fd, const char* path, uint8_t* target, __wasi_size_t room, __wasi_size_t* used)
REFUSE(fd_renumber, __wasi_fd_t from, __wasi_fd_t to)
REFUSE(fd_allocate, __wasi_fd_t fd, __wasi_filesize_t offset, __wasi_filesize_t length)
REFUSE(fd_pread, __wasi_fd_t fd, const __wasi_iovec_t* parts, size_t count, __wasi_filesize_t offset, __wasi_size_t* total)
REFUSE(fd_pwrite, __wasi_fd_t fd, const __wasi_ciovec_t* parts, size_t count, __wasi_filesize_t offset, __wasi_size_t* total)
REFUSE(path_link, __wasi_fd_t from_fd, __wasi_lookupflags_t lookup, const char* from, __wasi_fd_t to_fd, const char* to)
REFUSE(path_symlink, const char* target, __wasi_fd_t fd, const char* path)
REFUSE(path_remove_directory, __wasi_fd_t fd, const char* path)
REFUSE(sock_accept, __wasi_fd_t fd, __wasi_fdflags_t flags, __wasi_fd_t* accepted)
REFUSE(sock_recv, __wasi_fd_t fd, const __wasi_iovec_t* parts, size_t count, __wasi_riflags_t flags, __wasi_size_t* total, __wasi_roflags_t* state)
REFUSE(sock_send, __wasi_fd_t fd, const __wasi_ciovec_t* parts, size_t count, __wasi_siflags_t flags, __wasi_size_t* total)
REFUSE(sock_shutdown, __wasi_fd_t fd, __wasi_sdflags_t how)
// clang-format on
