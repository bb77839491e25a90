# shellcheck shell=bash
# The source archives that are built here, each pinned by its checksum.

# fetch_source NAME FOLDER [MEMBER...] unpacks an archive from the machine's own Debian mirror.
# The archive itself stays beside the folder, as FOLDER.tar.xz.
fetch_source() {
    local folder=$2 path sha256
    case $1 in
    quickjs) # From Debian 13: Debian 12 has none.
        path=q/quickjs/quickjs_2025.04.26.orig.tar.xz
        sha256=ec81da5b3249ed648dbc7df4a1654988910e66a118d9b71cb63534216efcfbbe
        ;;
    python) # From Debian 13, as are the next four.
        path=p/python3.13/python3.13_3.13.5.orig.tar.xz
        sha256=93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640
        ;;
    zlib)
        path=z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz
        sha256=60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb
        ;;
    wabt)
        path=w/wabt/wabt_1.0.36+dfsg+~cs1.0.36.orig.tar.xz
        sha256=a786eeef801397ccc8f114b7f379fa91de218c9c19815a31cdb6f4cba247fc64
        ;;
    wabt-patches)
        path=w/wabt/wabt_1.0.36+dfsg+~cs1.0.36-2.debian.tar.xz
        sha256=f9e9ff1f907d8298307d37e637cec358808d0150d2d3710b36bbdcdfdd1c81a1
        ;;
    wasi-libc)
        path=w/wasi-libc/wasi-libc_0.0~git20241209.574b88d-2_all.deb
        sha256=b7716260051d289248b7667f81fa2792c125d888ff51da3fa09c6272cc0bd11d
        ;;
    acorn)
        path=a/acorn/node-acorn_8.8.1+ds+~cs25.17.7-2_all.deb
        sha256=5c6814cf6536892b3a93cc72a0a3792beb0d3f6be3d69f499ca7d764583479a9
        ;;
    pygame) # From Debian 13, as is the next.
        path=p/pygame/pygame_2.6.1.orig.tar.gz
        sha256=56fb02ead529cee00d415c3e007f75e0780c655909aaa8e8bf616ee09c9feb1f
        ;;
    pgzero)
        path=p/pgzero/python3-pgzero_1.2.post6+really1.2.1+dfsg-2_all.deb
        sha256=e191f7c94554f79c26f047bd0fb3d54f0a4dd749740bf5e7685401fd6acca9c6
        ;;
    boost) # From Debian 13, for Windows.
        path=b/boost1.83/boost1.83_1.83.0.orig.tar.xz
        sha256=404df4b4072fc7f2d4483d4fc2d61ff6f554dd80c9a812652684d5952e881c91
        ;;
    libzip) # From Debian 13, for Windows.
        path=libz/libzip/libzip_1.11.3.orig.tar.xz
        sha256=9509d878ba788271c8b5abca9cfde1720f075335686237b7e9a9e7210fe67c1b
        ;;
    qtbase)
        path=q/qt6-base/qt6-base_6.4.2+dfsg.orig.tar.xz
        sha256=4f14b89a9463a540fd84a6718b8519a2297119b454ef547721015a9e9019ae9e
        ;;
    qtsvg) # From Debian 13: see windows/svg/CMakeLists.txt.
        path=q/qt6-svg/qt6-svg_6.8.2.orig.tar.xz
        sha256=aa2579f21ca66d19cbcf31d87e9067e07932635d36869c8239d4decd0a9dc1fa
        ;;
    esac
    mkdir -p "$folder"
    fetch_from_debian "$path" "$sha256" "$folder.tar.xz" || return 1
    if [[ $path == *.deb ]]; then
        dpkg-deb -x "$folder.tar.xz" "$folder"
    else
        tar -xf "$folder.tar.xz" -C "$folder" --strip-components=1 --no-same-owner --wildcards "${@:3}"
    fi
}

# fetch_from_npm NAME FOLDER does the same for a package that Debian lacks.
fetch_from_npm() {
    local folder=$2 package sha256 archive
    case $1 in
    p5-1)
        package=p5@1.11.10
        sha256=27f0eef91b77749fdb730cbbc34505d9234b1810f900c1024df828a1a98e1972
        ;;
    p5-2)
        package=p5@2.4.0
        sha256=7aab097ca6ef2b5d4359581e442fe5fa3cdef56a41b6fbb0a646cc067929bf1e
        ;;
    p5.collide2d)
        package=p5.collide2d@0.7.3
        sha256=2773734a186289a4f42bf3a2023e2fba363a6a34ac6a0ee3874f49e732adb49c
        ;;
    esac
    mkdir -p "$folder"
    archive=$folder/$(npm pack --silent --pack-destination "$folder" "$package") &&
        echo "$sha256  $archive" | sha256sum --check --quiet &&
        tar -xf "$archive" -C "$folder" --strip-components=1 --no-same-owner
}

# fetch_from_debian PATH SHA256 FILE
fetch_from_debian() {
    local mirror
    # shellcheck disable=SC2016  # apt's own placeholder
    for mirror in $(apt-get indextargets --no-release-info --format '$(REPO_URI)' 2>/dev/null | uniq); do
        if /usr/lib/apt/apt-helper -qq download-file "${mirror}pool/main/$1" "$3" "SHA256:$2" \
            >/dev/null 2>&1; then
            return
        fi
    done
    echo "dev: no Debian mirror of this machine has $1" >&2
    return 1
}
