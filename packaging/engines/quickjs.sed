# The engine has one thread, and WebAssembly no computed goto.
/^#define CONFIG_ATOMICS/d
s/^#define DIRECT_DISPATCH  *1/#define DIRECT_DISPATCH 0/
# Each jump notes where it is, so that an endless loop has a line.
/CASE(OP_goto):/,/CASE(OP_catch):/s/if (unlikely(js_poll_interrupts(ctx)))/sf->cur_pc = pc + 1; &/
# WASI has no setjmp, and QuickJS does not use it.
/^#include <setjmp.h>/d
