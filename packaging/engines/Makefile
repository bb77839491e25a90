# CPython and QuickJS, compiled to WebAssembly and translated to C. build.sh runs this in
# build/engines, where it has unpacked their sources.

here := $(dir $(lastword $(MAKEFILE_LIST)))
guest := $(here)../../core/engine/guest

SYSTEM ?= linux
NATIVE_CC ?= gcc

.PHONY: all
.DELETE_ON_ERROR:
.SECONDARY:
all: $(SYSTEM)/libengines.a python.archive others.archive licences.done

# The tools: wasm2c, and a Python of the same version, which compiles Python's own library.

tools/wabt/wasm2c:
	cmake -S wabt -B tools/wabt -G "Unix Makefiles" -DBUILD_TESTS=OFF -DBUILD_LIBWASM=OFF \
	    -DUSE_INTERNAL_SHA256=ON -DCMAKE_CXX_FLAGS=-w
	$(MAKE) -C tools/wabt wasm2c

build_python := $(CURDIR)/tools/python/_bootstrap_python
$(build_python):
	mkdir -p tools/python
	cd tools/python && ../../python/configure -q OPT=-O0 --without-mimalloc
	$(MAKE) -C tools/python _bootstrap_python

python.archive: $(build_python) $(here)pack.py
	$(build_python) $(here)pack.py $@ --compile lib/python=python/Lib

# The libraries that games use. Of pygame, only the two parts that are plain Python.
pgzero := pgzero/usr/lib/python3/dist-packages
others.archive: $(here)Makefile $(here)pack.py $(here)pygame_names.py
	python3 $(here)pygame_names.py pygame/buildconfig/stubs/pygame >pygame_names.py
	python3 $(here)pack.py $@ lib/vendor/acorn.js=acorn/usr/share/nodejs/acorn/dist/acorn.mjs \
	    $(foreach p5,p5-1 p5-2,lib/vendor/$(p5).js=$(p5)/lib/p5.min.js) \
	    lib/vendor/p5.collide2d.js=p5.collide2d/p5.collide2d.js \
	    $(foreach part,sprite.py colordict.py,lib/python/pygame/$(part)=pygame/src_py/$(part)) \
	    lib/python/pygame/_names.py=pygame_names.py \
	    lib/python/pgzero=$(pgzero)/pgzero lib/python/pgzrun.py=$(pgzero)/pgzrun.py

licences := python=python/LICENSE quickjs=quickjs/LICENSE zlib=zlib/LICENSE wasm2c=wabt/LICENSE \
    acorn=acorn/usr/share/doc/node-acorn/copyright wasi-libc=wasi-libc/usr/share/doc/wasi-libc/copyright \
    p5.js=p5-2/license.txt p5.collide2D=p5.collide2d/LICENSE pygame=pygame/docs/LGPL.txt \
    pygame-zero=pgzero/usr/share/doc/python3-pgzero/copyright \
    boost=$(firstword $(wildcard /usr/share/doc/libboost-context1.*-dev/copyright))
licences.done: $(here)Makefile
	mkdir -p licences
	for pair in $(licences); do cp "$${pair#*=}" "licences/$${pair%%=*}.txt" || exit; done
	touch $@

# WebAssembly

