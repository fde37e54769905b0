#!/bin/sh
# Gathers HTCondor's logs and configuration on this machine for Condor Doctor. It changes nothing.
#
#     sudo sh condor-collect.sh [--no-pool] [FOLDER]
#
# It also asks this machine's own pool, through HTCondor's tools that only read, and adds the event logs and error files
# of troubled jobs. With --no-pool it contacts nobody.
#
# It writes into FOLDER, or the current one. Files of passwords, keys and tokens are never copied, and the secrets that
# logs and settings hold are masked.
LC_ALL=C PATH=$PATH:/usr/sbin:/sbin
export LC_ALL PATH
umask 077
asking=yes
[ "$1" != --no-pool ] || { asking=; shift; }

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

say() { printf 'POOL: v1 %s\n' "$*" >>"$out/pool-report.txt"; }
count() { grep -c "$1" "$work/ads"; }

ask() {  # ask TOPIC NAME TOOL OPTION...: true if it answered. Its ads are then in $work/ads too.
    topic=$1 target=$out/pool-$2.txt
    shift 2
    command -v "$1" >/dev/null || { say "$topic: Could not run $1: it is not installed."; return 1; }
    echo "Running $*"
    began=$(date +%s)
    "$@" </dev/null >"$work/ads" 2>"$work/errors" &
    tool=$!
    (for _ in 1 2 3 4 5 6; do for _ in 1 2 3 4 5; do sleep 1; done; done; : >"$work/late"; kill -9 $tool) >/dev/null 2>&1 &
    timer=$!
    wait $tool 2>/dev/null
    status=$? took=$(($(date +%s) - began))
    kill $timer 2>/dev/null
    wait $timer 2>/dev/null
    tool= timer=
    if [ $status = 0 ] && grep -q '^[A-Za-z0-9_]* = ' "$work/ads"; then
        { echo "collect@$host:~\$ $*"; sed -E -e "$job_values" -e "$claims" "$work/ads" | mask; } >"$target"
    elif ! grep -q '^[A-Za-z0-9_]* = ' "$work/ads"; then
        sed 50q "$work/ads" >>"$work/errors"
    fi
    if grep -q '[^[:space:]]' "$work/errors"; then
        { echo "collect@$host:~\$ $*"; sed 100q "$work/errors" | mask; } >>"$work/said"
    fi
    if rm "$work/late" 2>/dev/null; then
        say "$topic: $1 gave no answer within 30 seconds."
    elif [ $status != 0 ]; then
        say "$topic: $1 failed with status $status, after $took seconds."
    fi
    return $status
}
job_values='s/^([A-Za-z0-9_]*(Args|Arguments|Env|Environment|UserData)) = ...+/\1 = "[hidden]"/'
claims='/^[A-Za-z]*PublicClaimId/!s/^([A-Za-z0-9_]*(ClaimId|ClaimIds|ClaimIdList|Capability)) = ["{].*/\1 = "[secret]"/'

ask_pool() {
    printf '%s\n' "collect@$host:~\$ sh condor-collect.sh" >"$out/pool-report.txt"
    say "Asked at $(date +%Y-%m-%dT%H:%M:%S%z)."
    version=$(condor_version 2>/dev/null | awk '/CondorVersion/ { split($2, n, "."); print n[1] * 10000 + n[2] * 100 + n[3] }')
    options= modular= queue=
    [ "${version:=999999}" -lt 80303 ] || options="-limit 20000"
    [ "$version" -lt 80308 ] || modular=-modular
    [ "$version" -lt 80502 ] || options="-allusers $options"
    if setting DAEMON_LIST | grep -Eiq '(^|[ ,])SCHEDD([ ,]|$)'; then
        ask History history condor_history -backwards -match 200 -l
        has_queue=yes
    elif [ -z "$(setting SCHEDD_HOST)" ]; then
        options="-global $options"
    fi
    [ -n "$has_queue" ] && topic=Queue || topic=Queues
    if ask $topic queue condor_q $options -long; then
        queue=answered
        say "Queue: Jobs: $(count '^JobStatus = 1$') idle, $(count '^JobStatus = 2$') running, $(count '^JobStatus = 5$') held."
        [ "$(count '^ProcId = ')" -lt 20000 ] || say "Queue: Only part of what condor_q has to say was read."
    fi
    ask Machines slots condor_status -long || return
    if [ "$(count '^Machine = ')" = 0 ]; then
        say "Machines: The pool has no execute machine."
    else
        say "Machines: Slots in the pool: $(count '^Machine = ')."
    fi
    ask Masters masters condor_status -master -long
    ask Submitters submitters condor_status -submitters -long
    ask Negotiator negotiator condor_status -negotiator -long || return
    [ -f "$out/pool-negotiator.txt" ] || { say "Negotiator: The pool has no negotiator."; return; }
    say "Negotiator: The pool has a negotiator."
    [ -z "$queue" ] || ask Users users condor_userprio $modular -allusers -l
}

