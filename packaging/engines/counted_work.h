/* Included before the C that wasm2c writes, which the Makefile makes call these macros. A unit of
   work is one call or one turn of a loop in the engine's own code. */

#include <stdint.h>

extern int64_t hitbox_work_left;
__attribute__((noreturn)) void hitbox_out_of_work(void);

#define COUNT_WORK(units)                                                                          \
    if (__builtin_expect((hitbox_work_left -= (units)) < 0, 0))                                    \
        hitbox_out_of_work();

/* Copying or filling this many bytes takes about as long as one unit. */
#define COUNT_BYTES(length) COUNT_WORK((length) / 32)