wasm_cc := clang-19 --target=wasm32-wasi --sysroot=$(CURDIR)/wasi-libc/usr -mbulk-memory
# With the stack first, running out of it is a trap, and damages no data.
wasm_link := -fuse-ld=lld -mexec-model=reactor -Wl,--stack-first,--strip-all,-z,stack-size=1048576
own_flags := -O2 -std=gnu17 -Wall -Wextra -Wno-missing-field-initializers -Werror
system := $(addprefix $(guest)/,files.c wasi_files.c wasi_world.c)
headers := $(wildcard $(guest)/*.h)

zlib_objects := $(patsubst %,wasm/zlib/%.o,adler32 crc32 deflate inffast inflate inftrees trees zutil)
wasm/zlib/%.o: zlib/%.c
	mkdir -p $(@D)
	$(wasm_cc) -O2 -w -c $< -o $@

# No game needs these, and each would lengthen the build.
left_out := _asyncio _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw \
    _multibytecodec _decimal _elementtree _lsprof _zoneinfo pyexpat

wasm/python/libpython3.13.a: $(build_python)
	mkdir -p $(@D)
	cd $(@D) && CONFIG_SITE=../../python/Tools/wasm/config.site-wasm32-wasi \
	    ../../python/configure -q --host=wasm32-wasi --build=$$(../../python/config.guess) \
	    --with-build-python=$(here)build_python.sh --disable-test-modules --without-doc-strings \
	    --with-pkg-config=no --disable-ipv6 CC="$(wasm_cc)" AR=llvm-ar-19 OPT="-O2 -DNDEBUG -w" \
	    LDFLAGS=-fuse-ld=lld $(patsubst %,py_cv_module_%=n/a,$(left_out) zlib)
	$(MAKE) -C $(@D) libpython3.13.a Modules/_hacl/libHacl_Hash_SHA2.a

python_flags := -isystem wasm/python $(addprefix -isystem python/,Include Include/internal) -isystem zlib
wasm/zlibmodule.o: wasm/python/libpython3.13.a
	$(wasm_cc) -O2 -DNDEBUG -w $(python_flags) -c python/Modules/zlibmodule.c -o $@

wasm/python.wasm: $(guest)/python.c $(system) wasm/zlibmodule.o $(zlib_objects) $(headers)
	$(wasm_cc) $(own_flags) $(wasm_link) -DNDEBUG $(python_flags) $(filter-out %.h,$^) -o $@ \
	    wasm/python/libpython3.13.a wasm/python/Modules/_hacl/libHacl_Hash_SHA2.a \
	    -ldl $(addprefix -lwasi-emulated-,signal getpid process-clocks)

wasm/quickjs/%.c: quickjs/%.c $(here)quickjs.sed
	mkdir -p $(@D)
	sed -f $(here)quickjs.sed $< >$@

quickjs_flags := -fwrapv -DNDEBUG -D_GNU_SOURCE -DCONFIG_VERSION='"2025-04-26"' -include malloc.h \
    -isystem wasm/quickjs -isystem quickjs
wasm/quickjs/%.o: wasm/quickjs/%.c
	$(wasm_cc) -O2 -w $(quickjs_flags) -c $< -o $@

quickjs_objects := $(patsubst %,wasm/quickjs/%.o,cutils dtoa libregexp libunicode)
wasm/javascript.wasm: $(guest)/javascript.c $(system) $(quickjs_objects) $(headers) wasm/quickjs/quickjs.c
	$(wasm_cc) $(own_flags) $(wasm_link) $(quickjs_flags) $(filter-out %.h %/quickjs.c,$^) -o $@

# C, in parts that compile side by side

parts := 0 1 2 3 4 5 6 7
c/%.h: wasm/%.wasm tools/wabt/wasm2c $(here)count_work.sed
	mkdir -p c
	tools/wabt/wasm2c $< -n $* --num-outputs=$(words $(parts)) -o c/$*.c
	sed -i -f $(here)count_work.sed c/$*_?.c c/$*-impl.h
	cp $(here)runtime_settings.h wabt/wasm2c/wasm-rt.h c

# Before C11, wasm2c's count of the call depth is a plain variable and not a thread's own. Without
# fused operations, every processor rounds alike. The child's stack has room for frames of this size.
native_flags := -O1 -std=gnu99 -fPIE -ffp-contract=off -Werror=stack-usage=2048 \
    -include $(here)runtime_settings.h -include $(here)counted_work.h

$(SYSTEM)/python_%.o: c/python.h
	mkdir -p $(@D)
	$(NATIVE_CC) $(native_flags) -c c/python_$*.c -o $@

$(SYSTEM)/javascript_%.o: c/javascript.h
	mkdir -p $(@D)
	$(NATIVE_CC) $(native_flags) -c c/javascript_$*.c -o $@

$(SYSTEM)/libengines.a: $(foreach engine,python javascript,$(patsubst %,$(SYSTEM)/$(engine)_%.o,$(parts)))
	rm -f $@
	llvm-ar-19 rcs $@ $^