troubled_files() {  # a line for each: the job's owner, err or log, and the path. Held jobs first, then failed, then idle.
    for trouble in '^JobStatus = 5$' '^(ExitCode = -?[1-9]|ExitBySignal = [Tt])' '^JobStatus = 1$'; do
        { cat "$out/pool-queue.txt"; echo; cat "$out/pool-history.txt"; echo; } 2>/dev/null | awk -v trouble="$trouble" '
            function named(kind, path) {
                if (path != "" && path != "/dev/null" && ad["Owner"] ~ /^[A-Za-z_][A-Za-z0-9_.-]*$/)
                    print ad["ClusterId"] + 0, ad["Owner"], kind, (path ~ /^\// ? path : ad["Iwd"] "/" path)
            }
            $0 ~ trouble { troubled = 1 }
            /^(ClusterId|Owner|Iwd|UserLog|DAGManNodesLog|Err) = / { name = $1; sub(/^[^=]*= "?/, ""); sub(/"$/, ""); ad[name] = $0; next }
            /^$/ && troubled { named("log", ad["UserLog"]); named("log", ad["DAGManNodesLog"]); named("err", ad["Err"]) }
            /^$/ { troubled = 0; split("", ad) }'
    done | awk '{ cluster = $1; sub(/^[^ ]* /, "") } !seen[$0]++ && taken[cluster]++ < 20 && all++ < 200'
}

left_out() { printf 'Left out %s: %s.\n' "$path" "$1" | tr -c '[:print:]\n' '?'; }

# Whoever submits a job chooses its paths, so none is trusted.
copy_job_file() {  # OWNER KIND, with $path
    case $path in /*) ;; *) return ;; esac
    file= rest=${path#/}/
    while [ -n "$rest" ]; do
        part=${rest%%/*} rest=${rest#*/}
        case $part in '' | .) continue ;; ..) file=${file%/*}; continue ;; esac
        file=$file/$part
        ! printf '%s\n' "$remote" | grep -Fxq -e "$file" || { left_out "on the network"; return; }
        [ ! -h "$file" ] || { left_out "a link, which is not followed"; return; }
        [ -e "$file" ] || return
    done
    [ -f "$file" ] || { left_out "not a regular file"; return; }
    ! is_secret "$file" || { left_out "it may hold a key or password"; return; }
    [ "$2" = log ] && blocks=1024 || blocks=64
    (
        cd "${file%/*}/" && [ "$(pwd -P)" = "$(dirname "$file")" ] && file=./${file##*/} || exit
        uid=$(id -u "$1") && folder=$(ls -lnd . | awk '{ print $3 }') || exit
        set -- $(ls -lnd "$file" | awk '{ print $2, $3, $5; exit }')  # links, owner, size
        [ "$2" = "$uid" ] || { [ "$folder" = "$uid" ] && [ "$1" = 1 ]; } || exit
        skip=$(($3 / 4096 < blocks ? 0 : $3 / 4096 + 1 - blocks))
        dd if="$file" $no_follow bs=4096 skip="$skip" count=$blocks | if [ "$skip" = 0 ]; then cat; else sed 1d; fi
    ) >"$work/file" 2>/dev/null || { left_out "neither it nor its folder belongs to the job's owner"; return; }
    [ -s "$work/file" ] || return
    [ "$2" = err ] || grep -Eq '^[0-9]{3} \(|"EventTypeNumber"' "$work/file" || { left_out "not an event log"; return; }
    # No name may pass for one of HTCondor's own files.
    target=$out/jobs$(printf '%s' "$file" | tr -c 'A-Za-z0-9_.+/-' _ | sed -E 's#/\.#/_#g; s#/(config(\.d)?)/#/\1_/#g')
    ! printf '%s\n' "${target##*/}" | grep -Eiq '[a-z]log|condor_config|\.(conf|cfg|sub|jdl)' || target=${target%/*}/job$number
    case $2$target in err*.err | err*.error | err*.stderr | err*.out | log*) ;; *) target=$target.err ;; esac
    mkdir -p "${target%/*}" && mask <"$work/file" >"$target" && touch -r "$file" "$target"
}

if [ -n "$asking" ] && command -v condor_status >/dev/null; then
    work=$(pwd)/$top/work has_queue= tool= timer=
    mkdir "$work" || exit 2
    trap 'kill $tool $timer 2>/dev/null; rm -r "$work"; exit 130' INT TERM HUP
    ask_pool
    cat "$work/said" >>"$out/pool-report.txt" 2>/dev/null
    remote=$(mount | sed -nE 's/.* on (.*) (type |\()(nfs|cifs|smb|autofs|afs|ceph|lustre|gpfs|beegfs|gluster|9p|davfs|webdav|fuse[. ]).*/\1/p')
    no_follow=iflag=nofollow,nonblock number=0
    dd if=/dev/null $no_follow 2>/dev/null || no_follow=
    [ -z "$has_queue" ] || troubled_files | while read -r owner kind path; do
        number=$((number + 1))
        [ "$(du -sk "$out/jobs" 2>/dev/null | awk '{ print ($1 > 65536) }')" = 1 ] || copy_job_file "$owner" "$kind"
    done
    rm -r "$work"
    trap - INT TERM HUP
fi

made=$top
tar -czf "$top.tar.gz" "$top" 2>/dev/null && rm -r "$top" && made=$top.tar.gz || rm -f "$top.tar.gz"
[ -z "$SUDO_UID" ] || chown -R "$SUDO_UID" "$made"
echo "Drop this on Condor Doctor's window: $(pwd)/$made"
