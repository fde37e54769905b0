#!/bin/sh
# Gathers HTCondor's logs and configuration on this machine for Condor Doctor. It changes nothing and contacts nobody.
#
#     sudo sh condor-collect.sh [FOLDER]
#
# It writes into FOLDER, or the current one. Files of passwords, keys and tokens are never copied, and the secrets that
# logs and settings hold are masked.
LC_ALL=C PATH=$PATH:/usr/sbin:/sbin
export LC_ALL PATH
umask 077

setting() { condor_config_val "$1" 2>/dev/null; }
physical() { (cd "$(dirname "$1")" 2>/dev/null && printf '%s/%s\n' "$(pwd -P)" "$(basename "$1")"); }

root=$CONDOR_CONFIG
for place in /etc/condor /usr/local/etc ~condor /opt/condor/etc; do
    [ -z "$root" ] && [ -f "$place/condor_config" ] && root=$place/condor_config
done
if [ ! -f "$root" ]; then
    echo "HTCondor was not found. Set CONDOR_CONFIG to its condor_config file." >&2
    exit 2
fi
root=$(physical "$root")
export CONDOR_CONFIG="$root"
logs=$(setting LOG) || logs=/var/log/condor  # with a broken configuration, HTCondor's tools say nothing
name=$(uname -n)
host=${name%%.*}
top=condor-$host-$(date +%Y%m%d-%H%M%S)
cd "${1:-.}" && mkdir "$top" && mkdir "$top/$host" || exit 2
out=$top/$host

secrets=$(for knob in SEC_PASSWORD_FILE SEC_PASSWORD_DIRECTORY SEC_TOKEN_SYSTEM_DIRECTORY SEC_TOKEN_DIRECTORY \
    SEC_TOKEN_POOL_SIGNING_KEY_FILE SEC_CREDENTIAL_DIRECTORY AUTH_SSL_SERVER_KEYFILE AUTH_SSL_CLIENT_KEYFILE; do
    path=$(setting $knob) && physical "$path"
done)

is_secret() {
    real=$(readlink -f "$1" 2>/dev/null) || real=$(physical "$1")
    printf '%s\n' "$1" "$real" |
        grep -Eiq '/(passwords\.d|tokens\.d|tokens\.sk|cred_dir|credentials)/|/pool_password$|claim_id|\.(pem|key|p12)$' ||
        printf '%s\n' "$secrets" | grep -Fxq -e "$real" -e "$(dirname "$real")"
}

# How the name of a secret ends, in any case; and a value, in quotation marks or not.
word='([Pp][Aa][Ss][Ss]([Ww][Oo]?[Rr]?[Dd]|[Pp][Hh][Rr][Aa][Ss][Ee])?|[Pp][Ww][Dd]|[Ss][Ee][Cc][Rr][Ee][Tt]|[Tt][Oo][Kk][Ee][Nn]'
word=$word'|(API|ACCESS|SECRET|PRIVATE|[Aa]pi|[Aa]ccess|[Ss]ecret|[Pp]rivate)[_-]?[Kk][Ee][Yy])'
value="(\"\"[^\"]+\"\"|\"[^\"]+\"|'[^']+'|\\\\\"[^\"]+\"|[^ \"']+)"

