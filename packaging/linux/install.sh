#!/bin/sh
# Installs this folder for the current user, or as root for everyone. The programs also run from where they are.
#
#   ./install.sh [PREFIX]                PREFIX is ~/.local, or /usr/local for root
#   ./install.sh --uninstall [PREFIX]    settings, own rules and backups stay
set -eu

here=$(cd "$(dirname "$0")" && pwd -P)
uninstall=
if [ "${1:-}" = --uninstall ]; then uninstall=yes; shift; fi
if [ "$(id -u)" = 0 ]; then prefix=${1:-/usr/local}; else prefix=${1:-$HOME/.local}; fi
mkdir -p "$prefix"
prefix=$(cd "$prefix" && pwd -P)
home=$prefix/lib/condor-doctor
entry=$prefix/share/applications/condor-doctor.desktop
icon=$prefix/share/icons/hicolor/scalable/apps/condor-doctor.svg
about=$prefix/share/metainfo/app.condor_doctor.CondorDoctor.metainfo.xml

if [ -z "$uninstall" ] && [ "$here" = "$home" ]; then
    echo "This is the installed copy already."
    exit
fi
rm -rf "$home" "$entry" "$icon" "$about" "$prefix/bin/condor-doctor" "$prefix/bin/condor-doctor-gui"
if [ "$uninstall" ]; then
    echo "Removed Condor Doctor from $prefix."
    exit
fi

mkdir -p "$prefix/bin" "$prefix/lib" "${entry%/*}" "${icon%/*}" "${about%/*}"
cp -RP "$here" "$home"
ln -s "$home/condor-doctor" "$home/condor-doctor-gui" "$prefix/bin/"
cp "$home/condor-doctor.svg" "$icon"
cp "$home/${about##*/}" "$about"
{ grep -v '^Exec=' "$home/condor-doctor.desktop"; printf 'Exec="%s" %%F\n' "$home/condor-doctor-gui"; } >"$entry"
echo "Installed. Start Condor Doctor from the menu, or run $prefix/bin/condor-doctor-gui."
