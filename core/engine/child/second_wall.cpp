#include "core/engine/child/second_wall.h"

#ifdef _WIN32
#include <windows.h>
#endif
#ifdef HITBOX_SECCOMP
#include <linux/landlock.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <initializer_list>
#endif

namespace hitbox::child {

void raiseSecondWall()
{
#ifdef _WIN32
    // A job with room for one process, which therefore can start no other.
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_BASIC_LIMIT_INFORMATION limits{};
    limits.LimitFlags = JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
    limits.ActiveProcessLimit = 1;
    SetInformationJobObject(job, JobObjectBasicLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
#endif
#ifdef HITBOX_SECCOMP
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);

    // Landlock, with no rule that allows any use of any file.
    const landlock_ruleset_attr everything{(LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1};
    const long ruleset = syscall(SYS_landlock_create_ruleset, &everything, sizeof everything, 0);
    if (ruleset >= 0) {
        syscall(SYS_landlock_restrict_self, ruleset, 0);
        close(static_cast<int>(ruleset));
    }

    // Seccomp leaves the pipes that are open, and memory.
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    for (const char* call :
         {"read", "write", "brk", "mmap", "mmap2", "mremap", "munmap", "madvise", "exit_group"}) {
        seccomp_rule_add(filter, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(call), 0);
    }
    seccomp_load(filter);
    seccomp_release(filter);
#endif
}

} // namespace hitbox::child