mask() {
    sed -E -e 's/(#[0-9]{9,10}#[0-9]{1,10}#(\[[^]]*\])?)[0-9a-fA-F]{8,}/\1[secret]/g' \
        -e 's/(>#[0-9]{9,10}#)[0-9]{1,10}([^0-9#]|$)/\1[secret]\2/g' \
        -e 's/eyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]*/[secret]/g' \
        -e 's/(KEYPRINTF: \[[0-9]+\] |SessionKey:|TransferKey ?= ?"?|_condor_priv[A-Za-z0-9_]* ?= ?"?)[^ "]+/\1[secret]/g' \
        -e 's/(Bearer |Authorization: Basic |[?&;][A-Za-z-]*([Ss]ignature|[Cc]redential|sig)=)[^ "&;]+/\1[secret]/g' \
        -e '/-----BEGIN .*PRIVATE KEY-----/,/-----END /s/^[^-].*/[secret]/' \
        -e 's#(://[^/ :@]+:)[^/ ]+@#\1[secret]@#g' -e 's#(https?://)[^/ :@]+@#\1[secret]@#g' \
        -e "s/((^|[ \"'])(-u|--user)[ =][^ :]+:)$value/\1[secret]/g" \
        -e "s/((^|[ \"'])[-\/][A-Za-z_.-]*$word[ :] *)$value/\1[secret]/g" \
        -e "/^[[:blank:]#+]*[A-Za-z0-9_.]*${word}[[:blank:]]*=/!s/($word ?= ?)$value/\1[secret]/g" \
        -e "/^[[:blank:]#+]*[A-Za-z0-9_.]*${word}[[:blank:]]*=/!b" \
        -e '/=[[:blank:]]*([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|\$\([A-Za-z_]*\))?[[:space:]]*$/b' \
        -e '/\\[[:space:]]*$/!{' -e 's/(=[[:blank:]]*)[^[:space:]].*/\1[secret]/' -e b -e '}' \
        -e 's/=.*/= \\/' -e :more -e n -e '/\\[[:space:]]*$/{' -e 's/.*/\\/' -e 'b more' -e '}' -e 's/[^[:space:]].*/[secret]/'
}

copy() {  # copy FILE FOLDER
    target=$out/$2/$(basename "$1")
    if [ ! -f "$1" ] || [ -e "$target" ]; then
        return
    elif is_secret "$1"; then
        echo "Left out $1: it may hold a key or password."
    elif [ -r "$1" ]; then
        mkdir -p "$out/$2" && mask <"$1" >"$target" && touch -r "$1" "$target"
    else
        echo "Left out $1: it cannot be read. Run this as root."
    fi
}

for file in "$logs"/*Log "$logs"/*Log.* "$logs"/dprintf_failure.*; do
    [ -h "$file" ] || copy "$file" log
done

{
    printf '%s\n' "$root" "$root.local" "$(dirname "$root")"/config.d/* /usr/share/condor/config.d/*
    condor_config_val -config 2>/dev/null | sed -n 's/^[[:blank:]][[:blank:]]*//p'
} | while IFS= read -r file; do
    case $file in
        /usr/share/condor/config.d/*) copy "$file" usr/share/condor/config.d ;;
        */config.d/* | */config/*) copy "$file" etc/condor/config.d ;;
        *) copy "$file" etc/condor ;;
    esac
done

show() {
    command -v "$1" >/dev/null || return 1
    printf '%s\n' "collect@$host:~\$ $*"
    "$@" 2>&1 || true
}

{
    show condor_version
    show condor_config_val DAEMON_LIST
    show ip addr || show ifconfig -a
    show ss -lntp || show netstat -an
    show ps -e -o user,pid,pcpu,rss,comm | grep -E 'condor|~\$|PID'
    for knob in LOG SPOOL EXECUTE; do
        folder=$(setting $knob) || continue
        show ls -ld "$folder"
        if [ -d "$folder" ]; then
            df -Pk "$folder" | { read -r _; read -r _ size _ free _ &&
                echo "CHECK: v1 Folders: $knob \"$folder\" has $((free / 1024)) MB free of $((size / 1024)) MB."; }
        elif ls -d "$folder" 2>&1 | grep -q 'No such file'; then
            echo "CHECK: v1 Folders: $knob \"$folder\" does not exist."
        fi
    done
} | mask >"$out/system.txt"

made=$top
tar -czf "$top.tar.gz" "$top" 2>/dev/null && rm -r "$top" && made=$top.tar.gz || rm -f "$top.tar.gz"
[ -z "$SUDO_UID" ] || chown -R "$SUDO_UID" "$made"
echo "Drop this on Condor Doctor's window: $(pwd)/$made"
