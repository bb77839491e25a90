#!/usr/bin/env bash
# Packs the release build as a .deb, and has lintian check it.
set -euo pipefail
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"

architecture=$(dpkg --print-architecture)
name=hitbox-lab_${version}_$architecture
# The project has no address of its own, so whoever hands the package out should give theirs.
maintainer="${DEBFULLNAME:-Hitbox Lab} <${DEBEMAIL:-nobody@hitbox-lab.invalid}>"

new_stage "$name"
DESTDIR=$stage cmake --install "$root/build/release" --prefix /usr >/dev/null
cd "$stage"
programs=(usr/bin/hitbox-lab usr/libexec/hitbox-lab/hitbox-engine)
strip --remove-section=.comment --remove-section=.note "${programs[@]}"

doc=usr/share/doc/hitbox-lab
cp $doc/LICENSE $doc/copyright
printf '\nThe program hitbox-engine holds other code, whose licences are in /%s.\n' \
    "$doc/licences" >>$doc/copyright
for fonts in fonts-noto-core fonts-jetbrains-mono; do
    printf '\nThe program holds part of a typeface from %s:\n\n' $fonts
    cat /usr/share/doc/$fonts/copyright
done >>$doc/copyright
rm $doc/LICENSE
printf 'hitbox-lab (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
    "$version" "$version" "$maintainer" "$(date -R)" >$doc/changelog
gzip -9n $doc/changelog usr/share/man/man1/hitbox-lab.1

# dpkg-shlibdeps insists on a source tree.
mkdir debian
touch debian/control
libraries=$(dpkg-shlibdeps -O "${programs[@]}" 2>/dev/null | cut -d= -f2-)
rm -r debian

mkdir DEBIAN
find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums
cat >DEBIAN/control <<END
Package: hitbox-lab
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk usr | cut -f1)
Depends: $libraries, qt6-qpa-plugins, qt6-translations-l10n
Section: education
Priority: optional
Description: classroom app that shows how games detect collisions
 Drag circles and rectangles, and the picture, the sentences, the numbers and
 the code move together, in Portuguese, Dutch or English. Learners can play
 scenes frame by frame, follow lessons, and see where their own JavaScript or
 Python collision code is wrong.
END

dpkg-deb --root-owner-group --build . "$root/build/$name.deb" >/dev/null
desktop-file-validate usr/share/applications/*.desktop
lintian --allow-root --fail-on error "$root/build/$name.deb" >&2
echo "build/$name.deb"
