# Makes wasm2c's output count its work: see counted_work.h.
s/^ *FUNC_PROLOGUE;/& COUNT_WORK(1)/
s/^ *var_L[0-9]*:/& COUNT_WORK(1)/
s/^  mem\(set\|move\)(MEM_ADDR(/  COUNT_BYTES(n)\n&/
