/* How wasm2c's output guards itself. Both it and the child that runs it are compiled with these. */

/* Every access to memory is compared with its size, so no signal handler is needed. */
#define WASM_RT_MEMCHECK_BOUNDS_CHECK 1
#define WASM_RT_USE_MMAP 0
#define WASM_RT_STACK_DEPTH_COUNT 1
#define WASM_RT_MAX_CALL_STACK_DEPTH 16000
